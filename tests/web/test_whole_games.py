"""Both games from the lobby to the end, by clicks alone, on a server and inside the manual."""

from random import Random

import pytest

import monsterrules as mr
from monsterrules.web.addresses import PublicUrl
from tests.web.hosts import until
from tests.web.person import DESKTOP, PHONE, READY, expect

pytestmark = pytest.mark.browser

SHORT = {"pocket": {"card_count": 4}, "created": {}}


def saved_record(person):
    with person.page.expect_download() as download:
        person.press("Save the record")
    return mr.formats.read_record(download.value.path().read_text("utf-8"))


@pytest.mark.parametrize("where", ["host", "manual"])
@pytest.mark.parametrize(("game", "device"), [("pocket", DESKTOP), ("created", PHONE)], ids=SHORT)
def test_a_newcomer_plays_a_bot_to_the_end_and_again(visit, request, where, game, device):
    found = request.getfixturevalue(where)
    person = visit(getattr(found, "url", found), device, taught=[])
    page = person.page
    page.goto(person.url)
    person.set_up(game, "heuristic", **SHORT[game])
    person.press("Start the game")
    expect(page.locator("dialog h2")).to_have_text("How to play")
    person.click("dialog .primary")

    page.wait_for_selector(".deciding")
    person.decide(Random(0))
    page.wait_for_selector(".deciding")  # so the move has reached the host
    page.reload()  # nothing is lost, with or without a server
    decisions = 1 + person.play_to_the_end(Random(1))

    match = saved_record(person)
    assert match.names == ("Hero", "Grumble")
    assert match.state.options == getattr(mr, game).RECOMMENDED
    assert match.outcome.reason in (mr.Reason.ARMIES_SPENT, mr.Reason.MONSTER_BUILT)
    assert sum(action.seat == 0 for action in match.history) == decisions
    for name, score in zip(match.names, match.outcome.scores, strict=True):
        expect(page.locator(".scores li", has_text=name)).to_contain_text(f"{score} ")
    assert page.locator(".scores .winner").count() == len(match.outcome.winners)

    finished = page.url
    person.press("Play again", "dialog")
    page.wait_for_selector(".deciding")
    assert page.url != finished
    assert "Grumble" in page.inner_text(".log")  # the other seat began


@pytest.mark.parametrize("game", SHORT)
def test_one_click_starts_a_game_against_a_bot(visit, host, game):
    person = visit(host.url)
    person.page.goto(host.url)
    person.press("Play a bot", f".box.{game}")
    person.page.wait_for_selector(f".table.{game}.deciding")
    table, seat = host.registry.find(person.page.url.rpartition("/")[2])
    assert (seat, table.bots) == (0, [None, "heuristic"])


def test_two_people_play_by_a_link_and_the_guest_is_offered_the_rematch(visit, host):
    ann, bob, rng = visit(host.url), visit(host.url, PHONE), Random(2)
    ann.page.goto(host.url)
    ann.set_up("created", "away")
    ann.press("Start the game")
    bob.page.goto(ann.page.get_by_label("The link for Buddy").input_value())
    ann.press("Close")
    table, _ = host.registry.find(ann.page.url.rpartition("/")[2])
    asked = []
    bob.page.wait_for_selector(".table")
    bob.page.on("request", lambda request: asked.append(request.url))
    while not table.match.outcome:
        person, step = (ann, bob)[table.match.to_act[0]], table.match.step
        person.page.wait_for_selector(READY)
        person.decide(rng)
        person.page.wait_for_selector(".table:not([data-cursor=''])")
        assert table.match.step > step
    assert asked == []  # every change was pushed
    ann.press("Play again", "dialog")
    expect(bob.page.locator("dialog")).to_contain_text("A rematch has begun")
    assert bob.page.title().startswith("Rematch!")
    bob.press("Join the rematch", "dialog")
    bob.page.wait_for_selector(".deciding")
    assert host.registry.find(bob.page.url.rpartition("/")[2]) == (
        host.registry.tables[table.rematch],
        1,
    )


def test_without_a_server_an_owners_workbook_is_read_and_the_newest_tab_has_the_games(
    visit, manual, tmp_path
):
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["name", "volcano", "swamp", "ice", "city"])
    for number in range(6):
        book.active.append([f"Blob {number}", "weak", "normal", "strong", "weak"])
    book.save(tmp_path / "deck.xlsx")
    person = visit(manual)
    person.page.goto(manual)
    person.set_up("pocket", "expert", card_count=4)
    person.page.set_input_files("[name=deck]", tmp_path / "deck.xlsx")
    person.press("Start the game")
    expect(person.page.locator(".space[aria-label*=Blob]").first).to_be_visible()
    person.press("Hint")
    expect(person.page.locator(".dock")).to_contain_text("Hint: ")

    other = person.page.context.new_page()
    other.goto(manual)
    expect(person.page.locator("#trouble")).to_contain_text("another tab")
    expect(other.locator(".your-games li")).to_have_count(1)


def test_opened_from_disk_the_manuals_table_says_how_to_serve_it(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "latest/table/index.html").as_uri())
        expect(page.locator("body")).to_contain_text("python -m http.server")


def test_under_a_path_prefix_every_address_keeps_it(visit, own_host):
    host = own_host(public=PublicUrl.parse("http://games.example/family"))
    person = visit(host.url)
    page, root, asked = person.page, f"{host.url}/family/", []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    page.goto(root)
    person.set_up("created", "away")
    person.press("Start the game")
    link = page.get_by_label("The link for Buddy", exact=True)
    assert link.input_value().startswith("http://games.example/family/play/")
    until(lambda: page.locator("dialog img").first.evaluate("(image) => image.naturalWidth"))
    page.reload()
    person.press("Close")
    person.press("All games")
    expect(page.locator(".your-games li")).to_have_count(1)
    assert page.url == root
    assert [url for url in asked if not url.startswith(root)] == []
