"""One link of a game's chain, as docs/log-format.md defines it."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Final, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, GameId, PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, as_message, cause_of, matching, pack, unpack
from ludolog.contracts.summary import Summary
from ludolog.log.signing.notes import Note
from ludolog.sdk.errors import BadRecord, NotCheckable
from ludolog.sdk.moves import Command

Happening = TypeVar("Happening")
Shape = TypeVar("Shape", bound="Header")

FORMAT: Final = 2
PLAIN_FORMAT: Final = 1
"""Of a record with no notes, which earlier verifiers can still read."""
LARGEST_RECORD: Final = 256 * 1024

LAST_TIME: Final = 253_370_764_800_000
"""The year 9999, beyond which a date cannot be shown."""
Time = Annotated[int, Meta(ge=0, le=LAST_TIME)]
Actor = Annotated[PlayerId, matching(PLAYER_PATTERN)] | None
Step = tuple[Time, Actor, Any, list[Any]]


class Opening(Struct, forbid_unknown_fields=True):
    rules: int
    seed: bytes
    commitment: bytes


class Header(Struct, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    format: Annotated[int, Meta(ge=PLAIN_FORMAT)]
    game: Annotated[GameId, matching(GAME_PATTERN)]
    number: int
    previous: bytes
    time: Time
    version: int
    claim: int
    opening: Opening | None
    command_id: bytes | None
    summary: Summary | None
    notes: tuple[Note, ...] = ()


class Record(Header, kw_only=True):
    steps: list[Step]


class Draft(Header, kw_only=True):
    """Its steps are packed already, since their size had to be known as they gathered."""

    steps: msgspec.Raw


class Recalled(Header, Generic[Happening], kw_only=True):
    """A record as its own server reads it back: it plays only the events."""

    steps: list[tuple[Time, PlayerId | None, msgspec.Raw, list[Happening]]]


class Outlined(Header, kw_only=True):
    """A record without its moves, which are most of it."""

    steps: list[tuple[Time, Actor, msgspec.Raw, msgspec.Raw]]


_outline: Final = msgspec.msgpack.Decoder(Outlined, dec_hook=as_message).decode


def outline(data: bytes) -> Outlined:
    return decode_with(_outline, data, "The record is malformed.")


def decode_with(decoder: Callable[[bytes], Shape], data: bytes, misfit: str) -> Shape:
    """`misfit` is said of a sound record that this decoder cannot read."""
    try:
        record = decoder(data)
    except UNPACK_ERRORS:
        decode(data)  # It has better words for most faults.
        raise BadRecord(misfit) from None
    check_format(record.format)
    return record


@cache
def recaller(events: Any) -> Callable[[bytes], Recalled[Any]]:
    """For records whose events are of this union."""
    shape: Any = Recalled
    return msgspec.msgpack.Decoder(shape[events], dec_hook=as_message).decode


@cache
def command_reader(commands: Any) -> Callable[[bytes], Command]:
    """For the stored commands of this union."""
    return msgspec.msgpack.Decoder(commands, dec_hook=as_message).decode


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def command_hash(game: GameId, actor: PlayerId, command_id: str) -> bytes:
    return digest(f"{game}/{actor}/{command_id}".encode())


def check_format(found: object) -> None:
    if isinstance(found, int) and found > FORMAT:
        raise NotCheckable(f"The record has format {found}; this release reads {FORMAT}.")


def decode(data: bytes, strictly: bool = False) -> Record:
    """`strictly` refuses what decoders could read in different ways, such as a key given twice."""
    try:
        fields = unpack(data)
        if strictly and pack(fields) != data:
            raise BadRecord("The record repeats a key, or is not in the shortest encoding.")
    except UNPACK_ERRORS:
        raise BadRecord("The record is not valid msgpack.") from None
    if not isinstance(fields, dict):
        raise BadRecord("The record is not a map.")
    check_format(fields.get("format"))
    try:
        return msgspec.convert(fields, Record, dec_hook=as_message, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise BadRecord(f"The record is malformed at {cause_of(error)}") from None
