"""On a shared device, no secret is in the page until its owner says who they are."""

from collections import Counter
from random import Random

import pytest

import monsterrules as mr
from monsterrules import created
from tests.web.person import SMALL_PHONE, expect, shared_game
from tests.web.scenes import CHALLENGE, after, cards, crowded_board

pytestmark = pytest.mark.browser

CAUGHT_UP = ".table:not([data-cursor=''])"
# The page's markup after every change, so that a secret which only flashes up is seen too.
RECORD = """
    window.seen = [];
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => seen.push(document.documentElement.outerHTML))
        .observe(document, changes);
    const Real = WebSocket;
    window.WebSocket = function (url) { return (window.socket = new Real(url)); };
"""


@pytest.fixture
def sharing(visit, host):
    """Opens a table whose players all share one phone, at the link of seat 0."""

    def sit(state, **memory):
        table = host.open(state)
        person = visit(host.url, SMALL_PHONE, games=[shared_game(table)], **memory)
        person.page.add_init_script(RECORD)
        return person.sit(table.tokens[0]), table

    return sit


def reconnect(page):
    page.evaluate("socket.close()")
    page.wait_for_selector("#trouble:not(:empty)")
    page.wait_for_selector("#trouble:empty", state="attached")


def test_a_new_game_and_a_rematch_deal_no_hand_until_its_owner_is_there(visit, host):
    person = visit(host.url, SMALL_PHONE)
    page = person.page
    page.goto(host.url)
    person.set_up("created", "here")
    person.press("Start the game")
    for name in "Hero", "Buddy":
        expect(page.locator(".dock h2")).to_have_text(f"Pass to {name}")
        assert not person.sees(".hand")
        person.press(f"I am {name}")
        expect(page.locator(".hand .card")).to_have_count(4)
        for button in "Menu", "Resign", "Yes, resign":
            person.press(button)
        person.press("Play again", "dialog")


@pytest.mark.parametrize("accident", ["reload", "reconnect", "back", "no memory", "Hide"])
def test_a_hand_is_hidden_again_after(sharing, accident):
    person, _ = sharing(cards())
    page = person.page
    person.press("I am Ann")
    page.wait_for_selector(".hand")
    if accident == "reconnect":
        reconnect(page)
    elif accident == "Hide":
        person.press("Hide")
    elif accident == "back":
        person.press("All games")
        page.wait_for_selector(".lobby")
        page.go_back()
    else:
        if accident == "no memory":
            page.evaluate("localStorage.removeItem('monsterrules.games')")
        page.reload()
    page.wait_for_selector(CAUGHT_UP)
    assert "mummy-left-leg" not in page.content()


def test_a_sealed_pick_is_not_left_face_up(sharing):
    person, _ = sharing(CHALLENGE)
    person.press("I am Ann")
    person.press("Battle Bob")
    person.click("[data-card=tengu]")
    person.press("Send it into battle")
    expect(person.button("I am Bob")).to_be_visible()
    assert "Tengu" not in person.page.inner_text(".arena") + person.page.inner_text(".log")


def test_what_is_public_is_still_shown_between_turns(sharing):
    person, _ = sharing(crowded_board(spin=6))
    person.click("[data-space=d1]")
    expect(person.page.locator(".dock")).to_contain_text("Ogre")
    assert not person.sees(".live")


def secrets_in(markup, match, viewer):
    """The secrets that a page's markup gives away, of those that a viewer may not know."""
    state, text = match.state, markup.lower().replace(" ", "-")
    if state.game == "created":
        known = repr([match.events(viewer), match.view(viewer)])
        held = {card for hand in state.hands for card in hand if created.monster_of(card)}
        return [card for card in held if card not in known and card in text]
    battle = state.battle
    if not (battle and battle.pick) or viewer in battle.picked:
        return []
    # An army is public. So a pick shows in the battle, in the log, or as a card that stands out.
    arena = text.partition('class="arena')[2].partition('class="player')[0]
    marked = f'aria-pressed="true"-data-card="{battle.pick}"'
    shown = battle.pick in arena or f"picks-{battle.pick}" in text or marked in text
    return [battle.pick] if shown else []


def anything_to_tap(person, rng):
    """Mostly something that gets the game on, and otherwise any button at all."""
    page = person.page
    onward = ".dock .choice, .dock [data-key=yes], .deciding:not(:has(.dock .choice)) .live"
    anything = ":is(.play-area, .dock) button:not(.identify, .space, [data-key=hide])"
    anything += ", [aria-label='How to play']"
    selector = onward if rng.random() < 0.8 and person.sees(onward) else anything
    if person.sees("dialog"):
        selector = "dialog button"
    elif selector == onward:
        selector = next(filter(person.sees, [".dock .primary", ".space.live:has(.fight)", onward]))
    found = page.locator(selector).filter(visible=True)
    return found.nth(rng.randrange(found.count()))


@pytest.mark.parametrize(
    "state",
    [created.new_game(3, version="B"), after(crowded_board(spin=2), "0 move e6")],
    ids=["created", "pocket"],
)
def test_random_taps_reloads_and_reconnects_never_show_a_secret_out_of_turn(sharing, state):
    """A turn at the screen is from "I am" until its player is not to act, or the page is lost."""
    (person, table), rng = sharing(state), Random(1)
    page, viewer, done = person.page, mr.SPECTATOR, Counter()
    for _ in range(100):
        before, roll = table.match, rng.random()
        claims = page.locator(".dock .identify")
        if roll < 0.05:
            step, viewer = "reload", mr.SPECTATOR
            page.reload()
        elif roll < 0.09:
            step, viewer = "reconnect", mr.SPECTATOR
            reconnect(page)
            page.evaluate("seen = []")
        elif roll < 0.15:
            step = "escape"
            page.keyboard.press("Escape")
        elif roll < 0.2:
            step = "tap beside"
            page.touchscreen.tap(180, 25)  # the heading, or beside a dialog
        elif roll < 0.7 and claims.count() and not person.sees("dialog"):
            claim = claims.nth(rng.randrange(claims.count()))
            step, viewer = "identify", table.names.index(claim.inner_text().removeprefix("I am "))
            person.click(claim)
            page.wait_for_selector(".deciding")
        else:
            step = "tap"
            person.click(anything_to_tap(person, rng))
        page.wait_for_selector(CAUGHT_UP)
        match = table.match
        if match.outcome:
            break
        # While an action is on its way, its player still has the screen.
        for markup in page.evaluate("[...new Set(seen.splice(0))]"):
            assert secrets_in(markup, match, viewer) == [], step
        if match is not before and viewer not in match.to_act:
            viewer = mr.SPECTATOR
        assert secrets_in(page.content(), match, viewer) == [], step
        done[step] += 1
        done["hidden"] += viewer is mr.SPECTATOR and bool(state.game == "created" or sealed(match))
        done["shown"] += bool(secrets_in(page.content(), match, mr.SPECTATOR))
    assert min(done[s] for s in ("reload", "reconnect", "identify", "hidden")) >= 2, done
    assert done["shown"] or state.game == "pocket"  # so the check can see a secret


def sealed(match):
    return match.state.battle and match.state.battle.pick
