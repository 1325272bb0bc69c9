"""The readings that release 0.3.0 added, as a frontend meets them: refusals, events and routes.

tests/spec checks the rules themselves against the models.
"""

from random import Random

import pytest

import monsterrules as mr
from monsterrules import created, pocket, render
from tests.kit import play, steps, told

ARMED = [["tengu"], ["kraken"], []]


def board_game(players=3, *, options, **facts):
    game = pocket.new_game(players, options=pocket.Options(**options))
    return pocket.edit(game, **{"board_cards": {"a9": "roc"}, **facts})


def card_game(*, options, version="A", **facts):
    game = created.new_game(version=version, options=created.Options(**options))
    return created.edit(game, **facts)


def kinds(events):
    return [(type(event).__name__, event.clause) for event in events]


SHIELDED = {"positions": ["a1", "d2", "e5"], "armies": [[], ["kraken"], ["ogre"]], "protected": [1]}


@pytest.mark.parametrize(
    ("options", "facts", "text", "code", "clause"),
    [
        ({"turning": "straight"}, {"spin": 3}, "0 move f7", "not_straight", "move.orthogonal"),
        ({"turning": "straight"}, {"spin": 3}, "0 move e6", "not_straight", "move.orthogonal"),
        (
            {"tunnel_entry": "on_landing"},
            {"positions": {0: "c4"}, "spin": 2},
            "0 move g8",
            "jumps_midway",
            "tunnel.jump",
        ),
        (
            {"sharing": "battle_only"},
            {"positions": ["a1", "a3", "a2"], "armies": ARMED, "spin": 1},
            "0 move a2",
            "occupied",
            "move.sharing",
        ),
        (
            {"shield": "army"},
            {**SHIELDED, "spin": "take"},
            "0 take kraken",
            "card_protected",
            "trade.armies-only",
        ),
    ],
)
def test_what_only_a_reading_forbids_is_refused_by_its_clause(options, facts, text, code, clause):
    state = board_game(options=options, **facts)
    action, view = mr.parse_action(state, text), mr.view(state, 0)
    assert mr.why_illegal(board_game(options={}, **facts), action) is None
    refusal = mr.why_illegal(state, action)
    assert (refusal.code, refusal.clause) == (f"pocket.{code}", f"pocket.{clause}")
    assert options.keys() <= set(mr.clause(refusal.clause).options)
    assert mr.why_illegal(view, action) == refusal
    if isinstance(action, pocket.Move):
        assert pocket.routes(view, action.to) == ()


def test_a_straight_route_turns_only_after_a_jump():
    view = mr.view(board_game(options={"turning": "straight"}, positions={0: "c5"}, spin=4), 0)
    (route,) = pocket.routes(view, "i7")
    assert [step.space for step in route] == ["c4", "c3", "g7", "h7", "i7"]
    assert mr.preview(view, pocket.Move(0, "i7"))[0].route == route


def test_on_landing_a_route_walks_over_a_mouth_and_jumps_only_last():
    state = board_game(options={"tunnel_entry": "on_landing"}, positions={0: "c4"}, spin=3)
    view = mr.view(state, 0)
    routes = [route for move in view.legal_actions for route in pocket.routes(view, move.to)]
    assert not any(step.jumped for route in routes for step in route[:-1])
    assert {route[-1].space for route in routes if route[-1].jumped} == {"g7", "g3"}
    assert [step.space for step in pocket.routes(view, "c1")[0]] == ["c3", "c2", "c1"]


def test_a_move_that_ends_in_a_tunnel_spins_again_unless_a_battle_can_follow():
    options = {"tunnel_exit": "spin_again"}
    state = board_game(options=options, positions={0: "c4", 2: "g7"}, armies=ARMED, spin=1)
    events = mr.preview(mr.view(state, 0), pocket.Move(0, "g7"))
    assert kinds(events)[1:] == [("SpinsAgain", "pocket.tunnel.last-step")]
    assert str(events[1]) == "Seat 0 comes out of the tunnel, and spins again."
    assert render.text(play(state, "0 move g7")).endswith("Seat 0 to spin.")
    assert play(pocket.edit(state, positions={1: "g7"}), "0 move g7").phase == "challenge"


@pytest.mark.parametrize(
    ("origin", "sentence"),
    [
        ("i1", "Seat 0 transports Seat 2 from i1 to b2."),
        ("b2", "Seat 0 calls Seat 2, who is already on b2."),
    ],
)
def test_a_summons_with_no_battle_is_told_and_drawn(origin, sentence):
    facts = {"positions": ["b1", "e5", origin], "armies": ARMED, "spin": 1}
    state = play(board_game(options={"summons": "anyone"}, **facts), "0 move b2")
    events, after = told(state, "0 challenge 2"), play(state, "0 challenge 2")
    assert kinds(events)[0] == ("Summoned", "pocket.transporter.summons")
    assert (after.positions[2], after.turn, after.battle) == ("b2", 1, None)
    for draw in render.text, render.svg:
        assert sentence in draw(mr.view(after, 1), after=events)
    with pytest.raises(mr.InvalidPositionError, match="armed"):
        pocket.edit(state, positions={2: "b2"}, battle=pocket.Battle(0, 2, "ice"))


def test_edit_refuses_a_step_that_a_reading_leaves_with_no_choice():
    with pytest.raises(mr.InvalidPositionError, match=r"take\.may"):
        board_game(options={"shield": "army"}, **SHIELDED | {"armies": ARMED, "spin": "take"})
    with pytest.raises(mr.InvalidPositionError, match=r"move\.stuck"):
        board_game(options={"sharing": "battle_only"}, positions=["a1", "a2", "b1"], spin=1)


