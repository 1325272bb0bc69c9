"""A tap or a key that was meant for one screen does nothing that matters on the next.

The page's clock is stopped, and moves only when a test moves it, so every delay is exact.
"""

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.web.hosts import played
from tests.web.person import DESKTOP, SMALL_PHONE, centre, expect, shared_game
from tests.web.scenes import PICK, after, board, cards

pytestmark = pytest.mark.browser

# Each list is one try: the waits before each stray press, in milliseconds. A stray tap makes the
# page wait longer, which could hide a fault from the next one, so every delay gets a new game.
TRIES = {
    "touch": [*([delay] for delay in range(0, 2001, 250)), [700] * 5],
    "keys": [[0, *[100] * 20], [500], [2000]],
}
LONG_ENOUGH_MS = 2500
SKIP = "[data-key=skip]"

# Notes each request that plays a move or takes a seat, and lets a test wait for the host's replies.
SPY = """
    window.requests = [];
    window.answered = Promise.resolve();
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { ask, id } = JSON.parse(text);
        if (ask === "hint") return; // it changes nothing, and is slow
        if (ask === "play" || ask === "sit") requests.push(text);
        answered = new Promise((resolve) => this.addEventListener("message", ({ data }) =>
            JSON.parse(data).id === id && resolve()));
        send.call((window.socket = this), text);
    };
    // The host's heartbeat and the browser's count of clicks would go by the real clock.
    setInterval(() => window.socket?.onmessage({ data: "{}" }), 5000);
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
    const single = { get() { return Math.min(get.call(this), 1); } };
    Object.defineProperty(UIEvent.prototype, "detail", single);
"""
# Aims at the button that gets the game on, as a finger or the Tab key would.
AIM = """(byKeys) => {
    const wanted = ["[data-key=skip]", ".carry-on", ".identify", ".dock .choice",
        ".live:has(.fight)", ".live"];
    const button = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
    button.scrollIntoView({ block: "nearest" });
    if (byKeys) button.focus();
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, key: button.dataset.key ?? button.dataset.space };
}"""
# Opens another table as the browser's Back button would, which is quicker than loading the page.
GO_TO = """async (token) => {
    const left = document.querySelector(".table");
    history.replaceState(null, "", token);
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((resolve) => new MutationObserver(() => left.isConnected || resolve())
        .observe(left.parentElement, { childList: true }));
    requests = [];
}"""


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.add_init_script(SPY)


class Hand:
    """Works a shared device by touch or by keys, and is sometimes late or presses twice."""

    def __init__(self, page, by_keys):
        self.page, self.by_keys = page, by_keys

    def aim(self):
        return self.page.evaluate(AIM, self.by_keys)

    def press(self, place):
        """Gives the requests to play or to sit that the press led to."""
        if self.by_keys:
            self.page.keyboard.press("Enter")
        else:
            self.page.touchscreen.tap(place["x"], place["y"])
        return self.page.evaluate("answered.then(() => requests.splice(0))")

    def strays(self, place, waits):
        """Gives the requests that pressing again after each wait led to."""
        requests = []
        for wait in waits:
            self.page.clock.run_for(wait)
            requests += self.press(place)
        return requests

    def skips_too_late(self, waits):
        place = self.aim()
        while self.page.locator(SKIP).count():
            self.page.clock.run_for(100)
        return self.strays(place, waits)


def decided(table):
    return sum(action.seat is not mr.CHANCE for action in table.match.history)


STORIES = {
    # A move, a challenge, two picks with a handover between, the result, and the winner's shelter.
    "pocket": (board(2, spin=2, armies=[["tengu", "witch"], ["zombie"]]), 5),
    # A discard, whose button is where the next player's will be.
    "created": (cards(2, hand=["igor-right-leg"]), 1),
}


