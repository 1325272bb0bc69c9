"""The table of games, and what can be done with a state or a view of either through it."""

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from monsterrules.common.frozen_map import FrozenMap
from monsterrules.core.events import Event
from monsterrules.core.game import Game
from monsterrules.core.state import AnyState, S
from monsterrules.core.view import AnyView
from monsterrules.created.game import GAME as CREATED
from monsterrules.pocket.game import GAME as POCKET

GAMES: Final[Mapping[str, Game]] = FrozenMap(pocket=POCKET, created=CREATED)
"""The two games by name, each as a `Game`."""

# For the packages that may not use a `Game`'s underscored fields.
GAME_RULEBOOKS: Final = {name: GAMES[name]._rulebook for name in sorted(GAMES)}
SAVED_POSITIONS: Final = {name: game._saved_position for name, game in GAMES.items()}


def sample(view: AnyView, rng: Random, deck: object, events: Sequence[Event]) -> Any:
    """Return a random state that has this view, as `sample_state` does."""
    game = GAMES[view.game]
    return game.state(game._sample(view, rng, deck, events))


def state_with_view(view: AnyView) -> AnyState:
    """Return some state that has this view. It answers rightly whatever no secret bears on."""
    state: AnyState = sample(view, Random(0), None, ())
    return state


def position_data(state: AnyState) -> dict[str, object]:
    """Return the state's position as a save has it."""
    from monsterrules.core import json_data

    return json_data.to_dict(SAVED_POSITIONS[state.game].of(state))


def position_json(state: AnyState) -> str:
    """Return the state's `position_data` as one line of JSON."""
    return json.dumps(position_data(state), ensure_ascii=False)


def with_position(state: S, data: object) -> S:
    """Return a state with the same settings, in the position that `position_data` gave."""
    from monsterrules.core import json_data

    saved = json_data.read(data, SAVED_POSITIONS[state.game])
    edited: S = GAMES[state.game].edit(saved.to_edit(state), saved.keywords())
    return edited
