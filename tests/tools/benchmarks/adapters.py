"""The adapters' speed."""

from tests.tools.benchmarks import playouts, release

EPISODE = """
import random, monsterrules as mr
start = mr.{game}.new_game(players=4, options=mr.{game}.Options(**{options}))
env, rng = mr.adapters.pettingzoo.env(start), random.Random(0)
def work():
    env.reset(seed=rng.getrandbits(32))
    for steps, _ in enumerate(env.agent_iter(), 1):
        observation, _, terminated, truncated, _ = env.last()
        allowed = observation["action_mask"].nonzero()[0]
        env.step(None if terminated or truncated else rng.choice(allowed))
    return steps
"""
# Named, so that both releases play by the same rules.
OPTIONS = {"pocket": {}, "created": {"challenge_building": "several", "spite_steals": "wild"}}


def through_the_adapters():
    import open_spiel.python.games.liars_poker  # noqa: F401  (registers itself)

    from monsterrules.adapters.openspiel import register

    register()
    peer = playouts.openspiel("python_liars_poker")
    for game in "created", "pocket":
        for players in 2, 4:
            ours = playouts.openspiel(f"monsterrules_{game}(players={players})")
            ratio = playouts.compared(ours, peer)[0]
            print(f"  {game}, {players} players: OpenSpiel at {ratio:.2f} times python_liars_poker")
        ratio = release.compared(EPISODE.format(game=game, options=OPTIONS[game]), "6e566e5")
        print(f"  {game}: PettingZoo at {ratio:.2f} times 0.2.0")
