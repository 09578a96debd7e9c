"""Presence and friends: from a page to its gateway, from there to the matchmaker, and back."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId, RoomId
from ludolog.contracts.live import Chat, Ping
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.packing import ByType, Tagged, matching
from ludolog.contracts.rooms import Caller

Doing = Literal["online", "queueing", "playing"]


class At(Tagged, tag="at"):
    """Where a page is. Each replaces the one before."""

    room: Annotated[RoomId, matching(PLAYER_PATTERN)] | None = None
    playing: bool = False
    people: bool = False
    """Whether it shows who is online."""


FromPage = At | Chat | Ping
FROM_PAGE: Final = ByType[FromPage](FromPage)


class SocketState(Struct, array_like=True, gc=False):
    number: int
    player: PlayerId
    at: At | None
    """None once it has closed."""


class Roll(Message):
    """A gateway's sockets: all of them if `number` is 0, and otherwise those that have changed."""

    gateway: str
    number: int
    sockets: bytes


class RollTaken(Message):
    in_step: bool


class News(Struct, array_like=True, gc=False):
    sockets: list[int]
    message: bytes


def news_subject(gateway: str) -> str:
    return f"live.news.{gateway}"


class Person(Message):
    player_id: PlayerId
    doing: Doing | None
    """None if they are offline, or hidden."""
    room_id: RoomId | None
    """If they are in a public one."""


class Challenge(Message):
    room_id: RoomId
    player_id: PlayerId
    game: str
    until: int


class Inbox(Message):
    hidden: bool
    blocked: list[PlayerId]
    requests: list[PlayerId]
    challenges: list[Challenge]


class Friends(Message):
    friends: list[Person]
    asked: list[PlayerId]


class Online(Message):
    total: int
    queues: dict[str, int]
    players: list[Person]


class People(Inbox, Friends, Online):
    pass


class Relation(Message):
    type: Literal["befriend", "unfriend", "block", "unblock"]


class Relate(Relation, Caller):
    other: PlayerId


class Visibility(Message):
    hidden: bool


class Hide(Visibility, Caller):
    pass


ROLL: Final = Call("matchmaker.roll", Roll, RollTaken)
PEOPLE: Final = Call("matchmaker.people", Caller, People)
RELATE: Final = Call("matchmaker.relate", Relate, Empty)
HIDE: Final = Call("matchmaker.hide", Hide, Empty)

ROLL_CALL: Final = "live.roll_call"
"""A new matchmaker asks every gateway for its sockets."""
