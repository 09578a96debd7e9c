"""A game as of one record, so that a new owner need not read all that came before.

A snapshot rides in a header of that record's message, outside the chain. It is a cache: one that
does not fit is ignored, and `verify`, which never sees it, would expose any play from a wrong one.
"""

import base64
import zlib
from contextlib import suppress
from typing import Any, Final

import msgspec

from ludolog.contracts.packing import UNPACK_ERRORS, as_message, pack
from ludolog.contracts.summary import Summary
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode, digest
from ludolog.sdk.capabilities import Snapshots
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.plugin import GamePlugin

FORMAT: Final = 1
"""Raise it when the state of any game changes its shape or its meaning."""


class _Snapshot(msgspec.Struct, array_like=True):
    format: int
    head: bytes
    rules: int
    seed: bytes
    summary: Summary
    record_of_command: dict[bytes, int]
    state: Any


_decode: Final = msgspec.msgpack.Decoder(_Snapshot, dec_hook=as_message).decode


def take(game: Aggregate) -> str | None:
    """Of a game that has just been sealed; None if its rules have no snapshots."""
    if (codec := game.rules.capability(Snapshots)) is None or game.summary is None:
        return None
    state = codec.dump(game.state)
    snapshot = _Snapshot(
        FORMAT,
        game.head,
        game.rules.version,
        game.seed,
        game.summary,
        game.record_of_command,
        state,
    )
    return base64.b64encode(zlib.compress(pack(snapshot), level=1)).decode()


def restore(text: str, record: bytes, plugin: GamePlugin) -> Aggregate | None:
    """The game once it has followed `record`; None if the snapshot is of no use."""
    try:
        snapshot, header = _decode(zlib.decompress(base64.b64decode(text))), decode(record)
    except (*UNPACK_ERRORS, BadRecord, zlib.error):
        return None
    if (snapshot.format, snapshot.head) != (FORMAT, digest(record)):
        return None
    for rules in plugin.rules:
        if rules.version == snapshot.rules and (codec := rules.capability(Snapshots)):
            # Where a kind has several sorts of log, the state fits only one of them.
            with suppress(Exception):
                game = Aggregate(header.game, plugin, rules, snapshot.seed)
                game.state = codec.load(snapshot.state)
                game.records, game.record_of_command = header.number, snapshot.record_of_command
                header.summary = snapshot.summary
                game.link(header, record)
                return game
    return None
