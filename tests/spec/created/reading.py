"""The clauses of the card game as the properties read them, without the library's code.

What a card is, what a table takes, which clauses a play breaks, and what a step should leave.
"""

from collections import Counter
from functools import cache, cached_property

import attrs

import monsterrules as mr
from monsterrules import created
from tests.spec import steps
from tests.spec.steps import judges, some

SLOTS = ("head", "body", "left-arm", "right-arm", "left-leg", "right-leg")
WILD, SCIENTIST = "wild", "mad-scientist"
KINDS = ("part", "igor", WILD, SCIENTIST)
PHASES = ("draw", "play", "trim", "refill")
BUILDINGS = ("A", "matching", "replace", "several", "locked")
STEALS = (created.Igor, created.Wild)
VERBS = (created.Place, *STEALS, created.Scientist, created.Discard)


@cache
def slot_of(card):
    return next((slot for slot in SLOTS if card.endswith(f"-{slot}")), None)


@cache
def monster_of(card):
    return card.removesuffix(f"-{slot_of(card)}")


@cache
def kind_of(card):
    return card if not slot_of(card) else "igor" if monster_of(card) == "igor" else "part"


def seats_in(state):
    return [seat for seat in range(state.players) if seat not in state.resigned]


def building(state):
    return "A" if state.version == "A" else state.options.challenge_building


def in_slot(table, part):
    return [placed for placed in table if slot_of(placed) == slot_of(part)]


def misfits(state, table, part):
    """The clauses that keep a part off a table."""
    how, found = building(state), set()
    if how not in ("replace", "several") and in_slot(table, part):
        found.add("created.part.one-per-slot")
    if how == "matching" and any(monster_of(placed) != monster_of(part) for placed in table):
        found.add("created.challenge.building")
    return found


def score(state, table):
    sets = Counter(monster_of(part) if state.version == "B" else "any" for part in table)
    return max(sets.values(), default=0)


def scores(state):
    return tuple(score(state, table) for table in state.tables)


def plus(cards, *more):
    return tuple(sorted([*cards, *more]))


def minus(cards, *fewer):
    left = list(cards)
    for card in fewer:
        left.remove(card)
    return tuple(left)


def card_of(action):
    """The card that a play takes from the hand."""
    match action:
        case created.Igor():
            return f"igor-{slot_of(action.part)}"
        case created.Wild():
            return WILD
        case created.Scientist():
            return SCIENTIST
    return action.part if isinstance(action, created.Place) else action.card


def clause_of(action):
    names = {"place": "part.place", "scientist": "scientist.draws", "discard": "turn.discard"}
    return "created." + names.get(action.verb, f"{action.verb}.steals")


def plausible(state, seat, rng):
    """One action of each verb for a seat, such as it might play in the right step."""
    card = rng.choice((state.hands[seat] if seat < state.players else ()) or state.deck.cards)
    part = rng.choice(sum(state.tables, ()) or state.deck.cards)
    steals = [kind(seat, part) for kind in STEALS]
    return [
        created.Place(seat, card),
        *steals,
        created.Scientist(seat),
        created.Discard(seat, card),
    ]


