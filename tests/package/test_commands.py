"""Every command in the README and the manual is run by a test or by CI, or says why it is not."""

import re
import tomllib
from importlib.util import find_spec

import pytest

from tests.kit import ROOT
from tests.package.test_docs import FENCE, PAGES

ACCOUNTS = tomllib.loads((ROOT / "tests/package/commands.toml").read_text("utf-8"))
PROGRAMS = "python3?|monsterrules|pip|pytest|npm|npx|node|bash|ruff|mypy|sphinx-build|msg[a-z]+"


def commands(page):
    """Those in `sh` blocks and in sentences. For `console` blocks, see test_docs.py."""
    text = page.read_text("utf-8")
    for language, code in FENCE.findall(text):
        yield from code.splitlines() if language == "sh" else ()
    for span in re.findall(r"`([^`]+)`", FENCE.sub("", text)):
        if re.match(rf"({PROGRAMS})\s|lint-imports", span):
            yield " ".join(span.split())


def accounts_for(pattern, page, command):
    return re.match(pattern, command) or re.match(pattern, f"{page.name}: {command}")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_command_is_accounted_for(page):
    patterns = [*ACCOUNTS["run_by"], *ACCOUNTS["not_run"]]
    for command in commands(page):
        assert any(accounts_for(p, page, command) for p in patterns), "add it to commands.toml"
        if module := re.match(r"python -m (\S+)", command):
            assert find_spec(module[1]), command


def test_each_account_is_of_a_command_that_the_manual_has_and_a_file_that_exists():
    found = [(page, command) for page in PAGES for command in commands(page)]
    for pattern in *ACCOUNTS["run_by"], *ACCOUNTS["not_run"]:
        assert any(accounts_for(pattern, *each) for each in found), pattern
    assert [path for path in ACCOUNTS["run_by"].values() if not (ROOT / path).exists()] == []
