"""Setting up a game, and finding it again."""

import asyncio
import copy
import json
import threading

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from monsterrules.web import lobby
from monsterrules.web.seats import Participant
from tests.web.hosts import PATIENCE, until
from tests.web.person import SMALL_PHONE, expect

pytestmark = pytest.mark.browser

BOARD = "If I I Nt N\nIt I Io N No\nS Sf * N Nf\nSo S Vt Vf V\nSt S Vo V ."
DECK = "name;volcano;swamp;ice;city\n" + "".join(
    f"Bête {letter};weak;strong;normal;weak\n" for letter in "ABCDEFGH"
)


@pytest.fixture
def person(visit, host):
    person = visit(host.url)
    person.page.goto(host.url)
    return person


def started(person, host):
    person.press("Start the game")
    person.page.wait_for_selector(".table")
    return host.registry.find(person.page.url.rpartition("/")[2])[0]


@pytest.mark.parametrize("game", [pocket, created], ids=["pocket", "created"])
def test_every_reading_is_offered_under_its_topic_and_question_with_the_recommended_first(
    person, host, game
):
    person.set_up(game.new_game().game, "here")
    topics = person.page.locator("details")
    expect(topics.locator("summary")).to_contain_text(list(game.Options.questions()))
    for topic, questions in zip(topics.all(), game.Options.questions().values(), strict=True):
        person.click(topic.locator("summary"))
        expect(topic.locator("legend")).to_have_text(list(questions.values()))
    chosen = {}
    for name, readings in game.Options.readings().items():
        field = person.page.locator("details fieldset", has=person.page.locator(f"[name={name}]"))
        advised = getattr(game.RECOMMENDED, name)
        others = [value for value in readings if value != advised]
        expect(field.locator("label")).to_contain_text([readings[v] for v in (advised, *others)])
        expect(field.locator("input").first).to_be_checked()
        field.locator("input").last.check()
        chosen[name] = others[-1]
    assert started(person, host).match.state.options == game.Options(**chosen)


def test_an_owner_brings_a_deck_a_board_and_a_spinner(person, host, tmp_path):
    (tmp_path / "deck.csv").write_text(DECK.replace("strong", "mighty", 1), "utf-8-sig")
    (tmp_path / "board.txt").write_text(BOARD, "utf-16")
    person.set_up("pocket", "here", card_count=5, spinner="1 1 2 3 take")
    for name in "deck.csv", "board.txt":
        person.page.set_input_files(f"[name={name.partition('.')[0]}]", tmp_path / name)
    person.press("Start the game")
    expect(person.page.locator(".problem")).to_contain_text("deck.csv cannot be read. Row 2")
    (tmp_path / "mended.csv").write_text(DECK, "utf-8-sig")
    person.page.set_input_files("[name=deck]", tmp_path / "mended.csv")
    state = started(person, host).match.state
    assert (state.deck, state.board) == (pocket.parse_deck(DECK), pocket.parse_board(BOARD))
    assert (state.spinner, len(state.board_cards)) == ((1, 1, 2, 3, "take"), 5)
    expect(person.page.locator(".board .space")).to_have_count(24)


def test_the_card_game_takes_its_version_hand_size_and_monsters(person, host):
    person.set_up("created", "here", "random", hand_size=5, monsters="Sea Hag, McBlob,")
    person.page.select_option("[name=version]", "B")
    table = started(person, host)
    view = table.match.view(0)
    assert (view.players, view.version, view.hand_size) == (3, "B", 5)
    assert view.deck.monsters == ("sea-hag", "mcblob")
    assert Participant(table, 0).about()["faces"]["mcblob-head"]["title"] == "McBlob Head"


def test_the_form_has_a_field_for_whatever_the_host_offers(visit, host, monkeypatch):
    offer, asked = copy.deepcopy(lobby.offer()), []
    sizes = [{"value": 1, "text": "Small"}, {"value": 2, "text": "Large"}]
    offer["games"]["created"]["settings"] = [
        {"name": "fog", "label": "Fog", "help": "", "kind": "flag", "default": True},
        {"name": "moon", "label": "Moon", "help": "", "kind": "choice", "choices": sizes},
        {"name": "bats", "label": "Bats", "help": "", "kind": "number", "default": 3},
        {"name": "owls", "label": "Owls", "help": "", "kind": "number"},
    ]
    monkeypatch.setattr(lobby, "offer", lambda: offer)
    person = visit(host.url)
    page = person.page
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: asked.append(text)))
    page.goto(host.url)
    person.set_up("created", bats=0)
    expect(page.get_by_label("Fog")).to_have_value("true")
    page.get_by_label("Fog").select_option(label="No")
    page.get_by_label("Moon").select_option(label="Large")
    person.press("Start the game")
    expect(page.locator(".problem")).to_be_visible()  # the real game has no such settings
    assert json.loads(asked[-1])["settings"] == {"fog": False, "moon": 2, "bats": 0}


