"""Making a decision at the page: never by accident, always with a reason, and by any means."""

import time

import attrs
import pytest
from playwright.sync_api import expect

import monsterrules as mr
from monsterrules import created, pocket
from tests.web.hosts import until
from tests.web.person import ECHO_SECONDS, PHONE
from tests.web.scenes import CHALLENGE, SCENES, TABLES, after, board, cards

each_scene = pytest.mark.parametrize("scene", SCENES)


@pytest.fixture
def seated(visit, host):
    def sit(state, *device, bots=None, **memory):
        table = host.open(SCENES.get(state, state), bots=bots)
        return visit(host.url, *device, **memory).sit(table.tokens[0]), table

    return sit


def played(table):
    return [str(action) for action in table.match.history if action.seat == 0]


def test_the_scenes_are_all_the_phases_in_which_a_person_decides():
    chance = {"setup", "spin", "rate", "draw", "refill", "over"}
    assert {*pocket.Phase.__args__, *created.Phase.__args__} - chance == set(SCENES)
    assert all(state.phase == phase for phase, state in SCENES.items())


@pytest.mark.parametrize("gap", [0.1, 0.2])
@pytest.mark.parametrize("by", ["mouse", "finger", "key"])
def test_a_double_click_plays_one_decision(seated, by, gap):
    """The next decision comes at once, and the later clicks must reach nothing at all."""
    person, table = seated(after(board(2, spin=2), "0 move e6"), PHONE)
    page = person.page
    box = page.locator(".dock .choice").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("""() => {
        window.heard = [];
        document.body.addEventListener("click", (event) => heard.push(event.timeStamp), true);
    }""")
    session, began = page.context.new_cdp_session(page), time.time()
    for moment in began, began + gap, began + 2 * gap:
        time.sleep(max(0, moment - time.time()))
        press(session, by, x, y, moment)
    expect(page.locator(".deciding .arena")).to_be_visible()
    assert len(page.evaluate("heard")) == 1
    assert played(table) == ["0 challenge 1"]
    assert not person.sees(".selected")


def press(session, by, x, y, timestamp):
    """Input with a time of its own, so that a slow machine does not stretch the gap."""
    if by == "mouse":
        click = {"x": x, "y": y, "button": "left", "clickCount": 1}
        method, events = "Mouse", [click | {"type": t} for t in ("mousePressed", "mouseReleased")]
    elif by == "finger":
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        method, events = "Touch", [down, {"type": "touchEnd", "touchPoints": []}]
    else:
        enter = {"key": "Enter", "windowsVirtualKeyCode": 13}
        method, events = (
            "Key",
            [enter | {"type": "keyDown", "text": "\r"}, enter | {"type": "keyUp"}],
        )
    for event in events:
        session.send(f"Input.dispatch{method}Event", event | {"timestamp": timestamp})


@pytest.mark.parametrize("scene", ["give", "take", "pick", "play", "trim"])
def test_no_card_is_played_by_a_click_on_it(seated, scene):
    person, table = seated(scene)
    for card in person.page.locator(".stage .card.live").all():
        person.click(card)
        expect(card).to_have_attribute("class", "card live useful selected")
        expect(person.page.locator(".dock .choice").first).to_be_visible()
    assert played(table) == []


@pytest.mark.parametrize(
    ("card", "clause"),
    [
        ("igor-right-leg", "created.igor.steals"),
        ("wild", "created.wild.steals"),
        ("vampire-left-arm", "created.part.one-per-slot"),
    ],
)
def test_a_card_that_cannot_be_played_says_why_and_waits_to_be_thrown_away(seated, card, clause):
    person, table = seated(cards(2, hand=[card, "zombie-head"], tables=[TABLES[0], []]))
    person.click(f"[data-card={card}]")
    expect(person.page.locator(".dock .problem code")).to_have_text(clause)
    assert played(table) == []
    person.press("Throw it away")
    assert until(lambda: played(table)) == [f"0 discard {card}"]


REPLACING = attrs.evolve(created.RECOMMENDED, challenge_building="replace")


