"""One link of a game's chain, as docs/log-format.md defines it."""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Any, Final

import msgpack
from pydantic import Field, Strict, ValidationError

from ludolog.contracts.ids import GameId, PlayerId, ValidGameId, ValidPlayerId
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import first_cause
from ludolog.contracts.summary import Summary

FORMAT: Final = 1
LARGEST_RECORD: Final = 256 * 1024

LAST_TIME: Final = 253_370_764_800_000
"""The year 9999, beyond which a date cannot be shown."""
Time = Annotated[int, Field(ge=0, le=LAST_TIME)]
Step = Annotated[
    tuple[Time, ValidPlayerId | None, dict[str, Any], list[dict[str, Any]]], Strict(False)
]


class BadRecord(Exception):
    """A record cannot be read, or does not follow from the ones before it."""


class NotCheckable(BadRecord):
    """A record may be sound, but needs a format or rules that this release does not have."""


class Opening(Message):
    rules: int
    seed: bytes
    commitment: bytes


class Header(Message):
    format: int = Field(ge=FORMAT)
    game: ValidGameId
    number: int
    previous: bytes
    time: Time
    version: int
    claim: int
    opening: Opening | None
    command_id: bytes | None
    summary: Summary | None


class Record(Header):
    steps: list[Step]


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def command_hash(game: GameId, actor: PlayerId, command_id: str) -> bytes:
    return digest(f"{game}/{actor}/{command_id}".encode())


def encode(header: Header, packed_steps: Sequence[bytes]) -> bytes:
    """Steps come packed already, since their size had to be known as they gathered."""
    packer = msgpack.Packer()
    fields = header.model_dump()
    return b"".join(
        [
            packer.pack_map_header(len(fields) + 1),
            *(packer.pack(part) for field in fields.items() for part in field),
            packer.pack("steps"),
            packer.pack_array_header(len(packed_steps)),
            *packed_steps,
        ]
    )


def decode(data: bytes, strictly: bool = False) -> Record:
    """`strictly` refuses what decoders could read in different ways, such as a key given twice."""
    try:
        fields = msgpack.unpackb(data)
        if strictly and msgpack.packb(fields) != data:
            raise BadRecord("The record repeats a key, or is not in the shortest encoding.")
    except (ValueError, TypeError, OverflowError):
        raise BadRecord("The record is not valid msgpack.") from None
    if not isinstance(fields, dict):
        raise BadRecord("The record is not a map.")
    if isinstance(found := fields.get("format"), int) and found > FORMAT:
        raise NotCheckable(f"The record has format {found}; this release reads {FORMAT}.")
    try:
        return Record.model_validate(fields)
    except ValidationError as error:
        raise BadRecord(f"The record is malformed at {first_cause(error)}") from None
