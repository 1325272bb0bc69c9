"""A `play` and an `update` through the pipe, against those calls and their JSON in one process."""

import json
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

import monsterrules as mr

ROUNDS, MOVES = 15, 60


class Pipe:
    def __init__(self):
        command = [sys.executable, "-m", "monsterrules.rpc"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.process.stdin.write(f"{json.dumps(request)}\n".encode())
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["result"]


def some_moves(match, rng):
    moves = []
    while len(moves) < MOVES and not match.outcome:
        action = rng.choice(mr.legal_actions(match.state))
        moves.append((action.seat, str(action)))
        match = match.play(action, seat=action.seat)
    return moves


def in_one_process(match, moves):
    since, began = match.update(0).cursor, perf_counter()
    for move in moves:
        seat, text = json.loads(json.dumps(move))
        match = match.play(mr.parse_action(match.state, text), seat=seat)
        since = json.loads(json.dumps(match.update(0, since).to_dict()))["cursor"]
    return perf_counter() - began


def through(pipe, id, moves):
    since, began = pipe.call("update", match=id, viewer=0)["cursor"], perf_counter()
    for seat, text in moves:
        pipe.call("play", match=id, seat=seat, action=text)
        since = pipe.call("update", match=id, viewer=0, since=since)["cursor"]
    return perf_counter() - began


def measure(game, open_matches):
    """The median seconds for a move in one process, and the median ratio of the pipe to that."""
    pipe, own, ratios = Pipe(), [], []
    with pipe.process:
        for _ in range(open_matches - 1):
            pipe.call("start", game=game)
        for seed in range(ROUNDS):
            match = mr.Match.start(getattr(mr, game).new_game(), seed=seed)
            moves = some_moves(match, Random(seed))
            id = pipe.call("start", game=game, seed=seed)["match"]
            piped, direct = through(pipe, id, moves), in_one_process(match, moves)
            pipe.call("close", match=id)
            own.append(direct / len(moves))
            ratios.append(piped / direct)
    return median(own), median(ratios)


def through_the_pipe():
    print("| Game | Matches open | In one process | Through the pipe |\n|---|---|---|---|")
    for game in "pocket", "created":
        for open_matches in 1, 1000:
            seconds, ratio = measure(game, open_matches)
            print(
                f"| {game} | {open_matches:,} | {seconds * 1e6:.0f} µs | {ratio:.2f} times that |"
            )
