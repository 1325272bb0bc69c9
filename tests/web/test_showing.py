"""What the page tells: the aim, the task, what has happened, and when something is wrong."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import monsterrules as mr
from monsterrules import created, pocket
from tests.web.person import CREATED, PHONE, POCKET
from tests.web.scenes import PICK, SCENES, TABLES, after, board, cards

MARKUP = ["<b>Ann</b>", "<img src=x>", "W" * 20, "\N{HEBREW LETTER ALEF}\"'&amp;"]

SMALLEST_TEXT = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let smallest = Infinity;
    while (walker.nextNode()) {
        const element = walker.currentNode.parentElement;
        if (!walker.currentNode.data.trim() || !element.checkVisibility()) continue;
        const scale = element.getScreenCTM?.().a ?? 1;
        smallest = Math.min(smallest, parseFloat(getComputedStyle(element).fontSize) * scale);
    }
    return smallest;
}"""
SMALLEST_CONTROL = """() => Math.min(
    ...[...document.querySelectorAll(".space, .card.live, .button")]
    .filter((element) => element.checkVisibility())
    .flatMap((element) => [element.offsetWidth, element.offsetHeight]))"""


def check_fits_a_phone(page):
    assert page.evaluate(SMALLEST_TEXT) >= 12
    assert page.evaluate(SMALLEST_CONTROL) >= 28
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_each_decision_has_the_aim_and_a_task_of_its_own_in_sight_on_a_phone(visit, host):
    person, tasks = visit(host.url, PHONE), set()
    page = person.page
    for state in SCENES.values():
        person.sit(host.open(state, names=MARKUP).tokens[0])
        assert "monster" in page.inner_text(".table > header p")
        expect(page.locator(".prompt p")).to_be_in_viewport(ratio=1)
        tasks.add(page.inner_text(".prompt"))
        page.locator(".stage .live:is(.card, .space), .dock .choice").first.click(trial=True)
        check_fits_a_phone(page)
    assert len(tasks) == len(SCENES)


def test_every_other_screen_and_the_largest_games_fit_a_phone(visit, host):
    person = visit(host.url, PHONE)
    page = person.page
    wide = pocket.parse_board(
        "\n".join(
            " ".join(row.split() + row.split()[-1:] * 12) for row in str(pocket.BOARD).splitlines()
        )
    )
    for state in cards(6, version="B"), pocket.new_game(4), pocket.new_game(board=wide):
        person.sit(host.open(state).tokens[0])
        check_fits_a_phone(page)
    for path in ["How to play"], ["Menu"], ["Menu", "The rules in force"]:
        for name in path:
            person.press(name)
        check_fits_a_phone(page)
        page.keyboard.press("Escape")
    person.press("All games")
    page.wait_for_selector(".kept")
    check_fits_a_phone(page)
    person.set_up("pocket", "here", "away", "expert")
    person.click("summary")
    check_fits_a_phone(page)


@pytest.mark.parametrize(
    ("seat", "verdict"), [(0, "You lose"), (1, "You win"), (2, "Bob wins"), (3, "Bob wins")]
)
def test_a_battle_is_announced_to_everyone(visit, host, seat, verdict):
    table = host.open(after(PICK, "0 pick tengu"))
    person = visit(host.url, PHONE, pace=10).sit(table.tokens[seat])
    person.page.evaluate("scrollTo(0, 9999)")
    host.play(table, pocket.Pick(1, "tyrannosaurus-rex"))
    heading = person.page.locator(".arena h2")
    expect(heading).to_have_text(f"{verdict} the battle!")
    expect(heading).to_be_in_viewport()
    expect(person.page.locator(".decides")).to_have_text(["volcanonormal", "volcanostrong"])
    check_fits_a_phone(person.page)
    person.press("Carry on")
    expect(person.page.locator(".news")).to_contain_text("Bob wins")


def test_a_bots_move_is_walked_space_by_space_and_told(visit, host):
    table = host.open(board(2, turn=1, spin=5), bots=[None, "heuristic"])
    person = visit(host.url, taught=[], pace=0.3).sit_down(table.tokens[0])
    person.page.evaluate("""() => {
        window.places = [];
        const leader = document.querySelector("[data-piece='leader 1']");
        new MutationObserver(() => places.push(leader.style.gridArea))
            .observe(leader, { attributeFilter: ["style"] });
    }""")
    person.click("dialog .primary")
    expect(person.page.locator(".story")).to_contain_text("Bob moves")
    move = next(event for event in table.match.events(0) if isinstance(event, pocket.Moved))
    spaces = [pocket.BOARD.spaces[step.space] for step in move.route]
    walk = [f"{space.row + 2} / {space.column + 2}" for space in spaces]
    assert person.page.evaluate("places")[: len(walk)] == walk


