"""When a spin costs a turn, an event says what was spun and why."""

import pytest

import monsterrules as mr
from monsterrules import pocket

CORNERED = {"positions": ["a1", "a2", "b1"]}
SHELTERED = {"positions": {1: "d2"}, "armies": {1: ["kraken"]}, "protected": [1]}
# Four dead ends. The one at a4 is behind a force field.
CROSS = pocket.parse_board(
    """
    .  .  .  .  So .  .  .
    .  .  .  .  Sf .  .  .
    .  .  .  .  St .  .  .
    I  If It Io *  Nt Nf No
    .  .  .  .  Vt .  .  .
    .  .  .  .  Vf .  .  .
    .  .  .  .  Vo .  .  .
    """
)


@pytest.mark.parametrize(
    ("options", "facts", "spin", "cause", "why"),
    [
        ({"turning": "straight"}, {}, 5, "move.orthogonal", "moves must go straight"),
        ({"blocking": "all_leaders"}, CORNERED, 2, "move.blocking", "a rival is in the way"),
        ({"sharing": "battle_only"}, CORNERED, 1, "move.sharing", "cannot be challenged"),
        ({}, {}, "give", "give.must", "no card to give"),
        ({}, {}, "take", "take.may", "no rival has a card"),
        ({"shield": "army"}, SHELTERED, "take", "trade.armies-only", "force field"),
    ],
)
def test_a_lost_turn_is_explained(options, facts, spin, cause, why):
    game = pocket.new_game(3, options=pocket.Options(**options))
    state = pocket.edit(game, board_cards={"a9": "roc"}, **facts)
    _, stuck, *_ = mr.events(state, pocket.Spin(spin), mr.SPECTATOR)
    assert (stuck.seat, stuck.spin, stuck.cause) == (0, spin, f"pocket.{cause}")
    said = stuck.describe(["Ann", "Bob", "Cy"])
    assert said.startswith(f"Ann spun {spin} and loses the turn. ")
    assert why in said.lower()


@pytest.mark.parametrize(
    ("space", "spin", "cause"), [("a4", 1, "move.exact"), ("e4", 5, "move.backtracking")]
)
def test_a_dead_end_can_cost_a_turn(space, spin, cause):
    options = pocket.Options(backtracking="no_reverse", tunnel_entry="on_landing")
    game = pocket.new_game(board=CROSS, card_count=1, options=options)
    state = pocket.edit(game, positions={0: space}, armies=[["roc"], ["ogre"]])
    assert mr.events(state, pocket.Spin(spin), 0)[1].cause == f"pocket.{cause}"