def test_blank_equal_and_long_names_are_turned_away_and_the_form_is_kept(person, host):
    person.set_up("pocket", "here", card_count=6)
    field, tables = person.page.locator(".seats input").last, len(host.registry.tables)
    for name in "", "  ", "\N{ZERO WIDTH SPACE}", "Hero", " hERO ":
        field.fill(name)
        person.press("Start the game")
        expect(person.page.locator(".problem")).to_contain_text(" 2 ")
        expect(field).to_be_focused()
        expect(field).to_have_attribute("aria-invalid", "true")
    assert len(host.registry.tables) == tables
    field.fill("")
    field.press_sequentially("x" * 25)
    table = started(person, host)
    assert (table.names[1], len(table.match.state.board_cards)) == ("x" * 20, 6)


def test_the_form_outlasts_a_reload_and_back_leads_to_the_games(person, host):
    page = person.page
    person.set_up("created", "random", "here", hand_size=99)
    page.locator(".seats input").last.fill("Cy")
    person.click("summary:has-text('Stealing')")
    page.check("[name=stolen_part][value=hand]")
    page.reload()
    expect(page.locator("summary:has(.bright)")).to_have_text("Stealing 1 changed")
    page.go_back()
    expect(page.locator(".box")).to_have_count(2)
    page.go_forward()
    person.press("Start the game")
    expect(page.locator(".problem")).to_contain_text("Hand size\u201d: It must be")
    page.fill("[name=hand_size]", "4")
    table = started(person, host)
    assert (table.names, table.bots) == (["Hero", "Grumble", "Cy"], [None, "random", None])
    assert table.match.state.options.stolen_part == "hand"
    page.go_back()
    expect(page.locator(".your-games li")).to_have_count(1)


def test_the_links_outlast_a_reload_and_a_closed_tab(person, host):
    person.set_up("created", "away", "away")
    table = started(person, host)
    page = person.page = person.page.context.new_page()
    page.goto(host.url)
    page.reload()
    expect(page.locator(".your-games li")).to_contain_text(["Hero 0 · Buddy 0 · Chum 0"])
    person.click(".your-games a")
    links = page.locator(".invitations input")
    expect(links).to_have_count(3)
    assert [link.input_value() for link in links.all()] == [
        f"{host.url}/play/{token}" for token in table.tokens[1:]
    ]
    page.go_back()
    person.click(".your-games .round")
    person.press("Forget it")
    expect(page.locator(".your-games")).to_have_count(0)


def test_a_browser_that_stores_nothing_still_plays(browser, host):
    with browser.new_context() as context:
        context.add_init_script(
            "Object.defineProperty(window, 'localStorage', { get() { throw Error('off'); } })"
        )
        page = context.new_page()
        page.goto(host.url)
        page.click(".box.created .primary")
        expect(page.locator("dialog h2")).to_have_text("How to play")
        page.keyboard.press("Escape")
        page.wait_for_selector(".deciding")


@pytest.mark.parametrize(
    ("game", "name", "value"),
    [
        ("pocket", "card_count", 60),
        ("pocket", "card_count", 0),
        ("pocket", "spinner", "1 2 banana"),
        ("created", "monsters", "Blob, blob"),
    ],
)
def test_a_refused_setting_is_named_and_marked(visit, host, game, name, value):
    label = mr.GAMES[game].settings.fields()[name].label
    person = visit(host.url, SMALL_PHONE)
    person.page.goto(host.url)
    person.set_up(game, "here", **{name: value})
    person.press("Start the game")
    problem, field = person.page.locator(".problem"), person.page.locator(f"[name={name}]")
    expect(problem).to_contain_text(label)
    assert not {"_", "["} & set(problem.inner_text())
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_be_in_viewport()
    field.fill("")
    expect(problem).to_be_hidden()
    expect(field).not_to_have_attribute("aria-invalid", "true")


def test_a_chosen_deck_outlasts_a_reload_and_can_be_taken_out(person, host, tmp_path):
    page = person.page
    (tmp_path / "deck.csv").write_text(DECK, "utf-8-sig")
    (tmp_path / "board.txt").write_text("no board at all")
    person.set_up("pocket", "here", card_count=5)
    for name in "deck.csv", "board.txt":
        page.set_input_files(f"[name={name.partition('.')[0]}]", tmp_path / name)
    until(lambda: "board.txt" in page.evaluate("JSON.stringify(history.state)"))
    page.reload()
    assert page.input_value("[name=deck]").endswith("deck.csv")
    person.press("Do without the board file")
    state = started(person, host).match.state
    assert (state.deck, state.board) == (pocket.parse_deck(DECK), pocket.BOARD)


def test_a_slow_start_is_one_game_however_often_it_is_asked_for(visit, own_host, monkeypatch):
    host, go_on, jobs = own_host(), threading.Event(), []

    async def slowly(work, *arguments):
        jobs.append(work)
        await asyncio.to_thread(go_on.wait, PATIENCE)
        return work(*arguments)

    monkeypatch.setattr(host.registry, "run", slowly)
    person = visit(host.url, SMALL_PHONE)
    person.page.goto(host.url)
    for game in "pocket", "pocket", "created":
        person.press("Play a bot", f".box.{game}")
    until(lambda: jobs)
    go_on.set()
    person.page.wait_for_selector(".table.deciding")
    assert [table.match.state.game for table in host.registry.tables.values()] == ["pocket"]
