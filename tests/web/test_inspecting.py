"""Looking at a card, a part or a space: at any time, without acting, and without a refusal."""

import re

import attrs
import pytest

from monsterrules import pocket
from tests.web.hosts import played
from tests.web.person import SMALL_PHONE, expect
from tests.web.scenes import SCENES, board

pytestmark = pytest.mark.browser

THINGS = {
    "pocket": {
        "[data-space=d1]": "stomps happily",
        "[data-space=b2]": "A transporter",
        "[data-piece=tengu]": "snowy peaks",
        "[data-piece=mummy]": "desert heat",
    },
    "created": {
        "[data-piece=wolfman-body]": "Ann.s Wolfman Body",
        "[data-piece=vampire-body]": "Cy",
    },
}


@pytest.mark.parametrize("seat", [0, 2, 3], ids=["to act", "waiting", "watching"])
def test_a_tap_tells_what_a_thing_is_in_every_phase(visit, host, seat):
    person = visit(host.url, SMALL_PHONE)
    dock = person.page.locator(".dock")
    for state in SCENES.values():
        table = host.open(state)
        person.sit(table.tokens[seat])
        for selector, words in THINGS[state.game].items():
            person.click(selector)
            expect(dock).to_contain_text(re.compile(words))
            assert "cannot" not in dock.inner_text()
        assert (table.match.step, person.sees(".problem")) == (0, False)


def test_a_mouse_reads_the_lore_of_a_glowing_space_by_pointing(seated):
    person, table = seated("move")
    person.page.hover("[data-space=d1].live")
    expect(person.page.get_by_role("status")).to_contain_text("stomps happily")
    assert played(table) == []
    log, lore = (person.page.locator(part).bounding_box() for part in (".log", ".tooltip"))
    assert log["y"] + log["height"] <= lore["y"]


def test_lore_stays_when_ones_turn_begins(seated, host):
    person, table = seated(board(2, spin=1), SMALL_PHONE, seat=1)
    person.click("[data-space=d1]")
    host.play(table, pocket.Move(0, "e3"))
    dock = person.page.locator(".deciding .dock")
    expect(dock).to_contain_text("You spun")
    expect(dock).to_contain_text("stomps happily")


def test_a_thing_can_be_looked_at_while_a_move_is_being_shown(seated, host):
    person, table = seated("move", SMALL_PHONE, seat=1, pace=50)
    host.play(table, pocket.Move(0, "d1"))
    expect(person.button("Skip")).to_be_visible()
    person.click("[data-space=c6]")
    expect(person.page.locator(".dock")).to_contain_text("Kraken")


def test_a_spectators_error_goes_when_the_game_goes_on(seated, host):
    person, table = seated("move", seat=3)
    person.click("[data-space=d1]")
    host.play(table, pocket.Move(0, "d1"))
    person.catch_up(table, table.viewers[3])
    assert "cannot" not in person.page.inner_text(".dock")


def test_each_bundled_monster_has_a_portrait_and_lore_of_its_own_that_gives_no_rating(visit, host):
    page = visit(host.url).page
    page.goto(host.url)
    found = page.evaluate(
        """async (names) => {
            const { loreOf, monsterPortrait } = await import("/static/games/pocket/monsters.js");
            return names.map((name) => [loreOf(name), monsterPortrait(name).firstChild.outerHTML]);
        }""",
        [card.name for card in pocket.DECK],
    )
    lore, portraits = map(set, zip(*found, strict=True))
    assert len(lore) == len(portraits) == 48
    assert [line for line in lore if re.search(r"weak|normal|strong|superpower|\d", line)] == []


@pytest.mark.parametrize(
    ("rating", "words"), [(None, "drawn at random"), ("weak", "a secret until it fights")]
)
def test_an_owners_deck_has_no_lore_and_says_if_its_ratings_are_random(seated, rating, words):
    ratings = dict.fromkeys(pocket.TERRITORIES, rating)
    deck = pocket.Deck([attrs.evolve(card, **ratings) for card in pocket.DECK])
    person, _ = seated(board(deck=deck, spin=6), SMALL_PHONE)
    assert ("drawn at random" in person.page.inner_text(".table")) == (rating is None)
    person.click("[data-space=d1]")
    expect(person.page.locator(".dock")).to_contain_text(words)
