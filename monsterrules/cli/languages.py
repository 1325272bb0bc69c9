"""The flag that gives a catalogue."""

import struct
from gettext import GNUTranslations
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from monsterrules.common.errors import FormatError

Catalogue: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        help="A gettext catalogue (.mo), to play in another language.",
        envvar="MONSTERRULES_TRANSLATIONS",
        metavar="FILE",
    ),
]


def read_catalogue(path: Path | None) -> GNUTranslations | None:
    """Read the compiled gettext catalogue that ``--translations`` names, if it names one."""
    if path is None:
        return None
    with path.open("rb") as file:
        try:
            return GNUTranslations(file)
        except (OSError, ValueError, LookupError, struct.error):
            raise FormatError(
                f"{path} is not a compiled catalogue. Make one from a .po file with msgfmt."
            ) from None
