"""What exports and audits need of a tournament's log, without importing its rules."""

import zlib
from collections.abc import Container, Iterable, Iterator
from typing import Any, Final, NamedTuple

from ludolog.contracts.ids import GameId
from ludolog.contracts.packing import pack, unpack
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.sdk.capabilities import Bulletins

_CALLED: Final = "games_called"


class Proceedings(NamedTuple):
    bulletin: bytes
    """Compressed, since an audit keeps that of every tournament."""
    uncredited: list[GameId]


def proceedings_of(
    tournament: Aggregate, records: Iterable[bytes], credited: Container[GameId]
) -> Proceedings:
    bulletins = tournament.rules.capability(Bulletins)
    assert bulletins
    bulletin = zlib.compress(pack(bulletins.since(tournament.state, 0)))
    return Proceedings(bulletin, [each for each in games_called(records) if each not in credited])


def read_bulletin(packed: bytes) -> dict[str, Any]:
    return dict(unpack(zlib.decompress(packed)))


def games_called(records: Iterable[bytes]) -> Iterator[GameId]:
    """Every game that it has asked for, whether or not that was played."""
    for data in (each for each in records if _CALLED.encode() in each):
        for _, _, _, events in decode(data).steps:
            for event in (each for each in events if each["type"] == _CALLED):
                yield from (game for _, game, _ in event["games"])
