"""Every move on the bundled board: each origin, spin, way of moving and set of protected fields."""

from itertools import combinations, product

import pytest

import monsterrules as mr
from monsterrules import pocket
from tests.harness.lockstep import Pair
from tests.spec.pocket import bridge, model
from tests.spec.pocket.model.moving import destinations
from tests.spec.pocket.model.routes import Movement

BOARD, FIELDS = pocket.BOARD, pocket.BOARD.names("field")
MOVEMENTS = [Movement(*values) for values in product(*map(model.OPTIONS.get, Movement._fields))]
SPINS = [pocket.Spin(number) for number in range(1, 7)]


def positions(game, origin):
    """Seat 0 on a space, with protected rivals on up to three fields and the rest on the start."""
    for count in range(4):
        for fields in combinations([field for field in FIELDS if field != origin], count):
            spaces = [origin, *fields, *[BOARD.start] * (3 - count)]
            yield pocket.edit(game, positions=spaces, protected=range(1, count + 1))


@pytest.mark.exhaustive
@pytest.mark.parametrize("movement", MOVEMENTS, ids=lambda movement: "-".join(map(str, movement)))
def test_every_move_on_the_bundled_board_is_the_models(movement):
    games = [
        pocket.new_game(4, options=pocket.Options(**movement._asdict(), blocking=blocking))
        for blocking in model.OPTIONS["blocking"]
    ]
    checked = 0
    for origin, game in product(BOARD.spaces, games):
        for state in positions(game, origin):
            position = bridge.to_model(state)
            for spin in SPINS:
                after, position.spin = mr.apply(state, spin), spin.result
                listed = {move.to for move in mr.legal_actions(after) if after.phase == "move"}
                assert listed.isdisjoint(FIELDS)
                if not state.protected:
                    tried = [pocket.Move(0, to) for to in (*listed, *FIELDS)]
                    assert {move.to for move in tried if not mr.why_illegal(after, move)} == listed
                if listed != set(destinations(position)):  # the harness names the clause
                    Pair.of(bridge, state).play(str(spin)).check_actions()
                    pytest.fail(f"The moves differ after '{spin}' in:\n{state}")
                checked += 1
    assert checked == (77 * 15 + 4 * 8) * len(games) * len(SPINS)
