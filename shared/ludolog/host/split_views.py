"""Snapshots and patches of a view whose common part is packed once for all its watchers.

Each message is a head, which many sockets share, and a tail with the viewer's own part. Joined as
bytes, the two are one msgpack map, so a gateway can make the messages without reading them.
"""

import zlib
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Final, NamedTuple

import msgpack
from msgspec import Raw

from ludolog.contracts.packing import pack, packed_list

_HEADERS: Final = msgpack.Packer()


class _Packed(NamedTuple):
    """A value as it was when it was sent, whatever the rules do to it afterwards."""

    length: int | None
    """Of a list."""
    data: bytes
    """For a list, its items with no header, so that one that has grown begins as it did."""

    @classmethod
    def of(cls, value: object) -> "_Packed":
        if isinstance(value, list):
            return cls(len(value), pack(value)[len(_HEADERS.pack_array_header(len(value))) :])
        return cls(None, pack(value))

    @property
    def raw(self) -> Raw:
        return Raw(self.data) if self.length is None else packed_list(self.length, self.data)

    def added_to(self, old: "_Packed") -> Raw | None:
        if self.length and old.length and self.data.startswith(old.data):
            return packed_list(self.length - old.length, self.data[len(old.data) :])
        return None


Baseline = dict[str, _Packed]
"""The keys of the common part whose values every watcher is sure to hold."""


class Showing:
    """One moment of a game. `fields` are the keys of a snapshot other than its view."""

    def __init__(self, fields: Mapping[str, Any], common: Mapping[str, Any], held: Baseline):
        self._fields = fields
        self._held = held
        self._snapshot_heads: dict[int, bytes] = {}
        self.common: Baseline = {key: _Packed.of(value) for key, value in common.items()}
        """The next baseline, if all watchers are shown this."""
        self.unchanged: Baseline = {
            key: value for key, value in self.common.items() if held.get(key) == value
        }
        """The next baseline, if only some are."""

    def message(self, own: Mapping[str, Any], as_patch: bool) -> tuple[bytes, bytes]:
        """Its head and its tail."""
        return (self._patch_head, pack(own)) if as_patch else self._snapshot(own)

    def _snapshot(self, own: Mapping[str, Any]) -> tuple[bytes, bytes]:
        """The view comes last, and its own keys last in it."""
        if (head := self._snapshot_heads.get(len(own))) is None:
            fields = {"type": "snapshot", **self._fields, "focus": None, "glance": None}
            head = self._snapshot_heads[len(own)] = (
                _open_ended(fields, "view")
                + _HEADERS.pack_map_header(len(self.common) + len(own))
                + _entries({key: value.raw for key, value in self.common.items()})
            )
        return head, _entries(own)

    @cached_property
    def _patch_head(self) -> bytes:
        appended, replaced = {}, {}
        for key, value in self.common.items():
            if key in self.unchanged:
                continue
            if key in self._held and (more := value.added_to(self._held[key])):
                appended[key] = more
            else:
                replaced[key] = value.raw
        changes = pack({"keep": list(self.unchanged), "append": appended, "set": replaced})
        fields = {"type": "patch", **self._fields, "changes": zlib.compress(changes)}
        return _open_ended(fields, "own")


def _entries(fields: Mapping[str, Any]) -> bytes:
    return pack(fields)[len(_HEADERS.pack_map_header(len(fields))) :]


def _open_ended(fields: Mapping[str, Any], last_key: str) -> bytes:
    """A map that lacks only the value of its last key."""
    return pack({**fields, last_key: None}).removesuffix(pack(None))
