"""Does it matter whether a leader may double back? Compare two readings of one rule."""

import monsterrules as mr
from monsterrules import bots, pocket

READINGS = [pocket.Options(backtracking="free"), pocket.Options(backtracking="no_revisit")]


def compare(games: int) -> None:
    print(mr.clause("pocket.move.backtracking").text)
    for options in READINGS:
        game = pocket.new_game(options=options)
        corner = pocket.edit(game, positions={0: "a1"}, spin=4)
        spaces = [move.to for move in mr.legal_actions(corner) if isinstance(move, pocket.Move)]
        length = bots.simulate(game, [bots.heuristic_bot] * 2, games=games, seed=1).length
        print(f"\n{options.backtracking}")
        print(f"  A 4 from a1 reaches {', '.join(spaces)}.")
        print(
            f"  Moving from a1 to a1: {mr.why_illegal(corner, pocket.Move(0, 'a1')) or 'allowed'}"
        )
        print(f"  A game takes {length.value:.0f} actions ({length.low:.0f} to {length.high:.0f}).")


if __name__ == "__main__":
    compare(games=100)