@pytest.mark.parametrize("slip", ["presses twice", "skips too late"])
@pytest.mark.parametrize("by", TRIES)
@pytest.mark.parametrize("game", STORIES)
def test_no_stray_press_shows_a_secret_or_plays_a_move(visit, host, game, by, slip):
    state, decisions = STORIES[game]
    tables = [host.open(state) for _ in TRIES[by]]
    person = visit(host.url, SMALL_PHONE, games=[shared_game(table) for table in tables], pace=0.5)
    page, hand = person.page, Hand(person.page, by == "keys")
    stop_the_clock(page)
    person.sit_down(tables[0].tokens[-1])
    for table, waits in zip(tables, TRIES[by], strict=True):
        page.evaluate(GO_TO, table.tokens[-1])
        slips = 0
        for _ in range(40):
            if slip == "skips too late" and person.sees(SKIP):
                assert hand.skips_too_late(waits) == [], waits
                slips += 1
            elif decided(table) < decisions:
                page.clock.run_for(LONG_ENOUGH_MS)
                place = hand.aim()
                changed = hand.press(place) or place["key"] == "carry on"
                if changed and slip == "presses twice":
                    assert hand.strays(place, waits) == [], (place["key"], waits)
                    slips += 1
            else:
                break
        assert slips
        assert decided(table) == decisions  # a press that is meant still counts


def test_i_am_is_never_where_skip_was(visit, host):
    """So the wait is seldom felt, and a tap that is later still does no harm."""
    table = host.open(cards(2, hand=["zombie-head"]))
    person = visit(host.url, SMALL_PHONE, games=[shared_game(table)], pace=50).sit(table.tokens[0])
    person.press("I am Ann")
    person.click("[data-card=zombie-head]")
    person.press("Add it")
    skip = person.button("Skip").bounding_box()
    person.press("Skip")
    claim = person.button("I am Bob").bounding_box()
    assert claim["x"] + claim["width"] <= skip["x"]


@pytest.mark.parametrize("delay", [500, 2000])
def test_a_second_click_on_a_rival_does_not_challenge_them(visit, host, delay):
    table, person = host.open(board(spin=2)), visit(host.url, DESKTOP)
    stop_the_clock(person.page)
    place = centre(person.sit(table.tokens[0]).page.locator("[data-space=e6]"))
    person.page.mouse.click(*place)
    expect(person.button("Battle Bob")).to_be_visible()
    person.page.clock.run_for(delay)
    person.page.mouse.click(*place)
    expect(person.page.locator(".selected")).to_have_count(1)
    assert played(table) == ["0 move e6"]


def test_a_click_to_look_at_a_space_does_not_move_there_as_ones_turn_begins(visit, host):
    table = host.open(board(2, turn=1, spin=1), names=["Ann", "Bob"])
    person = visit(host.url, DESKTOP)
    stop_the_clock(person.page)
    person.sit(table.tokens[0])
    # The spin is known beforehand, since the match has a seed.
    move = pocket.Move(1, "e7")
    space = table.match.play(move, seat=1).view(0).legal_actions[0].to
    person.page.hover(f"[data-space={space}]")
    host.play(table, move)
    person.page.click(f"[data-space={space}].live")
    expect(person.button(f"Go to {space}")).to_be_visible()
    assert played(table) == []


def test_a_battles_result_waits_for_its_button(visit, host):
    table = host.open(after(PICK, "0 pick spring-heeled-jack"))
    person = visit(host.url, pace=1)
    stop_the_clock(person.page)
    person.sit(table.tokens[0])
    host.play(table, pocket.Pick(1, "zombie"))
    expect(person.button("Carry on")).to_be_focused()
    person.page.clock.run_for(60_000)
    expect(person.page.locator(".arena h2")).to_have_text("You win the battle!")
    person.page.keyboard.press("Enter")
    person.page.clock.run_for(LONG_ENOUGH_MS)
    expect(person.page.locator(".prompt")).to_contain_text("Pick a force field")


@pytest.mark.parametrize(("scene", "card"), [("give", "tengu"), ("take", "mummy")])
def test_escape_gives_the_focus_back_to_the_card_that_was_put_back(seated, scene, card):
    person, _ = seated(scene)
    chosen = person.page.locator(f"[data-piece={card}]")
    chosen.focus()
    for key in "Enter", "Escape":
        person.page.keyboard.press(key)
    expect(chosen).to_be_focused()
