"""A game as of one record, so that a new owner need not play all that came before.

A snapshot is stored beside that record, outside the chain. It is a cache: one that does not fit is
ignored, and `verify`, which never sees it, would expose any play from a wrong one.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

import msgspec
import zstandard

from ludolog.contracts.packing import UNPACK_ERRORS, as_message, pack
from ludolog.contracts.summary import Summary
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode, digest
from ludolog.sdk.capabilities import Snapshots
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.plugin import GamePlugin

FORMAT: Final = 4
"""Raise it when the state of any game changes its shape or its meaning."""
LARGEST_SNAPSHOT: Final = 400 * 1024


class _Snapshot(msgspec.Struct, array_like=True):
    format: int
    head: bytes
    rules: int
    seed: bytes
    summary: Summary
    state: Any
    signing: Any


class _Commanded(msgspec.Struct, gc=False):
    command_id: bytes | None


_compress: Final = zstandard.ZstdCompressor(level=1, write_checksum=True).compress
_decompress: Final = zstandard.ZstdDecompressor().decompress
_decode: Final = msgspec.msgpack.Decoder(_Snapshot, dec_hook=as_message).decode
_skim: Final = msgspec.msgpack.Decoder(_Commanded).decode


def take(game: Aggregate) -> bytes | None:
    """Of a game that has just been sealed; None if its rules have no snapshots."""
    if (codec := game.rules.capability(Snapshots)) is None or game.summary is None:
        return None
    dumps = codec.dump(game.state), game.signing.dump()
    snapshot = _Snapshot(FORMAT, game.head, game.rules.version, game.seed, game.summary, *dumps)
    data = _compress(pack(snapshot))
    return data if len(data) <= LARGEST_SNAPSHOT else None


def restore(data: bytes, records: Sequence[bytes], plugin: GamePlugin) -> Aggregate | None:
    """The game once it has followed these records; None if the snapshot is of no use."""
    try:
        snapshot, header = _decode(_decompress(data)), decode(records[-1])
        # The ids of commands grow without end, so they are taken from the records.
        ids = {it.command_id: n for n, it in enumerate(map(_skim, records)) if it.command_id}
    except (*UNPACK_ERRORS, BadRecord, zstandard.ZstdError):
        return None
    if (snapshot.format, snapshot.head) != (FORMAT, digest(records[-1])):
        return None
    for rules in plugin.rules:
        if rules.version == snapshot.rules and (codec := rules.capability(Snapshots)):
            # Where a kind has several sorts of log, the state fits only one of them.
            with suppress(Exception):
                game = Aggregate(header.game, plugin, rules, snapshot.seed)
                game.state = codec.load(snapshot.state)
                game.signing.load(snapshot.signing)
                game.records, game.record_of_command = header.number, ids
                header.summary = snapshot.summary
                game.link(header, records[-1])
                return game
    return None
