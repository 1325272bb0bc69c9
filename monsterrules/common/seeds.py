"""Seeds, and the numbers that follow from them."""

import secrets
from hashlib import sha256

from monsterrules.common.checks import as_integer
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_SEED_BITS


def to_seed(seed: object) -> int:
    number = secrets.randbits(128) if seed is None else as_integer(seed)
    if number is None or number.bit_length() > MAX_SEED_BITS:
        raise InvalidSetupError(f"The seed must be an integer of at most {MAX_SEED_BITS} bits.")
    return number


def digest(text: str) -> int:
    """The hash behind all chance. It is fixed for good: a seed must always give the same game."""
    return int.from_bytes(sha256(text.encode()).digest(), "big")
