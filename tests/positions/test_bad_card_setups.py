"""A deck or a set-up of the card game that makes no sense is refused, with the cause."""

import pytest

import monsterrules as mr
from monsterrules import created
from monsterrules.created import monster_of, slot_of


@pytest.mark.clause("created.deck.parts", "created.deck.specials")
@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (([],), "needs a monster"),
        ((["IGOR"],), "igor"),
        ((["Sea Hag", "sea-hag"],), "Two monsters"),
        ((["x" * 81],), "over 80"),
        (("yeti",), "monsters"),
        (([1],), "A monster"),
        ((["yeti"], -1), "igors_per_slot"),
        ((["yeti"], 1, 985, 4), "1,000 cards"),
    ],
)
def test_a_deck_that_makes_no_sense_is_refused_with_the_cause(deck, cause):
    with pytest.raises(mr.InvalidSetupError, match=cause):
        created.Deck(*deck)


@pytest.mark.clause("created.deck.parts", "created.deck.specials")
def test_a_deck_may_have_a_thousand_cards_and_long_names():
    assert len(created.Deck(["x" * 80], 1, 984, 4).cards) == 1000
    for ask in monster_of, slot_of:
        with pytest.raises(mr.MonsterRulesError):
            ask(None)


@pytest.mark.clause("created.setup.players", "created.setup.deal", "created.turn.order")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("hand_size", size) for size in (0, 11)),
        *(("dealer", seat) for seat in (-1, 2)),
        *((name, "C") for name in ("players", "version", "options", "deck")),
    ],
)
def test_a_set_up_of_the_wrong_things_is_refused_with_the_cause(name, value):
    with pytest.raises(mr.InvalidSetupError, match=name):
        created.new_game(**{name: value})
