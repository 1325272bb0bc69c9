"""Serve both games on this machine alone."""

import argparse
import sys
from pathlib import Path

import uvicorn

from examples.web.app import make_app
from monsterrules import MonsterRulesError

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--games", type=Path, default="monsterrules-games", help="where games are kept")
arguments = parser.parse_args()
try:
    app = make_app(arguments.games)
except MonsterRulesError as error:  # another server has the folder
    sys.exit(str(error))
uvicorn.run(
    app,
    host="127.0.0.1",
    port=arguments.port,
    access_log=False,  # a link is a password
    timeout_graceful_shutdown=2,
)
