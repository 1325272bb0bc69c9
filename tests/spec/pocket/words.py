"""The words in which the properties state the rules. Each is a plain reading of the public API."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

import monsterrules as mr
from monsterrules import pocket
from tests.kit import legal, play

FACTS = ("phase", "turn", "positions", "board_cards", "armies", "victory_piles", "protected")
FACTS += ("waiting_for", "recent_victors", "resigned", "cards_to_lay", "dealt", "spin", "battle")
FACTS += ("victor",)
NAMES = [card.name for card in pocket.DECK]
RATINGS = ["weak", "normal", "strong", "superpower"]
UP_DOWN_LEFT_RIGHT = {(0, -1), (0, 1), (-1, 0), (1, 0)}
A_ROUND = ("round", "round_anywhere")
"""The readings under which protection lasts for a turn of every rival."""


def seats_in(state):
    return {seat for seat, space in enumerate(state.positions) if space}


def rivals(state):
    """The rivals of the player whose turn it is."""
    return seats_in(state) - {state.turn}


def rivals_on(state, space):
    return {rival for rival in rivals(state) if state.positions[rival] == space}


def armed(state):
    return {seat for seat, army in enumerate(state.armies) if army}


def unprotected(state):
    return seats_in(state) - set(state.protected)


def targets(state):
    """The rivals who are armed and unprotected."""
    return rivals(state) & armed(state) & unprotected(state)


def stayed(state):
    """The seats that have not resigned, whether or not they are out."""
    return set(range(state.players)) - set(state.resigned)


def largest_piles(state, seats):
    most = max(len(state.victory_piles[seat]) for seat in seats)
    return {seat for seat in seats if len(state.victory_piles[seat]) == most}


def spaces_of(state, kind):
    """The spaces of one of the board's kinds, or those that hold a "card" or a "rival"."""
    held = {"card": state.board_cards, "rival": [state.positions[seat] for seat in rivals(state)]}
    return set(held[kind] if kind in held else state.board.names(kind))


def protected_spaces(state):
    """The spaces of the protected rivals."""
    return {state.positions[rival] for rival in rivals(state) - unprotected(state)}


def here(state):
    """The space of the leader whose turn it is."""
    return state.board.spaces[state.positions[state.turn]]


def next_after(seat, seats):
    return min([later for later in seats if later > seat] or seats)


def all_cards(piles):
    return {card for cards in piles for card in cards}


def destinations(state):
    return {move.to for move in legal(state, pocket.Move)}


def challengeable(state):
    return {challenge.rival for challenge in legal(state, pocket.Challenge)}


def left_to_challenge(state, gone):
    """The rivals to challenge once a seat is gone, with those whose protection waited for it."""
    still = [seat for seat in state.protected if state.waiting_for[seat] != (gone,)]
    return challengeable(pocket.edit(state, protected=still)) - {gone}


def routes_to(state, space):
    return pocket.routes(mr.view(state, state.turn), space)


def offset(start, end):
    """The columns and rows from one space to another."""
    return ord(end[0]) - ord(start[0]), int(end[1:]) - int(start[1:])


def about_turns(spaces):
    """How often a run of spaces goes straight back."""
    return sum(one == other for one, other in zip(spaces, spaces[2:], strict=False))


def like(game, **changes):
    """A new game with the same options and components."""
    same = {key: getattr(game, key) for key in ("options", "board", "spinner")}
    return pocket.new_game(**same | changes)


def stays_in_reach(game, numbers):
    """Whether a lone leader can get to every plain space from wherever it may come to stand."""
    board, moves = game.board, {}
    for space in board.spaces:
        state = pocket.edit(game, positions={game.turn: space})
        moves[space] = {x for n in numbers for x in destinations(play(state, pocket.Spin(n)))}

    def reached(found):
        grown = found.union(*(moves[space] for space in found))
        return found if grown == found else reached(grown)

    stands = reached({board.start, *board.names("field")})
    return all(set(board.names("plain")) <= reached({space}) for space in stands)


def rebuilt(state, **settings):
    """The same position in a game with other settings, such as another deck."""
    same = {"leaders": state.leaders, "deck": state.deck, "card_count": 1}
    game = state.settings.replace(**same | settings).new_game()
    return pocket.edit(game, **{key: getattr(state, key) for key in FACTS})


