"""Reading a spinner from the text that a person typed."""

import re

from monsterrules.common.errors import FormatError, InvalidSetupError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.text_input.pasting import (
    normalize_keyword,
    plain_lines,
    stray_line,
    without_numbering,
)
from monsterrules.common.words import quote
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.spinner import SECTORS, Sector, to_spinner

_SECTORS = {str(sector): sector for sector in SECTORS}
_WORD = re.compile(r'[^\s,;|"]+')
_MAY_BE_A_SECTOR = re.compile(
    r"\b(?:[1-6]++|give|take|one|two|three|four|five|six)\b", re.IGNORECASE
)


@implements("pocket.turn.spin")
def parse_spinner(text: str | bytes) -> tuple[Sector, ...]:
    """Read a spinner from text that lists its sectors, all on one line or each on its own.

    :param text: The sectors, parted by spaces or commas. List a sector as often as it occurs.
    :returns: The sectors in order, for ``new_game(spinner=...)``.
    :raises FormatError: If a sector is not 1 to 6, "give" or "take", or none is a number.

    >>> pocket.parse_spinner("1, 2, 3, Give")
    (1, 2, 3, 'give')

    Rules:
        - pocket.turn.spin: A turn begins with a spin
    """
    text = clean_text(text, "spinner", MAX_COMPONENT_BYTES)
    lines = [line.partition("#")[0] for line in plain_lines(text)]
    for index, line in enumerate(lines):
        label, _, rest = line.partition(":")  # as in "Spinner: 1 2 3"
        if _is_title(label):
            lines[index] = rest if _MAY_BE_A_SECTOR.search(rest) else ""
        if _WORD.search(lines[index]):
            break
    numbered = enumerate(without_numbering(lines), 1)
    rows = {number: line for number, line in numbered if _WORD.search(line)}
    sectors = {number: _sectors_in(number, line) for number, line in rows.items()}
    is_wide = False
    for count, (number, found) in enumerate(sectors.items()):
        is_wide = is_wide or len(found) > 1
        if is_wide and count > 0:
            problem = "makes a table, in which a column may be counts or row numbers"
            advice = "Put all the sectors on one line, or one on each line"
            raise stray_line(number, rows[number], f"{problem}. {advice}")
    try:
        return to_spinner([sector for found in sectors.values() for sector in found])
    except InvalidSetupError as error:
        raise FormatError(str(error)) from None


def _is_title(words: str) -> bool:
    """Return whether the words have no sector, and one too long to be a sector that is misspelt."""
    return not _MAY_BE_A_SECTOR.search(words) and bool(re.search(r"[^\W\d]{5}", words))


def _sectors_in(number: int, line: str) -> list[Sector]:
    words = [word for word in _WORD.findall(normalize_keyword(line).lower()) if word != "and"]
    for word in words or ["and"]:
        if word not in _SECTORS:
            raise stray_line(number, line, f"has {quote(word)}, which is not 1 to 6, give or take")
    return [_SECTORS[word] for word in words]
