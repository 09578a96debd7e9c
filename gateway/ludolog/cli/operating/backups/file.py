"""The backup file, as docs/operating.md defines it. Both directions stream."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, Final

from pydantic import Field

from ludolog.contracts.ids import BUCKET_PATTERN, GAME_PATTERN, KIND_PATTERN, ValidGameId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.message import Message
from ludolog.log.frames import Damaged, Format, FrameReader, FrameWriter, Sort, parse
from ludolog.log.record import LAST_TIME
from ludolog.log.result import Result
from ludolog.log.segment import Segment, read_pack
from ludolog.runtime.plugins import installed_games
from ludolog.store.results import read_posting

_BACKUP: Final = Sort("backup", b"\x89LUDOBAK\r\n\x1a\n", format=3, largest_frame=2 * 2**20)


class Header(Format):
    format: int = _BACKUP.format
    time: int = Field(ge=0, le=LAST_TIME)
    checkpoint: str


class Leaves(Message):
    leaves: list[str]


class Reported(Message):
    """A message of the results."""

    kind: str = Field(pattern=f"^{KIND_PATTERN}$")
    data: bytes

    @property
    def content(self) -> Result | Ruling:
        return read_posting(self.data).content


class Packed(Message):
    game: ValidGameId
    data: bytes

    @property
    def segment(self) -> Segment:
        return read_pack(self.data).unpack()


class Logged(Message):
    """In formats 1 and 2: a game's record, or a ruling."""

    kind: str = Field(pattern=f"^{KIND_PATTERN}$")
    log: str = Field(pattern=f"^({GAME_PATTERN}|rulings)$")
    data: bytes
    has_summary: bool


class Value(Message):
    bucket: str
    key: str = Field(pattern=r"^[\w-]+(\.[\w-]+)*$")
    data: bytes


class Piece(Message):
    """The next bytes of a file of the data folder."""

    path: str
    data: bytes


Item = Leaves | Reported | Packed | Logged | Value | Piece
_SHAPES: Final[dict[bytes, type[Item]]] = {
    b"L": Leaves,
    b"S": Reported,
    b"P": Packed,
    b"R": Logged,
    b"K": Value,
    b"F": Piece,
}
_TAGS: Final = {shape: tag for tag, shape in _SHAPES.items()}


def holds_bucket(name: str) -> bool:
    """All but those that a server fills again by itself, and so those of uninstalled games too."""
    passing = ("ludolog_leases", "ludolog_listings", "ludolog_stores", "ludolog_unfinished")
    return name not in passing and re.fullmatch(BUCKET_PATTERN, name) is not None


def is_backed_up(path: str) -> bool:
    """Of a path within the data folder."""
    patterns = (plugin.files for plugin in installed_games().values() if plugin.files)
    return path == "audit.key" or any(re.fullmatch(pattern, path) for pattern in patterns)


def files_in(folder: Path) -> list[Path]:
    found = (*folder.glob("*"), *sorted(folder.glob("*/*")))
    return [each for each in found if is_backed_up(str(each.relative_to(folder)))]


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
