"""The page that examples/replay_page.py writes."""

import pytest

from tests.examples.test_embedding import replay_of


@pytest.mark.browser
def test_the_replay_page_steps_back_and_forth(browser, tmp_path):
    match, path = replay_of("created", tmp_path)
    page = browser.new_page()
    page.goto(path.as_uri())
    page.focus("#step")  # autofocus comes only with the first frame
    for key in "ArrowRight", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
    assert page.inner_text("main p") == "Step 1. <b>Ann is dealt a card."
    page.keyboard.press("End")
    page.click("#back")
    assert page.inner_text("main p").startswith(f"Step {match.step - 1}.")
    assert page.locator("main svg").count() == 1
