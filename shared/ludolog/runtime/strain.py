"""Whether this process should take on more work."""

import time
from typing import Final

_MOST_LAG_SECONDS: Final = 0.03
_LEAST_CPU_SHARE: Final = 0.25
"""Below this, the lag comes from other programs or a pause, and refusing work would not cure it."""
_WEIGHT: Final = 0.2
_FREEZE_SECONDS: Final = 2
_RECOVERY_SECONDS: Final = 60


class Strain:
    """Running averages of how late a timer fires, and of the share of a core that is in use."""

    def __init__(self, interval: float) -> None:
        self._interval = interval
        self._lag = self._cpu_share = 0.0
        self._thawed_at = -float(_RECOVERY_SECONDS)
        self._last = time.monotonic(), time.process_time()

    def measure(self) -> None:
        """To be called after each sleep of the interval."""
        now, cpu = time.monotonic(), time.process_time()
        elapsed, used = max(now - self._last[0], self._interval), cpu - self._last[1]
        self._last = now, cpu
        if elapsed > _FREEZE_SECONDS:
            self._thawed_at = now
        # One long stall must not count for more than a short one.
        lag = min(elapsed - self._interval, 3 * _MOST_LAG_SECONDS)
        self._lag += _WEIGHT * (lag - self._lag)
        self._cpu_share += _WEIGHT * (used / elapsed - self._cpu_share)

    def froze_lately(self) -> bool:
        now = time.monotonic()
        return now - self._last[0] > _FREEZE_SECONDS or now - self._thawed_at < _RECOVERY_SECONDS

    @property
    def too_high(self) -> bool:
        return self._lag > _MOST_LAG_SECONDS and self._cpu_share > _LEAST_CPU_SHARE
