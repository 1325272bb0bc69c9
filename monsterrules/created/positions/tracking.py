"""What a viewer who has followed the game knows of the rivals' hands."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from monsterrules.common.tuples import Cards
from monsterrules.core.edit_keywords import require
from monsterrules.core.events import Corrected, Event
from monsterrules.created.events import Discarded, Drew, Placed, Reshuffled, Stole


def known_hands(
    events: Sequence[Event], unseen: Cards, hidden: Sequence[int], rng: Random
) -> list[list[str]]:
    """By seat, cards that must be in the hidden hands, whose sizes are given.

    A part that was stolen into a hand is there until it is played. An unseen card that the last
    reshuffle left out was in a hand then, and is dealt to a rival who may still hold it.
    """
    hands: list[list[str]] = [[] for _ in hidden]
    if not events:
        return hands
    pile: Counter[str] | None = None  # all that the draw pile may hold, since a reshuffle
    newer = [0] * len(hidden)  # in each hand, the fewest unknown cards that came after it
    for event in events:
        if isinstance(event, Corrected):
            hands, pile = [[] for _ in hidden], None
        elif isinstance(event, Reshuffled):
            pile, newer = Counter(event.cards), [0] * len(hidden)
        elif isinstance(event, Drew | Stole | Placed | Discarded):
            _require_consistent(event.seat in range(len(hidden)))
            _follow(event, hands[event.seat], newer, pile)
    hands = [hand if size else [] for hand, size in zip(hands, hidden, strict=True)]
    located = Counter(card for hand in hands for card in hand)
    _require_consistent(located <= Counter(unseen))
    _require_consistent(all(len(hand) <= size for hand, size in zip(hands, hidden, strict=True)))
    if pile is not None:
        held = list((Counter(unseen) - located - pile).elements())
        room = [s for s, size in enumerate(hidden) for _ in range(size - len(hands[s]) - newer[s])]
        _require_consistent(len(held) <= len(room))
        for card, seat in zip(held, rng.sample(room, len(held)), strict=True):
            hands[seat].append(card)
    return hands


def _follow(
    event: Drew | Stole | Placed | Discarded,
    hand: list[str],
    newer: list[int],
    pile: Counter[str] | None,
) -> None:
    match event:
        case Drew(seat, None):
            newer[seat] += 1
        case Drew(_, str(card)):
            hand.append(card)
            if pile:
                pile[card] = max(pile[card] - 1, 0)
        case Stole(_, part, _, "hand"):
            hand.append(part)
        case Placed(seat, card) | Discarded(seat, card, "hand"):
            if card in hand:
                hand.remove(card)
            elif pile and pile[card] and newer[seat]:
                newer[seat] -= 1


def _require_consistent(holds: bool) -> None:
    require(
        holds,
        "created.secret.hands",
        "The events do not lead to this view. Give them in order, up to the view.",
    )
