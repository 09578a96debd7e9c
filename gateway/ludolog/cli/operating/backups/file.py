"""The backup file, as docs/operating.md defines it. Both directions stream."""

from collections.abc import Iterator
from typing import BinaryIO, Final, Literal

from pydantic import Field

from ludolog.contracts.ids import GAME_PATTERN
from ludolog.contracts.message import Message
from ludolog.eventlog.frames import Damaged, Format, FrameReader, FrameWriter, Sort, parse
from ludolog.eventlog.record import LAST_TIME

BucketName = Literal["ludolog_accounts", "ludolog_nets", "ludolog_secrets", "ludolog_sightings"]
FILE_PATTERN: Final = r"audit\.key|lexicons/[a-z0-9_-]{1,64}\.(json|txt\.gz)"

_BACKUP: Final = Sort("backup", b"\x89LUDOBAK\r\n\x1a\n", format=2, largest_frame=2 * 2**20)


class Header(Format):
    format: int = _BACKUP.format
    time: int = Field(ge=0, le=LAST_TIME)
    checkpoint: str


class Leaves(Message):
    leaves: list[str]


class Logged(Message):
    """A game's record, or a ruling."""

    kind: str
    log: str = Field(pattern=f"^({GAME_PATTERN}|rulings)$")
    data: bytes
    has_summary: bool


class Value(Message):
    bucket: BucketName
    key: str = Field(pattern=r"^[\w-]+(\.[\w-]+)*$")
    data: bytes


class Piece(Message):
    """The next bytes of a file of the data folder."""

    path: str = Field(pattern=f"^({FILE_PATTERN})$")
    data: bytes


Item = Leaves | Logged | Value | Piece
_SHAPES: Final[dict[bytes, type[Item]]] = {b"L": Leaves, b"R": Logged, b"K": Value, b"F": Piece}
_TAGS: Final = {shape: tag for tag, shape in _SHAPES.items()}


class BackupWriter(FrameWriter):
    def __init__(self) -> None:
        super().__init__(_BACKUP)

    def add(self, item: Item) -> bytes:
        return self.map(_TAGS[type(item)], item)


class BackupReader:
    """Raises Unreadable at once if the file is no backup, and Damaged where it finds damage."""

    def __init__(self, file: BinaryIO) -> None:
        self._frames = FrameReader(file, _BACKUP)
        self.header = self._frames.start(Header)

    def items(self) -> Iterator[Item]:
        for tag, payload in iter(self._frames.next, None):
            if tag not in _SHAPES:
                raise Damaged("A frame is out of place.")
            yield parse(_SHAPES[tag], payload)
