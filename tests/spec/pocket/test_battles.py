"""Playing the Game 4 to 6, and the transporters."""

from fractions import Fraction

import attrs
import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.kit import meets, met, play, refused, viewers
from tests.spec.pocket.scenes import (
    BATTLES,
    LANDINGS,
    MEETINGS,
    NUMBERS,
    WORDS,
    hindrances,
    kind_of,
    moves_by_force,
    other_verbs,
    rivals,
    seats_in,
)
from tests.spec.steps import allows_exactly, each_value, for_every, judges, refuses, some

TRANSPORTS = MEETINGS.but(
    origins=("beside transporter",) * 4 + ("field", "start", "mouth", "transporter"),
    landings=("transporter",),
    meeting=0.2,
)
FIGHTS = BATTLES.but(resigning=0.02)


def territory(state, space):
    return state.board.spaces[space].territory


def challenges(s, rival):
    named = pocket.TERRITORIES if s.ground == "start" else [None]
    return [pocket.Challenge(s.me, rival, name) for name in named]


def landing_clause(s):
    return "pocket.transporter.summons" if s.ground == "transporter" else "pocket.battle.by-landing"


def may_pass(s):
    elsewhere = s.ground != "transporter"
    return {"forced": False, "forced_by_transporter": elsewhere, "optional": True}[
        s.options.battles
    ]


def check_landing(s):
    """Just the mover's opponents can be challenged. With none, the landing ends the turn."""
    assert s.brings(s.me, s.here)
    assert (s.after.phase == "challenge", s.ends_turn) == (bool(s.opponents), not s.opponents)
    if s.opponents:
        faults = {
            challenge: hindrances(s.before, s.here, seat)
            for seat in range(len(s.seats) + 1)
            for challenge in challenges(s, seat)
        }
        faults[pocket.Pass(s.me)] = set() if may_pass(s) else {landing_clause(s)}
        judges(s.after, faults, mr.Action)
    if s.here not in s.before.board_cards:
        assert s.changes.keys() <= {"positions"}
        assert [type(event) for event in s.deeds] == [pocket.Moved]


def check_challenge(s, clause):
    """The battle begins on the mover's space, between the two, and both must pick."""
    rival, where = s.action.rival, s.action.territory or territory(s.before, s.here)
    assert (s.after.phase, s.after.battle) == ("pick", pocket.Battle(s.me, rival, where))
    assert s.deeds[-1] == pocket.Challenged(s.me, rival, where, clause=clause)
    assert s.brings(rival, s.here)
    assert s.changes.keys() <= {"positions"}
    for seat in s.me, rival:
        assert refused(s.after, pocket.Pass(seat))


def held_back_by(s, clause):
    """The rivals whom this clause alone keeps the mover from challenging."""
    return [seat for seat in s.seats if hindrances(s.before, s.here, seat) == {clause}]


@pytest.mark.clause("pocket.battle.by-landing")
@meets(*LANDINGS, "three_rivals", "by_a_six", "one_card", "bare_board", "protected", "next_door")
@for_every(MEETINGS.but(armed=0.9, in_the_way=0.5), pocket.Move, times=15)
def test_landing_on_rivals_starts_a_battle_with_any_one_of_them(s):
    check_landing(s)
    state = s.before
    for rival in (seat for seat in s.opponents if state.positions[seat] == s.here):
        challenge = s.then(s.rng.choice(challenges(s, rival)))
        check_challenge(challenge, landing_clause(s))
        assert len(challenge.events) == 1
        met(
            s.ground,
            three_rivals=len(s.opponents) == 3,
            by_a_six=state.spin == 6,
            one_card=len(state.armies[rival]) == 1,
            bare_board=not state.board_cards,
            protected=s.me in state.protected,
        )
    beside = state.board.neighbours(s.here)
    met(next_door=any(state.positions[seat] in beside for seat in rivals(state, s.me)))


