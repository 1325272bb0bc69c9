"""A whole game of each kind in WebKit, the engine of every browser on an iPhone."""

import os
import shutil
import subprocess
from importlib.util import find_spec
from random import Random

import pytest

import monsterrules as mr
from tests.web.conftest import skip_unless
from tests.web.hosts import until
from tests.web.person import READY, TARGETS, DoubleClickGuard

pytestmark = [
    pytest.mark.browser,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's, about itself
]


@pytest.fixture(scope="module")
def display():
    """The name of an X display that is not on any screen."""
    found = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
    skip_unless(found, "needs Debian's xvfb and webkit2gtk-driver")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture
def webkit(display):
    skip_unless(find_spec("selenium"), 'needs Selenium: pip install ".[dev]"')
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        driver.set_window_size(480, 860)
        yield Player(driver)


class Player:
    """A person at a page that Selenium drives."""

    def __init__(self, driver):
        self.driver, self._guard = driver, DoubleClickGuard()

    def find(self, selector):
        return self.driver.find_elements("css selector", selector)

    def click(self, selector, index=0):
        element = until(lambda: self.find(selector))[index]
        until(lambda: element.get_attribute("aria-disabled") != "true")
        place = self.driver.execute_script(
            """arguments[0].scrollIntoView({ block: "center" });
            const { x, y, width, height } = arguments[0].getBoundingClientRect();
            return [x + width / 2, y + height / 2];""",
            element,
        )
        with self._guard.clicking_at(place):
            element.click()

    def close_the_lessons(self):
        """A click can miss while the dialog is still growing, and a person would click again."""

        def closed():
            self.click("dialog[open] .primary")
            return not self.find("dialog[open]")

        until(closed)

    def take_a_step(self, rng):
        if self.find(".carry-on"):
            return self.click(".carry-on")
        parts = ".hand .live:not([data-card^=igor], [data-card=wild])"
        selector = next(filter(self.find, [*TARGETS, parts, ".play-area .live"]))
        self.click(selector, 0 if selector in TARGETS else rng.randrange(len(self.find(selector))))


@pytest.mark.parametrize("game", ["pocket", "created"])
def test_a_game_is_played_from_the_lobby_to_its_end(webkit, host, game):
    driver, rng = webkit.driver, Random(1)
    driver.get(host.url)
    assert "Chrome" not in driver.execute_script("return navigator.userAgent")
    driver.execute_script(
        """localStorage.setItem("monsterrules.pace", "0.05");
        window.errors = [];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));"""
    )
    webkit.click(f".box.{game} .button:not(.primary)")
    if game == "pocket":
        until(lambda: webkit.find("[name=card_count]"))[0].send_keys("4")
    webkit.click("form footer .primary")
    webkit.close_the_lessons()
    while until(lambda: webkit.find(f"{READY}, .carry-on")) and not webkit.find("dialog.ending"):
        webkit.take_a_step(rng)

    table, _ = host.registry.find(driver.current_url.rpartition("/")[2])
    outcome = table.match.outcome
    assert outcome.reason in (mr.Reason.ARMIES_SPENT, mr.Reason.MONSTER_BUILT)
    shown = [winner.text for winner in webkit.find(".scores .winner strong")]
    assert sorted(shown) == sorted(table.names[seat] for seat in outcome.winners)
    assert driver.execute_script("return errors") == []
