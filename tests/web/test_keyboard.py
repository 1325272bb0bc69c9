"""Playing with real key presses alone."""

import time

import pytest

from tests.web.hosts import played, until
from tests.web.person import SMALL_PHONE, expect
from tests.web.scenes import CROWDED, SCENES

pytestmark = pytest.mark.browser


def press_enter_at(page, *times):
    """Press Enter with times of its own, so that a slow machine does not stretch the gaps."""
    session, began = page.context.new_cdp_session(page), time.time()
    for seconds in times:
        enter = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": began + seconds}
        session.send("Input.dispatchKeyEvent", enter | {"type": "keyDown", "text": "\r"})
        session.send("Input.dispatchKeyEvent", enter | {"type": "keyUp"})


def test_tab_goes_through_every_glowing_space_and_off_the_board(seated):
    person, _ = seated("move")
    page = person.page
    spaces = page.locator(".space.live").all()
    assert len(spaces) > 20
    for space in spaces:
        page.keyboard.press("Tab")
        expect(space).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".board :focus")).to_have_count(0)
    for space in spaces[:-4:-1]:
        page.keyboard.press("Shift+Tab")
        expect(space).to_be_focused()


def test_tab_and_enter_play_the_space_that_has_the_focus(seated):
    person, table = seated("move")
    third = person.page.locator(".space.live").nth(2).get_attribute("data-space")
    for key in "Tab", "Tab", "Tab", "Enter":
        person.page.keyboard.press(key)
    assert until(lambda: played(table)) == [f"0 move {third}"]


def test_the_arrows_are_mentioned_walk_the_board_and_name_what_they_reach(seated):
    person, table = seated("move", {"viewport": {"width": 400, "height": 800}})
    page = person.page
    page.focus("[data-space=d1]")
    for key, space in ("Down", "d2"), ("Right", "e2"), ("Right", "f2"):
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator(f"[data-space={space}]")).to_be_focused()
    expect(page.locator(".dock").get_by_text("arrow keys")).to_be_in_viewport()
    expect(page.get_by_role("status")).to_contain_text("Ghost")
    for key in "Enter", "Escape", "ArrowUp":  # a look at a space leaves the focus on the board
        page.keyboard.press(key)
    expect(page.locator("[data-space=f1]")).to_be_focused()
    assert played(table) == []


def test_the_arrows_reach_the_board_while_a_rival_decides(seated):
    person, _ = seated("move", seat=1)
    person.page.keyboard.press("ArrowLeft")
    expect(person.page.locator(".space:focus")).to_have_count(1)


def test_escape_puts_a_card_back(seated):
    person, _ = seated("play")
    for key in "Tab", "Enter":
        person.page.keyboard.press(key)
    assert person.sees(".selected")
    person.page.keyboard.press("Escape")
    assert not person.sees(".selected")


def test_quick_keys_count_on_another_button(seated):
    person, table = seated("pick")
    for key in "Tab", "Enter", "Tab", "Enter":
        person.page.keyboard.press(key)
    assert until(lambda: played(table)) == ["0 pick catoblepas"]


def test_a_quick_second_enter_on_the_same_button_is_dropped(seated):
    person, _ = seated("move")
    person.page.focus("[data-space=f2]")
    press_enter_at(person.page, 0, 0.1)
    assert person.sees(".selected")


@pytest.mark.parametrize("scene", SCENES)
def test_the_keyboard_alone_decides_and_the_focus_is_never_dropped(seated, host, scene):
    person, table = seated(CROWDED[scene])
    page, focus = person.page, person.page.locator(":focus")
    while page.get_attribute(".table", "data-cursor") and not played(table):
        if not person.sees("button:focus"):
            page.keyboard.press("Tab")
        elif "back" in focus.get_attribute("class"):  # only something costly is on offer
            page.keyboard.press("Shift+Tab")
        expect(page.locator("button:focus")).to_have_count(1)
        page.keyboard.press("Enter")
    until(lambda: played(table))
    for _ in range(40):  # whoever plays next, the focus stays in the game
        person.catch_up(table, 0)
        expect(page.locator(":is(.play-area, .dock, dialog) :focus")).to_have_count(1)
        if table.match.to_act in ((), (0,)):
            break
        host.play(table, table.match.view(table.match.to_act[-1]).legal_actions[0])


def test_a_click_after_a_key_lands_where_it_was_aimed(seated):
    """The help for the keys must not go as the mouse goes down, and move the button."""
    person, table = seated("challenge", {"viewport": SMALL_PHONE["viewport"]})
    person.page.keyboard.press("Tab")
    box = person.button("Battle Bob").bounding_box()
    person.page.mouse.click(box["x"] + 20, box["y"] + 10)  # a locator's click would try again
    assert until(lambda: played(table)) == ["0 challenge 1"]
