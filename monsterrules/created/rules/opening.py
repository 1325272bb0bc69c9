"""The position before the deal, and the checks on a set-up."""

from typing import get_args

from monsterrules.common.checks import check_int, check_one_of, check_type
from monsterrules.common.errors import InvalidSetupError
from monsterrules.created.clauses import implements
from monsterrules.created.components.cards import Deck
from monsterrules.created.options import Options
from monsterrules.created.rules.position import MAX_HAND_SIZE, Position, Version, setup_for

MAX_PLAYERS = 6


@implements("created.setup.players", "created.turn.order")
def opening(
    players: int, version: Version, dealer: int | None, hand_size: int, options: Options, deck: Deck
) -> Position:
    """Check the arguments of `new_game`, and return the position before the deal."""
    players = check_int(players, "The number of players", InvalidSetupError, 2, MAX_PLAYERS)
    last = players - 1
    dealer = last if dealer is None else check_int(dealer, "The dealer", InvalidSetupError, 0, last)
    setup = setup_for(
        players,
        check_one_of(version, get_args(Version), "The version", InvalidSetupError),
        check_int(hand_size, "hand_size", InvalidSetupError, 1, MAX_HAND_SIZE),
        check_type(options, Options, "options", InvalidSetupError),
        check_type(deck, Deck, "deck", InvalidSetupError),
    )
    if len(setup.cards) < (needed := setup.hand_size * players + 2):
        raise InvalidSetupError(
            f"{players} players need a deck of {needed} cards, and this one has "
            f"{len(setup.cards)}. [created.setup.players]"
        )
    nothing = ((),) * players
    draws = tuple(setup.draws.values())
    return Position(setup, "setup", (dealer + 1) % players, nothing, nothing, setup.cards, draws)
