"""Reading a correction: "THING [from PLACE] to PLACE", one or several."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeAlias

from monsterrules.cli.referee.entries import EntryError, pieces
from monsterrules.common.sentences.catalogue import N_
from monsterrules.common.words import printable
from monsterrules.loose_typing.names import Name
from monsterrules.loose_typing.reading import Leniency, Reader
from monsterrules.words.narrator import GameFormatter

# A thing or a place: its kind, and its name or seat if there are several of that kind.
Item: TypeAlias = tuple[str, int | str | None]
# Items, each with the names that must all be said for it.
Named: TypeAlias = list[tuple[Item, Sequence[Name]]]
# A thing, where it is if that was said, and where it goes.
Transfer: TypeAlias = tuple[Item, Item | None, Item]

_LENIENCIES: tuple[Leniency, ...] = ("whole", "short")


def word(text: str, *aliases: str) -> Name:
    """Return a name for a word that only corrections use, such as "pile" or "turn"."""
    return Name(text, text, text, aliases)


def read_transfers(
    reader: Reader, line: str, things: Named, places: Named, formatter: GameFormatter
) -> Iterator[Transfer]:
    """Yield what each part of a correction moves, and where to."""
    for piece in pieces(line):
        terms = [term for term in reader.lexicon.terms(piece) if term not in ("is", "s")]
        tries = (set(_moves(reader, terms, things, places, how)) for how in _LENIENCIES)
        moves = next(filter(None, tries), set())
        if len(moves) != 1:
            unclear = N_("'{text}' does not name just one thing and one place.")
            raise EntryError(formatter.gettext(unclear, text=printable(piece)))
        yield moves.pop()


def _moves(
    reader: Reader, terms: list[str], things: Named, places: Named, how: Leniency
) -> Iterator[Transfer]:
    for cut in range(1, min(len(terms), 8)):
        rest = terms[cut:]
        for thing in reader.which(terms[:cut], things, how):
            if "from" in terms[:cut]:
                return
            if rest[0] != "from":
                yield from ((thing, None, to) for to in reader.which(rest, places, how))
            elif "to" in rest:
                end = rest.index("to")
                origins = reader.which(rest[1:end], places, how)
                yield from product([thing], origins, reader.which(rest[end:], places, how))
