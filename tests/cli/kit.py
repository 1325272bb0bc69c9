"""For the tests of the command."""

import os
import sys
from pathlib import Path

import monsterrules as mr
from monsterrules.cli.referee.pocket import ASSUMED
from tests.kit import ROOT

COMMAND = [sys.executable, "-m", "monsterrules"]
ENV = os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "100", "NO_COLOR": "1"}

# Ann is to spin, two steps from Bob. As at a real table, the ratings are not known.
BEFORE_A_BATTLE = mr.pocket.edit(
    mr.pocket.new_game(deck=ASSUMED["deck"]),
    positions=["e5", "e3"],
    armies=[["kraken", "roc"], ["ogre", "tengu"]],
    board_cards={"a1": "witch"},
)


def save(path, state, **terms):
    Path(path).write_text(mr.dumps(mr.Match.start(state, seed=1, **terms)))


def saved(path):
    return mr.loads(Path(path).read_text(), mr.Match)


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)
