"""What `ludolog bots tetris` reports, and whether its delays are the server's or its own."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Final

_PROBE_SECONDS: Final = 0.01
_NOTICEABLE_MS: Final = 10
"""An idle process can be a few milliseconds late, which no further process would cure."""
_TELLING_SHARE: Final = 1 / 3


class Delays:
    """A histogram, so that a day's run takes no more memory than a minute's."""

    def __init__(self) -> None:
        self._counts: Counter[float] = Counter()

    def add(self, seconds: float) -> None:
        self._counts[round(seconds * 1000, 1)] += 1

    def percentile_ms(self, percent: int) -> float | None:
        below, delay = self._counts.total() * percent // 100, None
        for delay in sorted(self._counts):
            if (below := below - self._counts[delay]) < 0:
                break
        return delay


@dataclass
class OwnLoad:
    """A message that has arrived waits for this process as long as a timer that is due."""

    lateness: Delays = field(default_factory=Delays)
    cpu_share: float = 0

    async def measure(self) -> None:
        """Until it is cancelled."""
        began, cpu = time.monotonic(), time.process_time()
        while True:
            due = time.monotonic() + _PROBE_SECONDS
            await asyncio.sleep(_PROBE_SECONDS)
            self.cpu_share = (time.process_time() - cpu) / (time.monotonic() - began)
            self.note(max(0, time.monotonic() - due))

    def note(self, late_seconds: float) -> None:
        """A stall holds up all that comes during it, so it counts for each probe that it missed."""
        for missed in range(int(late_seconds / _PROBE_SECONDS) + 1):
            self.lateness.add(late_seconds - missed * _PROBE_SECONDS)


@dataclass
class Tally:
    games: list[str] = field(default_factory=list)
    inputs: int = 0
    lost_inputs: int = 0
    desyncs: int = 0
    delays: Delays = field(default_factory=Delays)
    own: OwnLoad = field(default_factory=OwnLoad)

    @property
    def bots_are_the_limit(self) -> bool:
        own, measured = self.own.lateness.percentile_ms(99), self.delays.percentile_ms(99)
        return (own or 0) >= max(_NOTICEABLE_MS, (measured or 0) * _TELLING_SHARE)

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "inputs": self.inputs,
            "lost_inputs": self.lost_inputs,
            "desyncs": self.desyncs,
            "p50_ms": self.delays.percentile_ms(50),
            "p99_ms": self.delays.percentile_ms(99),
            "max_ms": self.delays.percentile_ms(100),
            "own_p99_ms": self.own.lateness.percentile_ms(99),
            "own_max_ms": self.own.lateness.percentile_ms(100),
            "own_cpu": round(self.own.cpu_share, 2),
            "bots_are_the_limit": self.bots_are_the_limit,
        }

    def __str__(self) -> str:
        figures = (
            f"games: {len(self.games)}, inputs: {self.inputs}, lost: {self.lost_inputs}, "
            f"desyncs: {self.desyncs}, "
            f"p99 from send to receipt: {self.delays.percentile_ms(99)} ms"
        )
        if not self.bots_are_the_limit:
            return figures
        return (
            f"{figures}\nThe bots are themselves the limit, so that delay is not the server's. "
            f"This process ran {self.own.lateness.percentile_ms(99)} ms late at p99, and used "
            f"{self.own.cpu_share:.0%} of a core. Run fewer bots in each process, and give each "
            "process a core of its own."
        )
