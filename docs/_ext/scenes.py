"""Running the Python in a page's pictures and worked examples."""

import ast
from functools import partial
from typing import Any

import monsterrules as mr

NAMES = ["Blue", "Red", "Green", "Yellow"]
IDLE = ["igor-body"] * 3  # the rest of a hand, where only one card matters

SMALL_BOARD = mr.pocket.parse_board(
    "I I I Nt N\nIt If Io N No\nS S * N Nf\nSo Sf V Vf V\nSt S Vt V Vo"
)


def each_reading(option: str, **position: Any) -> dict[str, str]:
    """Where seat 0 can go in one position on a small board, under each value of an option."""
    pictures = {}
    for value in mr.pocket.Options.readings()[option]:
        options = mr.pocket.Options(**{option: value})
        game = mr.pocket.new_game(
            len(position["positions"]), card_count=1, board=SMALL_BOARD, options=options
        )
        view = mr.view(mr.pocket.edit(game, **position), 0)
        caption = f"{value}: {', '.join(str(choice.space) for choice in mr.choices(view))}"
        pictures[caption] = mr.render.svg(view, names=NAMES[: view.players], destinations=True)
    return pictures


def _run(code: str, **more: object) -> dict[str, Any]:
    names = {"mr": mr, "pocket": mr.pocket, "created": mr.created, "readings": each_reading, **more}
    exec(code, names)
    return names


def diagrams(code: str) -> dict[str, str]:
    """The code fills `pictures`, by caption."""
    return dict(_run(code)["pictures"])


def example(code: str) -> tuple[dict[str, str], list[tuple[str, str]]]:
    """The code gives a `state`, and the actions to `play` in it. One that is to be refused begins
    with "!". The result is seat 0's pictures before and after, and each sentence with its clause.
    """
    given = _run(code)
    state, names = given["state"], NAMES[: given["state"].players]
    before, happened, told = mr.view(state, 0), list[mr.Event](), []
    narrator = mr.Narrator(before, names)
    for text in given["play"]:
        action = mr.parse_action(state, text.removeprefix("!"))
        if text.startswith("!"):
            refusal = mr.why_illegal(state, action)
            assert refusal, f"{action} was to be refused"
            tried = f"{names[action.seat]} tries “{narrator.say(action)}”, and is refused:"
            told.append((f"{tried} {narrator.say(refusal)}", refusal.clause))
        else:
            events, state = mr.events(state, action, 0), mr.apply(state, action)
            told += [(narrator.say(event), event.clause) for event in events]
            happened += events
    pictures = {
        "Before": mr.render.svg(before, names=names, destinations=True),
        "After": mr.render.svg(mr.view(state, 0), names=names, after=happened),
    }
    return pictures, told


def _position(options: Any, players: int = 2, version: Any = "A", **changes: Any) -> Any:
    """A position under these options. A card lies on the board, so that nobody goes out."""
    if isinstance(options, mr.created.Options):
        game = mr.created.new_game(players, version=version, options=options)
        return mr.created.edit(game, **changes)
    changes.setdefault("board_cards", {"i9": "kraken"})
    return mr.pocket.edit(mr.pocket.new_game(players, options=options), **changes)


def _story(state: Any, play: list[str]) -> list[str]:
    """What happens, in sentences, until the actions end, one is refused or the turn has passed."""
    names, told = NAMES[: state.players], list[str]()
    narrator = mr.Narrator(mr.view(state, 0), names)
    for text in play:
        action = mr.parse_action(state, text)
        if action.seat not in mr.to_act(state):
            break
        if refusal := mr.why_illegal(state, action):
            return [*told, f"{names[action.seat]} is refused: “{narrator.say(refusal)}”"]
        told += map(narrator.say, mr.events(state, action, 0))
        state = mr.apply(state, action)
    return told


def situation(option: str, code: str) -> tuple[str, dict[object, list[str]]]:
    """Play the same actions under each reading of an option, such as "pocket.ties".

    The code opens with a string that sets the scene. It makes a `state` with `position`, and gives
    the actions to `play`. The result is that string, and what happens under each value.
    """
    game, name = option.split(".")
    options, stories = getattr(mr, game).Options, {}
    for value in options.readings()[name]:
        given = _run(code, position=partial(_position, options(**{name: value})), IDLE=IDLE)
        stories[value] = _story(given["state"], given["play"])
    return ast.get_docstring(ast.parse(code)) or "", stories
