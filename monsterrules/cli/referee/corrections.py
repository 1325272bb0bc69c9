"""Reading a correction: "THING [from PLACE] to PLACE", one or several."""

from collections.abc import Iterator
from typing import Any

from monsterrules import AnyState
from monsterrules.cli.referee.entries import Misfit, Named, pieces
from monsterrules.common.words import printable
from monsterrules.loose_typing.reading import Leniency, Reader
from monsterrules.narrator import GameFormatter

_LENIENCIES: tuple[Leniency, ...] = ("whole", "short")


def changes(
    game: Any, state: AnyState, reader: Reader, line: str, formatter: GameFormatter
) -> dict[str, Any]:
    """The keywords for `Match.correct`. Together they need only leave a possible position."""
    things, places = game.things(state, reader), game.places(state, reader)
    found: dict[str, Any] = {}
    for piece in pieces(line):
        terms = [term for term in reader.lexicon.terms(piece) if term not in ("is", "s")]
        tries = (set(_moves(reader, terms, things, places, how)) for how in _LENIENCIES)
        moves = next(filter(None, tries), set())
        if len(moves) != 1:
            raise Misfit(
                formatter.gettext(
                    "'{text}' does not name just one thing and one place.", text=printable(piece)
                )
            )
        game.move(state, found, *moves.pop(), formatter)
    return found


def _moves(
    reader: Reader, terms: list[str], things: Named, places: Named, how: Leniency
) -> Iterator[tuple[object, object, object]]:
    for cut in range(1, min(len(terms), 8)):
        rest = terms[cut:]
        for thing in reader.which(terms[:cut], things, how):
            if "from" in terms[:cut]:
                return
            if rest[0] != "from":
                yield from ((thing, None, to) for to in reader.which(rest, places, how))
            elif "to" in rest:
                said = rest.index("to")
                for origin in reader.which(rest[1:said], places, how):
                    yield from (
                        (thing, origin, to) for to in reader.which(rest[said:], places, how)
                    )
