"""Making a decision at the page: never by accident, always with a reason, and by any means."""

import time

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.web.hosts import played, until
from tests.web.person import DESKTOP, DOUBLE_CLICK_SECONDS, PHONE, expect
from tests.web.scenes import CHALLENGE, CROWDED, SCENES, TABLES, after, board, cards

pytestmark = pytest.mark.browser


def test_the_scenes_are_all_the_phases_in_which_a_person_decides():
    chance = {"setup", "spin", "rate", "draw", "refill", "over"}
    assert {*pocket.Phase.__args__, *created.Phase.__args__} - chance == set(SCENES)
    assert list(CROWDED) == list(SCENES)
    assert all(state.phase == phase for phase, state in [*SCENES.items(), *CROWDED.items()])


@pytest.mark.parametrize("gap", [0.1, 0.2])
@pytest.mark.parametrize("by", ["mouse", "finger"])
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
    else:
        down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        method, events = "Touch", [down, {"type": "touchEnd", "touchPoints": []}]
    for event in events:
        session.send(f"Input.dispatch{method}Event", event | {"timestamp": timestamp})


@pytest.mark.parametrize("scene", ["give", "take", "pick", "play", "trim"])
def test_no_card_is_played_by_a_click_on_it(seated, scene):
    person, table = seated(scene)
    for card in person.page.locator(".play-area .card.live").all():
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
    person.press("Why can\u2019t I play it?")
    expect(person.page.locator(".dock")).to_contain_text(mr.clause(clause).title)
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
            "Steal Bob\u2019s Mummy Body",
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
        if "Steal" in button:
            person.click(f"[data-target={action.split()[1]}]")
        else:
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
        ("field", "[data-space=a1]", "field a1"),
        ("challenge", "[data-space=c4]", "challenge 2"),
    ],
)
def test_the_reason_and_the_rule_wait_behind_a_why(seated, scene, target, action):
    person, table = seated(scene)
    view = table.match.view(0)
    refusal = mr.why_illegal(view, mr.parse_action(view, f"0 {action}"))
    rule = next(rule for rule in mr.rules_in_force(view) if rule.id == refusal.clause)
    person.click(target)
    dock, reason = person.page.locator(".dock"), mr.Narrator(view, table.names).say(refusal)
    expect(person.button("Why")).to_be_visible()
    assert reason not in dock.inner_text()
    person.press("Why")
    expect(dock).to_contain_text(reason)
    expect(dock).to_contain_text(rule.text)
    assert rule.id not in dock.inner_text()
    assert played(table) == []


def test_tapping_on_and_on_where_the_hint_was_throws_nothing_away(seated):
    person, table = seated(cards(2, hand=["zombie-head", "igor-right-leg"]), PHONE)
    box = person.button("Hint").bounding_box()
    for shown in ".dock .hinted", "[data-key=no]", ".deciding:not(:has([data-key=no]))":
        time.sleep(DOUBLE_CLICK_SECONDS)
        person.page.keyboard.press("Shift")  # even once the wait for a late tap is over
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


@pytest.mark.parametrize("scene", ["move", "play"])
def test_a_hint_marks_the_experts_choices_gives_its_reason_and_plays_nothing(seated, scene):
    person, table = seated(scene)
    view = table.match.view(0)
    hint = mr.bots.hint(view)
    person.press("Hint")
    expect(person.page.locator(".dock")).to_contain_text(str(hint))
    advised = [choice for choice in mr.choices(view) if choice.action in hint.actions]
    assert advised
    for choice in advised:
        field = next(name for name in ("space", "card", "target") if getattr(choice, name))
        assert person.sees(f".hinted[data-{field}={getattr(choice, field)}]")
    assert played(table) == []


@pytest.mark.parametrize("scene", ["give", "take", "pick"])
def test_a_hint_that_knows_nothing_marks_nothing(seated, scene):
    person, table = seated(scene, PHONE)
    hint = mr.bots.hint(table.match.view(0))
    assert hint.is_guess
    person.press("Hint")
    expect(person.page.locator(".advice")).to_have_text(f"Hint: {hint}")
    assert not person.sees(".selected, .hinted")
    person.click(".card.live")
    assert not person.sees(".advice, .hinted")


@pytest.mark.parametrize(
    ("scene", "taps", "question", "action"),
    [
        ("move", ["space=d1"], "Go to d1 and get Ogre", "move d1"),
        ("move", ["space=e6"], "Go to e6 and battle", "move e6"),
        ("field", ["space=b6"], "Shelter on b6", "field b6"),
        ("challenge", ["space=c4"], "Battle Cy", "challenge 2"),
        ("challenge", ["rival='3'"], "Battle Dee", "challenge 3"),
        ("give", ["card=tengu", "rival='2'"], "Give it to Cy", "give tengu 2"),
        ("play", ["card=wild", "target=zombie-head"], "s Zombie Head", "wild zombie-head"),
    ],
)
def test_a_finger_is_shown_what_will_happen_and_asked(seated, scene, taps, question, action):
    person, table = seated(CROWDED[scene], PHONE)
    for tap in taps:
        person.click(f"[data-{tap}]")
    expect(person.page.locator(".dock .choice")).to_contain_text([question])
    assert person.sees(".way") == (scene == "move")
    assert played(table) == []
    person.press(question, ".dock")
    assert until(lambda: played(table)) == [f"0 {action}"]


def test_at_a_transporter_a_click_on_a_rival_challenges_them(seated):
    person, table = seated(CROWDED["challenge"])
    person.click("[data-space=g6]")
    assert until(lambda: played(table)) == ["0 challenge 3"]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["finger", "mouse"])
def test_a_tap_on_a_tunnel_shows_its_far_end(seated, device):
    person, table = seated(board(2, spin=1, positions=["c2", "e6"]), device)
    person.click("[data-space=c3]")
    expect(person.page.locator(".dock")).to_contain_text("Its other end is g7")
    assert person.sees(".other-end[data-space=g7]")
    assert played(table) == []
    person.press("Go to g7 by tunnel")
    assert until(lambda: played(table)) == ["0 move g7"]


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
