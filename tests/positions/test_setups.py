"""Set-ups are shared while their games last, and are let go afterwards."""

import gc
import weakref
from itertools import count, cycle
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.common.caches import RECENT
from monsterrules.core.state import position_of
from monsterrules.pocket.rules import routes
from tests.kit import both_games

MANY = 3 * RECENT


def distinct_game(game, number):
    """A game whose board, deck and set-up no other number gives."""
    if game == "created":
        return created.new_game(deck=created.Deck([f"monster {number}"]))
    row = " ".join("VS"[number >> bit & 1] for bit in range(7))
    board = pocket.parse_board(f"Io St Vf So Nf I I\nVt N * V Vo I I\nNt It No Sf If I I\n{row}")
    return pocket.new_game(board=board, card_count=2, spinner=[1, 2])


def used_match(game, number):
    """A match whose caches have been filled, by way of its view."""
    match = mr.Match.start(distinct_game(game, number), seed=1)
    view = match.view(match.to_act[0])
    mr.preview(view, view.legal_actions[0])
    if game == "pocket":
        assert mr.why_illegal(view, pocket.Move(view.seat, "g4"))
    return match


@both_games
def test_a_view_finds_the_set_up_of_a_live_match_however_many_there_are(game):
    matches = [used_match(game, number) for number in range(MANY)]
    for match in matches:
        sample = mr.sample_state(match.view(0), Random(0))
        assert position_of(sample).setup is position_of(match.state).setup


@both_games
def test_memory_is_given_back_when_the_matches_go(game):
    matches = [used_match(game, number) for number in range(MANY, 2 * MANY)]
    setups = [position_of(match.state).setup for match in matches]
    parts = [
        (s, s.atlas, s.atlas.paths, s.board) if game == "pocket" else (s, s.deck) for s in setups
    ]
    references = [list(map(weakref.ref, each)) for each in parts]
    del matches, setups, parts
    while gc.collect():  # a cache's key is dropped only once its value has been collected
        pass
    assert not any(reference() for each in references[:-RECENT] for reference in each)


def test_the_cache_of_routes_has_a_limit(monkeypatch):
    monkeypatch.setattr(routes, "_MAX_CACHED", 2)
    state = pocket.edit(distinct_game("pocket", 127), board_cards={"g4": "roc"}, spin=2)
    for move in mr.legal_actions(state):
        assert mr.events(state, move, 0)[0].route == pocket.routes(mr.view(state, 0), move.to)[0]
    assert (
        len(position_of(state).setup.atlas.paths.natural_routes) <= 2 < len(mr.legal_actions(state))
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: pocket.new_game(spinner=cycle([1, 2])),
        lambda: pocket.new_game(spinner=range(10**15)),
        lambda: pocket.new_game(leaders=cycle(["roc"])),
        lambda: pocket.Deck(cycle(pocket.DECK)),
        lambda: pocket.edit(pocket.new_game(), armies=cycle([[]])),
        lambda: pocket.edit(pocket.new_game(), protected=count()),
        lambda: created.Deck(map(str, count())),
        lambda: created.edit(created.new_game(), hands={0: cycle(["wild"])}),
        lambda: mr.render.text(pocket.new_game(), route=cycle([pocket.Step("a1")])),
        lambda: mr.render.text(pocket.new_game(), after=cycle([None])),
    ],
)
def test_an_endless_argument_is_refused(call):
    with pytest.raises(mr.MonsterRulesError, match="must not have more than"):
        call()
