"""A game as of one record, so that a new owner need not read all that came before.

A snapshot rides in a header of that record's message, outside the chain. It is a cache: one that
does not fit is ignored, and `verify`, which never sees it, would expose any play from a wrong one.
"""

import base64
import zlib
from typing import Any, Final

import msgspec

from ludolog.contracts.packing import UNPACK_ERRORS, as_message, pack
from ludolog.contracts.summary import Summary
from ludolog.eventlog.game import Game
from ludolog.eventlog.record import BadRecord, decode, digest
from ludolog.eventlog.rules import Rulebook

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


def take(game: Game) -> str | None:
    """Of a game that has just been sealed; None if its rules have no snapshots."""
    if (keeping := game.rules.keeping) is None or game.summary is None:
        return None
    state = keeping.dump(game.state)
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


def restore(text: str, record: bytes, versions: Rulebook) -> Game | None:
    """The game once it has followed `record`; None if the snapshot is of no use."""
    try:
        snapshot, header = _decode(zlib.decompress(base64.b64decode(text))), decode(record)
        [rules] = (each for each in versions if each.version == snapshot.rules)
        if (snapshot.format, snapshot.head) != (FORMAT, digest(record)) or rules.keeping is None:
            return None
        game = Game(header.game, rules, snapshot.seed)
        game.state = rules.keeping.load(snapshot.state)
    except (*UNPACK_ERRORS, LookupError, BadRecord, zlib.error):
        return None
    game.records, game.record_of_command = header.number, snapshot.record_of_command
    header.summary = snapshot.summary
    game.link(header, record)
    return game
