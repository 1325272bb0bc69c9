"""Reading a spinner from the text that a person typed."""

import re

from monsterrules.common.errors import FormatError, InvalidSetupError
from monsterrules.common.limits import MAX_COMPONENT_BYTES
from monsterrules.common.text_input.decoding import clean_text
from monsterrules.common.text_input.pasting import normalize_keyword, strip_paste_markup
from monsterrules.pocket.clauses import implements
from monsterrules.pocket.components.spinner import SECTORS, Sector, to_spinner

_CONTENT = re.compile(r"(?:[^:]*+:)?\W*+(?:(?:\d++|give|take|and)\W*+)++", re.IGNORECASE)
# A line's number needs a mark of its own, or it is a sector.
_NUMBER = re.compile(r" *+(?:\d++[.):](?!\d)|\d++ \|(?![^|]*+\|)|[-*\u2022] )| {4,}+\d++\t")
# A title has a long word and no sector, or it might be a line of misspelt ones.
_TITLE = re.compile(
    r"\A(?=[^\n]*?(?!three)\b[^\W\d]{5})(?:(?!give|take)[^\d\n]){1,100}[:\n]",
    re.IGNORECASE,
)


@implements("pocket.turn.spin")
def parse_spinner(text: str | bytes) -> tuple[Sector, ...]:
    """Read a spinner from text that lists its sectors, parted by spaces or commas.

    :returns: The sectors in order, for ``new_game(spinner=...)``.
    :raises FormatError: If a sector is not 1 to 6, "give" or "take", or none is a number.

    >>> pocket.parse_spinner("1, 2, 3, Give")
    (1, 2, 3, 'give')

    Rules:
        - pocket.turn.spin: A turn begins with a spin
    """
    text = clean_text(text, "spinner", MAX_COMPONENT_BYTES)
    lines = [line for line in strip_paste_markup(text, _CONTENT.fullmatch)[0] if line.strip()]
    if all(map(_NUMBER.match, filter(_CONTENT.fullmatch, lines))):
        lines = [_NUMBER.sub("", line, count=1) if _NUMBER.match(line) else line for line in lines]
    sectors = {str(sector): sector for sector in SECTORS}
    bare = normalize_keyword(_TITLE.sub("", "\n".join(lines).strip())).lower()
    words = [word for word in re.findall(r'[^\s,;|"]+', bare) if word != "and"]
    try:
        return to_spinner([sectors.get(word, word) for word in words])
    except InvalidSetupError as error:
        raise FormatError(str(error)) from None
