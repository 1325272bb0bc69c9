"""Every screen on a small phone, upright and on its side, with the most players."""

import io
import re

import attrs
import pytest

from monsterrules import created, pocket
from tests.web.hosts import played, until
from tests.web.person import PHONE_ON_ITS_SIDE, SMALL_PHONE, check_fits, expect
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


def test_an_igor_with_four_targets_has_a_button_for_each(seated):
    person, table = seated(CROWDED["play"], SMALL_PHONE)
    person.click("[data-card=igor-head]")
    expect(person.button("Steal", ".dock")).to_have_count(4)
    assert covered(person, ".dock .choice") == []
    person.press("Zombie Head", ".dock")
    assert until(lambda: played(table)) == ["0 igor zombie-head"]


def test_a_wild_with_many_targets_is_offered_a_rival_at_a_time(seated):
    person, table = seated(CROWDED["play"], SMALL_PHONE)
    person.click("[data-card=wild]")
    expect(person.page.locator(".dock .primary")).to_have_text(table.names[1:])
    person.press("Eve", ".dock")
    expect(person.button("Steal Eve", ".dock")).to_have_count(5)
    assert covered(person, ".dock .choice") == []
    person.press("Zombie Head", ".dock")
    assert until(lambda: played(table)) == ["0 wild zombie-head"]


@both_ways_up
def test_parts_stay_large_enough_when_a_table_has_several_monsters(seated, device):
    person, _ = seated(crowded_cards("B"), device)
    expect(person.page.locator("button.part")).to_have_count(25)
    check_fits(person.page)


@both_ways_up
@pytest.mark.parametrize("size", [6, 10])
def test_a_large_hand_is_all_in_sight(seated, device, size):
    person, _ = seated(created.new_game(hand_size=size), device)
    cards_in_hand = person.page.locator(".hand .card").all()
    assert len(cards_in_hand) == size + 1
    for card in cards_in_hand:
        expect(card).to_be_in_viewport(ratio=0.99)
    check_fits(person.page)


def test_with_six_players_ones_own_name_and_score_stay_in_sight(seated):
    options = attrs.evolve(created.RECOMMENDED, stolen_part="hand")  # its banner takes room too
    person, _ = seated(crowded_cards("B", options=options), SMALL_PHONE)
    expect(person.page.locator(".hand")).to_be_in_viewport(ratio=0.99)
    expect(person.page.locator(".mine header")).to_be_in_viewport(ratio=1)


BROKEN_WORDS = """(all) => all.flatMap((label) =>
    [...label.textContent.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(label.firstChild, index);
        range.setEnd(label.firstChild, index + word.length);
        const [first, second] = range.getClientRects();
        const { left, right } = label.parentElement.getBoundingClientRect();
        return second || first.left < left - 1 || first.right > right + 1;
    }).map(([word]) => word))"""


@both_ways_up
def test_no_name_on_a_card_is_broken_or_cut(visit, host, device):
    deck = created.Deck(["Chupacabra", "Invisible Man", "Frankenstein"])
    person = visit(host.url, device)
    for state in CROWDED["pick"], created.new_game(deck=deck, hand_size=6):
        person.sit(host.open(state).tokens[0])
        labels = person.page.locator(".card > span:last-child")
        assert re.search("Invisible|Chupacabra", " ".join(labels.all_inner_texts()))
        assert labels.evaluate_all(BROKEN_WORDS) == []


def test_two_house_rules_are_shown_whole_and_can_be_folded_away(seated):
    changes = {"turning": "straight", "tunnel_entry": "on_landing"}
    state = crowded_board(options=attrs.evolve(pocket.RECOMMENDED, **changes), spin=3)
    person, _ = seated(state, SMALL_PHONE)
    rules = [person.page.get_by_text(pocket.Options.readings()[n][v]) for n, v in changes.items()]
    for rule in rules:
        expect(rule).to_be_in_viewport(ratio=1)
        assert rule.evaluate("(rule) => rule.scrollWidth <= rule.clientWidth")
    person.click(".house-rules summary")
    expect(rules[0]).to_be_hidden()


def test_twelve_challenges_on_the_start_are_offered_a_rival_at_a_time(seated):
    options = attrs.evolve(pocket.RECOMMENDED, start_space="attacker_chooses")
    state = crowded_board(options=options, positions=["e4", "e5", "e5", "e5"], spin=1)
    person, table = seated(after(state, "0 move e5"), SMALL_PHONE)
    expect(person.page.locator(".dock .choice")).to_have_text(["Bob", "Cy", "Dee"])
    person.press("Cy", ".dock")
    person.press("Battle Cy in the ice")
    assert until(lambda: played(table)) == ["0 challenge 2 ice"]


def test_the_battle_badge_is_gold_and_not_a_red_warning(seated):
    from PIL import Image

    person, _ = seated(CROWDED["move"], SMALL_PHONE)
    badge = Image.open(io.BytesIO(person.page.locator(".fight").first.screenshot())).convert("RGB")
    pixels = [badge.getpixel((x, y)) for x in range(badge.width) for y in range(badge.height)]
    red = sum(r > 180 and g < 80 for r, g, _ in pixels)
    gold = sum(r > 220 and 140 < g < 200 and b < 110 for r, g, b in pixels)
    assert gold > 3 * red