@pytest.mark.clause("pocket.battle.by-landing", "pocket.transporter.summons")
@each_value("pocket.battles")
@meets(*LANDINGS, "must_on_a_transporter", "passed_a_transporter")
@for_every(MEETINGS.but(armed=0.95, meeting=0.6, protected=0.3), pocket.Move, times=12)
def test_battles_decides_where_the_mover_may_pass(s):
    if not s.opponents:
        return
    value, on_transporter, passing = s.options.battles, s.ground == "transporter", pocket.Pass(s.me)
    clause, may = landing_clause(s), may_pass(s)
    offered = [challenge for rival in s.opponents for challenge in challenges(s, rival)]
    allows_exactly(s.after, offered + [passing] * may)
    others = other_verbs(s, s.me, pocket.Challenge, pocket.Pass)
    refuses(s.after, others, "pocket.battle.by-landing")
    if may:
        passed = s.then(passing)
        assert (passed.deeds, passed.changes) == ([pocket.Passed(s.me, clause=clause)], {})
        assert passed.of(mr.TurnBegan | mr.GameOver)
    else:
        assert refused(s.after, passing) == clause
    met(
        value,
        s.ground,
        must_on_a_transporter=on_transporter and value == "forced_by_transporter",
        passed_a_transporter=on_transporter and may,
    )


@pytest.mark.clause("pocket.battle.armed")
@meets(*LANDINGS, "mover", "rival", "beside_an_opponent", "with_a_pile", "one_card_each")
@for_every(MEETINGS.but(armed=0.6, protected=0.3), pocket.Move, times=15)
def test_both_sides_need_an_army_or_the_landing_stands_and_nothing_happens(s):
    check_landing(s)
    armies = s.before.armies
    for rival in held_back_by(s, "pocket.battle.armed"):
        unarmed = rival if armies[s.me] else s.me
        met(
            s.ground,
            "rival" if armies[s.me] else "mover",
            beside_an_opponent=s.opponents,
            with_a_pile=s.before.victory_piles[unarmed],
        )
    met(one_card_each=any(len(armies[s.me] + armies[rival]) == 2 for rival in s.opponents))


@pytest.mark.clause("pocket.field.protects")
@meets("by_landing", "by_transporter", "beside_an_opponent", "protected_mover", "bare_board")
@for_every(
    MEETINGS.but(
        options={"protection": ["round", "one_turn", "until_moved", *["round_anywhere"] * 3]},
        origins=("beside transporter", *MEETINGS.origins),
        landings=(*LANDINGS, "transporter", "transporter"),
        meeting=0.35,
        armed=0.95,
        protected=0.7,
    ),
    pocket.Move,
    times=18,
)
def test_a_protected_leader_cannot_be_challenged_and_any_other_can(s):
    check_landing(s)
    if held_back_by(s, "pocket.field.protects"):
        met(
            "by_transporter" if s.ground == "transporter" else "by_landing",
            beside_an_opponent=s.opponents,
            protected_mover=s.me in s.before.protected,
            bare_board=not s.before.board_cards,
        )


@pytest.mark.clause("pocket.battle.only-on-landing")
@meets("sharing", "passing_over", "brought_to_a_rival", "another_rival_left", "next_turn")
@for_every(
    BATTLES.but(spins=(*NUMBERS, *["give", "take"] * 2), meeting=0.55, in_the_way=0.7, turns=2)
)
def test_only_a_landing_starts_a_battle_and_a_turn_has_one_at_most(s):
    state, was, now = s.before, s.before.phase, s.after.phase
    landing = s.is_a(pocket.Move) and bool(s.opponents)
    assert (now == "challenge") == landing or (was == now and s.is_a(mr.Resign))
    assert (now == "pick" and was != "pick") == s.is_a(pocket.Challenge)
    assert len(s.of(pocket.Challenged)) == s.is_a(pocket.Challenge)
    if s.is_a(pocket.Field):
        assert s.of(mr.TurnBegan | mr.GameOver)
    armed = {state.positions[seat] for seat in rivals(state, s.me) if state.armies[seat]}
    met(
        sharing=s.is_a((pocket.Give, pocket.Take, pocket.Pass)) and s.here in armed,
        passing_over=s.is_a(pocket.Move) and {x.space for x in s.events[0].route[:-1]} & armed,
        brought_to_a_rival=s.of(pocket.Summoned) and s.here in armed,
        another_rival_left=s.is_a(pocket.Field) and len(s.opponents) > 1,
        next_turn=s.is_a(pocket.Spin) and s.earlier and s.opponents,
    )


