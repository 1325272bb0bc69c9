"""The deck, the deal, and what is secret."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import monsterrules as mr
from monsterrules import created
from tests.kit import meets, met, play, viewers
from tests.spec.created.reading import KINDS, PHASES, SCIENTIST, SLOTS, WILD, kind_of, minus, plus
from tests.spec.created.scenes import ANY, DEALS, any_game
from tests.spec.steps import for_any_seed, for_every, refuses, some
from tests.worlds import twin

names = st.lists(
    st.sampled_from(["Yeti", "Sea Hag", "mummy", "Igor Jr", "left"]), min_size=1, unique=True
)


@pytest.mark.clause("created.deck.parts")
@given(names)
def test_each_monster_has_one_part_for_each_of_six_slots(printed):
    monsters = [name.lower().replace(" ", "-") for name in printed]
    cards = created.Deck(printed, igors_per_slot=0, wilds=0, scientists=0).cards
    assert cards == tuple(sorted(f"{monster}-{slot}" for monster in monsters for slot in SLOTS))
    found = [(created.monster_of(card), created.slot_of(card)) for card in cards]
    assert sorted(found) == sorted(product(monsters, SLOTS))
    for wrong, cause in ([], "needs a monster"), ([*printed, "IGOR"], "igor"), (printed * 2, "Two"):
        with pytest.raises(mr.InvalidSetupError, match=cause):
            created.Deck(wrong)


@pytest.mark.clause("created.deck.specials")
@given(names, st.integers(0, 4), st.integers(0, 4), st.integers(0, 4))
def test_there_are_three_igors_a_slot_two_wilds_and_four_scientists(monsters, igors, wilds, more):
    def specials(deck):
        return Counter(card for card in deck.cards if not created.monster_of(card))

    def expected(igors, wilds, scientists):
        return +Counter(
            {f"igor-{slot}": igors for slot in SLOTS} | {WILD: wilds, SCIENTIST: scientists}
        )

    assert specials(created.Deck(monsters)) == expected(3, 2, 4)
    assert specials(created.Deck(monsters, igors, wilds, more)) == expected(igors, wilds, more)
    assert [created.slot_of(card) for card in ("igor-left-arm", WILD, SCIENTIST)] == [
        "left-arm",
        None,
        None,
    ]


@pytest.mark.clause("created.deck.parts", "created.deck.specials")
@for_any_seed
def test_a_game_has_every_card_of_its_deck_whoever_plays_and_however(rng):
    for game in any_game(rng), any_game(rng), any_game(rng):
        deck = game.deck
        cards = [f"{name}-{slot}" for name in deck.monsters for slot in SLOTS]
        cards += [f"igor-{slot}" for slot in SLOTS] * deck.igors_per_slot
        cards += [WILD] * deck.wilds + [SCIENTIST] * deck.scientists
        assert game.draw_pile == deck.cards == tuple(sorted(cards))
        assert mr.view(game, 0).deck == deck
        usual = created.new_game(game.players, version=game.version, options=game.options)
        assert (usual.draw_pile, usual.hand_size) == (created.Deck().cards, 3)
        with pytest.raises(mr.InvalidPositionError, match=r"created\.deck\.parts"):
            created.edit(game, hands={game.turn: [*cards, rng.choice(cards)]})


@pytest.mark.clause("created.setup.players")
@for_any_seed
def test_two_to_six_play_with_a_deck_of_a_hand_each_and_two_more(rng):
    game = any_game(rng)
    same = {key: getattr(game, key) for key in ("version", "hand_size", "options")}
    for players in -1, 0, 1, 7, 8:
        with pytest.raises(mr.InvalidSetupError, match=r"players must be .* from 2 to 6"):
            created.new_game(players, deck=created.Deck(igors_per_slot=20), **same)
    for players in range(2, 7):
        needed = game.hand_size * players + 2
        enough = created.Deck(["yeti"], 0, max(needed - 6, 0), 0)
        state = created.new_game(players, deck=enough, **same)
        assert state.players == mr.view(state, 0).players == len(state.hands) == players
        assert (state.version, state.hand_size, state.options) == tuple(same.values())
        if needed > 6:
            with pytest.raises(mr.InvalidSetupError, match=f"need a deck of {needed} cards"):
                created.new_game(players, deck=created.Deck(["yeti"], 0, needed - 7, 0), **same)
    assert (created.new_game().players, created.new_game().version) == (2, "A")


@pytest.mark.clause("created.setup.deal")
@meets(*KINDS, *range(1, 6), 10, "six_players", "equal_cards", "no_part")
@for_every(DEALS, times=3)
def test_a_full_hand_of_random_cards_is_dealt_one_at_a_time_from_the_dealers_left(s):
    state, pile, clause = s.before, s.before.draw_pile, "created.setup.deal"
    dealt = len(state.deck.cards) - len(pile)
    assert s.is_a(created.Draw) == (dealt < state.hand_size * state.players)
    if not s.is_a(created.Draw):
        assert s.after.hand_sizes == (state.hand_size,) * state.players
        assert s.after.hands == state.hands
        no_part = any("part" not in map(kind_of, hand) for hand in state.hands)
        return met(state.hand_size, six_players=state.players == 6, no_part=no_part)
    card, seat = s.action.card, (s.me + dealt) % state.players
    if s.rng.random() < 0.3:
        odds = {created.Draw(x): Fraction(n, len(pile)) for x, n in Counter(pile).items()}
        assert (mr.probabilities(state), list(mr.legal_actions(state))) == (odds, list(odds))
        gone = {"nobody", *state.hands[seat][:2]} - {*pile}
        refuses(state, [created.TurnUp(card), *map(created.Draw, gone)], clause)
    assert s.differences("hands", "tables") == {"hands": {seat: plus(state.hands[seat], card)}}
    assert (s.after.draw_pile, s.after.discards, s.after.turn) == (minus(pile, card), (), s.me)
    assert s.told(seat) == [created.Drew(seat, card, clause=clause)]
    met(kind_of(card), equal_cards=card in state.hands[seat])


@pytest.mark.clause("created.setup.deal", "created.setup.players")
@given(st.integers(-2, 13))
def test_a_house_rule_may_set_a_hand_of_one_to_ten_cards(size):
    if 1 <= size <= 10:
        assert mr.view(created.new_game(hand_size=size), 0).hand_size == size
    else:
        with pytest.raises(mr.InvalidSetupError, match=r"hand_size must be .* from 1 to 10"):
            created.new_game(hand_size=size)


@pytest.mark.clause("created.setup.discard")
@meets(*KINDS, "A", "B")
@for_every(DEALS, created.TurnUp, times=3)
def test_any_one_card_is_turned_up_to_no_effect(s):
    state, pile, clause = s.before, s.before.draw_pile, "created.setup.discard"
    odds = {created.TurnUp(x): Fraction(n, len(pile)) for x, n in Counter(pile).items()}
    assert (mr.probabilities(state), list(mr.legal_actions(state))) == (odds, list(odds))
    gone = {"nobody", *state.hands[0]} - {*pile}
    refuses(state, [created.Draw(pile[0]), *map(created.TurnUp, gone)], clause)
    for card in {kind_of(card): card for card in some(s.rng, pile, 99)}.values():
        step = s.instead(created.TurnUp(card))
        after, began = step.after, mr.TurnBegan(s.me, clause="created.turn.order")
        assert (after.discards, after.top_discard, after.turn_discards) == ((card,), card, ())
        assert (after.draw_pile, step.differences("hands", "tables")) == (minus(pile, card), {})
        assert (after.turn, after.phase, after.draws_left, after.plays_left) == (s.me, "draw", 1, 1)
        assert step.told(s.rng.choice(viewers(state))) == [
            created.TurnedUp(card, clause=clause),
            began,
        ]
        assert play(after, mr.random_action(after, s.rng)).phase == "play"
        met(kind_of(card), state.version)


def check_hands_are_secret(s):
    after, drawer = s.after, next(iter(s.differences("hands").get("hands", ())), None)
    for viewer in viewers(after):
        view, told = mr.view(after, viewer), s.told(viewer)
        assert view.hand == (() if viewer is mr.SPECTATOR else after.hands[viewer])
        assert view.hand_sizes == after.hand_sizes == tuple(map(len, after.hands))
        assert all(action.seat == viewer for action in view.legal_actions)
        if s.is_a(created.Draw):
            assert (told[0].seat, told[0].card) == (
                drawer,
                s.action.card if viewer == drawer else None,
            )
        assert told[s.is_a(created.Draw) :] == s.events[s.is_a(created.Draw) :]


def check_twin(s):
    """A viewer cannot tell this from a game in which the unseen cards lie otherwise."""
    viewer = s.rng.choice(viewers(s.before))
    other = type(s)(*twin(s.before, viewer, s.rng, s.action), s.rng)
    assert mr.view(other.before, viewer) == mr.view(s.before, viewer)
    assert mr.view(other.after, viewer) == mr.view(s.after, viewer)
    assert other.told(viewer) == s.told(viewer)


@pytest.mark.clause("created.secret.hands")
@meets(
    *PHASES, "over", *KINDS, "turn.draw", "scientist.draws", "hand.refill", "last_card", "resigned"
)
@for_every(ANY.but(holding=(SCIENTIST,), short_pile=0.4), times=4)
def test_only_its_owner_sees_a_hand_or_a_card_that_is_drawn_and_everyone_its_size(s):
    check_hands_are_secret(s)
    if s.rng.random() < 0.2:
        check_twin(s)
    met(s.after.phase, resigned=s.after.resigned)
    if s.is_a(created.Draw):
        met(
            kind_of(s.action.card),
            s.drawn_by.removeprefix("created."),
            last_card=len(s.before.draw_pile) == 1,
        )


@pytest.mark.clause("created.secret.hands", "created.secret.draw-pile")
@for_every(DEALS, times=1)
def test_the_deal_is_face_down(s):
    check_hands_are_secret(s)
    assert mr.view(s.after, s.me).draw_pile_size == len(s.before.draw_pile) - 1


@pytest.mark.clause("created.secret.draw-pile")
@meets(
    *PHASES, "over", "last_card", "reshuffled", "many_discards", "none_on_top", "several_at_once"
)
@for_every(ANY.but(resigning=0.06), times=4)
def test_the_draw_pile_is_hidden_but_not_its_size_the_tables_or_the_discards_and_their_top(s):
    after, discarded = s.check().after, s.cards.discarded
    top = (discarded or [s.before.top_discard])[-1] if after.discards else None
    assert (after.top_discard, after.draw_pile_size) == (top, len(after.draw_pile))
    for viewer in viewers(after):
        view = mr.view(after, viewer)
        assert (view.draw_pile_size, view.tables) == (len(after.draw_pile), after.tables)
        assert (view.discards, view.turn_discards) == (after.discards, after.turn_discards)
        assert (view.top_discard, view.version, view.options) == (top, after.version, s.options)
        assert not any(isinstance(action, created.Draw) for action in view.legal_actions)
        assert viewer == s.me or not s.is_a(created.Draw) or s.told(viewer)[0].card is None
    if s.rng.random() < 0.2:
        check_twin(s)
    met(
        after.phase,
        last_card=len(after.draw_pile) == 1,
        reshuffled=s.of(created.Reshuffled),
        many_discards=len(after.discards) > 20,
        none_on_top=not top,
        several_at_once=len({*discarded}) > 1,
    )


@pytest.mark.clause("created.deck.parts", "created.deck.specials")
@given(st.integers(1, 20), st.integers(0, 20), st.integers(0, 20))
def test_a_deck_holds_up_to_1000_cards_with_names_of_80_letters(monsters, igors, wilds):
    names = ["x" * (80 - index) for index in range(monsters)]
    rest = 1000 - 6 * (monsters + igors) - wilds
    assert len(created.Deck(names, igors, wilds, rest).cards) == 1000
    for wrong in (names, igors, wilds, rest + 1), (names, -1), (["x" * 81],), ("yeti",), ([1],):
        with pytest.raises(mr.InvalidSetupError):
            created.Deck(*wrong)


@pytest.mark.clause("created.setup.players")
def test_a_set_up_of_the_wrong_things_is_refused():
    for wrong in {"version": "C"}, {"options": 1}, {"deck": 1}:
        with pytest.raises(mr.InvalidSetupError):
            created.new_game(**wrong)
    for ask in created.monster_of, created.slot_of:
        with pytest.raises(mr.MonsterRulesError):
            ask(None)
