"""The live path: browser to gateway over a socket, gateway to worker in batches, and back.

A client's input travels to the worker as the bytes that it sent, and the worker's messages travel
to the client as the bytes that it packed, so the gateway encodes nothing and one client's
malformed message cannot spoil a batch.
"""

from enum import IntEnum
from typing import Any, Final, Literal, NamedTuple

import msgpack
from pydantic import Field

from ludolog.contracts.ids import GameId, PlayerId, ValidGameId
from ludolog.contracts.message import Message
from ludolog.contracts.parser import ByType
from ludolog.contracts.refusal import Refusal

PROTOCOL: Final = 1
LARGEST_MESSAGE: Final = 8 * 1024
CLOSE_SIGNED_OUT: Final = 4401


class Watch(Message):
    type: Literal["watch"]
    game: ValidGameId


class Input(Message):
    type: Literal["input"]
    claim: int = Field(ge=0)
    command: dict[str, Any]


class Ping(Message):
    type: Literal["ping"]
    at: int | float


_FROM_CLIENT: Final = ByType[Watch | Input | Ping](Watch | Input | Ping)


def read_client_message(data: bytes) -> Watch | Input | Ping:
    try:
        return _FROM_CLIENT.parse(msgpack.unpackb(data))
    except (ValueError, TypeError, OverflowError):
        raise Refusal("invalid", "The message is not one msgpack map.") from None


def server_message(kind: str, **fields: object) -> bytes:
    packed: bytes = msgpack.packb({"type": kind, **fields})
    return packed


def refused(refusal: Refusal) -> bytes:
    return server_message("refused", code=refusal.code, message=refusal.message)


class Verb(IntEnum):
    WATCH = 0
    UNWATCH = 1
    INPUT = 2


class ToWorker(NamedTuple):
    verb: int
    game: GameId
    gateway: str
    socket: int
    player: PlayerId
    payload: bytes = b""


class News(IntEnum):
    EVENTS = 0
    CONFIRMED = 1
    SNAPSHOT = 2
    LAST_SNAPSHOT = 3
    """Of a game that has ended: nothing follows."""
    REFUSED = 4
    NO_GAME = 5
    """A refusal that ends the watch."""


EVERY_SOCKET: Final = 0


class ToGateway(NamedTuple):
    news: int
    game: GameId
    socket: int
    claim: int
    seq: int
    """Of the game's latest broadcast, so that the gateway notices one that went missing."""
    payload: bytes


def worker_subject(kind: str, partition: int) -> str:
    return f"live.worker.{kind}.{partition}"


def gateway_subject(gateway: str) -> str:
    return f"live.gateway.{gateway}"