def test_a_steal_is_shown_before_the_next_decision(visit, host):
    table = host.open(cards(2))
    person = visit(host.url, pace=1).sit(table.tokens[1])
    host.play(table, created.Igor(0, "vampire-head"))
    person.page.wait_for_selector(
        ".table:not(.deciding) .player:not(.mine) [data-target=vampire-head]"
    )
    expect(person.page.locator(".deciding .news")).to_contain_text("Vampire Head")


@pytest.mark.parametrize("game", [pocket, created], ids=["pocket", "created"])
def test_showing_the_events_leads_to_the_picture_of_the_next_view(visit, host, game):
    """Or else a piece would jump when the page catches up."""
    shown = {
        "pocket": "positions board_cards armies victory_piles",
        "created": "hand hand_sizes tables discards draw_pile_size top_discard",
    }
    rng, steps = Random(0), []
    for _ in range(6):
        options = {name: rng.choice(list(ways)) for name, ways in game.Options.readings().items()}
        version = {"version": "B"} if game is created else {}
        match = mr.Match.start(game.new_game(3, options=game.Options(**options), **version))
        while not match.outcome and match.step < 250:
            action, before = mr.random_action(match.state, rng), match.update(0)
            match = match.play(action, seat=action.seat)
            steps.append([before.view.to_dict(), match.update(0, before.cursor).to_dict()])
    page = visit(host.url).page
    page.goto(host.url)
    differences = page.evaluate(
        """async ([steps, fields]) => {
            const { GAMES } = await import("/static/games/games.js");
            const tidy = (value) => Array.isArray(value) && typeof value[0] === "string"
                ? [...value].sort() : value?.map?.(tidy) ?? value;
            const text = (field, view) =>
                JSON.stringify(field === "positions" ? view[field] : tidy(view[field]));
            return JSON.parse(steps).flatMap(([view, update]) => {
                for (const event of update.events) [...GAMES[view.game].perform(event, view, 0)];
                return fields.filter((field) => text(field, view) !== text(field, update.view))
                    .map((field) => [field, view[field], update.view[field], update.events]);
            });
        }""",
        [json.dumps(steps), shown[match.state.game].split()],
    )
    assert differences[:1] == []


def test_the_rules_shown_are_those_in_force(visit, host):
    table = host.open(pocket.new_game(options=pocket.Options(blocking="none")))
    person = visit(host.url).sit(table.tokens[1])
    person.press("Menu")
    person.press("The rules in force")
    rules = person.page.locator(".rules li:visible")
    expect(rules.filter(has=person.page.locator("code"))).to_have_count(
        len(mr.rules_in_force(table.match.view(1)))
    )
    expect(rules).to_have_count(len(mr.rules_in_force(table.match.view(1))) + 3)  # house rules
    person.page.fill("[type=search]", "move.blocking")
    expect(rules).to_contain_text([pocket.Options.readings()["blocking"]["none"]])


@pytest.mark.parametrize(
    ("version", "told"), [("A", ["stolen_part"]), ("B", ["challenge_building", "stolen_part"])]
)
def test_a_guest_is_told_the_house_rules_that_have_an_effect(visit, host, version, told):
    options = created.Options(spite_steals="wild", stolen_part="hand")
    person = visit(host.url).sit(
        host.open(cards(tables=[], options=options, version=version)).tokens[1]
    )
    texts = [f"House rule: {options.readings()[name][getattr(options, name)]}" for name in told]
    expect(person.page.locator(".story li", has_text="House rule")).to_have_text(texts)


def test_the_task_speaks_only_of_what_is_in_reach(visit, host):
    person = visit(host.url)
    for spin, positions, ways in [
        (1, ["a1", "e6"], ""),
        (1, ["e5", "e6"], " Land on red swords to battle."),
        (1, ["c1", "e6"], " Land on a monster to get it."),
    ]:
        person.sit(host.open(board(2, spin=spin, positions=positions)).tokens[0])
        expect(person.page.locator(".prompt p")).to_have_text(f"Pick a glowing space.{ways}")


