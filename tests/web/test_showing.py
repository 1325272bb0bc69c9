"""What the page tells: the aim, the task, what has happened, and when something is wrong."""

import colorsys
import json
from itertools import combinations
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.web.person import DESKTOP, PHONE, SMALL_PHONE, check_fits, expect
from tests.web.scenes import (
    CHALLENGE,
    CROWDED,
    MARKUP,
    PICK,
    SCENES,
    TABLES,
    after,
    board,
    cards,
    crowded_cards,
)

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("seat", "verdict"), [(0, "You lose"), (1, "You win"), (2, "Bob wins"), (3, "Bob wins")]
)
def test_a_battle_is_announced_to_everyone(visit, host, seat, verdict):
    table = host.open(after(PICK, "0 pick tengu"))
    person = visit(host.url, PHONE, pace=10).sit(table.tokens[seat])
    person.page.locator(".log").scroll_into_view_if_needed()
    host.play(table, pocket.Pick(1, "tyrannosaurus-rex"))
    heading = person.page.locator(".arena h2")
    expect(heading).to_have_text(f"{verdict} the battle!")
    expect(heading).to_be_in_viewport()
    expect(person.page.locator(".decides")).to_have_text(["volcanonormal", "volcanostrong"])
    expect(person.page.locator(".won li span").filter(visible=True)).to_have_text(
        list(pocket.TERRITORIES)
    )
    check_fits(person.page)
    person.press("Carry on" if seat < 2 else "Skip")
    expect(person.page.locator(".news")).to_contain_text("Bob wins")


def test_a_bots_move_is_walked_space_by_space_and_told(visit, host):
    table = host.open(board(2, turn=1, spin=5), bots=[None, "heuristic"])
    person = visit(
        host.url, DESKTOP | {"reduced_motion": "no-preference"}, taught=[], pace=0.3
    ).sit_down(table.tokens[0])
    person.page.evaluate("""() => {
        window.places = [];
        const leader = document.querySelector("[data-piece='leader 1']");
        new MutationObserver(() => places.push(leader.style.gridArea))
            .observe(leader, { attributeFilter: ["style"] });
    }""")
    person.click("dialog .primary")
    expect(person.page.locator(".log")).to_contain_text("Bob moves")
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
    for _ in range(10):
        options = {name: rng.choice(list(ways)) for name, ways in game.Options.readings().items()}
        version = {"version": rng.choice("AB")} if game is created else {}
        match = mr.Match.start(game.new_game(3, options=game.Options(**options), **version), seed=0)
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
                for (const event of update.events) [...GAMES[view.game].animate(event, view, 0)];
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
    rules = rules.filter(has_not_text="House rule:")
    expect(rules).to_have_text(
        [f"{r.title}. {r.text}" for r in mr.rules_in_force(table.match.view(1))]
    )
    reading = pocket.Options.readings()["blocking"]["none"]
    person.page.fill("[type=search]", reading[:20].upper())
    expect(rules).to_have_count(1)
    expect(rules).to_contain_text([reading])


@pytest.mark.parametrize(
    ("version", "told"), [("A", ["stolen_part"]), ("B", ["challenge_building", "stolen_part"])]
)
def test_a_guest_is_told_the_house_rules_that_have_an_effect(seated, version, told):
    options = created.Options(challenge_building="matching", stolen_part="hand")
    person, _ = seated(cards(tables=[], options=options, version=version), seat=1)
    texts = [options.readings()[name][getattr(options, name)] for name in told]
    expect(person.page.locator(".house-rules li")).to_have_text(texts)


def test_a_hand_of_five_is_a_house_rule_that_stays_in_sight(seated, host):
    person, table = seated(
        created.new_game(6, hand_size=5, options=created.RECOMMENDED), SMALL_PHONE
    )
    rng = Random(0)
    for _ in range(12):
        host.play(table, mr.random_action(table.match.state, rng))
    person.catch_up(table, 0)
    person.page.locator(".log").scroll_into_view_if_needed()
    expect(person.page.locator(".house-rules li", has_text="5")).to_be_in_viewport()


def test_the_score_is_the_librarys(seated):
    replacing = created.Options(challenge_building="replace")
    person, table = seated(crowded_cards("B", options=replacing))
    scores = table.match.stop().outcome.scores
    assert max(scores) < 5  # though five slots are full
    expect(person.page.locator(".score")).to_have_text([f"{score}/6" for score in scores])


@pytest.mark.parametrize(
    ("state", "action", "score"),
    [
        (cards(2), created.Place(0, "mummy-left-leg"), "4/6"),
        (after(PICK, "0 pick spring-heeled-jack"), pocket.Pick(1, "zombie"), "2"),
    ],
    ids=["created", "pocket"],
)
def test_a_score_changes_as_its_event_is_shown(seated, host, state, action, score):
    person, table = seated(state, pace=100)
    host.play(table, action)
    expect(person.page.locator(".mine .score")).to_have_text(score)
    assert person.sees(".table[data-cursor='']")  # the page has not caught up yet


