"""Version A: the course of a turn, the hand limit and the draw pile."""

from fractions import Fraction

import pytest

import monsterrules as mr
from monsterrules import created
from tests.kit import meets, met, set_up
from tests.spec.created.reading import (
    BUILDINGS,
    KINDS,
    PHASES,
    STEALS,
    VERBS,
    WILD,
    building,
    in_slot,
    kind_of,
    minus,
    plausible,
    plus,
    scores,
    seats_in,
)
from tests.spec.created.scenes import ANY, DEALS, any_game
from tests.spec.steps import (
    allows_exactly,
    each_value,
    for_any_seed,
    for_every,
    only_the_actors_act,
    refuses,
    some,
)

NAMES = [verb.verb for verb in VERBS]
EVERY_KIND = ANY.but(holding=KINDS)
RUNNING_OUT = ANY.but(short_pile=0.9, no_discards=0.25, keen_on=(created.Scientist,))


def check_draw(state, clause, rng):
    """Each card of the draw pile is as likely as the next, and no other card can be drawn."""
    pile = state.draw_pile
    odds = {created.Draw(card): Fraction(pile.count(card), len(pile)) for card in pile}
    assert mr.probabilities(state) == odds
    assert list(mr.legal_actions(state)) == list(odds)
    elsewhere = {state.top_discard or "nobody", *some(rng, state.deck.cards, 3)} - {*pile}
    refuses(state, [*map(created.Draw, elsewhere), created.TurnUp(pile[0])], clause)


@pytest.mark.clause("created.turn.order")
@for_any_seed
def test_the_dealers_left_begins(rng):
    game = any_game(rng, hand_sizes=(1, 2, 3))
    same = {key: getattr(game, key) for key in ("version", "hand_size", "options", "deck")}
    for dealer in None, *range(game.players):
        state = set_up(created.new_game(game.players, dealer=dealer, **same), rng)
        assert (state.turn, state.phase) == (
            0 if dealer is None else (dealer + 1) % game.players,
            "draw",
        )
    for dealer in -1, game.players:
        with pytest.raises(mr.InvalidSetupError, match="dealer"):
            created.new_game(game.players, dealer=dealer, **same)


@pytest.mark.clause("created.turn.order")
@meets("place", "igor", "wild", "discard", "draw", "resign")
@meets("round_the_table", "skips_two", "next_empty_handed", "next_robbed")
@for_every(ANY.but(turns=2), times=5)
def test_turns_go_up_the_seats_and_round_skipping_those_who_resigned(s):
    if s.check().of(mr.TurnBegan):
        left, following = seats_in(s.after), s.after.turn
        assert following == min([seat for seat in left if seat > s.me] or left)
        met(
            s.action.verb,
            round_the_table=following < s.me,
            skips_two=(following - s.me) % len(s.seats) > 2,
            next_empty_handed=not s.after.hands[following],
            next_robbed=any(event.victim == following for event in s.of(created.Stole)),
        )


def check_actors(s):
    state = s.before
    actors = (s.me,) if state.phase in ("play", "trim") else (mr.CHANCE,)
    tried = [
        a
        for seat in some(s.rng, range(state.players + 1), 3)
        for a in plausible(state, seat, s.rng)
    ]
    card = s.rng.choice(state.draw_pile or state.deck.cards)
    only_the_actors_act(s, actors, [*tried, created.Draw(card), created.TurnUp(card)])


@pytest.mark.clause("created.turn.actor")
@meets(*PHASES)
@for_every(ANY, times=3)
def test_a_step_belongs_to_chance_or_to_the_player_whose_turn_it_is(s):
    check_actors(s)
    refuses(s.before, map(mr.Resign, seats_in(s.before)), None)


@pytest.mark.clause("created.turn.actor")
@meets("setup")
@for_every(DEALS, times=1)
def test_set_up_belongs_to_chance(s):
    if s.is_a(created.TurnUp) or s.rng.random() < 0.2:
        check_actors(s)


@pytest.mark.clause("created.turn.draw")
@meets(*KINDS, "last_card", "empty_handed", "over_the_size", "later_turn", "no_discards")
@for_every(ANY.but(turns=2, mid_turn=0.1), times=5)
def test_a_turn_opens_with_one_card_from_the_draw_pile_and_never_from_the_discards(s):
    if s.check().after.turn != s.me and s.after.phase != "over":
        assert (s.after.phase, s.after.draws_left, s.after.plays_left) == ("draw", 1, 1)
    if not s.is_a(created.Draw) or s.drawn_by != "created.turn.draw":
        return
    check_draw(s.before, "created.turn.draw", s.rng)
    assert (s.check().after.phase, s.after.hands[s.me]) == ("play", plus(s.hand, s.action.card))
    met(
        kind_of(s.action.card),
        last_card=len(s.before.draw_pile) == 1,
        empty_handed=not s.hand,
        over_the_size=len(s.hand) > s.before.hand_size,
        later_turn=s.earlier,
        no_discards=not s.before.discards,
    )


