"""A typed frontend for mypy to read. An unused ignore is an error, so each one proves a refusal."""

from random import Random
from typing import assert_never, assert_type

import monsterrules as mr
from monsterrules import bots, created, pocket


def each_game_has_its_own_types(board: pocket.State, cards: created.State, rng: Random) -> None:
    assert_type(mr.legal_actions(board), tuple[pocket.Action, ...])
    assert_type(mr.apply(board, pocket.Move(0, "e4")), pocket.State)
    assert_type(mr.apply(cards, mr.random_action(cards, rng)), created.State)
    assert_type(mr.apply(cards, mr.Resign(0)), created.State)
    assert_type(mr.view(cards, mr.SPECTATOR), created.View)
    assert_type(mr.events(board, pocket.Pass(0), 0), tuple[pocket.Event, ...])
    assert_type(mr.parse_action(mr.view(board, 0), "0 pass"), pocket.Action)
    assert_type(mr.sample_state(mr.view(board, 0), rng), pocket.State)
    assert_type(mr.loads("", created.State), created.State)
    assert_type(bots.heuristic_bot(mr.view(cards, 0), rng), created.Action)
    match = mr.Match.start(board)
    assert_type(match.play(pocket.Pass(0), seat=0), mr.Match[pocket.State])
    assert_type(match.state, pocket.State)
    assert_type(match.view(0), pocket.View)
    assert_type(match.events(0), tuple[pocket.Event, ...])
    assert_type(match.history, tuple[pocket.Action, ...])


def mistakes_are_rejected(board: pocket.State, cards: created.State) -> None:
    mr.apply(board, created.Discard(0, "wild"))  # type: ignore[misc]
    mr.why_illegal(cards, pocket.Pass(0))  # type: ignore[misc]
    mr.Match.start(cards).play(pocket.Pass(0), seat=0)  # type: ignore[arg-type]
    pocket.Options(blocking="walls")  # type: ignore[arg-type]
    pocket.edit(board, hands=[])  # type: ignore[call-arg]


def one_loop_serves_both(state: mr.AnyState, rng: Random) -> mr.AnyState:
    return mr.apply(state, mr.random_action(state, rng))


def what_the_games_share_is_still_checked(match: mr.Match[mr.AnyState]) -> None:
    assert_type(match.view(0), mr.AnyView)
    assert_type(match.events(0), tuple[mr.Event, ...])
    print(match.view(0).legal_actoins)  # type: ignore[attr-defined]
    one_loop_serves_both(pocket.new_game(), Random())


def a_match_statement_can_be_exhaustive(action: created.Action) -> str:
    match action:
        case created.Draw(card) | created.TurnUp(card) | created.Discard(_, card):
            return card
        case created.Place(_, part) | created.Igor(_, part) | created.Wild(_, part):
            return part
        case created.Scientist() | mr.Resign():
            return ""
    assert_never(action)