class Step(steps.Step):
    @property
    def hand(self):
        return self.before.hands[self.me]

    @property
    def table(self):
        return self.before.tables[self.me]

    @property
    def this_turn(self):
        """The earlier steps of this turn."""
        earlier = self.earlier
        return [earlier, *earlier.this_turn] if earlier and earlier.me == self.me else []

    @cached_property
    def had_a_scientist(self):
        first = (self.this_turn or [self])[-1]
        built = not first.earlier and first.before.scientist_played
        return built or any(step.is_a(created.Scientist) for step in self.this_turn)

    @cached_property
    def placeable(self):
        """The parts in the hand that could go into an empty slot."""
        parts = [card for card in self.hand if kind_of(card) == "part"]
        empty = [part for part in parts if not in_slot(self.table, part)]
        return [part for part in empty if not misfits(self.before, self.table, part)]

    def owner(self, part):
        return next((seat for seat in self.seats if part in self.before.tables[seat]), None)

    def faults(self, action):
        """The clauses that an action would break, if it were this step's play."""
        card, clause, options = card_of(action), clause_of(action), self.options
        found = set() if card in self.hand else {clause}
        if isinstance(action, created.Discard):
            return found
        if isinstance(action, created.Place):
            if kind_of(card) != "part":
                return found | {"created.wild.steals" if card == WILD else clause}
            return found | misfits(self.before, self.table, card)
        if options.specials == "when_no_part" and self.placeable:
            found.add("created.turn.specials")
        if isinstance(action, created.Scientist):
            barred = options.scientist_chain == "forbidden" and self.had_a_scientist
            return found | {"created.scientist.chain"} if barred else found
        if self.owner(action.part) in (None, self.me):
            return {clause}
        spite = options.spite_steals in ("always", action.verb)
        if not spite and misfits(self.before, self.table, action.part):
            found.add("created.steal.need")
        return found

    def judge(self, *verbs):
        """Check that just the faultless plays with these verbs are allowed. Gives their faults."""
        elsewhere = [*some(self.rng, self.before.deck.cards, 2), "nobody-head"]
        held, placed = [*self.hand, *self.table[:1], *elsewhere], sum(self.before.tables, ())
        faults = {}
        for verb in verbs:
            if verb is created.Scientist:
                tried = [verb(self.me)]
            elif verb in STEALS:
                tried = [verb(self.me, part) for part in (*placed, *held[:1], *elsewhere[1:])]
            else:
                tried = [verb(self.me, card) for card in held]
            faults |= {action: self.faults(action) for action in tried}
        alike = {}
        for action, broken in faults.items():
            alike.setdefault((action.verb, *sorted(broken)), []).append(action)
        # Refusals are slow, so of the plays with the same faults one is tried.
        tried = [
            a for key, same in alike.items() for a in (some(self.rng, same, 1) if key[1:] else same)
        ]
        judges(self.before, {action: faults[action] for action in tried}, verbs)
        return faults

    def some_of(self, faults, most=2):
        """Steps for some of the plays that are allowed."""
        allowed = [action for action, broken in faults.items() if not broken]
        return [self.instead(action) for action in some(self.rng, allowed, most)]

    @cached_property
    def destination(self):
        """Where the part that this step places or steals belongs."""
        if self.is_a(STEALS) and self.options.stolen_part == "hand":
            return "hand"
        return "discards" if misfits(self.before, self.table, self.action.part) else "table"

    @cached_property
    def cards(self):
        """The hands and tables that a step should leave, what it discards, and its events."""
        state, action, me = self.before, self.action, self.me
        hands, tables, discarded, told = list(state.hands), list(state.tables), [], []

        def discard(seat, card, origin, clause):
            place = hands if origin == "hand" else tables
            place[seat] = minus(place[seat], card)
            discarded.append(card)
            told.append(created.Discarded(seat, card, origin, clause=clause))

        if self.is_a(mr.Resign):
            clause = "created.resign.leaves"
            told.append(mr.Resigned(action.seat, clause=clause))
            for origin, place in ("hand", state.hands), ("table", state.tables):
                for card in place[action.seat]:
                    discard(action.seat, card, origin, clause)
        elif self.is_a(created.Draw):
            hands[me] = plus(self.hand, action.card)
            told.append(created.Drew(me, action.card, clause=self.drawn_by))
        elif self.is_a(created.Place):
            hands[me] = minus(self.hand, action.part)
        else:
            clause = "created.hand.trim" if state.phase == "trim" else clause_of(action)
            discard(me, card_of(action), "hand", clause)
        if self.is_a((created.Place, *STEALS)):
            part, to, clause = action.part, self.destination, clause_of(action)
            for old in in_slot(self.table, part) if to == "table" else ():
                if building(state) == "replace":
                    discard(me, old, "table", "created.challenge.building")
            if to == "discards":
                discarded.append(part)
            else:
                place = hands if to == "hand" else tables
                place[me] = plus(place[me], part)
            if (victim := self.owner(part)) is None:
                told.append(created.Placed(me, part, clause=clause))
            else:
                tables[victim] = minus(tables[victim], part)
                told.append(created.Stole(me, part, victim, to, clause=clause))
        if self.is_a(created.Scientist):
            told.append(created.Experimented(me, self.owed[1], clause="created.scientist.plays"))
        return Cards(tuple(hands), tuple(tables), discarded, told)

    @property
    def drawn_by(self):
        if self.before.phase == "refill":
            return "created.hand.refill"
        first = (self.this_turn or [self])[-1].before
        opens = first.phase == "draw" and not any(x.is_a(created.Draw) for x in self.this_turn)
        return "created.turn.draw" if opens else "created.scientist.draws"

    @cached_property
    def owed(self):
        """The draws and the plays that the player is owed after this step, if cards allow."""
        draws, plays = self.before.draws_left, self.before.plays_left
        if self.is_a(created.Scientist):
            return 2, 2 if self.options.scientist_chain == "reset" else plays + 1
        if self.is_a(mr.Resign) or not plays:
            return draws, plays
        return (draws - 1, plays) if draws else (0, plays - 1)

    @cached_property
    def course(self):
        """How play should go on from this step."""
        state, cards, me, (draws, plays) = self.before, self.cards, self.me, self.owed
        pile = (
            minus(state.draw_pile, self.action.card) if self.is_a(created.Draw) else state.draw_pile
        )
        old, new = minus(state.discards, *state.turn_discards), state.turn_discards
        course = Course(me, pile, old, plus(new, *cards.discarded), self.options.empty_pile)
        left = [seat for seat in seats_in(state) if self.action != mr.Resign(seat)]
        held = len(cards.hands[me])
        if len(left) == 1:
            return course.ends("resignation")
        if score(state, cards.tables[me]) == len(SLOTS):
            return course.ends("monster_built")
        if me in left:
            if self.is_a(mr.Resign):
                return course.comes_to(state.phase, draws, plays)
            if draws and course.finds_a_card():
                return course.comes_to("draw", draws, plays)
            if plays and held:
                return course.comes_to("play", 0, plays)
            if held > state.hand_size:
                return course.comes_to("trim")
            if held < state.hand_size and course.finds_a_card():
                return course.comes_to("refill")
        course.begin_turn(min([seat for seat in left if seat > me] or left))
        return course.comes_to("draw", 1, 1) if course.finds_a_card() else course.ends("stalemate")

    def check(self):
        """Every card is where it should be, play goes on as it should, and that is all it tells."""
        after, cards, course, outcome = self.after, self.cards, self.course, mr.outcome(self.after)
        assert (after.hands, after.tables) == (cards.hands, cards.tables)
        assert (after.turn, after.phase) == (course.turn, course.phase)
        assert (after.draws_left, after.plays_left) == (course.draws, course.plays)
        assert (outcome and outcome.reason) == course.reason
        assert (after.draw_pile, after.turn_discards) == (course.pile, course.new)
        assert after.discards == plus(course.old, *course.new)
        assert self.events[: -1 if outcome else None] == cards.told + course.told
        return self


@attrs.frozen
class Cards:
    hands: tuple
    tables: tuple
    discarded: list
    told: list


@attrs.define
class Course:
    """The step that comes next, and the piles by then."""

    turn: int
    pile: tuple
    old: tuple
    """The discards of earlier turns."""
    new: tuple
    """This turn's."""
    empty_pile: str
    phase: str = "over"
    draws: int = 0
    plays: int = 0
    reason: str | None = None
    told: list = attrs.field(factory=list)

    def finds_a_card(self):
        if self.old and not self.pile and self.empty_pile == "reshuffle":
            self.pile, self.old = self.old, ()
            self.told.append(created.Reshuffled(self.pile, clause="created.pile.empty"))
        return self.pile

    def begin_turn(self, seat):
        self.turn, self.old, self.new = seat, plus(self.old, *self.new), ()
        self.told.append(mr.TurnBegan(seat, clause="created.turn.order"))

    def comes_to(self, phase, draws=0, plays=0):
        return attrs.evolve(self, phase=phase, draws=draws, plays=plays)

    def ends(self, reason):
        return attrs.evolve(self, old=plus(self.old, *self.new), new=(), reason=reason)