@pytest.mark.parametrize(
    ("state", "card", "button", "action"),
    [
        (cards(), "wild", "Throw it away", "discard wild"),
        (cards(), "igor-head", "Throw it away", "discard igor-head"),
        (cards(), "mummy-left-leg", "Throw it away", "discard mummy-left-leg"),
        (
            cards(options=created.Options(spite_steals="wild")),
            "wild",
            "Steal Mummy Body",
            "wild mummy-body",
        ),
        (
            cards(hand=["vampire-left-arm"], version="B", options=REPLACING),
            "vampire-left-arm",
            "Add it",
            "place vampire-left-arm",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_costly_is_asked_about_first(seated, state, card, button, action):
    person, table = seated(state)
    for answer in "No, go back", "Yes, do it":
        person.click(f"[data-card={card}]")
        person.press(button)
        expect(person.button("No, go back")).to_be_focused()
        assert played(table) == []
        person.press(answer)
    assert until(lambda: played(table)) == [f"0 {action}"]


@pytest.mark.parametrize(
    ("scene", "target", "action"),
    [
        ("move", "[data-space=e5]", "move e5"),
        ("move", "[data-space=h4]", "move h4"),
        ("move", "[data-card=tengu]", "pick tengu"),
        ("field", "[data-space=a1]", "field a1"),
        ("give", "[data-target=zombie]", "take zombie"),
        ("trim", "[data-target=vampire-head]", "igor vampire-head"),
    ],
)
def test_trying_something_illegal_says_why_with_its_rule(seated, scene, target, action):
    person, table = seated(scene)
    view = table.match.view(0)
    refusal = mr.why_illegal(view, mr.parse_action(view, f"0 {action}"))
    rule = next(rule for rule in mr.rules_in_force(view) if rule.id == refusal.clause)
    person.click(target)
    problem = person.page.locator(".dock .problem")
    expect(problem).to_contain_text(mr.Narrator(view, table.names).say(refusal))
    expect(problem).to_contain_text(rule.text)
    assert played(table) == []


def test_tapping_on_and_on_where_the_hint_was_throws_nothing_away(seated):
    person, table = seated(cards(2, hand=["zombie-head", "igor-right-leg"]), PHONE)
    box = person.button("Hint").bounding_box()
    for shown in ".dock .hinted", "[data-key=no]", "[data-key=hint]":
        time.sleep(ECHO_SECONDS)
        person.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        person.page.wait_for_selector(shown)
    assert played(table) == []


def test_every_choice_can_be_reached_and_a_move_is_a_space_and_not_a_button(seated):
    person, table = seated("move")
    choices = mr.choices(table.match.view(0))
    live = person.page.locator(".live").evaluate_all("all => all.map(e => e.dataset.space)")
    assert sorted(live) == sorted(choice.space for choice in choices)
    assert not person.sees(".dock .choice")
    battles = person.page.locator(".live:has(.fight)").evaluate_all(
        "all => all.map(e => e.dataset.space)"
    )
    state = table.match.state
    assert set(battles) == {
        c.space for c in choices if mr.apply(state, c.action).phase == "challenge"
    }
    person.page.hover("[data-space=d1]")
    expect(person.page.locator(".way")).to_be_visible()


def test_a_part_is_stolen_by_its_card_and_then_the_part_or_the_other_way_round(seated):
    person, table = seated("play")
    person.click("[data-card=igor-head]")
    person.click("[data-target=vampire-head]")
    assert until(lambda: played(table)) == ["0 igor vampire-head"]
    person, table = seated("play")
    person.click("[data-target=vampire-head]")
    person.press("with Wild")
    assert until(lambda: played(table)) == ["0 wild vampire-head"]


@each_scene
def test_the_keyboard_alone_decides_and_the_focus_is_never_dropped(seated, host, scene):
    person, table = seated(scene)
    page, focus = person.page, person.page.locator(":focus")
    while page.get_attribute(".table", "data-cursor") and not played(table):
        expect(page.locator("button:focus")).to_have_count(1)
        if "back" in focus.get_attribute("class"):  # only something costly is on offer
            page.keyboard.press("Shift+Tab")
        person.enter()
    until(lambda: played(table))
    for _ in range(40):  # whoever plays next, the focus stays in the game
        cursor = table.match.update(0).cursor
        page.wait_for_selector(f"[data-cursor='{cursor}']")
        expect(page.locator(":is(.stage, .dock, dialog) :focus")).to_have_count(1)
        if table.match.to_act in ((), (0,)):
            break
        host.play(table, table.match.view(table.match.to_act[-1]).legal_actions[0])


def test_the_arrows_walk_the_board_and_escape_puts_a_card_back(seated):
    person, _ = seated("move")
    person.page.focus("[data-space=d1]")
    for key, space in ("Down", "d2"), ("Right", "e2"), ("Up", "e1"), ("Left", "d1"):
        person.page.keyboard.press(f"Arrow{key}")
        expect(person.page.locator(f"[data-space={space}]")).to_be_focused()
    person, _ = seated("play")
    person.enter()
    assert person.sees(".selected")
    person.page.keyboard.press("Escape")
    assert not person.sees(".selected")


@pytest.mark.parametrize("scene", ["move", "take", "pick", "play"])
def test_a_hint_shows_a_legal_choice_and_plays_nothing(seated, scene):
    person, table = seated(scene)
    person.press("Hint")
    hinted = person.page.locator(".dock .hinted").get_attribute("data-key")
    assert hinted in map(str, table.match.view(0).legal_actions)
    assert played(table) == []


def test_a_rivals_pick_leaves_the_card_that_one_has_selected(seated, host):
    person, table = seated(after(CHALLENGE, "0 challenge 1"))
    person.click("[data-card=tengu]")
    host.play(table, pocket.Pick(1, "zombie"))
    expect(person.page.locator(".warrior.sealed")).to_be_visible()
    person.press("Send it into battle")
    assert until(lambda: played(table)) == ["0 pick tengu"]


def test_resigning_is_asked_about_first(seated):
    person, table = seated(cards(2))
    for answer in "Keep playing", "Yes, resign":
        assert played(table) == []
        person.press("Menu")
        person.press("Resign")
        person.press(answer)
    expect(person.page.locator("dialog h2")).to_have_text("Bob wins!")
    expect(person.page.locator(".scores")).to_contain_text("Ann (resigned)")
