"""A gateway's copy of one bulletin, from which it can tell what has changed since any revision.

Each key and each match is kept as the bytes that the worker packed. So a large bulletin is joined
together and never encoded again, and it adds little to a collection of garbage. No I/O.
"""

from collections.abc import Callable
from typing import Any, Final

import msgspec
from msgspec import Raw

from ludolog.contracts.packing import unpack

TABLES: Final = "tables"

_read_keys: Final = msgspec.msgpack.Decoder(dict[str, Raw]).decode
_read_items: Final = msgspec.msgpack.Decoder(list[Raw]).decode


class _Match(msgspec.Struct):
    id: str


_read_match: Final = msgspec.msgpack.Decoder(_Match).decode


class Part(msgspec.Struct, gc=False):
    packed: Raw
    revision: int
    """It has not changed since then."""
    json: Raw | None = None


def as_msgpack(part: Part) -> Raw:
    return part.packed


def as_json(part: Part) -> Raw:
    if part.json is None:
        part.json = Raw(msgspec.json.encode(unpack(part.packed)))
    return part.json


class Replica:
    def __init__(self) -> None:
        self.revision = 0
        self.keys: dict[str, Part] = {}
        self.matches: dict[str, Part] = {}
        self.size = 0
        """Of the whole, in bytes of msgpack."""
        self._whole_at = 0
        """What went before this revision is not known, and may have had other matches."""

    def take(self, bulletin: bytes) -> None:
        keys = _read_keys(bulletin)
        self.revision = unpack(keys.pop("revision"))
        if not unpack(keys.pop("since")):
            self.keys, self.matches, self.size, self._whole_at = {}, {}, 0, self.revision
        for match in _read_items(keys.pop("matches")) if "matches" in keys else ():
            self._put(self.matches, _read_match(match).id, match)
        for name, value in keys.items():
            self._put(self.keys, name, value)

    def _put(self, parts: dict[str, Part], name: str, packed: Raw) -> None:
        self.size += len(packed) - (len(parts[name].packed) if name in parts else 0)
        parts[name] = Part(packed.copy(), self.revision)

    def value(self, name: str) -> Any:
        return unpack(self.keys[name].packed)

    def since(self, after: int) -> int:
        """Where the changes begin for someone who has that revision. With 0 they need the whole."""
        return after if self._whole_at <= after <= self.revision else 0

    def changes(
        self, after: int, encoded: Callable[[Part], Raw], with_tables: bool = True
    ) -> dict[str, object]:
        """The tables may have been held back before, so whether they are wanted is said apart."""
        since = self.since(after)
        keys: dict[str, object] = {
            name: encoded(part)
            for name, part in self.keys.items()
            if not since or (with_tables if name == TABLES else part.revision > since)
        }
        matches = [encoded(part) for part in self.matches.values() if part.revision > since]
        if matches or not since:
            keys["matches"] = matches
        return {"revision": self.revision, "since": since, **keys}
