"""A typed frontend for mypy to read. An unused ignore is an error, so each one proves a refusal."""

from random import Random
from typing import assert_never, assert_type

import monsterrules as mr
from monsterrules import bots, created, pocket
from monsterrules.created.rules import position as card_game
from monsterrules.pocket.rules import position as board_game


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
    assert_type(match.history, tuple[pocket.Action | mr.Correction, ...])


def the_obvious_host(match: mr.Match[pocket.State], rng: Random) -> mr.Match[pocket.State]:
    seat = match.to_act[0]
    view, update = match.view(seat), match.update(seat)
    assert_type(update, mr.Update[pocket.Action, pocket.View, pocket.Event])
    assert_type(mr.choices(view)[0].action, pocket.Action)
    assert_type(mr.preview(view, update.choices[0].action), tuple[pocket.Event, ...])
    assert_type(mr.why_illegal(view, pocket.Pass(seat)), mr.Refusal | None)
    assert_type(view.phase, pocket.Phase)
    print(match.events(seat), ["Ann", "Bob"][seat], mr.view(match.state, seat))
    match = match.play(bots.expert_bot(view, rng), seat=seat, ticket=update.ticket)
    return match.take_back(seat).correct(turn=1)


def the_obvious_bot(view: pocket.View, rng: Random) -> pocket.Action:
    if view.armies[view.seat] and view.phase == "give":
        return pocket.Give(view.seat, view.armies[view.seat][0], 1)
    return pocket.Move(view.seat, "e4") if view.phase == "move" else mr.Resign(view.seat)


def the_obvious_loop(match: mr.Match[mr.AnyState], rng: Random) -> mr.Outcome:
    while not match.outcome:
        view = match.view(match.to_act[0])
        match = match.play(rng.choice(mr.choices(view)).action, seat=view.seat)
    return match.outcome


def mistakes_are_rejected(board: pocket.State, cards: created.State) -> None:
    mr.apply(board, created.Discard(0, "wild"))  # type: ignore[misc]
    mr.why_illegal(cards, pocket.Pass(0))  # type: ignore[misc]
    mr.Match.start(cards).play(pocket.Pass(0), seat=0)  # type: ignore[arg-type]
    print(mr.view(cards, 0).phase == "spin")  # type: ignore[comparison-overlap]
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


def only_a_draft_can_be_changed(board: board_game.Position, cards: card_game.Position) -> None:
    board.copy().turn = cards.copy().turn = 1
    board.turn = 1  # type: ignore[misc]
    cards.turn = 1  # type: ignore[misc]
