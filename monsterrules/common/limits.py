"""Bounds on input, all far above real use, so that a bad file is refused quickly."""

from typing import Final

MAX_COMPONENT_BYTES: Final = 1_000_000
MAX_WORKBOOK_ELEMENTS: Final = 50_000
MAX_SHEETS: Final = 50
MAX_SAVE_BYTES: Final = 20_000_000
MAX_HISTORY: Final = 500_000
MAX_LINES: Final = 1_100_000  # the longest history, double-spaced
MAX_HEADER_LINES: Final = 2_000
MAX_NESTING: Final = 20
MAX_JSON_VALUES: Final = 20_000  # besides a history; the largest deck takes 10,000
MAX_ITEMS: Final = 10_000  # from an iterator that is given in place of a list
MAX_EVENTS: Final = 5_000_000  # likewise; ten for each action of the longest history
MAX_CARDS: Final = 1_000
MAX_SECTORS: Final = 100
MAX_NAME_LENGTH: Final = 80
MAX_ACTION_LENGTH: Final = 1_000
MAX_SEED_BITS: Final = 512
MAX_JSON_INTEGER: Final = 2**53 - 1  # the last that JavaScript reads exactly
MAX_CORRECTIONS: Final = 250
