"""Positions in which everything varies, and the turns that are played from them.

A property narrows only what its clause speaks of. Each position is built at the opening of a turn,
so every later step is reached by play.
"""

from functools import cache, cached_property, lru_cache
from random import Random

import attrs
import hypothesis

import monsterrules as mr
from monsterrules import pocket
from tests.spec import steps
from tests.spec.pocket import walker
from tests.spec.steps import allows_exactly, any_action, any_options, some

WORDS = ("weak", "normal", "strong", "superpower")
NUMBERS = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)
LANDINGS = ("plain", "start", "mouth", "transporter")
KINDS = (*LANDINGS, "field")
PHASES = ("spin", "move", "give", "take", "challenge", "pick", "rate", "field")


def seats_in(state):
    return [seat for seat, space in enumerate(state.positions) if space]


def rivals(state, seat):
    return [other for other in seats_in(state) if other != seat]


def kind_of(state, space):
    return state.board.spaces[space].kind


def closed(state):
    """The spaces that the mover cannot cross."""
    others = {seat: state.positions[seat] for seat in rivals(state, state.turn)}
    shielded = [space for seat, space in others.items() if seat in state.protected]
    return walker.closed_by(walker.grid_of(state.board), state.options, others.values(), shielded)


def routes_by_force(state, spin, alone=False, **options):
    grid, origin = walker.grid_of(state.board), state.positions[state.turn]
    options = attrs.evolve(state.options, **options) if options else state.options
    return walker.walk(grid, origin, spin, options, () if alone else closed(state))


def moves_by_force(state, spin):
    return [pocket.Move(state.turn, to) for to in walker.ends(routes_by_force(state, spin))]


def routes_to(state, to):
    """The library's routes, in the walker's form."""
    found = pocket.routes(mr.view(state, mr.SPECTATOR), to)
    return [tuple((step.space, step.jumped) for step in route) for route in found]


def destinations(state):
    return {action.to for action in mr.legal_actions(state) if isinstance(action, pocket.Move)}


def walked(spin, telling=bool):
    """The walker's routes after a spin, once the library is found to have just the same.

    All destinations are compared, and all routes to one: by choice, the end of a telling route.
    """
    expected, state, me = routes_by_force(spin.before, spin.action.result), spin.after, spin.me
    allows_exactly(state, [pocket.Move(me, to) for to in walker.ends(expected)], pocket.Move)
    if expected:
        tried = some(spin.rng, expected, 20)
        to = next(filter(telling, tried), tried[0])[-1][0]
        found = routes_to(state, to)
        assert sorted(found) == sorted(route for route in expected if route[-1][0] == to)
        jumps = [sum(jumped for _, jumped in route) for route in found[1:]]
        assert jumps == sorted(jumps)
        move, route = spin.then(pocket.Move(me, to)), tuple(pocket.Step(*x) for x in found[0])
        assert move.events[0] == pocket.Moved(me, spin.here, to, route, clause="pocket.move.exact")
        assert move.brings(me, to)
    return expected


def hindrances(state, space, rival):
    """The clauses that keep the mover, having landed on a space, from challenging a seat."""
    me, kind = state.turn, kind_of(state, space)
    if rival not in rivals(state, me):
        return {"pocket.battle.by-landing"}
    faults = {
        "pocket.battle.by-landing": kind != "transporter" and state.positions[rival] != space,
        "pocket.battle.armed": not (state.armies[me] and state.armies[rival]),
        "pocket.field.protects": rival in state.protected,
        "pocket.battle.start-space": kind == "start" and state.options.start_space == "safe",
    }
    return {clause for clause, holds in faults.items() if holds}


def plausible(state, seat, rng):
    """One action of each verb for a seat, such as it might play in the right step."""
    army, rival = state.armies[seat] or ("tengu",), rng.choice(rivals(state, seat))
    here = state.positions[seat] or state.board.start
    return [
        pocket.Move(seat, rng.choice(state.board.neighbours(here))),
        pocket.Give(seat, rng.choice(army), rival),
        pocket.Take(seat, rng.choice(state.armies[rival] or army)),
        pocket.Challenge(seat, rival),
        pocket.Pick(seat, rng.choice(army)),
        pocket.Field(seat, rng.choice(state.board.names("field"))),
        pocket.Pass(seat),
    ]


