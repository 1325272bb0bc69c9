"""Bots of different styles for two-player pocket, against which the expert is measured.

They share no code with the expert, so that they do not share its blind spots.
"""

from functools import cache

from attrs import frozen

from monsterrules import bots, pocket
from monsterrules.pocket.rules.atlas import atlas_for


def best(view, score, rng):
    scores = [score(action) for action in view.legal_actions]
    top = max(scores)
    return rng.choice([a for a, s in zip(view.legal_actions, scores, strict=True) if s == top])


@cache
def routes_on(board, options, spinner):
    """Return a function that gives the spinner's sectors that lead from a space to some goals."""
    atlas = atlas_for(board, options)

    @cache
    def reached(origin):
        numbered = [(at, spin) for at, spin in enumerate(spinner) if isinstance(spin, int)]
        return [(at, atlas[origin, spin].ways.keys()) for at, spin in numbered]

    @cache
    def sectors(origin, *goals):
        return frozenset(at for at, ends in reached(origin) if not ends.isdisjoint(goals))

    return sectors, reached


def starts_a_battle(view, space):
    me, rival = view.seat, 1 - view.seat
    if not (view.armies[me] and view.armies[rival]) or rival in view.protected:
        return False
    return (
        view.board.spaces[space].kind == "transporter"
        or space == view.positions[rival] != view.board.start
    )


def hunter(view, rng):
    """Arms at once, challenges whenever it can, and keeps near a transporter and its rival.

    It judges by distance alone, and never looks at what a spin could reach.
    """
    spaces, armed = view.board.spaces, view.armies[view.seat]
    goals = view.board.names("transporter") if armed else view.board_cards

    def steps(one, other):
        here, there = spaces[one], spaces[other]
        return abs(here.column - there.column) + abs(here.row - there.row)

    def score(action):
        match action:
            case pocket.Move(_, space) if starts_a_battle(view, space):
                return 100
            case pocket.Move(_, space) if space in view.board_cards and not armed:
                return 50
            case pocket.Move(_, space) | pocket.Field(_, space):
                to_goal = min((steps(space, goal) for goal in goals), default=0)
                return -max(to_goal, 2) - steps(space, view.positions[1 - view.seat]) / 20
        return isinstance(action, pocket.Challenge | pocket.Take)

    return best(view, score, rng)


@frozen
class Fighter:
    """Challenges whenever it can, and otherwise stands where its next spin is most likely to.

    It looks two turns ahead: at what the rival's spin could reach, and then at its own.
    """

    army: int = 1  # it wants cards until it has this many
    eagerness: float = 0.1  # what such a card is worth to it, where a challenge is worth 1
    caution: float = 1.0  # what a challenge by the rival costs it
    keeps_lead: bool = False  # whether, two battles ahead, it hides and collects the last cards

    def __call__(self, view, rng):
        me, rival = view.seat, 1 - view.seat
        army, their_army = len(view.armies[me]), len(view.armies[rival])
        here, there = view.positions[me], view.positions[rival]
        transporters, cards = view.board.names("transporter"), view.board_cards.keys()
        lead = (len(view.victory_piles[me]) - len(view.victory_piles[rival])) // 2
        hides = self.keeps_lead and lead > 1
        appetite = 2 if hides else self.eagerness if army < self.army else -0.05
        sectors, reached = routes_on(view.board, view.options, view.spinner)
        their_summons, size = sectors(there, *transporters), len(view.spinner)

        def outlook(space, armed, their_army=their_army):
            strike = len(sectors(space, *transporters) | sectors(space, there)) / size
            if not (armed and their_army):
                if hides or not armed:
                    strike += sum(not ends.isdisjoint(cards) for _, ends in reached(space)) / size
                return strike / 100
            danger = len(their_summons | sectors(there, space)) / size
            danger *= me not in view.protected and view.phase != "field"
            return -danger if hides else (1 - danger) * strike - self.caution * danger

        def score(action):
            match action:
                case pocket.Move(_, space) if starts_a_battle(view, space):
                    return -10 if hides else 10
                case pocket.Move(_, space) if space in cards:
                    if len(cards) == 1 and not their_army:  # the game would end
                        return -20 if lead < 0 else 20
                    return outlook(space, True) + appetite
                case pocket.Move(_, space) | pocket.Field(_, space):
                    return outlook(space, army)
                case pocket.Take():
                    return outlook(here, True, their_army - 1) + self.eagerness
                case pocket.Pass() if view.phase == "take":
                    return outlook(here, army)
                case pocket.Challenge():
                    return -1 if hides else 1
            return 0

        return best(view, score, rng)


LEAGUE = {
    "heuristic": bots.heuristic_bot,
    "hunter": hunter,
    "attacker": Fighter(),
    "ambusher": Fighter(eagerness=0.01, caution=1.5),
    "closer": Fighter(eagerness=0.2, keeps_lead=True),
    "collector": Fighter(army=16, eagerness=0.15, caution=1.5, keeps_lead=True),
}
