"""What sample_state makes up, and routes."""

from collections import Counter
from random import Random

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.kit import play, steps, told

ARMED = pocket.edit(
    pocket.new_game(),
    positions=["a1", "a1"],
    armies=[["tengu", "roc"], ["kraken"]],
    victory_piles={1: ["ogre", "ghoul"]},
    battle=pocket.Battle(0, 1, "ice", (0,), "roc"),
)


def samples(state, viewer, count=400, **known):
    rng = Random(0)
    return [mr.sample_state(mr.view(state, viewer), rng, **known) for _ in range(count)]


def test_unseen_ratings_and_a_rivals_pick_are_drawn_uniformly():
    worlds = samples(ARMED, 1)
    ratings = Counter(world.deck["kraken"].ice for world in worlds)
    assert all(70 < ratings[rating] < 130 for rating in pocket.Rating)
    assert 160 < sum(world.battle.pick == "roc" for world in worlds) < 240
    assert {world.deck["ogre"] for world in worlds} == {pocket.DECK["ogre"]}


def test_a_veteran_remembers_some_cards_but_what_was_revealed_comes_first():
    memory = pocket.Deck(pocket.Card(title, *["weak"] * 4) for title in ("TENGU", "Ogre"))
    for world in samples(ARMED, 0, 5, deck=memory):
        assert world.deck["tengu"] == pocket.Card("Tengu", *["weak"] * 4)
        assert world.deck["ogre"] == pocket.DECK["ogre"]


def test_every_unseen_card_can_be_in_a_rivals_hand():
    state = created.edit(created.new_game(), hands=[["wild", "wild"], ["mummy-head", "mummy-body"]])
    held = {card for world in samples(state, 0) for card in world.hands[1]}
    assert held == set(state.deck.cards) - {"wild"}


def test_with_the_games_own_deck_the_sample_is_the_true_state():
    backwards = pocket.Deck(reversed(pocket.DECK.cards))
    for deck in pocket.DECK, backwards:
        for state, _ in steps(pocket.new_game(3, card_count=6, deck=deck), Random(1)):
            if not state.dealt:
                viewer = state.battle.picked[0] if state.battle and state.battle.picked else 0
                assert samples(state, viewer, 1, deck=deck) == [state]


def test_a_card_that_has_been_seen_to_fight_keeps_its_ratings_when_a_referee_takes_it_back():
    events = told(ARMED, "1 pick kraken", 1)
    assert {w.deck["roc"] for w in samples(ARMED, 1, 9, events=events)} == {pocket.DECK["roc"]}


THIEF = created.edit(
    created.new_game(options=created.Options(stolen_part="hand")),
    hands=[["wild", "igor-body", "igor-head"], ["wild"]],
    tables={1: ["mummy-head"]},
)
THEFT, ROBBED = told(THIEF, "0 wild mummy-head", 1), play(THIEF, "0 wild mummy-head")


def test_a_part_that_was_stolen_into_a_hand_is_known_to_be_there():
    def holding(**known):
        return sum("mummy-head" in w.hands[0] for w in samples(ROBBED, 1, 100, **known))

    assert holding(events=THEFT) == 100
    assert holding() < 20
    assert holding(events=[*THEFT, mr.Corrected(clause="host.match.correction")]) < 20


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("stolen_part", ["table", "hand"])
def test_what_the_events_place_in_a_hand_is_truly_held(players, stolen_part):
    options = created.Options(stolen_part=stolen_part, spite_steals="always")
    start = created.new_game(players, version="B", options=options, deck=created.Deck(["a", "b"]))
    rng, events, fresh = Random(players), [], 0
    for state, action in steps(start, rng, 700, resigning=0.001):
        news = mr.events(state, action, 0)
        events += news
        state = mr.apply(state, action)
        since = rng.choice([0, rng.randrange(len(events))])
        (world,) = samples(state, 0, 1, events=events[since:])
        assert mr.view(world, 0) == mr.view(state, 0)
        if any(isinstance(event, created.Reshuffled) for event in news):
            fresh += 1
            assert world.draw_pile == state.draw_pile or since
    assert fresh > 3


def test_after_a_reshuffle_a_card_that_it_left_out_stays_out_of_the_draw_pile():
    start = created.new_game(3, version="B", deck=created.Deck(["a", "b", "c"]))
    events, shuffled, checked = [], None, 0
    for state, action in steps(start, Random(0), 300):
        if shuffled:
            checked += 1
            assert Counter(samples(state, 0, 1, events=events)[0].draw_pile) <= shuffled
        for event in mr.events(state, action, 0):
            events.append(event)
            shuffled = Counter(event.cards) if isinstance(event, created.Reshuffled) else shuffled
    assert checked > 100


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (THEFT, "do not lead to this view"),
        ([created.Drew(5, None, clause="created.turn.draw")], "do not lead to this view"),
        ([THEFT[0].to_dict()], "must be a"),
        ("stole", "events must be a list"),
    ],
)
def test_events_that_do_not_fit_are_refused(events, cause):
    with pytest.raises(mr.MonsterRulesError, match=cause):
        samples(THIEF, 1, 1, events=events)


@pytest.mark.parametrize(
    ("state", "changes"),
    [
        (ARMED, {"turn": 2}),
        (ARMED, {"armies": (("tengu",),)}),
        (ARMED, {"armies": (("tengu", "roc"), ("roc",))}),
        (ARMED, {"phase": "spin"}),
        (ARMED, {"battle": None}),
        (THIEF, {"resigned": (-1,)}),
        (THIEF, {"hand_sizes": (99, 1)}),
        (THIEF, {"phase": "over"}),
        (THIEF, {"discards": ("mummy-head",)}),
    ],
)
def test_no_state_has_an_impossible_view(state, changes):
    with pytest.raises(mr.InvalidPositionError):
        mr.sample_state(attrs.evolve(mr.view(state, 1), **changes), Random(0))


def test_there_are_no_routes_unless_a_move_can_end_there():
    view = mr.view(pocket.edit(ARMED, spin=1), 1)
    assert pocket.routes(view, "B1") == ((pocket.Step("b1"),),)
    assert pocket.routes(view, "c1") == pocket.routes(mr.view(ARMED, 0), "b1") == ()


def test_the_mappings_of_a_view_cannot_be_changed():
    view = mr.view(ARMED, 0)
    for mapping in view.board_cards, view.revealed, view.titles, view.board.spaces:
        with pytest.raises(TypeError, match="read-only"):
            mapping["a1"] = None


def test_a_rating_that_the_battle_did_not_ask_for_is_made_up_though_the_deck_lacks_it():
    blank = [mr.pocket.Card(card.title, None, None, None, None) for card in mr.pocket.DECK]
    known = [mr.pocket.DECK["roc"] if card.name == "roc" else card for card in blank]
    start = mr.pocket.new_game(deck=mr.pocket.Deck(known))
    state = mr.pocket.edit(
        start, positions=["a1", "a1"], armies=[["roc"], ["ogre"]], phase="challenge"
    )
    for text in "0 challenge 1", "0 pick roc", "1 pick ogre":
        state = mr.apply(state, mr.parse_action(state, text))
    view = mr.view(state, 0)
    assert mr.view(mr.sample_state(view, Random(0), deck=mr.pocket.Deck(blank)), 0) == view
