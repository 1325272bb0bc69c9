"""Positions of the caller's making, and bad set-ups."""

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import play

P = pocket.edit(pocket.new_game(3), armies=[["tengu"], ["roc"], []], board_cards={"a1": "ogre"})
C = created.edit(created.new_game(3), hands={0: ["wild", "mummy-head", "igor-head"]})
MATCHING = created.Options(challenge_building="matching")
B = created.edit(created.new_game(version="B", options=MATCHING), hands={0: ["wild"]})
MET = {"positions": ["b1", "b1", "e5"]}
MUMMY = [f"mummy-{slot}" for slot in created.SLOTS]


def under(**options):
    return pocket.new_game(3, options=pocket.Options(**options))


@pytest.mark.parametrize(
    ("state", "changes", "cause"),
    [
        (P, {"colour": 1}, "cannot change 'colour'. It takes phase"),
        (P, {"turn": 3}, "turn must be a whole number from 0 to 2"),
        (P, {"phase": "nap"}, "phase must be 'setup'"),
        (P, {"positions": ["a2"]}, "each of 3 seats"),
        (P, {"positions": {0: "z9"}}, "z9, which is not a space"),
        (P, {"positions": {0: "d2", 1: "d2"}}, "one-leader"),
        (P, {"positions": {0: "a1"}}, "shares a1 with a card"),
        (P, {"positions": {2: None}}, "could still collect"),
        (P, {"armies": {0: "tengu"}}, r"armies\[0\] must be a list"),
        (P, {"armies": {2: ["tengu"]}}, "tengu is in 2 places"),
        (P, {"armies": {2: ["nobody"]}}, "no nobody"),
        (P, {"armies": {2: ["hydra"]}}, "hydra is a leader"),
        (P, {"board_cards": ["a1"]}, "must map spaces"),
        (P, {"board_cards": {"c3": "ogre"}}, "not a plain space"),
        (P, {"board_cards": {"a1": "ogre", "A1": "ghoul"}}, "Two cards"),
        (P, {"victory_piles": {0: ["ghoul"]}}, "odd number"),
        (P, {"resigned": [0]}, "has resigned, but"),
        (P, {"protected": [0]}, "not on a force field"),
        (P, {"waiting_for": {0: [1]}}, "not protected"),
        (P, {"positions": {0: "d2"}, "protected": [0], "waiting_for": {0: [0]}}, "must wait"),
        (P, {"board_cards": {}, "positions": {2: None}, "turn": 2}, "who is out"),
        (
            P,
            {"board_cards": {}, "armies": {1: []}, "positions": {1: None, 2: None}},
            "Fewer than two",
        ),
        (P, {"spin": 7}, "spin must be 1"),
        (P, {"spin": "give", "turn": 2}, "no card to give"),
        (P, {"spin": "take", "armies": {1: []}}, "No rival has a card"),
        (P, {"spin": 3, "phase": "give"}, "belongs to phase 'move'"),
        (P, {"phase": "move"}, "needs a spin"),
        (P, {"phase": "challenge"}, "nobody to challenge"),
        (P, MET | {"battle": (0, 1)}, "must be a pocket.Battle"),
        (P, MET | {"battle": pocket.Battle(1, 0, "ice")}, "between an armed mover"),
        (P, MET | {"battle": pocket.Battle(0, 1, "city")}, "not fought in the city"),
        (P, MET | {"battle": pocket.Battle(0, 1, "ice", (0,), "roc")}, "its own army"),
        (P, {"victor": 0}, "needs a victory pile"),
        (P, {"recent_victors": [0]}, "recent_victors lists"),
        (P, {"cards_to_lay": 1}, "nobody has a card"),
        (P, {"reason": "armies_spent"}, "has not ended by armies_spent"),
        (P, {"reason": "resignation"}, "has not ended by resignation"),
        (under(), {"cards_to_lay": 46}, "from 1 to 45"),
        (pocket.new_game(spinner=[1]), {"spin": 2}, "spinner has no 2"),
        (under(blocking="all_leaders"), {"positions": ["a1", "a2", "b1"], "spin": 2}, "nowhere"),
        (C, {"hands": {1: ["wild", "wild"]}}, "has 3 of wild, and the deck has 2"),
        (C, {"hands": {1: ["joker"]}}, "1 of joker, and the deck has 0"),
        (C, {"draw_pile": [], "discards": []}, "nowhere"),
        (C, {"turn_discards": ["wild"]}, "among the discards"),
        (C, {"tables": {1: ["wild"]}}, "is not a part"),
        (C, {"tables": {1: ["zombie-head", "vampire-head"]}}, "one-per-slot"),
        (B, {"tables": {1: ["zombie-head", "vampire-body"]}}, "Seat 1 cannot have both"),
        (B, {"tables": {1: MUMMY}}, "whole monster"),
        (C, {"reason": "monster_built"}, "whole monster"),
        (C, {"reason": "stalemate"}, "still a card"),
        (C, {"reason": "resignation"}, "All but one"),
        (C, {"phase": "over"}, "needs a reason"),
        (C, {"resigned": [0]}, "has cards"),
        (C, {"resigned": [1, 2]}, "Two players must be left"),
        (C, {"phase": "play", "plays_left": 0}, "cannot have"),
        (C, {"draws_left": 1, "draw_pile": []}, "draw pile is empty"),
        (C, {"turn": 1}, "empty hand"),
        (C, {"phase": "trim"}, "No card is spare"),
        (C, {"plays_left": 0}, "hand is full"),
        (C, {"scientist_played": True}, "forbidden"),
        (C, {"scientist_played": 1}, "must be a bool"),
        (C, {"phase": "setup"}, "dealt in turn"),
    ],
)
def test_an_impossible_position_names_its_cause(state, changes, cause):
    with pytest.raises(mr.InvalidPositionError, match=cause):
        getattr(mr, state.game).edit(state, **changes)


