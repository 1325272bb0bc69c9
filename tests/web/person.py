"""A person at the page, who has nothing to go by but what it shows."""

import json
import math
import os
import shutil
import time
from contextlib import contextmanager

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 340}}
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.42, 35  # a little more than the page allows
READY = ".deciding, dialog.ending"
TARGETS = (
    ".dock .choice.primary",
    ".space.live:has(.fight)",
    ".space.live:has(.token)",
    ".table:has(.hand .selected) .part.useful",
    ".dock .choice.danger",
)


def expect(target):
    """Playwright's `expect`, imported late so that the tests can be collected without it."""
    from playwright import sync_api

    return sync_api.expect(target)


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class DoubleClickGuard:
    """Holds back a click that the page would take for the second half of a double click."""

    def __init__(self):
        self._time, self._place = -math.inf, (0, 0)

    @contextmanager
    def clicking_at(self, place):
        if math.dist(place, self._place) < DOUBLE_CLICK_PIXELS:
            time.sleep(max(0, self._time + DOUBLE_CLICK_SECONDS - time.monotonic()))
        yield
        self._time, self._place = time.monotonic(), place


class Person:
    def __init__(self, context, url, touch=False):
        self.page, self.url = context.new_page(), url
        self._touch, self._guard = touch, DoubleClickGuard()

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name)

    def click(self, target):
        """One click, or on a phone one tap. It is never so soon after the last as to be double."""
        target = self.page.locator(target).first if isinstance(target, str) else target
        target.scroll_into_view_if_needed()
        if target.get_attribute("aria-disabled") == "true":
            self.page.keyboard.press("Shift")  # any such key ends the wait for a late tap
        with self._guard.clicking_at(centre(target)):
            (target.tap if self._touch else target.click)()

    def press(self, name, within="body"):
        self.click(self.button(name, within))

    def sit_down(self, token):
        self.page.goto(f"{self.url}/play/{token}")
        self.page.wait_for_selector(".table")
        return self

    def sit(self, token):
        """Sit down, and wait until the page has shown all that has happened."""
        self.sit_down(token).page.wait_for_selector(".table:not([data-cursor=''])")
        return self

    def open_row(self, name):
        """Go to the lobby, and open one of the links in its list of games."""
        self.page.goto(self.url)
        self.click(self.page.get_by_role("link", name=name))
        self.page.wait_for_selector(".table")

    def catch_up(self, table, viewer):
        """Wait until the page has shown all that has happened at the table."""
        self.page.wait_for_selector(f"[data-cursor='{table.match.update(viewer).cursor}']")

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def set_up(self, game, *kinds, **settings):
        """Fill in the form for a game against players of these kinds."""
        self.press("Friends and house rules", f".box.{game}")
        for seat, kind in enumerate(kinds, 1):
            if seat > 1:
                self.press("Add a player")
            self.page.locator(".seats select").nth(seat).select_option(kind)
        for name, value in settings.items():
            self.page.fill(f"[name={name}]", str(value))

    def decide(self, rng):
        """Make the decision at hand: battle, collect and build where the page says that one can."""
        while self.sees(".deciding"):
            cursor = self.page.get_attribute(".table", "data-cursor")
            wanted = next((target for target in TARGETS if self.sees(target)), None)
            if wanted is None:
                parts = ".hand .live:not([data-card^=igor], [data-card=wild])"
                live = self.page.locator(parts if self.sees(parts) else ".play-area .live")
                wanted = live.nth(rng.randrange(live.count()))
            self.click(wanted)
            if self.page.get_attribute(".table", "data-cursor") != cursor:
                return

    def play_to_the_end(self, rng):
        """Gives the number of decisions that it took."""
        decisions = 0
        while self.page.wait_for_selector(READY) and not self.sees("dialog.ending"):
            self.decide(rng)
            decisions += 1
        return decisions


def shared_game(table):
    """What a browser remembers of a table whose players all share it."""
    *tokens, spectator = table.tokens
    here = list(range(len(tokens)))
    return {"tokens": tokens, "spectator": spectator, "here": here, "token": tokens[0]}


def remembering(site, **memory):
    """What a browser has stored for a site."""
    items = [{"name": f"monsterrules.{k}", "value": json.dumps(v)} for k, v in memory.items()]
    return {"origins": [{"origin": site, "localStorage": items}]}


_SMALLEST_TEXT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let smallest = Infinity;
    while (walker.nextNode()) {
        const element = walker.currentNode.parentElement;
        if (!walker.currentNode.data.trim() || !element.checkVisibility()) continue;
        const scale = element.getScreenCTM?.().a ?? 1;
        smallest = Math.min(smallest, parseFloat(getComputedStyle(element).fontSize) * scale);
    }
    return smallest;
}"""
_SMALLEST_CONTROL = """() => Math.min(
    ...[...document.querySelectorAll(".space, button.card, button.part, .button")]
    .filter((element) => element.checkVisibility())
    .flatMap((element) => [element.offsetWidth, element.offsetHeight]))"""


def check_fits(page):
    """The page is no wider than its window, and nothing is too small to read or to tap."""
    assert page.evaluate(_SMALLEST_TEXT) >= 12
    assert page.evaluate(_SMALLEST_CONTROL) >= 28
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
