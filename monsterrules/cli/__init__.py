"""The ``monsterrules`` command. Private: its interface is the command line."""

import sys

from monsterrules.common.extras import needs


def main() -> None:
    try:
        with needs("cli"):
            from monsterrules.cli.app import run
    except ModuleNotFoundError as error:
        sys.exit(str(error))
    run()
