"""For the tests of the command."""

import os
import sys
from pathlib import Path

import monsterrules as mr
from tests.kit import ROOT

COMMAND = [sys.executable, "-m", "monsterrules"]
ENV = os.environ | {"PYTHONPATH": str(ROOT), "COLUMNS": "100", "NO_COLOR": "1"}


def save(path, state, **terms):
    Path(path).write_text(mr.dumps(mr.Match.start(state, seed=1, **terms)))


def saved(path):
    return mr.loads(Path(path).read_text(), mr.Match)


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)
