"""Warrior cards and decks."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Any, Final

from attrs import field, frozen

from monsterrules.common.checks import Error, check_list, check_name, check_one_of, check_type
from monsterrules.common.errors import InvalidSetupError, NotFoundError
from monsterrules.common.frozen_map import FrozenMap
from monsterrules.common.limits import MAX_CARDS, MAX_NAME_LENGTH
from monsterrules.common.words import as_name, printable, quote, without_selectors
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.board import TERRITORIES, Territory


class Rating(IntEnum):
    """A warrior's strength in one territory. Ratings compare, and print as their word.

    >>> print(pocket.Rating("strong"), pocket.Rating.STRONG > pocket.Rating.NORMAL)
    strong True
    """

    WEAK = 1
    NORMAL = 2
    STRONG = 3
    SUPERPOWER = 4

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def _missing_(cls, value: object) -> "Rating":
        return to_rating(value)


RATINGS: Mapping[str, Rating] = {str(rating): rating for rating in Rating}
UNKNOWN: Final = "?"


def to_rating(value: object, error: Error = InvalidSetupError) -> Rating:
    """Return the `Rating` that a member or its word means, or raise `error`."""
    if isinstance(value, Rating):
        return value
    return RATINGS[check_one_of(value, RATINGS, "A rating", error)]


def _to_rating(value: Rating | str | None) -> Rating | None:
    is_unknown = value is None or (isinstance(value, str) and value == UNKNOWN)
    return None if is_unknown else to_rating(value)


def _to_title(value: str) -> str:
    check_name(value, "A card's title", InvalidSetupError)
    title = unicodedata.normalize("NFC", printable(value))
    if len(title) > MAX_NAME_LENGTH:
        raise InvalidSetupError(f"The title {quote(title)} is over {MAX_NAME_LENGTH} characters.")
    return title


@frozen
class Card:
    """A warrior card: its printed title, and its rating in each territory.

    A rating is given as a `Rating` or its word. One that you have not read yet is None or ``"?"``,
    and chance gives it when the card fights.

    :raises InvalidSetupError: If the title has no letter or digit, or a rating is none of these.

    >>> yeti = pocket.Card("The Yeti", "weak", "normal", "superpower", "?")
    >>> yeti.name, str(yeti.rating("ice")), yeti.rating("city")
    ('the-yeti', 'superpower', None)
    """

    title: str = field(converter=_to_title)
    """The name as it is printed, such as ``Spring-Heeled Jack``."""
    volcano: Rating | None = field(converter=_to_rating)
    """Its rating in the volcano, or None if that is unknown."""
    swamp: Rating | None = field(converter=_to_rating)
    """Its rating in the swamp, or None if that is unknown."""
    ice: Rating | None = field(converter=_to_rating)
    """Its rating in the ice, or None if that is unknown."""
    city: Rating | None = field(converter=_to_rating)
    """Its rating in the city, or None if that is unknown."""

    @property
    def name(self) -> str:
        """The name by which actions, states and views know the card: ``spring-heeled-jack``."""
        return check_name(self.title, "A card's title", InvalidSetupError)

    @implements("pocket.card.ratings", "pocket.card.unknown")
    def rating(self, territory: Territory) -> Rating | None:
        """Return the card's rating in a territory, or None if your own deck leaves it unknown.

        :raises InvalidSetupError: If there is no such territory.

        Rules:
            - pocket.card.ratings: A warrior's ratings
            - pocket.card.unknown: Unknown ratings
        """
        name = check_one_of(territory, TERRITORIES, "A territory", InvalidSetupError)
        rating: Rating | None = getattr(self, name)
        return rating

    def _rated(self, territory: Territory, rating: Rating | None) -> "Card":
        ratings = (rating if t == territory else self.rating(t) for t in TERRITORIES)
        return Card(self.title, *ratings)


def _to_cards(value: Iterable[Card]) -> tuple[Card, ...]:
    cards = check_list(value, "A deck's cards", InvalidSetupError)
    if not 1 <= len(cards) <= MAX_CARDS:
        raise InvalidSetupError(f"A deck has from 1 to {MAX_CARDS:,} cards, not {len(cards):,}.")
    return tuple(check_type(card, Card, "A deck's card", InvalidSetupError) for card in cards)


@frozen(repr=False, cache_hash=True)
class Deck:
    """The warrior cards in the box, which have distinct names. `DECK` is the default one.

    ``deck[name]`` finds a card or raises `KeyError`, and ``in``, ``len`` and iteration work too. A
    deck holds every rating, so it stays with the host.

    :raises InvalidSetupError: If there is no card, or two have one name.

    >>> deck = pocket.Deck(card for card in pocket.DECK if card.ice == pocket.Rating.SUPERPOWER)
    >>> len(deck), deck["baba-yaga"].title
    (6, 'Baba Yaga')
    """

    cards: tuple[Card, ...] = field(converter=_to_cards)
    """The cards, in order. By default the first ones are the leaders."""
    _by_name: Mapping[str, Card] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        by_name: dict[str, Card] = {}
        for card in self.cards:
            if (name := card.name) in by_name:
                raise InvalidSetupError(f"Two cards have the name {quote(name)}.")
            by_name[name] = card
        object.__setattr__(self, "_by_name", FrozenMap(by_name))

    def __getitem__(self, name: str) -> Card:
        if type(name) is str and name in self._by_name:  # as in every battle
            return self._by_name[name]
        if (key := as_name(self._as_titled(name)) or "") not in self._by_name:
            raise NotFoundError(f"The deck has no card {quote(name)}.")
        return self._by_name[key]

    def __contains__(self, item: object) -> bool:
        if isinstance(item, str):
            return as_name(self._as_titled(item)) in self._by_name
        return item in self.cards

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __repr__(self) -> str:
        return f"<pocket.Deck: {len(self)} cards>"

    def __reduce__(self) -> tuple[object, ...]:
        return Deck, (self.cards,)

    def unrated(self) -> "Deck":
        """Return the same cards with every rating unknown, so that there is nothing to memorise.

        Chance then gives a card's ratings when it fights, afresh in each game.

        >>> pocket.DECK.unrated()["hydra"].rating("swamp") is None
        True
        """
        return Deck(Card(card.title, None, None, None, None) for card in self)

    @staticmethod
    def _of(by_name: Mapping[str, Card]) -> "Deck":
        """A deck of cards that have been checked and named already, as a sampler's have."""
        deck: Any = object.__new__(Deck)
        deck.__setstate__({"cards": tuple(by_name.values()), "_by_name": FrozenMap(by_name)})
        return deck  # type: ignore[no-any-return]

    def _as_titled(self, text: str) -> str:
        """Return the text without its emoji selectors, if `parse_deck` left that as a title."""
        name = as_name(text)
        if name is None or name == text or name in self._by_name:
            return text
        title = without_selectors(text)
        return title if title != text and any(card.title == title for card in self) else text

    def _with(self, *rated: Card) -> "Deck":
        """The deck with these cards in place of those of the same names."""
        return Deck._of({**self._by_name, **{card.name: card for card in rated}})

    def _titles(self) -> FrozenMap[str, str]:
        """Return the titles by name, sorted: even a deck's order could hint at its ratings."""
        return FrozenMap({name: self._by_name[name].title for name in sorted(self._by_name)})


def is_fully_rated(deck: Deck) -> bool:
    """Return whether the deck leaves no rating unknown."""
    return all(card.rating(territory) for card in deck for territory in TERRITORIES)
