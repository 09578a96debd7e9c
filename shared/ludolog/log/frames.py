"""The checksummed frames that exports and backups are made of; docs/audit.md defines them."""

import hashlib
import struct
import zlib
from typing import BinaryIO, Final, NamedTuple, TypeVar

import msgpack

from ludolog.contracts.ids import GameId
from ludolog.contracts.message import Message

HEADER: Final = b"H"
END: Final = b"E"
_PREFIX: Final = struct.Struct(">cI")
_CRC: Final = struct.Struct(">I")
_WRAPPERS: Final = {b"\x1f\x8b": "gzip", b"PK\x03\x04": "zip", b"\xfd7zXZ": "xz", b"BZh": "bzip2"}

Shape = TypeVar("Shape", bound=Message)


class Unreadable(Exception):
    """The file is not of a sort and format that this release can read."""


class Damaged(Exception):
    """The file is of the right sort, but not as it was written."""

    def __init__(self, message: str, game: GameId | None = None, record: int | None = None) -> None:
        super().__init__(message)
        self.game = game
        self.record = record


class Sort(NamedTuple):
    noun: str
    magic: bytes
    format: int
    largest_frame: int


class Format(Message, extra="ignore"):
    format: int = 1


class FrameWriter:
    """Each method returns the next bytes of the file."""

    def __init__(self, sort: Sort) -> None:
        self._magic = sort.magic
        self._hash = hashlib.sha256(sort.magic)

    def start(self, header: Format) -> bytes:
        return self._magic + self.map(HEADER, header)

    def end(self) -> bytes:
        return self.frame(END, self._hash.digest())

    def map(self, tag: bytes, fields: Message) -> bytes:
        return self.frame(tag, msgpack.packb(fields.model_dump()))

    def frame(self, tag: bytes, payload: bytes) -> bytes:
        frame = _PREFIX.pack(tag, len(payload)) + payload
        frame += _CRC.pack(zlib.crc32(frame))
        self._hash.update(frame)
        return frame


class FrameReader:
    def __init__(self, file: BinaryIO, sort: Sort) -> None:
        self._file = file
        self._sort = sort
        self._hash = hashlib.sha256()
        self.bytes_read = 0

    def start(self, header: type[Shape]) -> Shape:
        self._check_magic()
        payload, noun, known = self.expect(HEADER, "header"), self._sort.noun, self._sort.format
        if not 1 <= (found := parse(Format, payload).format) <= known:
            raise Unreadable(f"The {noun} has format {found}; this release reads format {known}.")
        return parse(header, payload)

    def next(self) -> tuple[bytes, bytes] | None:
        """A tag and its payload; None once the file has ended as it should."""
        so_far = self._hash.digest()
        tag, payload = self._frame()
        if tag != END:
            return tag, payload
        if payload != so_far:
            raise Damaged(f"The {self._sort.noun}'s closing hash does not match its contents.")
        if self._file.read(1):
            raise Damaged(f"There are bytes after the end of the {self._sort.noun}.")
        return None

    def expect(self, wanted: bytes, noun: str) -> bytes:
        tag, payload = self._frame()
        if tag != wanted:
            raise Damaged(f"The {noun} is missing.")
        return payload

    def _check_magic(self) -> None:
        noun, magic = self._sort.noun, self._sort.magic
        start = self._file.read(len(magic))
        self._hash.update(start)
        if start == magic:
            return
        if not start:
            raise Unreadable("The file is empty.")
        if magic.startswith(start):
            raise Damaged("The file is cut off.")
        if len(start) == len(magic) and sum(map(int.__ne__, start, magic)) == 1:
            raise Damaged("The file's first bytes have been changed.")
        for signature, wrapper in _WRAPPERS.items():
            if start.startswith(signature):
                raise Unreadable(f"The file is compressed with {wrapper}. Unpack it first.")
        if start[:5] == magic[:5] and start[8:] == magic[8:]:
            raise Unreadable(f"The file is Ludolog's, but it is no {noun}.")
        if b"LUDO" in start.replace(b"\0", b""):
            raise Unreadable(f"The {noun} was saved as text, which spoils it. Copy it as binary.")
        raise Unreadable(f"The file is not a Ludolog {noun}.")

    def _frame(self) -> tuple[bytes, bytes]:
        prefix = self._take(_PREFIX.size)
        tag, length = _PREFIX.unpack(prefix)
        if length > (most := self._sort.largest_frame):
            raise Damaged(f"A frame claims {length} bytes; the limit is {most}.")
        payload = self._take(length)
        if _CRC.unpack(self._take(_CRC.size))[0] != zlib.crc32(payload, zlib.crc32(prefix)):
            raise Damaged("The bytes here have been changed: their checksum fails.")
        return tag, payload

    def _take(self, length: int) -> bytes:
        data = self._file.read(length)
        if len(data) < length:
            raise Damaged("The file is cut off.")
        self._hash.update(data)
        self.bytes_read += length
        return data


def parse(shape: type[Shape], payload: bytes) -> Shape:
    try:
        return shape.model_validate(msgpack.unpackb(payload))
    except (ValueError, TypeError, OverflowError):
        raise Damaged("A frame is malformed.") from None
