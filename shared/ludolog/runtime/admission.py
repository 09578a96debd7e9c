"""Whether this process should take on more work."""

import time
from typing import Final

from ludolog.runtime import metrics

_MOST_LAG_SECONDS: Final = 0.005
_LEAST_CPU_SHARE: Final = 0.2
"""Below this, the lag comes from other programs or a pause, and refusing work would not cure it."""
_FULLEST_TICK: Final = 0.8
_CPU_WEIGHT: Final = 0.15
_LAG_WEIGHT: Final = 0.06
"""It takes two seconds of lateness, which a burst of results or a busy neighbour does not give."""
_WARY_SECONDS: Final = 30
_PACE_SECONDS: Final = 0.05
_BURST: Final = 10
_FREEZE_SECONDS: Final = 2
_RECOVERY_SECONDS: Final = 60
_NEVER: Final = float("-inf")


class AdmissionControl:
    """Running averages of how late a timer fires, and of the share of a core that is in use."""

    def __init__(self, interval: float) -> None:
        self.own_lag = 0.0
        """What the process causes on purpose, by dozing."""
        self._interval = interval
        self._lag = self._cpu_share = self._tick_share = 0.0
        self._strained_at = self._thawed_at = self._closed_until = self._next_turn = _NEVER
        self._measured_at, self._cpu = time.monotonic(), time.process_time()

    def measure(self) -> None:
        """To be called after each sleep of the interval."""
        now, cpu = time.monotonic(), time.process_time()
        elapsed, used = max(now - self._measured_at, self._interval), cpu - self._cpu
        self._measured_at, self._cpu = now, cpu
        if elapsed > _FREEZE_SECONDS:
            self._thawed_at = now
        # One long stall must not count for more than a short one.
        most = _MOST_LAG_SECONDS + self.own_lag
        self._lag += _LAG_WEIGHT * (min(elapsed - self._interval, 3 * most) - self._lag)
        self._cpu_share += _CPU_WEIGHT * (used / elapsed - self._cpu_share)
        metrics.LAG.set(self._lag)
        is_late = self._lag > most or self._tick_share > _FULLEST_TICK
        if is_late and self._cpu_share > _LEAST_CPU_SHARE:
            self._strained_at, self._closed_until = now, now + 2 * self._interval

    def note_tick(self, share: float) -> None:
        """How much of its period a tick took. Work in slices can fill it, and delay no timer."""
        self._tick_share += _LAG_WEIGHT * (min(share, 1) - self._tick_share)

    def admit(self) -> bool:
        """Whether a new game may open.

        A game's load comes only after its countdown, so all who were refused must not be let in
        together: for a while after any overload, games open at a steady pace.
        """
        now = time.monotonic()
        if now < self._closed_until:
            return False
        if now - self._strained_at < _WARY_SECONDS:
            if now < self._next_turn:
                return False
            self._next_turn = max(self._next_turn, now - _BURST * _PACE_SECONDS) + _PACE_SECONDS
        return True

    def hear_of_overload(self) -> None:
        """Of a process further on, which should not be asked more often than it admits."""
        self._strained_at = time.monotonic()

    def froze_lately(self) -> bool:
        now = time.monotonic()
        return (
            now - self._measured_at > _FREEZE_SECONDS or now - self._thawed_at < _RECOVERY_SECONDS
        )
