"""This checkout beside an earlier release, which is taken from git's history."""

import subprocess
import sys
from contextlib import ExitStack
from statistics import median
from tempfile import TemporaryDirectory

from tests.kit import ROOT

RELEASE = "1dec6bc"  # 0.3.0

# Named, so that both releases play by the same rules.
OPTIONS = {"pocket": "", "created": "challenge_building='several', spite_steals='wild'"}

WORKER = """
import sys, time
for seconds in map(float, sys.stdin):
    count, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        count += work()
    print(count / spent, flush=True)
"""

PLAYOUT = """
import random, monsterrules as mr
uniform = random.Random(0).random
options = mr.{game}.Options({options})
def work():
    state, steps = mr.{game}.new_game(players=4, options=options), 0
    while actions := mr.legal_actions(state):
        state, steps = mr.apply(state, actions[int(uniform() * len(actions))]), steps + 1
    return steps
"""

SAMPLING = """
import random, monsterrules as mr
rng, views, options = random.Random(0), [], mr.{game}.Options({options})
for seed in range(5):
    match = mr.Match.start(mr.{game}.new_game(players=4, options=options), seed=seed)
    while not match.outcome:
        views.append(match.view(seat := match.to_act[0]))
        match = match.play(rng.choice(views[-1].legal_actions), seat=seat)
def work():
    return len([mr.sample_state(view, rng) for view in rng.sample(views, 20)])
"""


def compared(script, release=RELEASE, slices=61):
    """The median ratio of our rate to the release's, in alternate slices of CPU time.

    The script runs in both, and defines a `work()` that returns how much it has done.
    """
    with TemporaryDirectory() as old, ExitStack() as stack:
        archive = subprocess.check_output(["git", "archive", release, "monsterrules"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-c", script + WORKER]
        ours, theirs = (
            stack.enter_context(subprocess.Popen(command, cwd=folder, **pipes))
            for folder in (ROOT, old)
        )

        def rate(worker, seconds=0.1):
            print(seconds, file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        rate(ours, 1.5), rate(theirs, 1.5)  # fill the caches
        return median(rate(ours) / rate(theirs) for _ in range(slices))


def beside_the_release():
    for label, script in ("playouts", PLAYOUT), ("sample_state", SAMPLING):
        for game in "created", "pocket":
            ratio = compared(script.format(game=game, options=OPTIONS[game]))
            print(f"  {game}: {label} at {ratio:.2f} times 0.3.0")
