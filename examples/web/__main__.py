"""Serve both games on this machine alone."""

import argparse
from pathlib import Path

import uvicorn

from examples.web.app import make_app

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--games", type=Path, default="monsterrules-games", help="where games are kept")
arguments = parser.parse_args()
uvicorn.run(
    make_app(arguments.games),
    host="127.0.0.1",
    port=arguments.port,
    access_log=False,  # a link is a password
    timeout_graceful_shutdown=2,
)
