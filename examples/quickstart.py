"""Play one short game of each kind at random, and print what a spectator sees."""

import random
from typing import Any

import monsterrules as mr


def play(state: mr.AnyState, names: list[str]) -> None:
    rng = random.Random(1)
    match: mr.Match[Any] = mr.Match.start(state, seed=1)
    print(mr.render.text(match.view(mr.SPECTATOR), names=names), end="\n\n")
    while not match.outcome:
        action = mr.random_action(match.state, rng)
        match = match.play(action, seat=action.seat)
    for event in match.events(mr.SPECTATOR):
        print(f"{event.describe(names):76} {event.clause}")
    print("\n" + mr.render.text(match.view(mr.SPECTATOR), names=names), end="\n\n")


if __name__ == "__main__":
    print("Monster in My Pocket\n")
    play(mr.pocket.new_game(players=2, card_count=6), ["Red", "Blue"])
    print("I've Created a Monster\n")
    play(mr.created.new_game(players=2), ["Red", "Blue"])