def other_verbs(s, seat, *verbs):
    return [a for a in plausible(s.before, seat, s.rng) if not isinstance(a, verbs)]


class Step(steps.Step):
    @cached_property
    def ends_turn(self):
        """Whether play has come to a new turn's spin, or to its end."""
        if self.before.phase == self.after.phase == "spin":
            if self.is_a(mr.Resign):
                return self.action.seat == self.me
            return self.action.result in NUMBERS or self.options.empty_trade == "lose_turn"
        return self.after.phase in ("spin", "over")

    @cached_property
    def changes(self):
        """The pieces that moved, but for the leaders of the unarmed, which a bare board removes."""
        found = self.differences("positions", "armies", "victory_piles")
        stay = self.after.board_cards or not self.ends_turn
        moved = found.pop("positions", {}).items()
        if moved := {seat: to for seat, to in moved if to or stay or self.after.armies[seat]}:
            found["positions"] = moved
        if self.after.board_cards != self.before.board_cards:
            found["board_cards"] = self.after.board_cards
        return found

    def brings(self, seat, space):
        """Whether a leader is now there, or has gone out, and no other has moved."""
        stays = self.before.positions[seat] == space
        if self.after.positions[seat] is None or stays:
            return "positions" not in self.changes
        return self.changes.get("positions") == {seat: space}

    @property
    def deeds(self):
        """The events, without those of protection running out and of the turn's end."""
        routine = pocket.Unprotected | pocket.WentOut | mr.TurnBegan | mr.GameOver
        return [event for event in self.events if not isinstance(event, routine)]

    @property
    def here(self):
        """Where the mover stands, or is moving to."""
        return self.action.to if self.is_a(pocket.Move) else self.before.positions[self.me]

    @property
    def ground(self):
        return kind_of(self.before, self.here)

    @property
    def opponents(self):
        """Those whom a landing here lets the mover challenge."""
        return [seat for seat in self.seats if not hindrances(self.before, self.here, seat)]


