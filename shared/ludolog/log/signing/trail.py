"""One player's commands in one game, as far as signing needs them."""

import hashlib
from typing import Any, Final

from ludolog.contracts.packing import shortest
from ludolog.contracts.signing import NO_DIGEST

_MOST_KEPT: Final = 256
_LONG_MAP: Final = 0xDE
_sha256: Final = hashlib.sha256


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
        self._kept: list[bytes] = []
        self._weights: list[int] = []

    @property
    def count(self) -> int:
        return self.start + len(self._kept)

    def add(self, command: bytes, weight: int) -> None:
        self._kept.append(command)
        self._weights.append(weight)
        self.weight += weight
        if len(self._kept) > _MOST_KEPT:
            half = self.start + _MOST_KEPT // 2
            self._forget(half, self.digest_at(half))

    def inputs(self, end: int) -> list[bytes]:
        """Those that are kept, up to `end`, as the log has them."""
        packed = []
        for data in self._kept[: end - self.start]:
            packed.append(shortest(data) if _LONG_MAP in data else data)
        return packed

    def digest_at(self, end: int) -> bytes | None:
        """Of the first so many inputs; None if that is not among those kept."""
        if not self.start <= end <= self.count:
            return None
        digest = self.digest
        for command in self.inputs(end):
            digest = _sha256(digest + command).digest()
        return digest

    def agrees(self, end: int, digest: bytes) -> bool:
        """If the sender has this digest too, the inputs before it need not be shown again."""
        if self.digest_at(end) != digest:
            return False
        self._forget(end, digest)
        return True

    def note_signed(self, end: int) -> None:
        self.signed_end = end
        if (digest := self.digest_at(end)) is not None:
            self._forget(end, digest)
            self.weight = sum(self._weights)

    def _forget(self, until: int, digest: bytes | None) -> None:
        del self._kept[: until - self.start], self._weights[: until - self.start]
        self.start, self.digest = until, digest or NO_DIGEST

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
