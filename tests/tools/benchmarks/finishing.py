"""How often games between bots finish: python -m tests.tools.benchmarks.finishing"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from monsterrules import bots, created, pocket
from monsterrules.bots.created import expert_scores, face_down
from monsterrules.bots.simple import best_of


def blocker(view, rng):
    """Version B: plays as the expert does, but holds on to one part of as many monsters as it can.

    It gives such a part up only to win, or when it has no other card.
    """
    held = Counter(filter(None, map(created.monster_of, view.hand)))
    placed = Counter(map(created.monster_of, view.tables[view.seat]))
    kept = [card for card in view.hand if held[created.monster_of(card)] == 1]
    kept = [part for part in kept if placed[created.monster_of(part)] < 5]
    barred = [verb(view.seat, part) for part in kept for verb in (created.Place, created.Discard)]
    allowed = tuple(action for action in view.legal_actions if action not in barred)
    scores = expert_scores(face_down(view), allowed or view.legal_actions, None)
    return best_of(allowed or view.legal_actions, scores, rng)


def tables():
    """Yield a label, a first state, the bot in every seat, and the number of games."""
    for players in range(2, 5):
        yield "pocket, experts", pocket.new_game(players), bots.expert_bot, 100
    for version in "AB":
        for players in range(2, 7):
            state = created.new_game(players, version=version)
            yield f"created {version}, experts", state, bots.expert_bot, 100
    for building in "replace", "several":  # the default is above
        for players in 5, 6:
            state = created.new_game(players, options=created.Options(mixed_building=building))
            yield f"created A, mixed_building={building}, experts", state, bots.expert_bot, 100
    for name, bot in ("blockers", blocker), ("random bots", bots.random_bot):
        for players in range(2, 7):
            yield f"created B, {name}", created.new_game(players, version="B"), bot, 30


def main(pool):
    for label, state, bot, games in tables():
        report = bots.simulate(state, [bot] * state.players, games=games, seed=27, executor=pool)
        print(
            f"{label}, {state.players} players: of {games} games, "
            f"{report.unfinished.value:.0%} unfinished and {report.stalemates.value:.0%} "
            f"stalemates; {report.length.value:.0f} actions, {report.turns.value:.0f} turns",
            flush=True,
        )


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        main(executor)
