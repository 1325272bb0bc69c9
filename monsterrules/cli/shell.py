"""Command lines for the user to copy."""

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path


def command_line(*words: str | Path) -> str:
    """Return the command with these arguments, quoted for the user's shell."""
    texts = [f"./{w}" if isinstance(w, Path) and str(w).startswith("-") else str(w) for w in words]
    line = " ".join(["monsterrules", *(quoted(text, os.name, os.environ) for text in texts)])
    return "".join(char if char.isprintable() else "?" for char in line)


def quoted(word: str, system: str, environment: Mapping[str, str]) -> str:
    """Quote one argument for the shell that the system's name and its environment suggest."""
    if system != "nt" or "SHELL" in environment:  # Git Bash and its kin set this on Windows
        return shlex.quote(word)
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    # Double quotes suit both cmd, which sets PROMPT, and PowerShell, but for what each expands.
    if "PROMPT" in environment:
        return "^%".join(f'"{part}"' for part in word.split("%"))
    return "'{}'".format(word.replace("'", "''")) if re.search("[$`]", word) else f'"{word}"'