def test_each_edit_takes_only_its_own_games_state():
    with pytest.raises(mr.InvalidPositionError, match=r"must be a pocket\.State"):
        pocket.edit(C)


def test_a_fact_sets_its_phase_and_clears_the_last_one():
    moving = pocket.edit(P, spin=3)
    assert (P.phase, moving.phase, pocket.edit(moving, turn=1).phase) == ("spin", "move", "move")
    assert pocket.edit(moving, spin=None) == pocket.edit(moving, phase="spin") == P
    assert pocket.edit(moving, phase="give").spin == "give"
    over = play(B, "1 resign")
    assert (
        created.edit(over, resigned=[], phase="play")
        == B
        == created.edit(over, resigned=[], reason=None)
    )
    assert created.edit(B, draws_left=2).plays_left == 2
    assert created.edit(B, hands={0: MUMMY}, plays_left=0).phase == "trim"


def test_piles_keep_the_order_of_victories_up_to_date():
    state = pocket.edit(under(ties="last_victor"), victory_piles={2: ["roc", "ogre"]})
    assert pocket.edit(state, victory_piles={0: ["tengu", "ghoul"]}).recent_victors == (2, 0)


WEAK = ["weak"] * 4


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (
            lambda: pocket.Options(blocking="all"),
            "blocking must be 'active_field', 'none' or 'all_leaders'",
        ),
        (lambda: pocket.Options(tunnel_cost=True), "tunnel_cost must be 0 or 1"),
        (
            lambda: created.Options(blocking="none"),
            "no option 'blocking'. The options are challenge_b",
        ),
        (lambda: pocket.new_game(options=created.Options()), "must be a pocket.Options"),
        (lambda: pocket.new_game(leaders=["yeti"]), "2 players need 2 leaders"),
        (lambda: pocket.new_game(leaders="ab"), "leaders must be a list"),
        (lambda: pocket.new_game(deck=pocket.Deck(pocket.DECK.cards[:1])), "too few cards"),
        (lambda: pocket.new_game(spinner=[1, 7]), "Sector 2 of the spinner"),
        (lambda: pocket.new_game(spinner=[1] * 101), "limit of 100"),
        (lambda: pocket.Deck([]), "from 1 to 1,000 cards"),
        (lambda: pocket.Deck([pocket.Card("A b", *WEAK), pocket.Card("a-B", *WEAK)]), "Two cards"),
        (lambda: pocket.Card("x" * 81, *WEAK), "over 80"),
        (lambda: pocket.Card("Yeti", "mighty", *WEAK[1:]), "A rating must be 'weak'"),
        (lambda: created.new_game(version="C"), "'A' or 'B'"),
        (lambda: created.Deck(wilds=-1), "wilds must be"),
        (lambda: created.Deck(wilds=990), "limit of 1,000"),
        (lambda: created.Deck(["x" * 81]), "over 80"),
    ],
)
def test_a_bad_set_up_names_its_cause(build, cause):
    with pytest.raises(mr.InvalidSetupError, match=cause):
        build()


def test_states_of_other_components_differ_even_in_the_same_position():
    deck = pocket.Deck([*pocket.DECK.cards[:-1], pocket.Card("Hunchback", *WEAK)])
    assert (
        len({pocket.new_game(), pocket.new_game(deck=deck), under(), under(ties="last_victor")})
        == 4
    )


def test_the_bundled_deck_follows_the_books_hints_and_favours_no_territory():
    deck = pocket.DECK
    assert (len(deck), "tengu" in deck, deck["roc"] in deck, "kali" in deck) == (
        48,
        True,
        True,
        False,
    )
    assert deck["bigfoot"].volcano == pocket.Rating.WEAK
    assert deck["tyrannosaurus-rex"].swamp >= pocket.Rating.STRONG
    totals = [sum(card.rating(territory) for card in deck) for territory in pocket.TERRITORIES]
    assert max(totals) - min(totals) <= 6
    assert (repr(deck), repr(pocket.BOARD)) == ("<pocket.Deck: 48 cards>", "<pocket.Board: 9 by 9>")


def test_components_take_printed_names_and_refuse_unknown_ones():
    assert pocket.DECK["Red Cap"].name == "red-cap"
    assert pocket.Rating("weak") is pocket.Rating.WEAK
    for ask, cause in (pocket.BOARD.names, "kind must be"), (pocket.BOARD.neighbours, "no space"):
        with pytest.raises(mr.MonsterRulesError, match=cause):
            ask("z9")


def test_a_narrator_says_what_is_wrong_with_the_players_names():
    with pytest.raises(mr.InvalidPositionError, match=r"^Seat 1 has wild on the table") as refused:
        created.edit(C, tables={1: ["wild"]})
    error, narrator = refused.value, mr.Narrator(mr.view(C, 0), ["Ann", "Seat 0", "Cy"])
    assert (error.clause, error.details) == ("created.part.place", {"seat": 1, "card": "wild"})
    assert narrator.say(error) == "Seat 0 has Wild on the table, and it is not a part."
    assert narrator.say(mr.InvalidPositionError("{Odd}")) == "{Odd}"