@pytest.mark.clause("created.turn.one-play")
@meets(*NAMES, *(f"{name} of several" for name in NAMES), "spite", "to_the_hand", "replaces")
@for_every(ANY.but(holding=("igor", WILD)), times=5)
def test_one_play_follows_the_draw_and_each_place_steal_scientist_or_discard_uses_one(s):
    state, view = s.before, mr.view(s.before, s.me)
    assert (view.draws_left, view.plays_left) == (state.draws_left, state.plays_left)
    if state.phase != "play":
        s.check()
        return
    faults = s.judge(*VERBS)
    for verb in VERBS:
        for step in s.some_of({a: faults[a] for a in faults if isinstance(a, verb)}, 1):
            after = step.check().after
            if verb is not created.Scientist and after.turn == s.me and after.phase == "play":
                assert after.plays_left == state.plays_left - 1
            met(
                verb.verb if state.plays_left == 1 else f"{verb.verb} of several",
                spite=verb in STEALS and step.destination == "discards",
                to_the_hand=verb in STEALS and step.destination == "hand",
                replaces=verb is created.Place and step.cards.discarded,
            )


@pytest.mark.clause("created.turn.discard")
@meets(*KINDS, "placeable", "just_drawn", "only_card", "second_this_turn", "nothing_else")
@for_every(ANY, during="play", times=6)
def test_any_card_may_be_discarded_to_no_effect_and_there_is_no_passing(s):
    for step in s.some_of(s.judge(created.Discard), 3):
        card = step.check().action.card
        assert (step.after.hands[s.me], step.after.tables) == (minus(s.hand, card), s.before.tables)
        met(
            kind_of(card),
            placeable=card in s.placeable,
            just_drawn=s.earlier and s.earlier.action == created.Draw(card),
            only_card=len(s.hand) == 1,
            second_this_turn=s.earlier and s.earlier.is_a(created.Discard),
        )
    if s.is_a(created.Discard):
        assert all(isinstance(action, VERBS) for action in mr.legal_actions(s.before))
        met(nothing_else=len(mr.legal_actions(s.before)) == len({*s.hand}))
    elif s.rng.random() < 0.1:
        with pytest.raises(mr.FormatError):
            mr.parse_action(s.before, f"{s.me} pass")


@pytest.mark.clause("created.turn.specials")
@each_value("created.specials")
@meets(*BUILDINGS, *NAMES[1:4], "full_slot", "mismatch", "no_part", "extra_play", "could_win")
@for_every(EVERY_KIND.but(nearly=0.25), during="play", times=5)
def test_specials_decides_whether_a_part_for_an_empty_slot_bars_the_special_cards(s):
    faults, value = s.judge(*VERBS), s.options.specials
    specials = {a: faults[a] for a in faults if not isinstance(a, created.Place | created.Discard)}
    for action in (a for a in specials if specials[a] == {"created.turn.specials"}):
        met(value, action.verb, building(s.before), extra_play=s.had_a_scientist)
    parts = [card for card in s.hand if kind_of(card) == "part"]
    for step in s.some_of(specials, 1):
        if step.check() and value == "any_time":
            met(any_time=s.placeable, could_win=s.placeable and len(s.table) == 5)
        else:
            full = [part for part in parts if in_slot(s.table, part)]
            met(full_slot=full, mismatch=parts != full, no_part=not parts)


@pytest.mark.clause("created.hand.trim")
@meets(*KINDS, 1, 2, 3, 10, "several", "just_stolen", "exactly_full", "not_before_the_last_play")
@for_every(ANY.but(spare=(0, 0, 0, 1, 1, 2, 4), keen_on=(*STEALS, created.Scientist)), times=5)
def test_with_no_plays_left_a_hand_over_the_size_is_discarded_down_to_it(s):
    state, size, clause = s.before, s.before.hand_size, "created.hand.trim"
    over = len(s.check().after.hands[s.me]) - size
    met(
        exactly_full=not over and s.after.turn != s.me,
        not_before_the_last_play=over > 0 and s.owed[1],
    )
    assert over <= 0 or s.after.turn == s.me
    if state.phase == "trim":
        allows_exactly(state, [created.Discard(s.me, card) for card in s.hand])
        absent = {*some(s.rng, state.deck.cards, 2), *s.table[:1]} - {*s.hand}
        others = plausible(state, s.me, s.rng)[:-1]
        refuses(state, others + [created.Discard(s.me, card) for card in absent], clause)
        met(size, several=len(s.hand) > size + 1, just_stolen=s.earlier.is_a(STEALS))
        met(kind_of(s.instead(s.rng.choice(mr.legal_actions(state))).check().action.card))


