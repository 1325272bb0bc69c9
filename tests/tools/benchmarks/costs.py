"""What a frontend's calls cost, in time and in memory."""

import compileall
import gc
import subprocess
import sys
import time
import tracemalloc
from contextlib import suppress
from itertools import pairwise
from random import Random
from statistics import median

import monsterrules as mr
from tests.kit import ROOT, play_on, steps

GAMES = {"created": mr.created, "pocket": mr.pocket}


def seconds(call, cases):
    """The least time for one call, over several passes."""
    passes = []
    for _ in range(5):
        began = time.process_time()
        for case in cases:
            call(*case)
        passes.append((time.process_time() - began) / len(cases))
    return min(passes)


def without_collection(call, argument):
    """The time for one call. A collection would charge it for the benchmark's own objects."""
    gc.disable()
    began = time.process_time()
    call(argument)
    spent = time.process_time() - began
    gc.enable()
    return spent


def calls():
    for name, game in GAMES.items():
        rng, cases = Random(0), []
        while len(cases) < 1000:
            match = mr.Match.start(game.new_game(4), seed=len(cases))
            while not match.outcome:
                action = mr.random_action(match.state, rng)
                cases.append((match, match.state, action, match.view(action.seat)))
                match = match.play(action, seat=action.seat)
        step = seconds(lambda m, s, a, v: (mr.legal_actions(s), mr.apply(s, a)), cases)
        print(f"  {name}: a player's step (legal_actions and apply) takes {step * 1e6:.1f} us")
        for label, call in {
            "view": lambda m, s, a, v: mr.view(s, a.seat),
            "events": lambda m, s, a, v: mr.events(s, a, a.seat),
            "choices": lambda m, s, a, v: mr.choices(v),
            "preview": lambda m, s, a, v: mr.preview(v, a),
            "sample_state": lambda m, s, a, v, rng=rng: mr.sample_state(v, rng),
            "Match.play": lambda m, s, a, v: m.play(a, seat=a.seat),
        }.items():
            print(f"    {label}: {seconds(call, cases) / step:.1f} steps")


def long_matches():
    """Two players who only discard, so that the positions are alike at every length."""
    match, played = mr.Match.start(mr.created.new_game(), seed=0), []
    for _ in range(20_100):
        seat = match.to_act[0]
        played.append((match, mr.created.Discard(seat, match.state.hands[seat][0])))
        match = match.play(played[-1][1], seat=seat)

    def play(start):
        return seconds(lambda m, a: m.play(a, seat=a.seat), played[start - 47 : start + 47] * 10)

    ratio = median(play(10_000) / play(100) for _ in range(9))
    print(f"  play at action 10,000: {ratio:.2f} times at 100")

    def update(start):
        """For a client that has heard all but the last action."""
        pairs = pairwise(match for match, _ in played[start - 47 : start + 47])
        cases = [(match, before.update(0, cursors[start]).cursor) for before, match in pairs]
        return lambda: seconds(lambda match, cursor: match.update(0, cursor), cases)

    cursors = {start: played[start - 47][0].update(0).cursor for start in (100, 10_000)}
    early, late = update(100), update(10_000)
    ratio = median(late() / early() for _ in range(9))
    print(f"  update at action 10,000: {ratio:.2f} times at 100")
    for label, call, prepare in [
        ("dumps", mr.dumps, lambda match: match),
        ("loads", lambda text: mr.loads(text, mr.Match), mr.dumps),
    ]:
        given = [prepare(played[n][0]) for n in (5_000, 10_000, 20_000)]
        rounds = [[without_collection(call, each) for each in given] for _ in range(9)]
        ratios = [median(costs[i] / costs[0] for costs in rounds) for i in range(3)]
        print(
            f"  {label} at 5,000, 10,000 and 20,000:",
            " : ".join(f"{ratio:.1f}" for ratio in ratios),
        )


def traced():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def memory():
    def play(game, rng, **setup):
        return [state for state, _ in steps(game.new_game(**setup), rng, 5000)]

    for name, game in GAMES.items():
        play(game, Random(0), players=4)
        tracemalloc.start()
        kept = play(game, Random(0), players=4)
        print(f"  {name}: a kept state costs {traced() / len(kept):.0f} bytes")
        tracemalloc.stop()

    def growth(label, count, one):
        """Counts blocks, since tracing every allocation of so many games is very slow."""
        blocks = []
        for number in range(1, count + 1):
            one(Random(number))
            if number in (count // 5, count):
                gc.collect()
                blocks.append(sys.getallocatedblocks())
        print(f"  memory blocks, {count // 5:,} to {count:,} {label}: {blocks[1] / blocks[0]:.3f}")

    def on_a_new_board(rng):
        cells = str(mr.pocket.BOARD).split()
        rng.shuffle(cells)
        board = mr.pocket.parse_board(
            "\n".join(" ".join(cells[i : i + 9]) for i in range(0, 81, 9))
        )
        with suppress(mr.InvalidSetupError):
            play_on(mr.Match.start(mr.pocket.new_game(board=board), seed=0), rng, 20)

    for name, game in GAMES.items():
        growth(f"games of {name}", 10_000, lambda rng, game=game: play(game, rng))
    growth("different boards", 1_000, on_a_new_board)


def start_up():
    def timed(code):
        script = f"import time; t = time.perf_counter()\n{code}\nprint(time.perf_counter() - t)"
        return float(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT))

    compileall.compile_dir(ROOT / "monsterrules", quiet=1)  # as pip does when it installs
    pairs = [(timed("import monsterrules"), timed("import attrs")) for _ in range(21)]
    ours, ratio = median(a for a, _ in pairs), median(a / b for a, b in pairs)
    print(f"  import monsterrules: {ratio:.1f} times import attrs ({ours * 1000:.0f} ms)")
    for name in GAMES:
        first = [
            timed(
                "import random, monsterrules as mr\n"
                f"s, r = mr.{name}.new_game(4), random.Random({seed})\n"
                "while mr.legal_actions(s): s = mr.apply(s, mr.random_action(s, r))"
            )
            for seed in range(9)
        ]
        print(
            f"  import and first game of {name}: {median(first):.2f} s, at most {max(first):.2f} s"
        )
