"""From a view back to a position, with its secrets made up."""

from itertools import islice
from random import Random

from monsterrules.core.edit_keywords import require
from monsterrules.core.errors import InvalidSetupError
from monsterrules.created.positions.editing import Edits, edited, rest_of_deck, with_top
from monsterrules.created.rules.opening import opening
from monsterrules.created.rules.position import Position
from monsterrules.created.view import View

_SHOWN = [key for key in Edits.__annotations__ if key not in ("hands", "draw_pile", "reason")]


def sample(view: View, rng: Random, remembered: object) -> Position:
    if remembered is not None:
        raise InvalidSetupError("deck= is for pocket. A view of created holds its own deck.")
    start = opening(view.players, view.version, None, view.hand_size, view.options, view.deck)
    unseen = list(rest_of_deck(start.setup.cards, view.hand, view.discards, *view.tables))
    hidden = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
    require(
        min(hidden, default=0) >= 0 and sum(hidden) <= len(unseen),
        "created.deck.parts",
        "The view's hand sizes do not fit its deck.",
    )
    cards = iter(rng.sample(unseen, sum(hidden)))
    hands = [
        view.hand if seat == view.seat else list(islice(cards, size))
        for seat, size in enumerate(hidden)
    ]
    facts = with_top({key: getattr(view, key) for key in _SHOWN}, view.top_discard)
    return edited(start, facts | {"hands": hands, "reason": view.outcome and view.outcome.reason})
