"""The export file, as docs/audit.md defines it. Both directions stream."""

import hashlib
import struct
import zlib
from collections.abc import Iterator
from typing import BinaryIO, Final, NamedTuple, TypeVar

import msgpack
from pydantic import Field

from ludolog.contracts.audit import Consistency, ProvenLeaf
from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId, ValidGameId
from ludolog.contracts.message import Message
from ludolog.eventlog.record import LARGEST_RECORD

MAGIC: Final = b"\x89LUDOLOG\r\n\x1a\n"
FORMAT: Final = 1
LARGEST_GAME: Final = 512 * 2**20

_HEADER, _BOARD, _LEAF, _GAME, _RECORD, _END = b"H", b"B", b"L", b"G", b"R", b"E"
_PREFIX: Final = struct.Struct(">cI")
_CRC: Final = struct.Struct(">I")
_WRAPPERS: Final = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\xfd7zXZ": "xz", b"BZh": "bzip2"}

Frame = TypeVar("Frame", bound=Message)


class Unreadable(Exception):
    """The file is not an export that this release can read."""


class Damaged(Exception):
    """The file is an export, but not as it was written."""

    def __init__(self, message: str, game: GameId | None = None, record: int | None = None) -> None:
        super().__init__(message)
        self.game = game
        self.record = record


class Format(Message, extra="ignore"):
    format: int = FORMAT


class FileHeader(Format):
    checkpoint: str
    key: str
    whole: bool
    consistency: Consistency | None


class GameHeader(Message):
    game: ValidGameId
    records: int = Field(ge=1)


class GameLog(NamedTuple):
    game: GameId
    records: list[bytes]


Item = Standings | ProvenLeaf | GameLog


class ExportWriter:
    """Each method returns the next bytes of the file."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256(MAGIC)

    def start(self, header: FileHeader) -> bytes:
        return MAGIC + self._map(_HEADER, header)

    def add(self, item: Item) -> bytes:
        if isinstance(item, GameLog):
            header = self._map(_GAME, GameHeader(game=item.game, records=len(item.records)))
            return b"".join([header, *(self._frame(_RECORD, record) for record in item.records)])
        return self._map(_BOARD if isinstance(item, Standings) else _LEAF, item)

    def end(self) -> bytes:
        return self._frame(_END, self._hash.digest())

    def _map(self, tag: bytes, fields: Message) -> bytes:
        return self._frame(tag, msgpack.packb(fields.model_dump()))

    def _frame(self, tag: bytes, payload: bytes) -> bytes:
        frame = _PREFIX.pack(tag, len(payload)) + payload
        frame += _CRC.pack(zlib.crc32(frame))
        self._hash.update(frame)
        return frame


class ExportReader:
    """Raises Unreadable at once if the file is no export, and Damaged where it finds damage."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._hash = hashlib.sha256()
        self._game: GameId | None = None
        self._record: int | None = None
        self.bytes_read = 0
        self._check_magic()
        payload = self._expect(_HEADER)
        if (found := self._parse(Format, payload).format) != FORMAT:
            raise Unreadable(f"The export has format {found}; this release reads format {FORMAT}.")
        self.header = self._parse(FileHeader, payload)

    def items(self) -> Iterator[Item]:
        while True:
            so_far = self._hash.digest()
            tag, payload = self._frame()
            if tag == _END:
                break
            if tag == _GAME:
                yield self._read_game(self._parse(GameHeader, payload))
            elif tag == _LEAF:
                yield self._parse(ProvenLeaf, payload)
            elif tag == _BOARD:
                yield self._parse(Standings, payload)
            else:
                raise self._damaged("A frame is out of place.")
        if payload != so_far:
            raise self._damaged("The export's closing hash does not match its contents.")
        if self._file.read(1):
            raise self._damaged("There are bytes after the end of the export.")

    def games(self) -> Iterator[GameLog]:
        return (item for item in self.items() if isinstance(item, GameLog))

    def _read_game(self, header: GameHeader) -> GameLog:
        self._game, records, limit = header.game, [], self.bytes_read + LARGEST_GAME
        for number in range(header.records):
            self._record = number
            records.append(self._expect(_RECORD))
            if self.bytes_read > limit:
                raise self._damaged(f"The game is past the limit of {LARGEST_GAME // 2**20} MiB.")
        self._game = self._record = None
        return GameLog(header.game, records)

    def _check_magic(self) -> None:
        start = self._file.read(len(MAGIC))
        self._hash.update(start)
        if start == MAGIC:
            return
        if not start:
            raise Unreadable("The file is empty.")
        if MAGIC.startswith(start):
            raise self._damaged("The file is cut off.")
        if len(start) == len(MAGIC) and sum(map(int.__ne__, start, MAGIC)) == 1:
            raise self._damaged("The file's first bytes have been changed.")
        for signature, wrapper in _WRAPPERS.items():
            if start.startswith(signature):
                raise Unreadable(f"The file is compressed with {wrapper}. Unpack it first.")
        if b"LUDO" in start.replace(b"\0", b""):
            raise Unreadable("The export was saved as text, which spoils it. Copy it as binary.")
        raise Unreadable("The file is not a Ludolog export.")

    def _frame(self) -> tuple[bytes, bytes]:
        prefix = self._take(_PREFIX.size)
        tag, length = _PREFIX.unpack(prefix)
        if length > LARGEST_RECORD:
            raise self._damaged(f"A frame claims {length} bytes; the limit is {LARGEST_RECORD}.")
        payload = self._take(length)
        if _CRC.unpack(self._take(_CRC.size))[0] != zlib.crc32(payload, zlib.crc32(prefix)):
            raise self._damaged("The bytes here have been changed: their checksum fails.")
        return tag, payload

    def _expect(self, wanted: bytes) -> bytes:
        tag, payload = self._frame()
        if tag != wanted:
            raise self._damaged(f"The {'record' if wanted == _RECORD else 'header'} is missing.")
        return payload

    def _take(self, length: int) -> bytes:
        data = self._file.read(length)
        if len(data) < length:
            raise self._damaged("The file is cut off.")
        self._hash.update(data)
        self.bytes_read += length
        return data

    def _parse(self, shape: type[Frame], payload: bytes) -> Frame:
        try:
            return shape.model_validate(msgpack.unpackb(payload))
        except (ValueError, TypeError, OverflowError):
            raise self._damaged("A frame is malformed.") from None

    def _damaged(self, message: str) -> Damaged:
        return Damaged(message, self._game, self._record)