def test_a_resignation_can_open_a_move_or_take_the_last_one_away():
    facts = {"positions": ["a1", "a2", "a2", "b1"], "armies": [*ARMED, []]}
    state = board_game(4, options={"sharing": "battle_only"}, **facts, spin=1)
    assert [move.to for move in mr.legal_actions(state)] == ["a2"]
    assert [move.to for move in mr.legal_actions(play(state, "3 resign"))] == ["a2", "b1"]
    assert play(state, "1 resign").turn == 2


def last_turn(winners):
    """Seat 2 is out with the largest pile, and seat 1 will go out when this turn ends."""
    piles = [[], ["witch", "ghoul"], ["ogre", "harpy", "mummy", "ghost"]]
    facts = {"positions": {2: None}, "armies": [["tengu"], [], []], "victory_piles": piles}
    return board_game(options={"winners": winners}, board_cards={}, spin=1, **facts)


def test_a_game_that_only_those_still_in_could_win_keeps_its_winner_everywhere():
    assert mr.outcome(play(last_turn("anyone"), "0 move e4")).winners == (2,)
    over = play(last_turn("still_in"), "0 move e4")
    assert (over.finalists, mr.outcome(over).winners) == ((0, 1), (1,))
    view = mr.View.from_dict(mr.view(over, 0).to_dict())
    assert mr.outcome(mr.sample_state(view, Random(0))) == mr.outcome(over)
    assert mr.loads(mr.dumps(over), pocket.State) == pocket.edit(over) == over
    assert mr.outcome(pocket.edit(over, finalists=[0])).winners == (0,)
    for state, finalists in (over, [1]), (over, []), (last_turn("still_in"), [0]):
        with pytest.raises(mr.InvalidPositionError, match=r"end\.winner"):
            pocket.edit(state, finalists=finalists)


@pytest.mark.parametrize(("chain", "plays"), [("stack", 5), ("reset", 3)])
def test_a_free_scientist_tells_of_one_more_play(chain, plays):
    options = {"scientist_cost": 0, "scientist_chain": chain}
    state = card_game(options=options, hands={0: ["mad-scientist"]}, plays_left=3)
    assert mr.preview(mr.view(state, 0), created.Scientist(0))[1].plays_left == plays


@pytest.mark.parametrize(
    ("building", "drawn"), [("replace", "[Zombie]"), ("several", "[Mummy+Zombie]")]
)
def test_in_version_a_a_part_can_go_into_a_full_slot(building, drawn):
    facts = {"hands": {0: ["zombie-head"]}, "tables": {0: ["mummy-head"]}}
    state = card_game(options={"mixed_building": building}, **facts)
    discarded = ("Discarded", "created.part.one-per-slot")
    assert (discarded in kinds(told(state, "0 place zombie-head"))) == (building == "replace")
    assert drawn in render.text(play(state, "0 place zombie-head"))
    state = card_game(
        options={"mixed_building": building, "challenge_building": "matching"}, version="B", **facts
    )
    refusal = mr.why_illegal(state, created.Place(0, "zombie-head"))
    assert refusal.clause == "created.part.one-per-slot"


def test_edit_puts_two_parts_in_a_slot_only_under_several():
    tables = {0: ["mummy-head", "zombie-head"]}
    assert card_game(options={"mixed_building": "several"}, hands={0: ["wild"]}, tables=tables)
    with pytest.raises(mr.InvalidPositionError, match="one-per-slot"):
        card_game(options={"mixed_building": "replace"}, hands={0: ["wild"]}, tables=tables)


POCKET_READINGS = {
    "turning": "straight",
    "tunnel_entry": "on_landing",
    "tunnel_exit": "spin_again",
    "sharing": "battle_only",
    "summons": "anyone",
    "shield": "army",
    "winners": "still_in",
}
STARTS = [
    *(
        pocket.new_game(3, card_count=8, options=pocket.Options(**dict(readings)))
        for readings in [*zip(POCKET_READINGS.items()), POCKET_READINGS.items()]
    ),
    created.new_game(3, options=created.Options(scientist_cost=0, stolen_part="hand")),
    created.new_game(3, options=created.Options(mixed_building="replace")),
    created.new_game(3, options=created.Options(mixed_building="several", scientist_cost=0)),
]


@pytest.mark.parametrize("start", STARTS, ids=range(len(STARTS)))
def test_in_a_random_game_a_view_gives_what_the_state_does(start):
    rng, seen, edit = Random(0), [], getattr(mr, start.game).edit
    for number, (state, action) in enumerate(steps(start, rng, most=200, resigning=0.003)):
        view, events = mr.view(state, 0), mr.events(state, action, 0)
        assert edit(state) == state
        assert mr.view(mr.sample_state(view, rng, events=seen), 0) == view
        if action.seat == 0:
            foreseen = mr.preview(view, action)
            assert foreseen == events[: len(foreseen)]
        if isinstance(action, pocket.Move):
            assert pocket.routes(view, action.to)[0] == events[0].route
        if number % 10 == 0:
            assert render.svg(view, after=seen, destinations=True).endswith("</svg>")
        seen += events


def test_walking_over_a_mouth_is_refused_as_falling_in():
    facts, over = {"positions": {0: "c4"}, "spin": 2}, pocket.Move(0, "c2")
    assert mr.why_illegal(board_game(options={"tunnel_entry": "optional"}, **facts), over) is None
    assert mr.why_illegal(board_game(options={}, **facts), over).code == "pocket.falls_in"