def test_a_tied_battle_says_why_the_challenger_won(visit, host):
    fair = [pocket.Card(card.title, "weak", "weak", "weak", "weak") for card in pocket.DECK]
    scene = {"positions": ["e4", "e6"], "armies": [["tengu"], ["zombie"]], "spin": 2}
    state = pocket.edit(pocket.new_game(deck=pocket.Deck(fair)), **scene)
    table = host.open(after(state, "0 move e6", "0 challenge 1", "0 pick tengu"))
    person = visit(host.url, PHONE, pace=10).sit(table.tokens[1])
    expect(person.page.locator(".warrior.empty")).to_have_text("Zombie")  # the only choice
    expect(person.page.locator(".player.turn h2")).to_contain_text("Bob")
    person.press("Send it into battle")
    expect(person.page.locator(".arena > p")).to_contain_text("A tie goes to Ann")
    check_fits_a_phone(person.page)


@pytest.mark.parametrize("size", [(375, 667), (1280, 800), (820, 600)])
def test_a_name_is_not_broken_to_make_room_for_a_score(visit, host, size):
    person = visit(host.url, {"viewport": {"width": size[0], "height": size[1]}})
    for state in SCENES["move"], SCENES["play"]:
        person.sit(host.open(state, names=["Grumble", "Maximilian", "Bo"]).tokens[0])
        lines = "all => all.map((name) => name.getClientRects().length)"
        assert person.page.locator(".player h2 bdi").evaluate_all(lines) == [1, 1, 1]


def test_every_tab_has_a_title_of_its_own(visit, host):
    person, titles = visit(host.url), []
    for state in cards(2), board(2, spin=1):
        for token in host.open(state).tokens:
            titles.append(person.sit(token).page.title())
    assert titles[0] == f"Your turn! Ann against Bob · {CREATED}"
    assert titles[-1] == f"Watching Ann and Bob · {POCKET}"
    assert len(set(titles)) == len(titles)


def test_names_and_titles_stay_text(visit, host):
    deck = created.Deck(["<i>Blob</i>", "constructor", "mummy"])
    person = visit(host.url)
    for state in created.new_game(4, deck=deck), cards(2, tables=[TABLES[0]]), PICK:
        table = host.open(state, names=MARKUP)
        person.sit(table.tokens[0])
        for seat in range(state.players - 1, 0, -1):
            host.play(table, mr.Resign(seat))
        expect(person.page.locator(".scores")).to_contain_text(MARKUP[1])
        assert not person.sees("b, img, .card i")
    person.press("All games", "dialog")
    expect(person.page.locator(".kept li").first).to_contain_text(MARKUP[0])
    assert not person.sees("b, img")


def test_a_stopped_server_is_shown_and_the_game_goes_on_when_it_is_back(visit, own_host):
    host = own_host()
    person = visit(host.url).sit(host.open(SCENES["move"]).tokens[0])
    trouble = person.page.locator("#trouble")
    host.stop()
    expect(trouble).to_contain_text("The server has stopped")
    assert not person.sees(".live")
    expect(person.page.locator(".prompt")).to_have_text("The game is on hold")
    host.start()
    expect(trouble).to_be_hidden()
    person.click("[data-space=d1].live")
    expect(person.page.locator(".story")).to_contain_text("Ann collects Ogre.")


def test_a_server_that_falls_silent_is_shown_too(visit, host):
    person = visit(host.url)
    person.page.clock.install()
    person.page.route_web_socket("**/socket", lambda socket: None)
    person.page.goto(host.url)
    person.page.clock.pause_at(person.page.evaluate("Date.now()") / 1000 + 12.5)
    expect(person.page.locator("#trouble")).to_contain_text("cannot be reached")


@pytest.mark.parametrize("path", ["/play/wrong", "/play/", "/play/a/b", "/else", "/static/no.js"])
def test_a_wrong_link_gives_a_page_with_a_way_back(visit, host, path):
    person = visit(host.url)
    assert person.page.goto(host.url + path).status == 404
    expect(person.page.locator("h1")).to_have_text("No game here")
    person.press("Go to the games")
    expect(person.page.locator(".box")).to_have_count(2)