@attrs.frozen
class Scenes:
    """Random games in random positions. A number is the chance of what it is named for."""

    options: dict = attrs.field(factory=dict)
    players: tuple = (2, 3, 3, 4, 4)
    spins: tuple = (*NUMBERS, *("give", "take") * 3)
    origins: tuple = KINDS
    """The kinds of space on which the mover may stand, or "corner", or "beside" and a kind."""
    landings: tuple = LANDINGS
    meeting: float = 0.5
    """A rival stands where the move is to end."""
    in_the_way: float = 0.3
    """A rival who does not is on the route, or beside the mover."""
    armed: float = 0.75
    protected: float = 0.6
    bare: float = 0.3
    level: float = 0.2
    """A victory pile is as large as the one before it."""
    unknown: float = 0.35
    """The deck leaves ratings unknown."""
    resigning: float = 0.04
    positions: int = 1
    """Of one game. `routes` is dear the first time that it is asked about a game."""
    turns: int = 1
    until: tuple = ()
    """The verbs after which the rest of the turn is not needed."""

    but = attrs.evolve

    def steps(self, rng):
        wanted = {name: rng.choice(values) for name, values in self.options.items()}
        seeds = _seeds(rng.choice(self.players), rng.random() < self.unknown, *wanted.items())
        game = _game(rng.choice(seeds))
        for _ in range(self.positions):
            yield from self._play(*self._opening(game, rng), rng)

    def _opening(self, game, rng):
        """A turn's first state, its spin, and the route that it was built for."""
        spin, me = rng.choice(self.spins), rng.randrange(game.players)
        fresh, bare = rng.random() < 0.04, rng.random() < self.bare
        origin = game.board.start if fresh else self._origin(game.board, rng)
        route = self._route(game, origin, spin, rng) if spin in NUMBERS else ()
        positions = [origin if fresh or seat == me else None for seat in range(game.players)]
        first, *others = some(rng, set(range(game.players)) - {me}, 3)
        gone = [seat for seat in others if not fresh and rng.random() < 0.2]
        for seat in () if fresh else sorted({first, *others} - {*gone}):
            positions[seat] = self._stand(game.board, positions, origin, route, rng)
        cards = [name for name in _names(game.deck) if name not in game.leaders]
        rng.shuffle(cards)
        lying = {} if bare else _lay(game.board, positions, route, cards, rng)
        facts = {} if fresh else self._fortunes(game, positions, cards, rng)
        resigned = [seat for seat in gone if lying or rng.random() < 0.4]
        state = pocket.edit(
            game, turn=me, positions=positions, board_cards=lying, resigned=resigned, **facts
        )
        assert state.board_cards == lying
        return state, spin, route

    def _origin(self, board, rng):
        kind = rng.choice(self.origins)
        if kind == "corner":
            grid = walker.grid_of(board)
            ways_out = {name: len({*grid.beside[name]} - grid.fields) for name in grid.cells}
            return rng.choice([n for n in ways_out if ways_out[n] <= min(ways_out.values()) + 1])
        space = rng.choice(board.names(kind.removeprefix("beside ")))
        return rng.choice(board.neighbours(space)) if kind.startswith("beside") else space

    def _route(self, game, origin, spin, rng):
        """A route for a lone leader, to a chosen kind of space if one turns up."""
        grid, wanted = walker.grid_of(game.board), rng.choice(self.landings)
        for _ in range(12):
            route = walker.wander(grid, origin, spin, game.options, rng)
            if route and kind_of(game, route[-1][0]) == wanted:
                break
        return route

    def _stand(self, board, taken, origin, route, rng):
        if route and rng.random() < self.meeting:
            return route[-1][0]
        if rng.random() < self.in_the_way:
            near = [*board.neighbours(origin), *(space for space, _ in route[:-1])]
            space = rng.choice([space for space in near if space not in taken] or [origin])
        elif rng.random() < 0.2:
            space = rng.choice([space for space in taken if space])
        else:
            space = rng.choice(board.names(rng.choice([*KINDS, "field"])))
        return board.start if space in taken and space in board.names("field") else space

    def _fortunes(self, game, positions, cards, rng):
        """Armies and victory piles from empty to huge, and protection."""
        players, reading = range(game.players), game.options.protection
        armies, piles, waiting, wins = {}, {}, {}, 0
        for seat in some(rng, players, 4):
            if positions[seat] and rng.random() < self.armed:
                armies[seat] = _take(cards, rng.choice([1, 1, 1, 2, 2, 3, 5, rng.randint(6, 20)]))
            on_field = positions[seat] in game.board.names("field")
            shielded = on_field or (positions[seat] and reading == "round_anywhere")
            if shielded and rng.random() < self.protected:
                awaited = [other for other in players if positions[other] and other != seat]
                waiting[seat] = some(rng, awaited, rng.randint(1, 3) * reading.startswith("round"))
        for seat in some(rng, players, 4):
            wins = wins if rng.random() < self.level else rng.choice([0, 0, 1, 1, 2, 3, 6])
            piles[seat] = _take(cards, 2 * min(wins, len(cards) // 2))
        victors = [seat for seat in some(rng, players, 4) if piles[seat]]
        return {
            "armies": armies,
            "victory_piles": piles,
            "protected": list(waiting),
            "waiting_for": waiting,
            "recent_victors": victors if game.options.ties == "last_victor" else [],
        }

    def _play(self, state, spin, route, rng):
        step, turns = Step(state, pocket.Spin(spin), rng), self.turns
        while True:
            yield step
            if step.is_a(self.until) and turns == 1:
                return
            state, turns = step.after, turns - (step.after.phase == "spin")
            if not turns or state.phase == "over":
                return
            if rng.random() < self.resigning:
                action = mr.Resign(rng.choice(seats_in(state)))
            elif state.phase == "spin":
                action, route = pocket.Spin(rng.choice(self.spins)), ()
            elif state.phase == "move" and route and route[-1][0] in destinations(state):
                action = pocket.Move(state.turn, route[-1][0])
            else:
                action = any_action(state, rng, [pocket.Challenge] if self.meeting > 0.5 else [])
            step = step.then(action)


def _take(cards, count):
    return [cards.pop() for _ in range(min(count, len(cards)))]


def _lay(board, positions, route, cards, rng):
    """From one card to a boardful, often on the route, and often where it ends."""
    free = [space for space in board.names("plain") if space not in positions]
    passed = [space for space, _ in reversed(route) if space in free and rng.random() < 0.6]
    spaces = list(dict.fromkeys(passed + some(rng, free, 24)))
    count = rng.choice([1, 1, 1, 2, 3, 5, 8, 24])
    return dict(zip(spaces, _take(cards, min(count, len(spaces))), strict=False))


@cache
def _names(deck):
    return [card.name for card in deck]


@cache
def _terms(seed):
    """The players, whether ratings are unknown, and the options of one of the shared games."""
    return 2 + seed % 3, seed % 5 < 2, any_options("pocket", Random(seed))


@cache
def _seeds(players, unknown, *options):
    return [
        seed
        for seed in range(max(200, 5 * hypothesis.settings().max_examples))
        for terms in [_terms(seed)]
        if terms[:2] == (players, unknown) and all(getattr(terms[2], k) == v for k, v in options)
    ]


@lru_cache(maxsize=256)
def _game(seed):
    """A game costs far more than a position, so the properties share a few hundred."""
    players, unknown, options = _terms(seed)
    return any_game(Random(f"game {seed}"), [players], unknown, options=options)


def any_game(rng, players=(2, 3, 4), unknown=0.35, **settings):
    """A game before set-up, with any options, board, deck, leaders and spinner."""
    count, deck = rng.choice(players), any_deck(rng, unknown)
    settings = {
        "options": any_options("pocket", rng),
        "deck": deck,
        "leaders": rng.choice([None, rng.sample([*_names(deck)[:6], "yeti", "nessie"], count)]),
        "first": rng.randrange(count),
        "spinner": [*pocket.SPINNER, *some(rng, pocket.SPINNER, rng.choice([0, 0, 1, 3]))],
        "card_count": 1,
    } | settings
    for _ in range(20):
        board = pocket.BOARD if rng.random() < 0.25 else any_board(rng)
        try:
            return pocket.new_game(count, **{"board": board} | settings)
        except mr.InvalidSetupError as error:
            if "pocket.setup.finishable" not in str(error):
                raise
    raise AssertionError("No board can be finished.")


def any_board(rng, rugged=False):
    """From 5 to 7 cells a side, with the special spaces anywhere, and a few holes or many."""
    width, height = rng.choice([5, 5, 6, 7]), rng.choice([5, 5, 6, 7])
    holes = rng.randint(2, width * height // 3) if rugged else rng.choice([0, 0, 1, 2, 3])
    cells = [letter + mark for letter in "VSIN" for mark in "oft"] + ["*"] + ["."] * holes
    cells += rng.choices("VSIN", k=width * height - len(cells))
    while True:
        rng.shuffle(cells)
        rows = (" ".join(cells[start : start + width]) for start in range(0, len(cells), width))
        text = "\n".join(rows)
        if walker.Grid(text).is_connected():
            return pocket.parse_board(text)


def any_deck(rng, unknown=0.35):
    if rng.random() < unknown:
        return _deck(rng.randrange(4), rng.choice([0.3, 0.6, 1]))
    return _deck(rng.randrange(16), 0) if rng.random() < 0.8 else pocket.DECK


@cache
def _deck(seed, unknown):
    rng = Random(seed)
    cards = [
        pocket.Card(card.title, *(None if rng.random() < unknown else w for w in words))
        for card in pocket.DECK
        for words in [rng.choices(WORDS, k=4)]
    ]
    return pocket.Deck(rng.sample(cards, len(cards)))


ANY = Scenes()
MOVES = ANY.but(spins=NUMBERS, until=(pocket.Move,))
MEETINGS = MOVES.but(meeting=0.7, in_the_way=0.1, origins=(*KINDS, "beside start"))
BATTLES = MEETINGS.but(meeting=0.8, armed=0.92, protected=0.4, until=())
TRADES = ANY.but(spins=("give", "take"), armed=0.65)
ENDINGS = ANY.but(bare=0.6, armed=0.5, meeting=0.6, level=0.5, resigning=0.08, turns=2)
