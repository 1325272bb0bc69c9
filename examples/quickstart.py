"""Play a short game of each kind at random, and print how it ends, with each line's rule."""

import random

import monsterrules as mr


def play(title: str, state: mr.AnyState) -> None:
    rng = random.Random(1)
    match = mr.Match.start(state, seed=1, names=["Red", "Blue"])
    while not match.outcome:
        view = match.view(match.to_act[0])
        match = match.play(rng.choice(view.legal_actions), seat=view.seat)
    update = match.update(mr.SPECTATOR)
    narrator = mr.Narrator(update.view, update.names)
    print(f"{title}: the last 7 of {len(update.events)} events")
    for event in update.events[-7:]:
        print(f"  {narrator.say(event)} [{event.clause}]")


if __name__ == "__main__":
    play("Monster in My Pocket", mr.pocket.new_game(players=2, card_count=6))
    print()
    play("I've Created a Monster", mr.created.new_game(players=2))
