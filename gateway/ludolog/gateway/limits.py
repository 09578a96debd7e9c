"""Limits of rate and number. docs/limits.md lists them."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from ludolog.contracts.refusal import Refusal


class Rate(NamedTuple):
    what: str
    burst: int
    per_second: float


class Cap(NamedTuple):
    what: str
    most: int


# For each address. A hall of 250 behind one must never meet them.
REQUESTS: Final = Rate("requests from this address", 6000, 500)
SIGN_UPS: Final = Rate("new accounts from this address", 300, 0.5)
PASSWORDS: Final = Rate("password attempts from this address", 300, 0.5)
LOGS: Final = Rate("downloads of logs from this address", 300, 5)
FILMS: Final = Rate("films from this address", 60, 0.5)
EXPORTS: Final = Rate("exports from this address", 20, 0.2)
NAMES: Final = Rate("names looked up from this address", 150_000, 2000)
SEARCH_COST: Final = 200
"""A search of names or of a history counts as so many names that are looked up."""
NETS: Final = Rate("nets from this address", 300, 10)
BYTES_OF_A_NET: Final = 128 << 10
"""A larger one counts as several."""
ANALYSES: Final = Rate("analyses from this address", 90, 2)
NEW_TOURNAMENTS: Final = Rate("new tournaments from this address", 60, 0.05)
TOURNAMENT_READS: Final = Rate("reads of tournaments from this address", 3000, 200)
BYTES_OF_A_READ: Final = 64 << 10
"""A larger bulletin counts as several."""
SERIES_COST: Final = 10
TOURNAMENT_RESULTS: Final = Rate("downloads of results from this address", 300, 2)
BYTES_OF_RESULTS: Final = 32 << 10
"""Those of a larger bulletin count as several."""
ADDRESS_VIEWERS: Final = Cap("sockets that follow tournaments from this address", 1000)
ADDRESS_UPLOADS: Final = Cap("uploads under way from this address", 40)
ADDRESS_LOGS: Final = Cap("downloads of logs under way from this address", 40)
ADDRESS_SOCKETS: Final = Cap("open sockets from this address", 500)
ADDRESS_NEWS_SOCKETS: Final = Cap("open news sockets from this address", 1000)
ADDRESS_EXPORTS: Final = Cap("exports under way from this address", 2)

# For each player.
NEW_GAMES: Final = Rate("new games", 30, 1)
COMMANDS: Final = Rate("commands", 200, 30)
NEW_KEYS: Final = Rate("changes of keys", 20, 0.01)
ROOM_COMMANDS: Final = Rate("commands to a room", 60, 2)
TOURNAMENT_COMMANDS: Final = Rate("commands to tournaments", 60, 2)
POLLS: Final = Rate("requests to queue", 30, 2)
PLAYER_WATCHES: Final = Rate("requests to watch", 60, 10)
APPROACHES: Final = Rate("challenges, invitations and changes of friends", 30, 0.2)
REPORTS: Final = Rate("reports", 10, 0.02)
SETTINGS: Final = Rate("changes of settings", 30, 1)
PLAYER_NEWS_SOCKETS: Final = Cap("open news sockets for this player", 20)
PLAYER_SOCKETS: Final = Cap("open sockets for this player", 10)

# For each socket; these cannot be switched off.
MESSAGES: Final = Rate("messages", 120, 30)
WATCHES: Final = Rate("requests to watch", 20, 3)
CHATS: Final = Rate("chat messages", 5, 0.5)
"""Also for each player, or a new socket would bring a new allowance."""
VIEWER_MESSAGES: Final = Rate("messages to a tournament's socket", 20, 1)
STRIKES: Final = Rate("refused messages", 100, 5)

_MOST_IDLE_ALLOWANCES: Final = 10_000


class TooFrequent(Refusal):
    def __init__(self, what: str, seconds: float, reason: str) -> None:
        self.retry_after = math.ceil(seconds)
        cause = f"Too many {what}. Try again in {self.retry_after} s."
        super().__init__("too_frequent", cause, reason=reason, seconds=self.retry_after)


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._what, self._burst, self._per_second = rate
        self._full_at = 0.0

    def spend(self, cost: int = 1) -> None:
        now = time.monotonic()
        full_at = max(self._full_at, now) + cost / self._per_second
        if (wait := full_at - now - self._burst / self._per_second) > 0:
            raise TooFrequent(self._what, wait, reason="too_fast")
        self._full_at = full_at

    def is_full(self) -> bool:
        return self._full_at <= time.monotonic()


class Limits:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._allowances: dict[tuple[Rate, str], Allowance] = {}
        self._sweep_at = _MOST_IDLE_ALLOWANCES
        self._open: Counter[tuple[Cap, str]] = Counter()

    def spend(self, rate: Rate, who: str, cost: int = 1) -> None:
        if not self._enforced:
            return
        if (allowance := self._allowances.get((rate, who))) is None:
            self._forget_idle()
            allowance = self._allowances[rate, who] = Allowance(rate)
        allowance.spend(cost)

    def _forget_idle(self) -> None:
        if len(self._allowances) >= self._sweep_at:
            self._allowances = {key: a for key, a in self._allowances.items() if not a.is_full()}
            self._sweep_at = len(self._allowances) + _MOST_IDLE_ALLOWANCES

    @contextmanager
    def hold(self, cap: Cap, who: str) -> Iterator[None]:
        if self._enforced and self._open[cap, who] >= cap.most:
            raise TooFrequent(cap.what, 5, reason="too_many_at_once")
        self._open[cap, who] += 1
        try:
            yield
        finally:
            self._open[cap, who] -= 1
            if not self._open[cap, who]:
                del self._open[cap, who]