@dataclass(frozen=True)
class Play:
    """A position, and one or more legal actions that are played from it."""

    before: pocket.State
    actions: tuple

    @cached_property
    def states(self):
        return list(accumulate(self.actions, mr.apply, initial=self.before))

    @property
    def after(self):
        return self.states[-1]

    @property
    def action(self):
        return self.actions[-1]

    @property
    def player(self):
        """The seat whose turn it is."""
        return self.before.turn

    @property
    def ends_turn(self):
        return self.after.turn != self.player or self.after.phase == "over"

    @property
    def moved(self):
        """The new space of each leader that has one and is still in the game."""
        pairs = enumerate(zip(self.before.positions, self.after.positions, strict=True))
        return {seat: new for seat, (old, new) in pairs if new and new != old}

    @property
    def met(self):
        """The rivals on the space where a move ends."""
        return rivals_on(self.before, self.action.to)

    def gained(self, seat):
        return set(self.after.armies[seat]) - set(self.before.armies[seat])

    def lost(self, seat):
        return set(self.before.armies[seat]) - set(self.after.armies[seat])

    def events(self, kind=mr.Event, viewer=mr.SPECTATOR):
        steps = zip(self.states, self.actions, strict=False)
        return [e for step in steps for e in mr.events(*step, viewer) if isinstance(e, kind)]


class Fight(Play):
    """A battle, and both picks."""

    @property
    def challenger(self):
        return self.before.battle.challenger

    @property
    def defender(self):
        return self.before.battle.defender

    @property
    def picks(self):
        return {pick.seat: pick.card for pick in self.actions}

    def rating(self, seat):
        return self.before.deck[self.picks[seat]].rating(self.before.battle.territory)


@dataclass(frozen=True)
class Walk:
    """A position that awaits a spin, a number, and a route that the rules may or may not allow."""

    before: pocket.State
    spin: int
    route: tuple

    @cached_property
    def state(self):
        """The position once the number is spun."""
        return mr.apply(self.before, pocket.Spin(self.spin))

    @cached_property
    def is_legal(self):
        """Whether the library gives the route, lists the move to its end, and accepts that."""
        return (
            self.route in routes_to(self.state, self.to)
            and self.to in destinations(self.state)
            and not mr.why_illegal(self.state, self.move.action)
        )

    @property
    def spaces(self):
        """Each space on the way, from the origin on, with both mouths of a jump."""
        return [here(self.before).name, *(step.space for step in self.route)]

    @property
    def to(self):
        return self.spaces[-1]

    @property
    def crossed(self):
        """The spaces on which the leader stands between two steps."""
        pairs = zip(self.route, self.route[1:], strict=False)
        return {step.space for step, following in pairs if not following.jumped}

    @property
    def jumps(self):
        """The far mouth of each jump."""
        return [step.space for step in self.route if step.jumped]

    @property
    def jumps_midway(self):
        """For each step onto a mouth with steps to spare, whether it jumps."""
        cost, left, found = self.before.options.tunnel_cost, self.spin, []
        for step, following in pairwise(self.route):
            left -= cost if step.jumped else 1
            if left and not step.jumped and step.space in spaces_of(self.before, "mouth"):
                found.append(following.jumped)
        return found

    @property
    def stretches(self):
        """The spaces on the way, in runs that the jumps part."""
        runs = [self.spaces[:1]]
        for step in self.route:
            runs.append([step.space]) if step.jumped else runs[-1].append(step.space)
        return runs

    @property
    def bends(self):
        """How often the route changes its heading, other than in a jump."""
        headings = [[offset(*step) for step in pairwise(run)] for run in self.stretches]
        return sum(one != other for run in headings for one, other in pairwise(run))

    @property
    def revisits(self):
        return len(self.spaces) - len(set(self.spaces))

    @property
    def legal_ways(self):
        """A walk for each route that the library gives to the same space."""
        return [Walk(self.before, self.spin, route) for route in routes_to(self.state, self.to)]

    @property
    def move(self):
        return Play(self.state, (pocket.Move(self.before.turn, self.to),))
