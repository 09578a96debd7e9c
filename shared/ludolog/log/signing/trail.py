"""One player's commands in one game, as far as signing needs them."""

from typing import Any, Final

from ludolog.contracts.packing import shortest
from ludolog.contracts.signing import NO_DIGEST, linked

_MOST_KEPT: Final = 256


class Trail:
    """Inputs are hashed only when a signature asks for it, in one quick loop."""

    def __init__(self) -> None:
        self.requests = NO_DIGEST
        """The running digest of the requests. All the rest is about inputs."""
        self.promised = False
        self.signed_end = 0
        """Where the last signature in the log ends."""
        self.weight = 0
        """Of the inputs after that. It may be too high, but never too low."""
        self.start, self.digest = 0, NO_DIGEST
        """How many came before those that are kept, and their digest."""
        self.kept: list[bytes] = []
        self._weights: list[int] = []
        self._hashed, self._running = 0, NO_DIGEST

    @property
    def count(self) -> int:
        return self.start + len(self.kept)

    def add(self, command: bytes, weight: int) -> None:
        self.kept.append(shortest(command))
        self._weights.append(weight)
        self.weight += weight
        if len(self.kept) > _MOST_KEPT:
            self._forget(self.start + _MOST_KEPT // 2)

    def digest_at(self, end: int) -> bytes | None:
        """Of the first so many inputs; None if that is not among those kept."""
        if not self.start <= end <= self.count:
            return None
        if not self.start <= self._hashed <= end:
            self._hashed, self._running = self.start, self.digest
        running = self._running
        for command in self.kept[self._hashed - self.start : end - self.start]:
            running = linked(running, command)
        self._hashed, self._running = end, running
        return running

    def note_signed(self, end: int) -> None:
        self.signed_end = end
        if end >= self.start:
            self._forget(min(end, self.count))
            self.weight = sum(self._weights)

    def _forget(self, until: int) -> None:
        self.digest = self.digest_at(until) or NO_DIGEST
        del self.kept[: until - self.start], self._weights[: until - self.start]
        self.start = until

    def dump(self) -> Any:
        """For a snapshot, which keeps no inputs. Their sender knows the digest all the same."""
        count = self.count
        return (
            self.requests,
            self.promised,
            self.signed_end,
            self.weight,
            count,
            self.digest_at(count),
        )

    def load(self, dumped: Any) -> None:
        self.requests, self.promised, self.signed_end, self.weight, self.start, self.digest = dumped
        self._hashed, self._running = self.start, self.digest
