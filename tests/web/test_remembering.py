"""What a browser remembers: every seat that it holds, and all that earlier releases stored."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

import monsterrules as mr
from tests.web.person import DESKTOP, SMALL_PHONE, expect
from tests.web.scenes import cards

pytestmark = pytest.mark.browser


def stored_by(release):
    """What was in a browser's storage, and a server's folder, after playing on a release's page."""
    return json.loads((Path(__file__).parent / f"stored-by-{release}.json").read_text("utf-8"))


def memory_of(storage):
    return {key.removeprefix("monsterrules."): json.loads(text) for key, text in storage.items()}


def guest_from(release, visit, own_host, tmp_path):
    """A person whose browser and server both come from a release."""
    stored = stored_by(release)["server"]
    (tmp_path / "games").mkdir()
    for name, text in stored["folder"].items():
        (tmp_path / "games" / name).write_text(text, "utf-8")
    return visit(own_host().url, **memory_of(stored["storage"]))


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


@pytest.mark.parametrize("order", [(1, 2), (2, 1)], ids=["seat first", "watch link first"])
def test_a_guest_who_also_opens_the_watch_link_keeps_their_seat(visit, host, order):
    table, person = host.open(cards(2)), visit(host.url)
    for index in order:
        person.sit(table.tokens[index])
    person.press("All games")
    expect(person.page.locator(".your-games .main")).to_contain_text(["Open as Bob"])
    host.play(table, mr.Resign(0))
    following = host.call(host.registry.rematch, table)
    person.open_row("Open to watch instead")
    person.press("Join the rematch", "dialog")
    person.page.wait_for_url(f"**/{following.tokens[1]}")
    assert whose_hand(person) == "Bob"


def test_the_link_to_a_finished_game_is_not_forgotten_without_a_question(seated, host):
    person, table = seated(cards(2), seat=1)
    host.play(table, mr.Resign(0))
    person.press("All games", "dialog")
    for answer, rows in ("Keep it", 1), ("Forget it", 0):
        person.click(".your-games .round")
        person.press(answer)
        expect(person.page.locator(".your-games li")).to_have_count(rows)
    assert table.id in host.registry.tables


def test_the_fifty_first_game_leaves_the_links_of_the_first(visit, host):
    *earlier, newest = (host.open(cards(2)).tokens[0] for _ in range(51))
    games = [{"tokens": [], "spectator": None, "here": [], "token": token} for token in earlier]
    person = visit(host.url, games=games).sit(newest)
    person.press("All games")
    expect(person.page.locator(".your-games li")).to_have_count(51)


def test_a_full_server_refuses_a_new_game_until_one_is_deleted(visit, own_host):
    host = own_host(max_tables=1)
    person = visit(host.url)
    person.page.goto(host.url)
    for button in "Play a bot", "All games", "Play a bot":
        person.press(button, "body:has(.table), .box.created")
    expect(person.page.locator(".problem")).to_contain_text("To make room, delete")
    person.press("Remove the game")
    person.press("Delete it")
    expect(person.page.locator(".your-games")).to_have_count(0)
    assert host.registry.tables == {}


def test_a_guest_cannot_delete_a_game(seated):
    person, _ = seated(cards(2), seat=1)
    person.press("All games")
    person.press("Remove the game")
    expect(person.page.locator("dialog .buttons button")).to_have_text(["Keep it", "Forget it"])


FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 22; size > 0; size >>= 1) {
        try { localStorage.filler = (localStorage.filler ?? "") + " ".repeat(size); } catch {}
    }
    localStorage.filler = localStorage.filler.slice(199_000); // a little less than a game needs
}"""


def test_a_full_browser_refuses_a_new_game_until_one_is_deleted(visit, manual):
    stored = stored_by("0.3.0")["manual"]["storage"]
    person = visit(manual, **memory_of(stored))
    page, rows = person.page, person.page.locator(".your-games li")
    page.goto(manual)
    expect(rows).to_have_count(3)
    page.evaluate(FILL_THE_STORAGE)
    person.press("Play a bot", ".box.created")
    expect(page.locator(".problem")).to_contain_text("To make room, delete")
    person.press("Remove the game of Ann and Grumble")
    expect(page.locator("dialog .buttons button")).to_have_text(["Keep it", "Delete it"])
    person.press("Delete it")
    expect(rows).to_have_count(2)
    assert len(stored.keys() - page.evaluate("Object.keys(localStorage)")) == 1
    person.press("Play a bot", ".box.created")
    page.wait_for_selector(".deciding")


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
    person = guest_from("0.2.0", visit, own_host, tmp_path)
    for name in "Ann", "Buddy":
        person.open_row(f"Open as {name}")
        assert whose_hand(person) == name


def test_a_seat_and_a_watch_link_that_release_0_3_0_kept_apart_become_one_game(
    visit, own_host, tmp_path
):
    person = guest_from("0.3.0", visit, own_host, tmp_path)
    person.page.goto(person.url)
    links = person.page.locator(".your-games a")
    expect(links).to_contain_text(["Open as Buddy", "Open to watch instead"])
    person.click(links.first)
    assert whose_hand(person) == "Buddy"


@pytest.mark.parametrize("release", ["0.2.0", "0.3.0"])
def test_the_games_that_a_release_kept_in_the_browser_go_on(visit, manual, release):
    stored = stored_by(release)["manual"]
    person = visit(manual, DESKTOP, **memory_of(stored["storage"]))
    page = person.page
    page.goto(manual + stored["address"])  # it was left with Buddy's hand on the screen
    expect(person.button("I am Buddy")).to_be_visible()
    assert not person.sees(".hand")
    person.press("I am Buddy")
    expect(page.locator(".hand .card")).to_have_count(4)
    person.press("All games")
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    expect(page.locator(".your-games li")).to_contain_text(["as Ann and Buddy", "Grumble"])
    # A game that was stored with no link left to it is listed again.
    tables = [key for key in stored["storage"] if key.startswith("monsterrules.table.")]
    expect(page.locator(".your-games li")).to_have_count(len(tables))
    person.click(page.get_by_role("link", name="Grumble"))
    expect(page.locator(".log")).to_contain_text("Grumble moves")
    assert person.play_to_the_end(Random(0)) > 0
