"""The table under the readings that change what it must draw or say."""

from random import Random

import attrs
import pytest

import monsterrules as mr
from monsterrules import created, pocket
from tests.web.hosts import played, until
from tests.web.person import PHONE, READY, check_fits, expect
from tests.web.scenes import after, board, cards

pytestmark = pytest.mark.browser

READINGS = [
    (pocket, "turning", "straight"),
    (pocket, "tunnel_entry", "on_landing"),
    (pocket, "tunnel_exit", "spin_again"),
    (pocket, "sharing", "battle_only"),
    (pocket, "summons", "anyone"),
    (pocket, "shield", "army"),
    (pocket, "winners", "still_in"),
    (created, "scientist_cost", 0),
    (created, "mixed_building", "replace"),
    (created, "mixed_building", "several"),
]


def reading(game, **changes):
    return attrs.evolve(game.RECOMMENDED, **changes)


@pytest.mark.parametrize(
    ("game", "name", "value"), READINGS, ids=[f"{name}={value}" for _, name, value in READINGS]
)
def test_a_game_is_played_to_its_end_with_just_the_legal_choices_lit(
    visit, host, game, name, value
):
    short = {"card_count": 4} if game is pocket else {}
    state = game.new_game(options=reading(game, **{name: value}), **short)
    table, rng = host.open(state, bots=[None, "heuristic"]), Random(0)
    person = visit(host.url).sit(table.tokens[0])
    page = person.page
    expect(page.locator(".house-rules")).to_contain_text(game.Options.readings()[name][value])
    while page.wait_for_selector(READY) and not person.sees("dialog.ending"):
        choices = [c for c in mr.choices(table.match.view(0)) if c.verb != "challenge"]
        lit = page.locator(".live:not(.rival)").evaluate_all(
            "all => all.map(({ dataset: d }) => d.space ?? d.card ?? d.target)"
        )
        if table.match.state.phase != "challenge":
            assert set(lit) == {n for c in choices for n in (c.space or c.target, c.card)} - {None}
        person.decide(rng)
    outcome = table.match.outcome
    assert outcome.reason in (mr.Reason.ARMIES_SPENT, mr.Reason.MONSTER_BUILT)
    winners = page.locator(".scores .winner strong")
    assert sorted(winners.all_inner_texts()) == [table.names[seat] for seat in outcome.winners]


def test_a_transporter_that_brings_an_unarmed_rival_promises_no_battle(seated):
    scene = {"positions": ["h7", "e6"], "armies": [["tengu"], []], "spin": 1}
    person, _ = seated(board(2, reading(pocket, summons="anyone"), **scene), PHONE)
    assert not person.sees(".fight")
    person.click("[data-space=h8]")
    person.press("Go to h8")
    person.press("Fetch Bob, with no battle")
    expect(person.page.locator(".log")).to_contain_text("Ann transports Bob")


def test_a_move_that_ends_in_a_tunnel_says_that_it_spins_again(seated):
    options = reading(pocket, tunnel_exit="spin_again")
    person, _ = seated(board(2, options, spin=1, positions=["c2", "e6"]), PHONE)
    person.click("[data-space=g7]")
    person.press("Go to g7 by tunnel and spin again")
    expect(person.page.locator(".deciding .log")).to_contain_text("spins again")


def test_a_shielded_army_says_why_it_cannot_be_taken_from(seated):
    scene = {"positions": ["e4", "b6", "c4"], "protected": [1], "spin": "take"}
    person, _ = seated(board(3, reading(pocket, shield="army"), **scene), PHONE)
    person.click("[data-target=zombie]")
    person.press("Why can\u2019t I take it?")
    expect(person.page.locator(".dock")).to_contain_text("while Bob is protected")


def test_a_win_with_fewer_cards_is_explained_by_the_house_rule(seated):
    scene = {
        "positions": ["e4", "e6", None],
        "armies": [["tengu"], ["zombie"], []],
        "victory_piles": [[], [], ["medusa", "triton", "witch", "harpy"]],
        "board_cards": {},
        "spin": 2,
    }
    state = board(3, reading(pocket, winners="still_in"), **scene)
    person, _ = seated(after(state, "0 move e6", "0 challenge 1", "1 pick zombie"))
    person.play_to_the_end(Random(0))
    expect(person.page.locator("dialog h2")).to_have_text("You win!")
    expect(person.page.locator("dialog")).to_contain_text("Only a player who was still in")


def test_a_second_part_for_a_slot_is_shown_and_can_be_stolen(seated):
    tables = [[], ["mummy-body", "vampire-head", "zombie-head"]]
    state = cards(2, tables=tables, options=reading(created, mixed_building="several"))
    person, table = seated(state, PHONE)
    expect(person.page.locator(".score")).to_have_text(["0/6", "2/6"])
    check_fits(person.page)
    for tapped in "card=igor-head", "target=zombie-head":
        person.click(f"[data-{tapped}]")
    person.press("Steal Bob")
    assert until(lambda: played(table)) == ["0 igor zombie-head"]


def test_a_free_mad_scientist_leaves_three_plays(seated):
    person, _ = seated(cards(options=reading(created, scientist_cost=0)))
    person.click("[data-card=mad-scientist]")
    person.click(".dock .primary")
    expect(person.page.locator(".deciding .dock h2")).to_have_text("Your turn: 3 cards to play")
