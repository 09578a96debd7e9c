"""What the service and its children say to each other: msgpack, each after its length."""

from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

LENGTH_BYTES: Final = 4


class Assignment(Struct, frozen=True, kw_only=True):
    task: Literal["read", "read_skeleton", "write", "keep", "analyse"]
    packed: bytes
    argument: str | None = None
    """The format to write, or a new name for the net to keep."""
    seconds: int
    """Of the processor."""
    megabytes: int
    largest_answer: int


class Underway(Struct, frozen=True, tag=True):
    phase: str
    states: int
    edges: int


class Done(Struct, frozen=True, tag=True):
    packed: bytes
    name: str = ""
    """This and the counts are of a net to keep."""
    places: int = 0
    transitions: int = 0


class Failed(Struct, frozen=True, tag=True):
    code: Literal["bad_file", "invalid", "too_large"]
    message: str
    detail: dict[str, str] | None = None
    """With a `reason`, as in a `Refusal`, which a child would take long to import."""


News: TypeAlias = Underway | Done | Failed


def frame(message: Assignment | News) -> bytes:
    data = msgspec.msgpack.encode(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def past_its_caps(assignment: Assignment) -> Failed:
    caps = f"{assignment.seconds} s or {assignment.megabytes:,} MB"
    message = f"This net needs more than the server's limit of {caps}."
    return Failed("too_large", message, {"reason": "net_too_costly"})
