"""The cards."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import pocket
from tests.kit import viewers

from . import strategies as some
from .hard_cases import reaches
from .words import RATINGS, all_cards


@pytest.mark.clause("pocket.card.ratings")
@given(st.lists(st.sampled_from(RATINGS), min_size=4, max_size=4))
def test_a_card_rates_its_warrior_in_each_territory_from_weak_up_to_superpower(words):
    card = pocket.Card("Yeti", *words)
    ratings = [card.rating(territory) for territory in ("volcano", "swamp", "ice", "city")]
    assert list(map(str, ratings)) == words
    for one, other in product(ratings, repeat=2):
        assert (one < other) == (RATINGS.index(str(one)) < RATINGS.index(str(other)))


@pytest.mark.clause("pocket.card.faces-public")
@reaches("somebody is out")
@given(some.plays_of_any_kind())
def test_everyone_sees_the_names_on_the_board_in_armies_and_in_victory_piles(play):
    for state, viewer in product(play.states, viewers(play.before)):
        view = mr.view(state, viewer)
        assert list(view.board_cards.items()) == sorted(state.board_cards.items())
        assert (view.armies, view.victory_piles) == (state.armies, state.victory_piles)


@pytest.mark.clause("pocket.card.backs-secret")
@reaches("the game ends with an army left")
@given(some.plays_of_any_kind())
def test_a_cards_ratings_are_shown_once_it_has_fought_and_then_to_everyone(play):
    fought = {card: play.after.deck[card] for card in all_cards(play.after.victory_piles)}
    for viewer in viewers(play.after):
        assert mr.view(play.after, viewer).revealed == fought


@pytest.mark.clause("pocket.card.backs-secret")
@given(some.twin_plays())
def test_nothing_that_anybody_is_shown_depends_on_the_ratings_of_the_other_cards(twins):
    play, twin = twins
    for viewer in viewers(play.before):
        assert mr.view(play.after, viewer) == mr.view(twin.after, viewer)
        assert play.events(viewer=viewer) == twin.events(viewer=viewer)