def test_a_rivals_move_in_ones_own_turn_is_headed_with_their_name(seated, host):
    person, table = seated(after(PICK, "0 pick tengu", "1 pick tyrannosaurus-rex"), pace=100)
    host.play(table, table.match.view(1).legal_actions[0])
    expect(person.button("Skip")).to_be_visible()
    assert person.page.inner_text(".prompt h2") == "Bob"


def test_with_one_monster_a_give_still_says_what_was_spun(seated):
    person, _ = seated(board(2, spin="give", armies=[["tengu"], ["zombie"]]), SMALL_PHONE)
    expect(person.button("Give it to Bob")).to_be_visible()
    expect(person.page.get_by_text("You spun Give")).to_be_in_viewport()


def test_the_board_games_help_has_the_lands_and_the_ratings_and_no_parts(seated):
    person, _ = seated("move")
    person.press("How to play")
    lessons = person.page.inner_text("dialog")
    assert all(land in lessons for land in pocket.TERRITORIES)
    assert "weak, normal, strong and superpower" in lessons
    assert " part" not in lessons


@pytest.mark.parametrize("monsters", ["Ghost Yeti", "Ghost Yeti Mummy Blob Vampire"])
def test_the_monsters_of_an_owners_deck_have_colours_far_apart(seated, monsters):
    deck = created.Deck(monsters.split())
    hand = [f"{monster}-head" for monster in deck.monsters]
    person, _ = seated(created.edit(created.new_game(deck=deck), hands=[hand, []], phase="play"))
    papers = person.page.locator(".hand .card").evaluate_all(
        "all => all.map((card) => getComputedStyle(card).backgroundColor.match(/\\d+/g))"
    )
    hues = [colorsys.rgb_to_hsv(*map(int, paper))[0] * 360 for paper in papers]
    assert min(180 - abs(180 - abs(a - b)) for a, b in combinations(hues, 2)) > 45


def test_the_last_line_puts_a_name_to_each_score(seated, host):
    person, table = seated(board(2, victory_piles=[[], ["medusa", "triton"]]))
    host.play(table, mr.Resign(0))
    last = person.page.locator("li.GameOver")
    expect(last).to_contain_text("0 for Ann and 2 for Bob")


def test_the_news_has_the_steal_from_you_and_not_the_last_one(seated, host):
    state = crowded_cards(
        hand=["igor-head"], turn=1, options=created.Options(spite_steals="always")
    )
    person, table = seated(created.edit(state, tables={0: ["vampire-body"], 4: []}))
    host.play(table, created.Igor(1, "vampire-body"))
    while (seat := table.match.to_act[0]) != 0:
        actions = table.match.view(seat).legal_actions
        host.play(table, max(actions, key=lambda action: isinstance(action, created.Igor)))
    assert sum(isinstance(event, created.Stole) for event in table.match.events(0)) > 2
    for _ in "before", "after a reload":
        expect(person.page.locator(".deciding .news")).to_contain_text("Vampire Body")
        person.page.reload()


@pytest.mark.parametrize(("leaver", "called_off"), [(1, True), (2, False)])
def test_a_resignation_that_calls_off_a_battle_says_so(seated, host, leaver, called_off):
    person, table = seated(CHALLENGE)
    host.play(table, pocket.Challenge(0, 1))
    host.play(table, mr.Resign(leaver))
    person.catch_up(table, 0)
    assert ("battle is called off" in person.page.inner_text(".news")) == called_off


def test_the_revealed_ratings_are_one_named_button_away(seated):
    person, _ = seated(CROWDED["move"], SMALL_PHONE)
    expect(person.button("Ratings seen")).to_be_in_viewport()
    person.press("Ratings seen")
    expect(person.page.locator("dialog .warrior")).to_contain_text(["Medusa", "superpower"])


def test_the_task_speaks_only_of_what_is_in_reach(visit, host):
    person = visit(host.url)
    for spin, positions, ways in [
        (1, ["a1", "e6"], ""),
        (1, ["e5", "e6"], " Land on a sword to battle."),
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
    check_fits(person.page)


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
    assert titles[0] == f"Your turn! Ann against Bob · {mr.GAMES['created'].title}"
    assert titles[-1] == f"Watching Ann and Bob · {mr.GAMES['pocket'].title}"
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
    expect(person.page.locator(".your-games li").first).to_contain_text(MARKUP[0])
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
    expect(person.page.locator(".log")).to_contain_text("Ann collects Ogre.")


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
