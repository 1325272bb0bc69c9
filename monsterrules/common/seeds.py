"""Seeds, and the numbers that follow from them."""

import secrets
from hashlib import sha256

from monsterrules.common.checks import as_integer
from monsterrules.common.errors import InvalidSetupError
from monsterrules.common.limits import MAX_SEED_BITS


def to_seed(seed: object) -> int:
    """Return the seed as an int, or a random one for None."""
    number = secrets.randbits(128) if seed is None else as_integer(seed)
    if number is None or number.bit_length() > MAX_SEED_BITS:
        raise InvalidSetupError(f"The seed must be an integer of at most {MAX_SEED_BITS} bits.")
    return number


def digest(text: str) -> int:
    """Return the hash that decides chance. It must never change, so that a seed keeps its game."""
    return int.from_bytes(sha256(text.encode()).digest(), "big")