@pytest.mark.clause("created.hand.refill")
@meets(
    *KINDS, 1, 2, 3, 10, *NAMES[:3], "discard", "several", "from_nothing", "reshuffles", "cut_short"
)
@for_every(ANY.but(spare=(0, -1, -1, -2, -3, -10), short_pile=0.4), times=5)
def test_with_no_plays_left_a_small_hand_is_refilled_with_cards_that_must_wait(s):
    state, size = s.before, s.before.hand_size
    assert mr.view(state, s.me).hand_size == size
    if s.check().after.phase == "refill":
        met(s.action.verb, reshuffles=s.of(created.Reshuffled))
    if state.phase == "refill" and s.is_a(created.Draw):
        check_draw(state, "created.hand.refill", s.rng)
        assert s.after.phase == "refill" or s.after.turn != s.me
        met(
            size,
            kind_of(s.action.card),
            several=len(s.hand) < size - 1,
            from_nothing=not s.hand,
            cut_short=len(s.hand) < size - 1 and s.after.turn != s.me,
        )


@pytest.mark.clause("created.hand.empty")
@meets(*NAMES, "refill", "turn_ends", "several_lapse", "one_card_left", "stolen_to_the_hand")
@for_every(
    ANY.but(hand_sizes=(1, 1, 2, 3), spare=(0, -1, -2, -2), mid_turn=0.8, short_pile=0.6),
    times=8,
)
def test_plays_lapse_when_the_hand_is_empty_and_only_then(s):
    held, plays = len(s.check().after.hands[s.me]), s.owed[1]
    if not (plays and s.is_a(VERBS)) or s.course.draws == 2 or s.course.reason == "monster_built":
        return
    assert (s.after.turn == s.me and s.after.phase == "play") == bool(held)
    if held:
        met(one_card_left=held == 1, stolen_to_the_hand=len(s.hand) == 1)
    else:
        met(
            s.action.verb,
            "refill" if s.after.phase == "refill" else "turn_ends",
            several_lapse=plays > 1,
        )


@pytest.mark.clause("created.pile.empty")
@each_value("created.empty_pile")
@meets("opening", "scientist", "refill", "one_discard", "some_stay_out", "not_yet_due")
@meets("draw_skipped", "refill_skipped", "only_this_turns")
@for_every(RUNNING_OUT.but(turns=2), times=5)
def test_a_card_that_is_due_from_an_empty_pile_comes_from_earlier_turns_discards_or_not_at_all(s):
    after, reshuffles = s.check().after, s.options.empty_pile == "reshuffle"
    for event in s.of(created.Reshuffled):
        assert (after.draw_pile, after.discards) == (event.cards, after.turn_discards)
        met(
            s.options.empty_pile,
            "opening"
            if after.turn != s.me
            else "refill"
            if after.phase == "refill"
            else "scientist",
            one_discard=len(event.cards) == 1,
            some_stay_out=after.discards,
        )
    if not after.draw_pile and not s.is_a(mr.Resign):
        skipped = s.owed[0] and after.phase == "play"
        met(
            stalemate=not reshuffles and after.discards,
            not_yet_due=reshuffles
            and after.phase == "play"
            and after.discards != after.turn_discards,
            draw_skipped=skipped,
            only_this_turns=skipped and reshuffles,
        )
    met(refill_skipped=after.turn != s.me and 0 < len(after.hands[s.me]) < after.hand_size)


@pytest.mark.clause("created.pile.stalemate")
@each_value("created.empty_pile")
@meets(
    *BUILDINGS, "a_leader", "last_card_drawn", "one_card_left", "by_resigning", "saved_by_a_discard"
)
@for_every(
    RUNNING_OUT.but(no_discards=0.5, resigning=0.08, turns=2, keen_on=(created.Place,)), times=6
)
def test_a_turn_that_opens_with_no_card_to_draw_ends_the_game_with_no_winner(s):
    after = s.check().after
    if s.course.reason != "stalemate":
        return met(
            last_card_drawn=s.is_a(created.Draw) and not after.draw_pile,
            one_card_left=after.turn != s.me and len(after.draw_pile) == 1,
            saved_by_a_discard=s.of(created.Reshuffled) and not s.before.discards,
        )
    outcome = mr.Outcome((), scores(after), mr.Reason.STALEMATE)
    assert (mr.outcome(after), mr.to_act(after), mr.legal_actions(after)) == (outcome, (), ())
    assert s.events[-1] == mr.GameOver(outcome, clause="created.pile.stalemate")
    assert not after.scientist_played
    met(
        s.options.empty_pile,
        building(after),
        a_leader=outcome.scores.count(max(outcome.scores)) == 1,
        by_resigning=s.is_a(mr.Resign),
    )
