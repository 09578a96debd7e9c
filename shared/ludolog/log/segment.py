"""A run of one game's records, and how it is packed; docs/storage.md defines the format."""

from typing import Final, Literal, NamedTuple, Self

import msgspec
import zstandard

from ludolog.contracts.packing import UNPACK_ERRORS, pack
from ludolog.log.record import digest
from ludolog.sdk.errors import BadRecord

LOST: Final = b""
"""Stands in for a record that a damaged file took, so that the others keep their numbers."""
LARGEST_SEGMENT: Final = 512 * 1024
"""Of its records together. With a snapshot, it then fits a message even if nothing compresses."""

_LARGEST_BODY: Final = 8 * LARGEST_SEGMENT
_UNLINKED: Final = -1
_compress: Final = zstandard.ZstdCompressor(level=3, write_checksum=True).compress
_decompress: Final = zstandard.ZstdDecompressor().decompress


class Snapshot(NamedTuple):
    number: int
    """Of the record after which it was taken."""
    data: bytes


class Segment(NamedTuple):
    first: int
    records: list[bytes]
    ended: bool = False
    """Whether its last record is the game's last."""
    snapshot: Snapshot | None = None

    @property
    def end(self) -> int:
        return self.first + len(self.records)

    @property
    def size(self) -> int:
        return sum(map(len, self.records))

    def then(self, other: "Segment") -> "Segment":
        """Both together. `other` starts no earlier, and may overlap or leave a gap."""
        records = self.records + [LOST] * (other.end - self.end)
        for at, record in enumerate(other.records, other.first - self.first):
            records[at] = record or records[at]
        snapshot = max(filter(None, (self.snapshot, other.snapshot)), default=None)
        return Segment(self.first, records, self.ended or other.ended, snapshot)

    def since(self, number: int) -> Self:
        first = max(self.first, number)
        return self._replace(first=first, records=self.records[first - self.first :])

    def until(self, end: int) -> Self:
        if end >= self.end:
            return self
        records = self.records[: max(0, end - self.first)]
        return self._replace(records=records, ended=False, snapshot=None)

    def as_much_as_fits(self) -> Self:
        size = 0
        for number, record in enumerate(self.records, self.first):
            if (size := size + len(record)) > LARGEST_SEGMENT:
                return self.until(number)
        return self


class _Body(msgspec.Struct, array_like=True):
    records: list[bytes]
    links: list[int]
    """Where each record had the hash of the one before. Those are a fifth of what zstd leaves."""
    snapshot: Snapshot | None


class Pack(msgspec.Struct, array_like=True):
    format: Literal[1]
    first: int
    end: int
    ended: bool
    size: int
    before: int
    """Where the pack with the record before `first` is stored, or 0."""
    body: bytes

    @classmethod
    def of(cls, segment: Segment, before: int = 0) -> Self:
        """It is unpacked again, since the journal will let go of these records."""
        segment = segment._replace(snapshot=None) if segment.ended else segment
        records, links, previous = [], [], None
        for record in segment.records:
            links.append(at := record.find(digest(previous)) if previous else _UNLINKED)
            records.append(record if at == _UNLINKED else record[:at] + record[at + 32 :])
            previous = record
        body = _compress(pack(_Body(records, links, segment.snapshot)))
        packed = cls(1, segment.first, segment.end, segment.ended, segment.size, before, body)
        if packed.unpack() != segment:
            raise ValueError("a pack does not give its records back")
        return packed

    def unpack(self) -> Segment:
        """Raises BadRecord."""
        try:
            if zstandard.frame_content_size(self.body) > _LARGEST_BODY:
                raise ValueError
            body, records = _read_body(_decompress(self.body)), list[bytes]()
            for record, at in zip(body.records, body.links, strict=True):
                linked = at != _UNLINKED
                records.append(
                    record[:at] + digest(records[-1]) + record[at:] if linked else record
                )
            if len(records) != self.end - self.first or self.first < 0:
                raise ValueError
        except (*UNPACK_ERRORS, IndexError, zstandard.ZstdError):
            raise BadRecord("A pack of records is malformed.") from None
        return Segment(self.first, records, self.ended, body.snapshot)


_read_body: Final = msgspec.msgpack.Decoder(_Body).decode
_read_pack: Final = msgspec.msgpack.Decoder(Pack).decode


def read_pack(data: bytes) -> Pack:
    try:
        return _read_pack(data)
    except UNPACK_ERRORS:
        raise BadRecord("A pack of records is malformed.") from None
