"""The format versions that saves and records share, and every migration from an earlier one.

Version 1 is release 0.1.0's, and so on to version 4, which is 0.4.0's. A new setting, option or
reading needs no new version, as long as its default is what games did before it.
"""

from collections.abc import Mapping
from typing import Any, Final

from monsterrules import pocket
from monsterrules.common.checks import check_int
from monsterrules.common.errors import FormatError
from monsterrules.core.state import AnyState
from monsterrules.games import position_data, with_position
from monsterrules.pocket.rules.opening import usual_card_count

NEWEST: Final = 4

# Up to version 3, an option that was left out had the default of its day.
_OPTIONS_BEFORE_4: Final = {"created": {"challenge_building": "matching", "spite_steals": "never"}}

# What every version's saves have. A save without one of these is damaged, not old.
ALWAYS_SAVED: Final = {
    "pocket": ("leaders", "options", "spinner", "board", "deck"),
    "created": (
        *("players", "version", "options"),
        *("monsters", "igors_per_slot", "wilds", "scientists"),
    ),
}
_SAVED_SINCE_4: Final = {"pocket": ("players", "card_count"), "created": ("hand_size",)}


def check_version(version: Any, what: str) -> int:
    """Return the version of a save or a record, if this release can read it."""
    is_whole = isinstance(version, float) and version.is_integer()  # as Godot writes it
    number = check_int(
        int(version) if is_whole else version, f"The {what}'s format version", FormatError, 1
    )
    if number > NEWEST:
        raise FormatError(
            f"The {what} has format version {number}, which is newer than this library's "
            f"({NEWEST}). Upgrade monsterrules to read it."
        )
    return number


def implied_options(game: str, version: int) -> Mapping[str, str]:
    """Return what a version means by leaving out an option, where that is not today's default."""
    return _OPTIONS_BEFORE_4.get(game, {}) if version < 4 else {}


def migrate_setup(setup: dict[str, Any], game: str, version: int) -> dict[str, Any]:
    """Return a save's ``setup`` as the newest version has it."""
    for key in ALWAYS_SAVED[game] + (_SAVED_SINCE_4[game] if version >= 4 else ()):
        if key not in setup:
            raise FormatError(f"$.setup.{key} is missing.")
    if isinstance(setup["options"], dict):
        setup = setup | {"options": {**implied_options(game, version), **setup["options"]}}
    if version < 4 and game == "pocket" and isinstance(setup["leaders"], list):
        # One card fits any board and deck. `migrate_state` finds the true number.
        setup = setup | {"players": len(setup["leaders"]), "card_count": 1}
    return setup


def migrate_state(state: AnyState, version: int) -> AnyState:
    """Return a stored position with the settings that its version did not keep.

    Up to version 3, the board game's number of cards is known only from the cards in the position.
    Leaders were listed even if nobody had chosen them.
    """
    if version >= 4 or not isinstance(state, pocket.State):
        return state
    piles = state.board_cards, *state.armies, *state.victory_piles
    count = min(state.cards_to_lay + sum(map(len, piles)), len(state.board.names("plain")))
    first_cards = tuple(card.name for card in state.deck.cards[: state.players])
    settings = state.settings.replace(
        card_count=None if count == usual_card_count(state.players) else max(count, 1),
        leaders=None if state.leaders == first_cards else state.settings.leaders,
    )
    return with_position(settings.new_game(), position_data(state))
