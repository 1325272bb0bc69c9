"""What a browser remembers: every seat that it holds, and all that release 0.2.0 stored in it."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import monsterrules as mr
from tests.web.person import DESKTOP, SMALL_PHONE
from tests.web.scenes import cards

pytestmark = pytest.mark.browser

# Taken from a browser's storage, and a server's folder, after playing on release 0.2.0's page.
STORED = json.loads((Path(__file__).parent / "stored-by-0.2.0.json").read_text("utf-8"))


def memory_of(storage):
    return {key.removeprefix("monsterrules."): json.loads(text) for key, text in storage.items()}


def whose_hand(person):
    return person.page.inner_text(".mine h2 bdi")


def test_a_host_who_opens_a_friends_link_keeps_both_seats(visit, host):
    person = visit(host.url, SMALL_PHONE)
    person.page.goto(host.url)
    person.set_up("created", "away")
    person.press("Start the game")
    link = person.page.get_by_label("The link for Buddy").input_value()
    other_tab = person.page.context.new_page()
    other_tab.goto(link)
    other_tab.wait_for_selector(".table")
    other_tab.close()
    for row, name in ("Open as Hero", "Hero"), ("Open as Buddy", "Buddy"), ("Your turn", "Hero"):
        person.open_row(row)
        assert whose_hand(person) == name


def test_a_guest_with_two_links_has_one_row_that_opens_either(visit, host):
    table, person = host.open(cards()), visit(host.url)
    for token in table.tokens[1:]:
        person.sit(token)
    person.press("All games")
    expect(person.page.locator(".your-games li")).to_have_count(1)
    for name in "Bob", "Cy":
        person.open_row(f"Open as {name}")
        assert whose_hand(person) == name


def test_a_row_has_a_date_and_a_score_and_on_a_phone_comes_first(seated):
    person, table = seated(cards(), SMALL_PHONE | {"timezone_id": "UTC"})
    person.press("All games")
    row = person.page.get_by_role("link", name="Open as Ann")
    expect(row).to_contain_text("Ann 3 · Bob 4 · Cy 2")
    when = datetime.fromtimestamp(table.touched, UTC)
    expect(row).to_contain_text(re.compile(rf"{when.day} {when:%b}\w* {when.year}\D+{when:%H:%M}"))
    expect(row).to_be_in_viewport(ratio=1)
    assert row.bounding_box()["y"] < person.page.locator(".box").first.bounding_box()["y"]


def test_a_guest_who_has_left_finds_the_rematch_in_the_lobby(seated, host):
    person, table = seated(cards(2), seat=1)
    host.play(table, mr.Resign(0))
    host.call(host.registry.rematch, table)
    person.open_row("Rematch!")
    person.press("Join the rematch", "dialog")
    person.page.wait_for_selector(".deciding")
    person.press("All games")
    expect(person.page.locator(".your-games .tag")).to_have_text(["Your turn", "Finished"])


def test_a_seat_that_release_0_2_0_lost_to_a_friends_link_is_found_again(visit, own_host, tmp_path):
    (tmp_path / "games").mkdir()
    for name, text in STORED["server"]["folder"].items():
        (tmp_path / "games" / name).write_text(text, "utf-8")
    person = visit(own_host().url, **memory_of(STORED["server"]["storage"]))
    for name in "Ann", "Buddy":
        person.open_row(f"Open as {name}")
        assert whose_hand(person) == name


def test_the_games_that_release_0_2_0_kept_in_the_browser_go_on(visit, manual):
    person = visit(manual, DESKTOP, **memory_of(STORED["manual"]["storage"]))
    page = person.page
    page.goto(manual + STORED["manual"]["address"])  # it was left with Buddy's hand on the screen
    expect(person.button("I am Buddy")).to_be_visible()
    assert not person.sees(".hand")
    person.press("I am Buddy")
    expect(page.locator(".hand .card")).to_have_count(4)
    person.press("All games")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    expect(page.locator(".your-games li")).to_contain_text(["as Ann and Buddy", "Grumble"])
    person.click(page.get_by_role("link", name="Grumble"))
    expect(page.locator(".log")).to_contain_text("Grumble moves")
    assert person.play_to_the_end(Random(0)) > 0
