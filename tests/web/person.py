"""A person at the page, who has nothing to go by but what it shows."""

import json
import math
import os
import shutil
import time

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}
POCKET, CREATED = "Monster in My Pocket", "I\N{RIGHT SINGLE QUOTATION MARK}ve Created a Monster"
ECHO_SECONDS, ECHO_PIXELS = 0.45, 35  # a little more than the page takes for a double click
READY = ".deciding, dialog.ending"
TARGETS = (
    ".space.live:has(.fight)",
    ".space.live:has(.token)",
    ".dock .choice.primary",
    ".dock .choice.danger",
)


class Person:
    def __init__(self, context, url):
        self.page, self.url = context.new_page(), url
        self._last = (-math.inf, 0, 0)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name)

    def click(self, target):
        """A single click, which a person does not follow at once with another in the same place."""
        target = self.page.locator(target).first if isinstance(target, str) else target
        target.scroll_into_view_if_needed()
        box, (when, *place) = target.bounding_box(), self._last
        centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(centre, place) < ECHO_PIXELS:
            time.sleep(max(0, when + ECHO_SECONDS - time.monotonic()))
        target.click()
        self._last = time.monotonic(), *centre

    def press(self, name, within="body"):
        self.click(self.button(name, within))

    def enter(self):
        time.sleep(max(0, self._last[0] + ECHO_SECONDS - time.monotonic()))
        self.page.keyboard.press("Enter")
        self._last = time.monotonic(), 0, 0

    def sit_down(self, token):
        self.page.goto(f"{self.url}/play/{token}")
        self.page.wait_for_selector(".table")
        return self

    def sit(self, token):
        """Sit down, and wait until the page has shown all that has happened."""
        self.sit_down(token).page.wait_for_selector(".table:not([data-cursor=''])")
        return self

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
                live = self.page.locator(parts if self.sees(parts) else ".stage .live")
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


def remembering(site, **memory):
    """What a browser has stored for a site."""
    items = [{"name": f"monsterrules.{k}", "value": json.dumps(v)} for k, v in memory.items()]
    return {"origins": [{"origin": site, "localStorage": items}]}
