import os
import secrets
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from docs._ext import table_page
from tests.web import hosts
from tests.web.person import CHROMIUM, DESKTOP, Person, remembering
from tests.web.scenes import SCENES

# Otherwise Chromium starts two more processes for each window, to draw a toolbar that nobody sees.
UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess"
LEAN = ["--disable-gpu", f"--disable-features={UNUSED},PreloadTopChromeWebUI"]
PATIENCE_MS = 60_000  # Pyodide starts slowly on a busy machine


def skip_unless(found, reason):
    if not found:
        assert not os.environ.get("CI"), f"CI {reason}"
        pytest.skip(reason)


@pytest.fixture(autouse=True)
def _same_chance(monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    hosted = hosts.Hosted(tmp_path_factory.mktemp("games")).start()
    yield hosted
    hosted.stop()


@pytest.fixture
def own_host(tmp_path):
    """Makes a server that a test may stop, or fill."""
    with ExitStack() as stack:

        def start(**settings):
            hosted = hosts.Hosted(tmp_path / "games", **settings).start()
            stack.callback(hosted.stop)
            return hosted

        yield start


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder like the built manual's, with the table below its top."""
    skip_unless(table_page.PYODIDE.exists(), "needs Pyodide: run npm install")
    folder = tmp_path_factory.mktemp("manual")
    table_page.write_table(folder / "latest/table")
    return folder


@pytest.fixture(scope="module")
def manual(site):
    """The address of the table that the manual holds."""
    with hosts.files(site) as url:
        yield f"{url}/latest/table/index.html"


@pytest.fixture(scope="module")
def browser():
    skip_unless(CHROMIUM, "needs chromium on the PATH, or its path in CHROMIUM")
    skip_unless(find_spec("playwright"), 'needs Playwright: pip install ".[dev]"')
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=LEAN)


@pytest.fixture
def visit(browser):
    """Makes a person with a browser of their own. It must meet no error, and ask no other site."""
    contexts, faults = [], []

    def arrive(url, device=DESKTOP, **memory):
        site = "/".join(url.split("/")[:3])
        stored = remembering(site, **{"pace": 0, "taught": ["pocket", "created"]} | memory)
        # Playwright will not click on what is moving, and a selected part never stops bobbing.
        context = browser.new_context(**{"reduced_motion": "reduce"} | device, storage_state=stored)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Security" in line.text and faults.append(line.text))
        context.on("request", lambda r: site + "/" in r.url or faults.append(r.url))
        return Person(context, url, device.get("has_touch", False))

    yield arrive
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def seated(visit, host):
    """Opens a table at a state, or at one of `SCENES`. Gives a person at it, and the table."""

    def sit(state, *device, seat=0, **memory):
        table = host.open(SCENES[state] if isinstance(state, str) else state)
        return visit(host.url, *device, **memory).sit(table.tokens[seat]), table

    return sit
