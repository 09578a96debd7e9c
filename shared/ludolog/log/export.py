"""The export file, as docs/audit.md defines it. Both directions stream."""

from collections.abc import Iterator
from typing import BinaryIO, Final, NamedTuple

from pydantic import Field

from ludolog.contracts.audit import MOST_WITNESSES, Consistency, Cosigned, ProvenLeaf
from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId, ValidGameId
from ludolog.contracts.message import Message
from ludolog.log.frames import Damaged, Format, FrameReader, FrameWriter, Sort, parse
from ludolog.log.record import LARGEST_RECORD

MAGIC: Final = b"\x89LUDOLOG\r\n\x1a\n"
FORMAT: Final = 2
LARGEST_GAME: Final = 512 * 2**20
MOST_RECORDS: Final = 4_000_000
"""Tiny records cost far more memory than their bytes."""

_EXPORT: Final = Sort("export", MAGIC, FORMAT, LARGEST_RECORD)
_BOARD, _LEAF, _GAME, _RECORD = b"B", b"L", b"G", b"R"


class FileHeader(Format):
    format: int = FORMAT
    checkpoint: str
    key: str
    whole: bool
    consistency: Consistency | None
    cosigned: list[Cosigned] = Field(default=[], max_length=MOST_WITNESSES)


class GameHeader(Message):
    game: ValidGameId
    records: int = Field(ge=1)


class GameLog(NamedTuple):
    game: GameId
    records: list[bytes]


Item = Standings | ProvenLeaf | GameLog


class ExportWriter(FrameWriter):
    def __init__(self) -> None:
        super().__init__(_EXPORT)

    def add(self, item: Item) -> bytes:
        if isinstance(item, GameLog):
            header = self.map(_GAME, GameHeader(game=item.game, records=len(item.records)))
            return b"".join([header, *(self.frame(_RECORD, record) for record in item.records)])
        return self.map(_BOARD if isinstance(item, Standings) else _LEAF, item)


class ExportReader:
    """Raises Unreadable at once if the file is no export, and Damaged where it finds damage."""

    def __init__(self, file: BinaryIO) -> None:
        self._frames = FrameReader(file, _EXPORT)
        self.header = self._frames.start(FileHeader)

    def items(self) -> Iterator[Item]:
        for tag, payload in iter(self._frames.next, None):
            if tag == _GAME:
                yield self._read_game(parse(GameHeader, payload))
            elif tag == _LEAF:
                yield parse(ProvenLeaf, payload)
            elif tag == _BOARD:
                yield parse(Standings, payload)
            else:
                raise Damaged("A frame is out of place.")

    def games(self) -> Iterator[GameLog]:
        return (item for item in self.items() if isinstance(item, GameLog))

    def _read_game(self, header: GameHeader) -> GameLog:
        if header.records > MOST_RECORDS:
            raise Damaged(f"The game is past the limit of {MOST_RECORDS:,} records.", header.game)
        records, limit = [], self._frames.bytes_read + LARGEST_GAME
        for number in range(header.records):
            try:
                records.append(self._frames.expect(_RECORD, "record"))
                if self._frames.bytes_read > limit:
                    raise Damaged(f"The game is past the limit of {LARGEST_GAME // 2**20} MiB.")
            except Damaged as damage:
                raise Damaged(str(damage), header.game, number) from None
        return GameLog(header.game, records)
