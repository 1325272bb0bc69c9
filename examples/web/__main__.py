"""Serve both games on this machine alone."""

import argparse
from pathlib import Path

import uvicorn

from monsterrules.web.http_api import make_app
from monsterrules.web.server import UVICORN

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--games", type=Path, default="monsterrules-games", help="where games are kept")
arguments = parser.parse_args()
uvicorn.run(make_app(arguments.games), host="127.0.0.1", port=arguments.port, **UVICORN)
