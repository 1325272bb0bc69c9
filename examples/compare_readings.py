"""Does it matter whether a leader may double back? Compare two readings of one rule."""

import monsterrules as mr
from monsterrules import bots, pocket

READINGS = [pocket.Options(backtracking="free"), pocket.Options(backtracking="no_revisit")]


def compare(games: int) -> None:
    print(mr.clause("pocket.move.backtracking").text)
    starts = [pocket.new_game(options=options) for options in READINGS]
    for start in starts:
        corner = pocket.edit(start, positions={0: "a1"}, spin=4)
        spaces = [move.to for move in mr.legal_actions(corner) if isinstance(move, pocket.Move)]
        refusal = mr.why_illegal(corner, pocket.Move(0, "a1"))
        print(f"\n{start.options.backtracking}")
        print(f"  A 4 from a1 reaches {', '.join(spaces)}.")
        print(f"  Moving from a1 to a1: {refusal or 'allowed'}")
    pair = [bots.heuristic_bot] * 2
    found = bots.compare((starts[0], pair), (starts[1], pair), games=games, seed=1)
    more = found.difference.turns
    print(f"\nA game takes {found.first.turns.value:.0f} turns under the first reading.")
    print(f"The second adds {more.value:.1f} ({more.low:.1f} to {more.high:.1f}).")


if __name__ == "__main__":
    compare(games=100)
