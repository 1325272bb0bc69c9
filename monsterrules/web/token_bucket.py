"""Limits on how fast a client may ask."""

import time
from dataclasses import dataclass, field


@dataclass
class TokenBucket:
    """Allows `burst` requests at once, and then `rate` a second."""

    burst: int
    rate: float
    _used: float = 0
    _when: float = field(default_factory=time.monotonic)

    def take(self) -> bool:
        """Count one request, and return whether it is allowed now."""
        now = time.monotonic()
        self._used, self._when = max(0, self._used - (now - self._when) * self.rate), now
        if self._used + 1 > self.burst:
            return False
        self._used += 1
        return True
