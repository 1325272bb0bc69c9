import io
import sys

import pytest

from monsterrules.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in a folder of its own, with what is typed. Gives what it said."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    for name in "FORCE_COLOR", "TTY_COMPATIBLE", "MONSTERRULES_TRANSLATIONS":
        monkeypatch.delenv(name, raising=False)

    def run(line, typed=""):
        words = line.split() if isinstance(line, str) else line
        monkeypatch.setattr(sys, "argv", ["monsterrules", *words])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        said = capsys.readouterr()
        return f"failed: {ended.value.code}{said.err}" if ended.value.code else said.out

    return run
