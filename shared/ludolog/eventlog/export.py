"""The export file, as docs/log-format.md defines it. Both directions stream."""

import hashlib
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import BinaryIO, Final, NamedTuple, TypeVar

import msgpack
from pydantic import Field

from ludolog.contracts.ids import GameId, ValidGameId
from ludolog.contracts.message import Message
from ludolog.eventlog.record import LARGEST_RECORD, digest

MAGIC: Final = b"\x89LUDOLOG\r\n\x1a\n"
FORMAT: Final = 1

_HEADER, _GAME, _RECORD, _END = b"H", b"G", b"R", b"E"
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


class FileHeader(Message, extra="ignore"):
    format: int


class GameHeader(Message):
    game: ValidGameId
    records: int = Field(ge=1)
    head: bytes


class ExportWriter:
    """Each method returns the next bytes of the file."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256(MAGIC)

    def start(self) -> bytes:
        return MAGIC + self._frame(_HEADER, msgpack.packb(FileHeader(format=FORMAT).model_dump()))

    def game(self, game: GameId, records: Sequence[bytes]) -> bytes:
        header = GameHeader(game=game, records=len(records), head=digest(records[-1]))
        frames = [self._frame(_GAME, msgpack.packb(header.model_dump()))]
        return b"".join(frames + [self._frame(_RECORD, record) for record in records])

    def end(self) -> bytes:
        return self._frame(_END, self._hash.digest())

    def _frame(self, tag: bytes, payload: bytes) -> bytes:
        frame = _PREFIX.pack(tag, len(payload)) + payload
        frame += _CRC.pack(zlib.crc32(frame))
        self._hash.update(frame)
        return frame


class ExportedGame(NamedTuple):
    header: GameHeader
    records: Iterator[bytes]


class ExportReader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._hash = hashlib.sha256()
        self._game: GameId | None = None
        self._record: int | None = None

    def games(self) -> Iterator[ExportedGame]:
        self._check_magic()
        if (found := self._parse(FileHeader, self._expect(_HEADER)).format) != FORMAT:
            raise Unreadable(f"The export has format {found}; this release reads format {FORMAT}.")
        while True:
            so_far = self._hash.digest()
            tag, payload = self._frame()
            if tag == _END:
                break
            if tag != _GAME:
                raise self._damaged("Expected a game or the end of the export here.")
            header = self._parse(GameHeader, payload)
            records = self._records(header)
            yield ExportedGame(header, records)
            for _ in records:
                pass
        if payload != so_far:
            raise self._damaged("The export's closing hash does not match its contents.")
        if self._file.read(1):
            raise self._damaged("There are bytes after the end of the export.")

    def _records(self, header: GameHeader) -> Iterator[bytes]:
        self._game = header.game
        for number in range(header.records):
            self._record = number
            yield self._expect(_RECORD)
        self._game = self._record = None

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
        return data

    def _parse(self, shape: type[Frame], payload: bytes) -> Frame:
        try:
            return shape.model_validate(msgpack.unpackb(payload))
        except (ValueError, TypeError, OverflowError):
            raise self._damaged("A header is malformed.") from None

    def _damaged(self, message: str) -> Damaged:
        return Damaged(message, self._game, self._record)
