"""How well hints explain, and how well their follower plays: python -m tests.tools.benchmarks.hints

Two play: a follower, who chooses at random among the actions that each hint advises, and the
heuristic bot.
"""

from collections import Counter

from monsterrules import bots, created, pocket
from monsterrules.bots.hints import ALL_ALIKE, BEST_CHANCE, SEVERAL_ALIKE

NO_REASON = {ALL_ALIKE, BEST_CHANCE, SEVERAL_ALIKE}


class Follower:
    """A bot that follows the hints, and counts what they say."""

    def __init__(self):
        self.counts = Counter()

    def __call__(self, view, rng):
        hint = bots.hint(view)
        if view.phase in ("move", "play") and len(view.legal_actions) > 1:
            self.counts["hints"] += 1
            self.counts["without a reason"] += NO_REASON.issuperset(hint.reasons)
        if is_opening_with_a_monster_in_reach(view):
            self.counts["openings"] += 1
            self.counts["marking every move"] += hint.actions == view.legal_actions
        return rng.choice(hint.actions)


def is_opening_with_a_monster_in_reach(view):
    """Whether a leader that is still on the start, and has no army, can land on a monster."""
    return (
        view.phase == "move"
        and view.positions[view.seat] == view.board.start
        and not view.armies[view.seat]
        and any(move.to in view.board_cards for move in view.legal_actions)
    )


def follow(state, games, seed):
    """Return the report of games that follow the hints, and the follower's counts."""
    follower = Follower()
    seated = [follower, *[bots.heuristic_bot] * (state.players - 1)]
    return bots.simulate(state, seated, games=games, seed=seed, rotate=True), follower.counts


if __name__ == "__main__":
    for name, state, games in (
        ("pocket", pocket.new_game(), 400),
        ("created A", created.new_game(), 1000),
        ("created B", created.new_game(version="B"), 200),
    ):
        report, counts = follow(state, games, seed=31)
        won = report.bot_shares[0]
        print(
            f"{name}, {games} games: the follower takes {won.value:.1%} ({won.low:.1%} to "
            f"{won.high:.1%}), and {report.unfinished.value:.1%} are unfinished.\n"
            f"  Of {counts['hints']} hints for a move or a play, "
            f"{counts['without a reason'] / counts['hints']:.1%} lack a reason."
        )
        if openings := counts["openings"]:
            marking = counts["marking every move"]
            print(f"  Of {openings} openings with a monster in reach, {marking} mark every move.")