@pytest.mark.clause("pocket.battle.start-space")
@each_value("pocket.start_space")
@meets(*pocket.TERRITORIES, "called_from_the_start", "named_elsewhere", "left_the_start")
@for_every(
    MEETINGS.but(
        origins=("beside start",) * 3 + ("beside transporter", "start"),
        landings=("start", "start", "transporter"),
        meeting=0.6,
        armed=0.95,
    ),
    pocket.Move,
    times=15,
)
def test_the_start_is_safe_unless_the_challenger_may_name_any_territory(s):
    check_landing(s)
    state, clause = s.before, "pocket.battle.start-space"
    if held_back_by(s, clause):
        met("safe")
    for rival in s.opponents:
        wrong = [None, "moon"] if s.ground == "start" else pocket.TERRITORIES
        refuses(s.after, [pocket.Challenge(s.me, rival, name) for name in wrong], clause)
        if s.ground == "start":
            challenge = s.then(s.rng.choice(challenges(s, rival)))
            check_challenge(challenge, "pocket.battle.by-landing")
            met(s.options.start_space, challenge.action.territory)
        else:
            met(
                "named_elsewhere",
                called_from_the_start=state.positions[rival] == state.board.start,
                left_the_start=state.positions[s.me] == state.board.start,
            )


@pytest.mark.clause("pocket.battle.secret-picks")
@meets("challenger_first", "defender_first", "only_card", "huge_army", "unknown")
@for_every(FIGHTS.but(until=(pocket.Challenge,)), pocket.Challenge)
def test_each_side_picks_any_card_of_its_own_army_in_either_order(s):
    state, clause = s.after, "pocket.battle.secret-picks"
    sides = some(s.rng, [s.me, s.action.rival], 2)
    offered = {seat: [pocket.Pick(seat, card) for card in state.armies[seat]] for seat in sides}
    first, second = (s.rng.choice(offered[seat]) for seat in sides)
    sealed = s.then(first)
    allows_exactly(state, offered[first.seat] + offered[second.seat])
    allows_exactly(sealed.after, offered[second.seat])
    assert (sealed.changes, refused(sealed.after, first)) == ({}, "pocket.turn.actor")
    for at, seat in (state, first.seat), (sealed.after, second.seat):
        piles = [*at.armies, *at.victory_piles, [*at.board_cards.values()], at.leaders]
        foreign = {card for pile in piles for card in some(s.rng, pile, 1)} - {*at.armies[seat]}
        wrong = [pocket.Pick(seat, card) for card in foreign]
        refuses(at, wrong + other_verbs(s, seat, pocket.Pick), clause)
    both = sealed.then(second)
    assert both.after == play(state, second, first)
    (shown,) = both.of(pocket.Shown | pocket.Fought)
    names = [getattr(card, "name", card) for card in (shown.attack, shown.defence)]
    assert names == [pick.card for pick in sorted([first, second], key=lambda x: x.seat != s.me)]
    met(
        "challenger_first" if first.seat == s.me else "defender_first",
        only_card=len(offered[second.seat]) == 1,
        huge_army=len(offered[second.seat]) > 4,
        unknown=both.after.phase == "rate",
    )


@pytest.mark.clause("pocket.battle.secret-picks")
@meets(*LANDINGS, "challenger", "defender", "only_card", "onlooker")
@for_every(FIGHTS.but(until=(pocket.Pick,)), pocket.Pick, times=12)
def test_nobody_else_learns_a_pick_until_both_are_made(s):
    state, picker, card = s.before, s.action.seat, s.action.card
    other = s.instead(pocket.Pick(picker, s.rng.choice(state.armies[picker])))
    for viewer in viewers(state):
        view, known = mr.view(s.after, viewer), card if viewer == picker else None
        assert view.battle == attrs.evolve(state.battle, picked=(picker,), pick=known)
        assert s.told(viewer) == [pocket.Picked(picker, known, clause="pocket.battle.secret-picks")]
        assert (view.armies, view.revealed) == (state.armies, state.revealed)
        assert known or view == mr.view(other.after, viewer)
    met(
        s.ground,
        "challenger" if picker == s.me else "defender",
        only_card=len(state.armies[picker]) == 1,
        onlooker=len(seats_in(state)) > 2,
    )


