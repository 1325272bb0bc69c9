"""The ``monsterrules`` command. Private: its interface is the command line."""

import sys

from monsterrules.common.extras import needs


def main() -> None:
    """Run the command, or say how to install the extra that it needs."""
    try:
        with needs("cli"):
            from monsterrules.cli.app import run
    except ModuleNotFoundError as error:
        sys.exit(str(error))
    run()
