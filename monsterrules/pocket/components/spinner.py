"""The spinner: a sequence of equal sectors."""

import re
from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from monsterrules.common.checks import check_list, check_one_of
from monsterrules.common.errors import FormatError, InvalidSetupError
from monsterrules.common.limits import MAX_COMPONENT_BYTES, MAX_SECTORS
from monsterrules.pocket.clauses import implements
from monsterrules.text_input.decoding import clean_text
from monsterrules.text_input.pasting import plain, strip_paste_markup

Sector: TypeAlias = int | Literal["give", "take"]

SECTORS: Final[tuple[Sector, ...]] = (1, 2, 3, 4, 5, 6, "give", "take")

_CONTENT = re.compile(r"(?:[^:]*+:)?\W*+(?:(?:\d++|give|take|and)\W*+)++", re.IGNORECASE)
# A line's number needs a mark of its own, or it is a sector.
_NUMBER = re.compile(r" *+(?:\d++[.):](?!\d)|\d++ \|(?![^|]*+\|)|[-*\u2022] )| {4,}+\d++\t")
# A title has a long word and no sector, or it might be a line of misspelt ones.
_TITLE = re.compile(
    r"\A(?=[^\n]*?(?!three)\b[^\W\d]{5})(?:(?!give|take)[^\d\n]){1,100}[:\n]",
    re.IGNORECASE,
)


@implements("pocket.turn.spin")
def to_spinner(sectors: Iterable[object]) -> tuple[Sector, ...]:
    given = check_list(sectors, "The spinner", InvalidSetupError)
    if len(given) > MAX_SECTORS:
        raise InvalidSetupError(f"A spinner has a limit of {MAX_SECTORS} sectors.")
    spinner = tuple(
        check_one_of(sector, SECTORS, f"Sector {number} of the spinner", InvalidSetupError)
        for number, sector in enumerate(given, 1)
    )
    if not any(isinstance(sector, int) for sector in spinner):
        raise InvalidSetupError(
            "The spinner needs a number, or no leader ever moves. [pocket.setup.finishable]"
        )
    return spinner


@implements("pocket.turn.spin")
def parse_spinner(text: str | bytes) -> tuple[Sector, ...]:
    """Read a spinner: its sectors, parted by spaces or commas, such as ``1 2 3 give take``."""
    lines = strip_paste_markup(clean_text(text, "spinner", MAX_COMPONENT_BYTES), _CONTENT.fullmatch)
    lines = [line for line in lines if line.strip()]
    if all(map(_NUMBER.match, filter(_CONTENT.fullmatch, lines))):
        lines = [_NUMBER.sub("", line, count=1) if _NUMBER.match(line) else line for line in lines]
    sectors = {str(sector): sector for sector in SECTORS}
    bare = plain(_TITLE.sub("", "\n".join(lines).strip())).lower()
    words = [word for word in re.findall(r'[^\s,;|"]+', bare) if word != "and"]
    try:
        return to_spinner([sectors.get(word, word) for word in words])
    except InvalidSetupError as error:
        raise FormatError(str(error)) from None