class Fight:
    """A battle that a step decides, worked out from the actions that led to it."""

    def __init__(self, s):
        steps = [s, *s.history()]
        start = next(step for step in steps if step.is_a(pocket.Challenge))
        actions = [step.action for step in steps[: steps.index(start)]]
        picks = {a.seat: a.card for a in actions if isinstance(a, pocket.Pick)}
        self.given = {a.card: a.rating for a in actions if isinstance(a, pocket.Rate)}
        self.sides, self.deck = (s.me, start.action.rival), start.before.deck
        self.territory = start.action.territory or territory(s.before, s.here)
        self.names = tuple(picks[seat] for seat in self.sides if seat in picks)
        known = [self.given.get(x) or getattr(self.deck[x], self.territory) for x in self.names]
        self.words = [rating and str(rating) for rating in known]
        self.decided = len(self.names) == 2 and all(known)

    @property
    def cards(self):
        rated = zip(self.names, self.words, strict=True)
        return [attrs.evolve(self.deck[name], **{self.territory: word}) for name, word in rated]

    def check(self, s, winner, clause):
        fought = pocket.Fought(*self.sides, self.territory, *self.cards, winner, clause=clause)
        assert (s.deeds[-1], s.after.victor) == (fought, winner)
        assert {*self.names} <= {*s.after.victory_piles[winner]}
        met(s.ground, self.territory, *self.words, given=self.given)


@pytest.mark.clause("pocket.battle.higher-wins", "pocket.card.ratings", "pocket.board.territories")
@meets(*LANDINGS, *pocket.TERRITORIES, *WORDS, "given", "challenger", "defender", "by_one")
@for_every(FIGHTS, pocket.Pick, pocket.Rate, times=18)
def test_the_higher_rating_in_the_territory_of_the_battles_space_wins(s):
    fight = Fight(s)
    assert bool(s.of(pocket.Fought)) == fight.decided
    if fight.decided and (lead := WORDS.index(fight.words[0]) - WORDS.index(fight.words[1])):
        fight.check(s, fight.sides[lead < 0], "pocket.battle.higher-wins")
        met("challenger" if lead > 0 else "defender", by_one=abs(lead) == 1)


@pytest.mark.clause("pocket.battle.tie")
@meets(*LANDINGS, *pocket.TERRITORIES, *WORDS, "given", "defender_picked_last", "smaller_army")
@for_every(FIGHTS.but(until=(pocket.Challenge,)), pocket.Challenge, times=18)
def test_on_equal_ratings_the_challenger_wins(s):
    state, rival, where = s.after, s.action.rival, s.after.battle.territory
    for word in WORDS:
        able = [
            [
                pocket.Pick(seat, name)
                for name in state.armies[seat]
                if could_be(s, name, where, word)
            ]
            for seat in some(s.rng, [s.me, rival], 2)
        ]
        if all(able):
            step = s.then(s.rng.choice(able[0])).then(last := s.rng.choice(able[1]))
            for _ in range(2):
                if step.after.phase == "rate":
                    step = step.then(pocket.Rate(mr.legal_actions(step.after)[0].card, word))
            Fight(step).check(step, s.me, "pocket.battle.tie")
            met(
                defender_picked_last=last.seat == rival,
                smaller_army=len(state.armies[s.me]) < len(state.armies[rival]),
            )


def could_be(s, name, where, word):
    return str(getattr(s.before.deck[name], where) or word) == word


