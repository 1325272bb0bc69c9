"""The package as a whole: its types and what it loads."""

import re
import subprocess
import sys
import tomllib

import pytest

import monsterrules as mr
from tests.kit import ROOT


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    return done.stdout + done.stderr


@pytest.mark.slow
def test_mypy_infers_each_games_types_and_rejects_the_others_actions():
    assert python("-m", "mypy", "tests/package/frontend.py").startswith("Success")


def test_importing_and_playing_load_no_extra_and_not_even_cattrs():
    script = """
import sys, monsterrules as mr
str(mr.bots.play_out(mr.Match.start(mr.created.new_game()), [mr.bots.heuristic_bot] * 2).state)
heavy = "cattrs loky filelock openpyxl typer rich numpy hypothesis".split()
heavy += "pyspiel pettingzoo gymnasium".split()
print([name for name in heavy if name in sys.modules])
"""
    assert python("-c", script) == "[]\n"


@pytest.mark.parametrize(
    ("missing", "module", "extra"),
    [
        ("hypothesis", "testing", "testing"),
        ("gymnasium", "adapters.pettingzoo", "pettingzoo"),
        ("numpy", "adapters.openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(missing, module, extra):
    script = f"import sys; sys.modules['{missing}'] = None; import monsterrules as mr; mr.{module}"
    assert f'pip install ".[{extra}]"' in python("-c", script)


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(mr, "chess")
    assert not hasattr(mr.adapters, "chess")


def test_the_readme_that_a_package_index_gets_has_no_relative_address_and_no_word_of_pypi():
    hook = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["metadata"]
    text = (ROOT / "README.md").read_text("utf-8") + "[a](docs/b.md#c) ![d](e.svg) [f](https://g)"
    for change in hook["hooks"]["fancy-pypi-readme"]["substitutions"]:
        text = re.sub(change["pattern"], change["replacement"], text)
    assert "PyPI" not in text
    assert text.endswith("a (`docs/b.md`)  [f](https://g)")
    assert not re.findall(r'(?:\]\(|^\[.*\]: |(?:src|srcset|href)=")(?!https?:|#).*', text, re.M)
