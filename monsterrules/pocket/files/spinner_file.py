"""Reading a spinner from the text that a person typed."""

import re
from itertools import dropwhile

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
# A real spinner may have a sector that the rules lack, such as "Spin again". It is no title.
_MAY_BE_A_SECTOR = re.compile(
    r"(?i)give|take|\b(?:[1-6]++|one|two|three|four|five|six|again|steal|swap|turn)\b"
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
    filled = ((number, line) for number, line in enumerate(lines, 1) if _WORD.search(line))
    rows = dict(dropwhile(lambda row: _is_title(row[1]), filled))
    if not rows:
        raise FormatError("The spinner lists no sector. A list's numbers, such as '1.', are none.")
    numbered = zip(rows, without_numbering(list(rows.values())), strict=True)
    sectors: list[Sector] = []
    for count, (number, line) in enumerate(numbered, 1):
        label, _, rest = line.partition(":")  # as in "Spinner: 1 2 3"
        sectors += _sectors_in(number, rest if len(rows) == 1 and _is_title(label) else line)
        if len(sectors) > count > 1:
            problem = "makes a table, in which a column may be counts or row numbers"
            advice = "Put all the sectors on one line, or one on each line"
            raise stray_line(number, line, f"{problem}. {advice}")
    try:
        return to_spinner(sectors)
    except InvalidSetupError as error:
        raise FormatError(str(error)) from None


def _is_title(words: str) -> bool:
    """Return whether the words have no sector, and one too long to be a sector that is misspelt."""
    return not _MAY_BE_A_SECTOR.search(words) and bool(re.search(r"[^\W\d]{5}|sep=", words))


def _sectors_in(number: int, line: str) -> list[Sector]:
    words = [word for word in _WORD.findall(normalize_keyword(line).lower()) if word != "and"]
    for word in words or ["and"]:
        if word not in _SECTORS:
            raise stray_line(number, line, f"has {quote(word)}, which is not 1 to 6, give or take")
    return [_SECTORS[word] for word in words]
