"""Every screen on a small phone, upright and on its side, with the most players."""

import io

import attrs
import pytest
from PIL import Image
from playwright.sync_api import expect

from monsterrules import created, pocket
from tests.web.hosts import played, until
from tests.web.person import PHONE_ON_ITS_SIDE, SMALL_PHONE, check_fits
from tests.web.scenes import CROWDED, MARKUP, after, crowded_board, crowded_cards

pytestmark = pytest.mark.browser

both_ways_up = pytest.mark.parametrize(
    "device", [SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"]
)

COVERED = """(all) => all.filter((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((element) => element.ariaLabel)"""


def covered(person, selector):
    """The labels of the elements that a finger cannot reach without scrolling."""
    assert person.sees(selector)
    return person.page.locator(selector).evaluate_all(COVERED)


@both_ways_up
def test_each_decision_has_a_task_of_its_own_in_sight(visit, host, device):
    person, tasks = visit(host.url, device), set()
    page = person.page
    for state in CROWDED.values():
        person.sit(host.open(state, names=[*MARKUP, "Eve", "Fay"]).tokens[0])
        assert "monster" in page.inner_text(".table > header p")
        expect(page.locator(".dock .prompt p")).to_be_in_viewport(ratio=1)
        tasks.add(page.inner_text(".dock .prompt"))
        check_fits(page)
        person.click(".live:is(.card, .space)")
        expect(page.locator(".dock .choice").last).to_be_in_viewport()
        assert covered(person, ".selected") == []
        check_fits(page)
    assert len(tasks) == len(CROWDED)


def test_every_other_screen_and_the_largest_games_fit_a_phone(visit, host):
    person = visit(host.url, SMALL_PHONE)
    page = person.page
    wide = pocket.parse_board(
        "\n".join(
            " ".join(row.split() + row.split()[-1:] * 12) for row in str(pocket.BOARD).splitlines()
        )
    )
    for state in crowded_cards("B"), pocket.new_game(4), pocket.new_game(board=wide):
        person.sit(host.open(state).tokens[0])
        check_fits(page)
    for path in ["How to play"], ["Menu"], ["Menu", "The rules in force"]:
        for name in path:
            person.press(name)
        check_fits(page)
        page.keyboard.press("Escape")
    person.press("All games")
    page.wait_for_selector(".your-games")
    check_fits(page)
    person.set_up("pocket", "here", "away", "expert")
    person.click("summary")
    check_fits(page)


@both_ways_up
def test_no_glowing_space_is_hidden(seated, device):
    person, _ = seated(CROWDED["move"], device)
    assert covered(person, ".space.live") == []
    person.click("[data-space=a8]")
    assert covered(person, ".space.live") == []


def test_a_wild_with_six_players_leaves_every_table_in_sight(seated):
    person, _ = seated(CROWDED["play"], SMALL_PHONE)
    person.click("[data-card=wild]")
    expect(person.page.locator(".part.live")).to_have_count(25)
    expect(person.page.locator(".dock .choice")).to_have_text(["Throw it away"])
    assert covered(person, ".part.live") == []


@both_ways_up
def test_parts_stay_large_enough_when_a_table_has_several_monsters(seated, device):
    person, _ = seated(crowded_cards("B"), device)
    expect(person.page.locator("button.part")).to_have_count(25)
    check_fits(person.page)


@pytest.mark.parametrize("size", [3, 5, 10])
def test_a_hand_is_one_row(seated, size):
    person, _ = seated(created.new_game(hand_size=size), SMALL_PHONE)
    tops = person.page.locator(".hand .card").evaluate_all("all => all.map((e) => e.offsetTop)")
    assert (len(tops), len(set(tops))) == (size + 1, 1)
    check_fits(person.page)


def test_twelve_challenges_on_the_start_are_offered_a_rival_at_a_time(seated):
    options = attrs.evolve(pocket.RECOMMENDED, start_space="attacker_chooses")
    state = crowded_board(options=options, positions=["e4", "e5", "e5", "e5"], spin=1)
    person, table = seated(after(state, "0 move e5"), SMALL_PHONE)
    expect(person.page.locator(".dock .choice")).to_have_text(["Bob", "Cy", "Dee"])
    person.press("Cy", ".dock")
    person.press("Battle Cy in the ice")
    assert until(lambda: played(table)) == ["0 challenge 2 ice"]


def test_the_battle_badge_is_gold_and_not_a_red_warning(seated):
    person, _ = seated(CROWDED["move"], SMALL_PHONE)
    badge = Image.open(io.BytesIO(person.page.locator(".fight").first.screenshot())).convert("RGB")
    pixels = [badge.getpixel((x, y)) for x in range(badge.width) for y in range(badge.height)]
    red = sum(r > 180 and g < 80 for r, g, _ in pixels)
    gold = sum(r > 220 and 140 < g < 200 and b < 110 for r, g, b in pixels)
    assert gold > 3 * red
