"""What a picture points out: where one may go, a route, and what has just happened."""

from itertools import takewhile
from typing import NamedTuple

from monsterrules import api, pocket
from monsterrules.common.checks import check_type
from monsterrules.common.errors import MonsterRulesError
from monsterrules.common.words import quote
from monsterrules.render.scene import PocketScene


class News(NamedTuple):
    """The latest event of each kind that is drawn."""

    move: pocket.Moved | None
    collected: pocket.Collected | None
    summons: pocket.Summoned | None
    trade: pocket.Gave | pocket.Took | None
    battle: pocket.Fought | None


def news(scene: PocketScene) -> News:
    move = scene.last(pocket.Moved)
    # A collection or a summons is drawn only if it came of the last move.
    since = [*takewhile(lambda event: event is not move, reversed(scene.after))]
    found = News(
        move,
        next((event for event in since if isinstance(event, pocket.Collected)), None),
        next((event for event in since if isinstance(event, pocket.Summoned)), None),
        scene.last(pocket.Gave, pocket.Took),  # type: ignore[arg-type]
        scene.last(pocket.Fought),
    )
    if move:
        walked = (step.space for step in move.route)
        _check_spaces(scene.view, "The move in after", move.origin, *walked)
    if summons := found.summons:
        _check_spaces(scene.view, "The summons in after", summons.origin, summons.to)
    return found


def route(scene: PocketScene) -> tuple[pocket.Step, ...]:
    for step in scene.route:
        check_type(step, pocket.Step, "A step of route", MonsterRulesError)
        _check_spaces(scene.view, "The route", step.space)
    return scene.route


def destinations(scene: PocketScene) -> list[str]:
    if not scene.destinations:
        return []
    actions = api.legal_actions(scene.state) if scene.state else scene.view.legal_actions
    moves = [action.to for action in actions if isinstance(action, pocket.Move)]
    return moves + [action.space for action in actions if isinstance(action, pocket.Field)]


def _check_spaces(view: pocket.View, what: str, *spaces: str) -> None:
    for space in spaces:
        if not isinstance(space, str) or space not in view.board.spaces:
            raise MonsterRulesError(f"{what} has {quote(space)}, which is not a space.")
