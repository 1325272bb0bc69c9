"""Learn a tiny board game with OpenSpiel's MCCFR, and measure the result against random play."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms.expected_game_score import policy_value
from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver
from open_spiel.python.policy import UniformRandomPolicy

import monsterrules as mr

# Two cards lie beside the start, every spin is a 1, and a game is drawn after 18 actions.
TINY = {
    "board": "Io St Vf So Nf|Vt N * V Vo|Nt It No Sf If",
    "spinner": "1 1",
    "deck_size": 4,
    "card_count": 2,
    "max_history": 18,
}

mr.adapters.openspiel.register()
game = pyspiel.load_game("monsterrules_pocket", TINY)

np.random.seed(0)  # the solver samples from NumPy's global generator
solver = ExternalSamplingSolver(game)
for _ in range(100):
    solver.iteration()

# The tree is small enough to walk whole, so these are exact: 1 for a win, and -1 for a loss.
learnt, random = solver.average_policy(), UniformRandomPolicy(game)
print("Expected return against random play")
for name, policy in ("random", random), ("MCCFR", learnt):
    first = policy_value(game.new_initial_state(), [policy, random])[0]
    second = policy_value(game.new_initial_state(), [random, policy])[1]
    print(f"{name}: {first:+.2f} moving first, {second:+.2f} moving second")
