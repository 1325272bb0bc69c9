"""The cost of a call when many different set-ups are in play, and their memory afterwards."""

import gc
import time
import tracemalloc
from random import Random
from statistics import median

import monsterrules as mr
from monsterrules import created, pocket

FEW, MANY = 8, 100


def distinct_game(game, number):
    """A game of the usual size. No two numbers share a deck or a board."""
    if game == "created":
        return created.new_game(deck=created.Deck([f"monster {number} {n}" for n in range(5)]))
    corner = " ".join("VS"[number >> bit & 1] for bit in range(9))
    board = pocket.parse_board("\n".join([*str(pocket.BOARD).split("\n")[:-1], corner]))
    deck = pocket.Deck(
        pocket.Card(f"{c.title} {number}", c.volcano, c.swamp, c.ice, c.city) for c in pocket.DECK
    )
    return pocket.new_game(board=board, deck=deck)


def cases(game, count):
    """For each set-up: a live match, its view, and a legal and an illegal action."""
    found = []
    for number in range(count):
        match = mr.Match.start(distinct_game(game, number), seed=1)
        view = match.view(seat := match.to_act[0])
        illegal = pocket.Move(seat, "a1") if game == "pocket" else created.Wild(seat, "no-head")
        found.append((match, view, view.legal_actions[0], illegal))
    return found


CALLS = {
    "why_illegal(view), legal": lambda match, view, legal, illegal: mr.why_illegal(view, legal),
    "why_illegal(view), illegal": lambda match, view, legal, illegal: mr.why_illegal(view, illegal),
    "preview": lambda match, view, legal, illegal: mr.preview(view, legal),
    "sample_state": lambda match, view, *_, rng=Random(0): mr.sample_state(view, rng),  # noqa: B008
    "Match.play": lambda match, view, legal, illegal: match.play(legal, seat=legal.seat),
}


def seconds(call, live):
    """The time of 400 calls that go round the set-ups in turn."""
    began = time.process_time()
    for case in live * (400 // len(live)):
        call(*case)
    return time.process_time() - began


def many_setups():
    for game in "created", "pocket":
        live = cases(game, MANY)
        for label, call in CALLS.items():
            ratio = median(seconds(call, live) / seconds(call, live[:FEW]) for _ in range(7))
            print(f"  {game}: {label} with {MANY} set-ups costs {ratio:.2f} times that with {FEW}")
        del live
        held, left = memory(game)
        print(f"  {game}: {MANY} matches hold {held:.1f} MB, and {left:.1f} MB stay when they go")


def memory(game):
    """The megabytes in use while the matches live, and afterwards."""
    while gc.collect():
        pass
    tracemalloc.start()
    live = cases(game, MANY)
    for case in live:
        CALLS["preview"](*case)
    held = tracemalloc.get_traced_memory()[0]
    del live, case
    while gc.collect():
        pass
    left = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / 1e6, left / 1e6