@pytest.mark.clause("pocket.card.unknown")
@meets("neither", "attack", "defence", "both", "unknown_elsewhere", "start", *WORDS)
@for_every(FIGHTS.but(unknown=0.9), pocket.Pick, pocket.Rate, times=12)
def test_once_both_picks_are_shown_chance_gives_each_unknown_rating_the_challengers_first(s):
    fight, after, clause = Fight(s), s.after, "pocket.card.unknown"
    due = [name for name, word in zip(fight.names, fight.words, strict=True) if not word]
    if len(fight.names) < 2:
        assert (after.phase, s.of(pocket.Shown)) == ("pick", [])
        return
    if s.is_a(pocket.Rate):
        first = [pocket.Rated(s.action.card, fight.territory, s.action.rating, clause=clause)]
        met(str(s.action.rating), s.ground)
    else:
        first = [pocket.Shown(*fight.sides, *fight.names, clause=clause)] * bool(due)
        lacking = tuple(not word for word in fight.words)
        met({(0, 0): "neither", (1, 0): "attack", (0, 1): "defence", (1, 1): "both"}[lacking])
    for viewer in viewers(after):
        view = mr.view(after, viewer)
        assert [e for e in s.told(viewer) if isinstance(e, pocket.Shown | pocket.Rated)] == first
        assert view.to_rate == (due[0] if due else None)
        if due:
            given, sides = fight.given.get(fight.names[0]), fight.sides
            shown = pocket.Battle(*sides, fight.territory, (*sorted(sides),), None, fight.names)
            assert view.battle == attrs.evolve(shown, rating=given)
    if due:
        odds = {pocket.Rate(due[0], word): Fraction(1, 4) for word in WORDS}
        assert (mr.probabilities(after), after.phase, s.changes) == (odds, "rate", {})
        allows_exactly(after, odds)
        others = {*fight.names, *after.armies[s.me][:2], "nobody"} - {due[0]}
        refuses(after, [pocket.Spin(1), *(pocket.Rate(name, "weak") for name in others)], clause)
        return
    attack, defence = map(WORDS.index, fight.words)
    (fought,) = s.of(pocket.Fought)
    assert [fought.attack, fought.defence] == fight.cards
    assert fought.winner == fight.sides[attack < defence]
    learnt = dict(zip(fight.names, fight.cards, strict=True))
    assert after.revealed == {**s.before.revealed, **learnt}
    titles = {card.title: card for card in fight.cards}
    assert list(after.deck) == [titles.get(card.title, card) for card in fight.deck]
    met(unknown_elsewhere=None in attrs.astuple(fought.attack))


@pytest.mark.clause("pocket.battle.spoils")
@meets(*LANDINGS, "challenger", "defender", "tie", "last_card", "large_pile", "kept_for_good")
@for_every(BATTLES.but(spins=(*NUMBERS, "give", "take"), turns=2))
def test_both_cards_go_to_the_winners_pile_for_good_and_no_pile_changes_otherwise(s):
    state, changed = s.before, s.differences("armies", "victory_piles")
    if not s.of(pocket.Fought):
        assert "victory_piles" not in changed
        return met(kept_for_good=s.ends_turn and state.victory_piles[s.me])
    fight, winner = Fight(s), s.after.victor
    assert changed == {
        "armies": {
            seat: tuple(card for card in state.armies[seat] if card != name)
            for seat, name in zip(fight.sides, fight.names, strict=True)
        },
        "victory_piles": {winner: tuple(sorted(state.victory_piles[winner] + fight.names))},
    }
    assert s.after.board_cards == state.board_cards
    met(
        s.ground,
        "challenger" if winner == s.me else "defender",
        tie=fight.words[0] == fight.words[1],
        last_card=not all(changed["armies"].values()),
        large_pile=len(state.victory_piles[winner]) > 5,
    )


@pytest.mark.clause("pocket.battle.loser-stays")
@meets(*LANDINGS, "challenger", "defender", "summoned", "last_card")
@for_every(FIGHTS, pocket.Pick, pocket.Rate, pocket.Field, times=15)
def test_the_losers_leader_stays_on_the_battles_space(s):
    if not s.is_a(pocket.Field):
        assert s.after.positions == s.before.positions
        return
    (loser,) = {*Fight(s).sides} - {s.action.seat}
    assert s.changes.get("positions", {}).keys() <= {s.action.seat}
    if s.after.positions[loser] or s.after.board_cards:
        assert loser in s.after.resigned or s.after.positions[loser] == s.here
        met(
            s.ground,
            "challenger" if loser == s.me else "defender",
            summoned=any(step.of(pocket.Summoned) for step in s.history()),
            last_card=not s.after.armies[loser],
        )


