"""How often games between bots finish: python -m tests.tools.benchmarks.finishing"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from monsterrules import bots, created, pocket


def blocker(view, rng):
    """Version B: robs any rival with four matching parts, and keeps a part that a rival wants.

    Otherwise, and whenever it is one part from winning itself, it plays as the expert does.
    """
    sets = [Counter(map(created.monster_of, table)) for table in view.tables]
    expert = bots.expert_bot(view, rng)
    own = sets.pop(view.seat)
    if own[created.monster_of(getattr(expert, "part", "wild"))] == 5:
        return expert
    wanted = {monster for each in sets for monster, parts in each.items() if parts >= 4}
    steals, others = [], []
    for action in view.legal_actions:
        card = getattr(action, "part", None) or getattr(action, "card", "mad-scientist")
        if created.monster_of(card) not in wanted:
            others.append(action)
        elif isinstance(action, created.Igor | created.Wild):
            steals.append(action)
    if steals:
        return rng.choice(steals)
    return expert if expert in others or not others else rng.choice(others)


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
