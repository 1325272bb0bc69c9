"""Changed copies of the tuples that a position holds."""

from typing import TypeAlias, TypeVar

T = TypeVar("T")

Cards: TypeAlias = tuple[str, ...]  # always sorted, so that equal piles are equal values


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Return the items with the one at that index replaced."""
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def added(piles: tuple[Cards, ...], seat: int, card: str) -> tuple[Cards, ...]:
    """Return every seat's cards, with one more for this seat."""
    changed, cards = [*piles], [*piles[seat], card]
    cards.sort()
    changed[seat] = tuple(cards)
    return tuple(changed)


def removed(piles: tuple[Cards, ...], seat: int, card: str) -> tuple[Cards, ...]:
    """Return every seat's cards, with one fewer for this seat."""
    changed, cards = [*piles], [*piles[seat]]
    cards.remove(card)
    changed[seat] = tuple(cards)
    return tuple(changed)
