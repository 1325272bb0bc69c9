"""Reading and writing, on whatever console or pipe there is."""

import io
import os
import subprocess
import sys
from collections.abc import Iterable
from shutil import get_terminal_size
from textwrap import TextWrapper

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from monsterrules.common.errors import MonsterRulesError

_ERASE_SCROLLBACK = "\x1b[3J"


def prepare_streams() -> None:
    """Use UTF-8 for files and pipes, and let no bad byte or missing letter stop a game."""
    for stream in sys.stdin, sys.stdout:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def say(text: str, indent: int = 0) -> None:
    """Print sentences, wrapped between words."""
    width, margin = max(get_terminal_size().columns - 1, 20), " " * indent
    wrapper = TextWrapper(width, margin, margin, break_on_hyphens=False)
    for line in text.split("\n"):
        print(wrapper.fill(line))


def columns(items: Iterable[str]) -> None:
    """Print short texts in as many columns as fit."""
    Console().print(Columns(map(Text, items), padding=(0, 2)))


def print_data(text: str) -> None:
    """Print JSON or a record exactly, or raise an error if the console would change it."""
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError as error:
        raise MonsterRulesError(
            f"This console cannot show {text[error.start]!a}. Send the output to a file or a "
            "pipe, which gets UTF-8."
        ) from None
    print(text, end="")


def wipe(console: Console) -> None:
    """Clear the screen and its scrollback, so that the next player can read no secret."""
    if console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows:
        console.clear()
        print(_ERASE_SCROLLBACK, end="", file=console.file, flush=True)
        return
    # Rich cannot clear these: on a legacy Windows console its clear() only moves the cursor.
    console.line(max(50, console.height))
    if console.is_terminal and console.legacy_windows and os.name == "nt":
        subprocess.run("cls", shell=True, check=False)
