"""Take the README's picture of the table: python -m tests.web.picture"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.kit import ROOT
from tests.web.hosts import Hosted
from tests.web.person import CHROMIUM, DESKTOP, PHONE, Person, remembering
from tests.web.scenes import SCENES, board


def shot(browser, host, device, state, pointing_at=None):
    stored = remembering(host.url, pace=0, taught=["pocket", "created"])
    person = Person(browser.new_context(**device, storage_state=stored), host.url)
    page = person.sit(host.open(state).tokens[0]).page
    if pointing_at:
        page.hover(pointing_at)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        host = Hosted(Path(folder)).start()
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        left = shot(
            browser,
            host,
            DESKTOP | {"viewport": {"width": 1180, "height": 667}},
            board(spin=4),
            "[data-space=c6]",
        )
        right = shot(browser, host, PHONE, SCENES["play"])
        host.stop()
    both = Image.new("RGB", (left.width + 16 + right.width, left.height), "white")
    both.paste(left)
    both.paste(right, (left.width + 16, 0))
    both.save(ROOT / "docs/table.png", optimize=True)