@pytest.mark.clause("pocket.battle.next-turn")
@meets(*LANDINGS, "challenger_won", "defender_won", "loser_is_next", "winner_is_passed_over")
@for_every(FIGHTS, pocket.Pick, pocket.Rate, pocket.Field, times=15)
def test_play_goes_on_from_the_player_who_spun_whoever_won(s):
    if not s.is_a(pocket.Field):
        assert s.after.turn == s.me
    elif s.after.phase != "over":
        left, winner = seats_in(s.after), s.action.seat
        following = min([seat for seat in left if seat > s.me] or left)
        assert (s.after.phase, s.after.turn) == ("spin", following)
        met(
            s.ground,
            "challenger_won" if winner == s.me else "defender_won",
            loser_is_next=following in Fight(s).sides and following != winner,
            winner_is_passed_over=winner not in (s.me, following),
        )


@pytest.mark.clause("pocket.transporter.summons")
@meets(*LANDINGS, "field", "past_one_who_stands_there", "same_territory", "one_card", "bare_board")
@for_every(TRANSPORTS.but(armed=0.9, protected=0.4), pocket.Move, times=15)
def test_a_transporter_brings_any_armed_unprotected_rival_to_battle(s):
    check_landing(s)
    state, clause = s.before, "pocket.transporter.summons"
    for rival in s.opponents if s.ground == "transporter" else ():
        origin, challenge = state.positions[rival], s.then(pocket.Challenge(s.me, rival))
        check_challenge(challenge, clause)
        brought = [pocket.Summoned(s.me, rival, origin, s.here, clause=clause)]
        assert challenge.events[:-1] == (brought if origin != s.here else [])
        met(
            kind_of(state, origin),
            past_one_who_stands_there=origin != s.here and s.here in state.positions,
            same_territory=territory(state, origin) == territory(state, s.here),
            one_card=len(state.armies[rival]) == 1,
            bare_board=not state.board_cards,
        )


@pytest.mark.clause("pocket.transporter.no-target")
@meets("mover_unarmed", "rivals_unarmed", "rivals_protected", "with_a_pile", "one_target")
@for_every(TRANSPORTS.but(armed=0.6, protected=0.9, players=(2, 2, 3, 4)), pocket.Move, times=18)
def test_a_transporter_brings_nobody_without_an_armed_mover_and_an_armed_unprotected_rival(s):
    check_landing(s)
    state, others = s.before, rivals(s.before, s.me)
    if s.ground == "transporter":
        armed = [seat for seat in others if state.armies[seat]]
        met(
            mover_unarmed=armed and not state.armies[s.me],
            rivals_unarmed=state.armies[s.me] and not armed,
            rivals_protected=state.armies[s.me] and armed and not s.opponents,
            with_a_pile=not s.opponents and any(state.victory_piles),
            one_target=len(s.opponents) == 1,
        )


@pytest.mark.clause("pocket.transporter.not-passing")
@meets("passing", "leaving", "then_landing_on_a_rival", "then_collecting", "waiting")
@for_every(
    TRANSPORTS.but(
        spins=(*NUMBERS[1:], "give", "take"), landings=LANDINGS, armed=0.9, meeting=0.3, until=()
    ),
    times=15,
)
def test_passing_over_a_transporter_does_nothing(s):
    state, transporters = s.before, s.before.board.names("transporter")
    if s.is_a(pocket.Spin) and s.action.result in NUMBERS[:-2]:
        allows_exactly(s.after, moves_by_force(state, s.action.result), pocket.Move)
    if not s.is_a(pocket.Move):
        assert s.after.phase != "challenge" or state.phase == "challenge"
        assert not s.of(pocket.Summoned) or s.ground == "transporter"
        return met(
            waiting=s.ends_turn and state.spin in ("give", "take") and s.here in transporters
        )
    check_landing(s)
    if s.ground != "transporter":
        passing = any(step.space in transporters for step in s.events[0].route)
        met(
            passing=passing,
            leaving=state.positions[s.me] in transporters,
            then_landing_on_a_rival=passing and s.opponents,
            then_collecting=passing and s.here in state.board_cards,
        )
