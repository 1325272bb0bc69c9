"""Reading the keyword arguments of a game's `edit`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Sized
from typing import Any, TypeVar

from monsterrules.common.checks import check_int, check_list, check_name, check_one_of
from monsterrules.common.errors import Detail, InvalidPositionError
from monsterrules.common.tuples import Cards
from monsterrules.common.words import listed, quote
from monsterrules.core.actors import Seat

T = TypeVar("T")

CardsBySeat = Sequence[Iterable[str]] | Mapping[Seat, Iterable[str]]


def require(holds: object, clause: str, sentence: str, **details: Detail) -> None:
    """Refuse a position that breaks a clause. The details fill the sentence's placeholders."""
    if holds:
        return
    seat = {"seat": f"Seat {details['seat']}"} if "seat" in details else {}
    message = sentence.format_map(details | seat) if details else sentence
    error = InvalidPositionError(f"{message} [{clause}]")
    error.clause, error.sentence, error.details = clause, sentence, details
    raise error


def require_seats(players: int, seats: Iterable[Seat], *by_seat: Sized) -> None:
    """Refuse a seat that the game lacks, and a list by seat that is too long or too short."""
    if not set(seats) <= set(range(players)) or set(map(len, by_seat)) != {players}:
        raise InvalidPositionError(f"Its seats are not those of a game for {players}.")


class Changes:
    """The keywords given to `edit`. Each method returns a key's new value, checked, or its old."""

    def __init__(self, given: Mapping[str, Any], known: Collection[str], players: int) -> None:
        if unknown := [key for key in given if key not in known]:
            raise InvalidPositionError(
                f"edit cannot change {quote(unknown[0])}. It takes {listed(known)}."
            )
        self.given = given
        self.players = players

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def value(self, key: str, old: T, read: Callable[[Any, str], T]) -> T:
        return read(self.given[key], key) if key in self.given else old

    def optional(self, key: str, old: T | None, read: Callable[[Any, str], T]) -> T | None:
        return None if self.given.get(key, old) is None else self.value(key, old, read)

    def word(self, key: str, old: T, valid: Collection[T]) -> T:
        return check_one_of(self.given.get(key, old), valid, key, InvalidPositionError)

    def count(self, key: str, old: int, most: int) -> int:
        return check_int(self.given.get(key, old), key, InvalidPositionError, 0, most)

    def by_seat(self, key: str, old: tuple[T, ...], read: Callable[[Any, str], T]) -> tuple[T, ...]:
        """Read a key that has a value for every seat, or a mapping with those of some seats."""
        given = self.given.get(key, {})
        if not isinstance(given, Mapping):
            given = dict(enumerate(check_list(given, key, InvalidPositionError)))
            if len(given) != self.players:
                raise InvalidPositionError(
                    f"{key} needs an entry for each of {self.players} seats, and has {len(given)}."
                )
        new = list(old)
        for seat, value in given.items():
            index = self.seat(seat, f"A seat in {key}")
            new[index] = read(value, f"{key}[{index}]")
        return tuple(new)

    def seat(self, value: object, what: str) -> Seat:
        return check_int(value, what, InvalidPositionError, 0, self.players - 1)

    def seats(self, value: object, what: str) -> tuple[Seat, ...]:
        """Read a list of seats, in the order given and without repeats."""
        items = check_list(value, what, InvalidPositionError)
        return tuple(dict.fromkeys(self.seat(item, f"A seat in {what}") for item in items))

    def seat_set(self, value: object, what: str) -> tuple[Seat, ...]:
        return tuple(sorted(self.seats(value, what)))


def read_word(valid: Sequence[T]) -> Callable[[object, str], T]:
    return lambda value, what: check_one_of(value, valid, what, InvalidPositionError)


def read_name(value: object, what: str) -> str:
    return check_name(value, what, InvalidPositionError)


def read_pile(value: object, what: str) -> tuple[str, ...]:
    """Read a list of cards, in the order given."""
    items = check_list(value, what, InvalidPositionError)
    return tuple([read_name(item, f"A card in {what}") for item in items])


def read_cards(value: object, what: str) -> Cards:
    return tuple(sorted(read_pile(value, what)))
