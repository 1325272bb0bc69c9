"""Whole random games. A step lists the actions, picks one uniformly, and makes the next state."""

import random
import time
from statistics import median

import attrs

import monsterrules as mr
from tests.kit import values_of

uniform = random.Random(0).random


def ours(game, **setup):
    def playout():
        state, steps = game.new_game(players=4, **setup), 0
        # Under some options random play never ends.
        while steps < 5000 and (actions := mr.legal_actions(state)):
            state = mr.apply(state, actions[int(uniform() * len(actions))])
            steps += 1
        return steps

    return playout


def openspiel(name):
    import pyspiel

    game = pyspiel.load_game(name)

    def playout():
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes = state.chance_outcomes()
                state = state.child(outcomes[int(uniform() * len(outcomes))][0])
            else:
                actions = state.legal_actions()
                state = state.child(actions[int(uniform() * len(actions))])
            steps += 1
        return steps

    return playout


def uno():
    """RLCard's game itself, without its environment. It changes its state in place."""
    from rlcard.games.uno.game import UnoGame

    game, steps = UnoGame(num_players=4), 0
    game.init_game()
    while not game.is_over():
        actions = game.get_legal_actions()
        game.step(actions[int(uniform() * len(actions))])
        steps += 1
    return steps


def python_chess():
    import chess

    board, steps = chess.Board(), 0
    while steps < 200 and (moves := list(board.legal_moves)):
        board, steps = board.copy(stack=False), steps + 1
        board.push(moves[int(uniform() * len(moves))])
    return steps


def rate(playout, seconds=0.1):
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        steps += playout()
    return steps / spent


def compared(one, other, slices=31):
    """The median ratio of alternating slices of CPU time, and each side's median rate."""
    rate(one, 1.0), rate(other, 0.2)  # fill the caches
    pairs = [(rate(one), rate(other)) for _ in range(slices)]
    return median(a / b for a, b in pairs), *map(median, zip(*pairs, strict=True))


def beside_peers():
    for game, peer, theirs in [
        ("created", "OpenSpiel crazy_eights", openspiel("crazy_eights")),
        ("pocket", "OpenSpiel maedn", openspiel("maedn")),
        ("created", "RLCard UNO", uno),
        ("pocket", "python-chess", python_chess),
    ]:
        ratio, a, b = compared(ours(getattr(mr, game)), theirs)
        print(f"  {game}: {ratio:.2f} times {peer} ({a:,.0f} and {b:,.0f} steps/s)")


def slowest_options():
    for name in "created", "pocket":
        game, ratios = getattr(mr, name), {}
        for option in attrs.fields_dict(game.Options):
            version = {"version": "B"} if option == "challenge_building" else {}
            for value in values_of(name, option)[not version :]:
                changed = ours(game, options=game.Options(**{option: value}), **version)
                ratios[f"{option}={value}"] = compared(changed, ours(game), slices=7)[0]
        for label in sorted(ratios, key=ratios.get)[:3]:
            print(f"  {name} {label}: {ratios[label]:.2f} times the default")
