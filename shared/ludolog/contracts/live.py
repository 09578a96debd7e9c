"""The live path: browser to gateway over a socket, gateway to worker in batches, and back.

A client's input travels to the worker as the bytes that it sent, and the worker's messages travel
to the client as the bytes that it packed, so the gateway encodes nothing and one client's
malformed message cannot spoil a batch.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated, Any, Final, Generic, TypeVar

from msgspec import Meta, Struct

from ludolog.contracts.ids import GAME_PATTERN, LONGEST_INVITATION, GameId, PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, ByType, Parsed, Tagged, matching, pack, unpack
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.contracts.signing import InputSignature

PROTOCOL: Final = 1
LARGEST_MESSAGE: Final = 8 * 1024
LONGEST_CHAT: Final = 200
MOST_IN_FOCUS: Final = 3
CLOSE_SIGNED_OUT: Final = 4401
ANONYMOUS: Final = PlayerId("")
"""Stands for the player of a spectator's socket. It has no seat, and sees only public games."""
HANDOVER_MS: Final = 1500
"""For so long a game may wait for a new owner or a player's new gateway, with its clock running."""

Carried = TypeVar("Carried")
Parts = Annotated[tuple[Annotated[int, Meta(ge=0, le=255)], ...], Meta(max_length=MOST_IN_FOCUS)]


class Watch(Tagged, tag="watch"):
    game: Annotated[GameId, matching(GAME_PATTERN)]
    on: Parts | None = None
    invitation: Annotated[str, Meta(max_length=LONGEST_INVITATION)] | None = None
    patches: bool = False


class Focus(Tagged, tag="focus"):
    on: Parts


class Input(Tagged, Generic[Carried], tag="input"):
    claim: Annotated[int, Meta(ge=0)]
    command: Carried
    signature: InputSignature | None = None


class Sign(Tagged, tag="sign"):
    signature: InputSignature


class Chat(Tagged, tag="chat"):
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]


class Ping(Tagged, tag="ping"):
    at: int | float


FOR_THE_WORKER: Final = tuple(
    bytes([0x80 + keys]) + pack("type") + pack(kind)
    for kind, keys in (("input", 3), ("input", 4), ("sign", 2))
)
"""How inputs and signatures begin, as maps of so many keys whose `type` comes first."""

FromClient = Input[Any] | Sign | Watch | Focus | Chat | Ping
_FROM_CLIENT: Final = ByType[FromClient](Input | Sign | Watch | Focus | Chat | Ping)


def read_client_message(data: bytes) -> FromClient:
    return read_message(_FROM_CLIENT, data)


def read_message(types: ByType[Parsed], data: bytes) -> Parsed:
    try:
        return types.parse(unpack(data))
    except UNPACK_ERRORS:
        raise malformed("The message is not one msgpack map.") from None


def server_message(kind: str, /, **fields: object) -> bytes:
    return pack({"type": kind, **fields})


def refused(refusal: Refusal, ends_watch: bool = False) -> bytes:
    more = {"detail": refusal.detail, "ends_watch": ends_watch}
    given = {name: value for name, value in more.items() if value}
    return server_message("refused", code=refusal.code, message=refusal.message, **given)


class Verb(IntEnum):
    WATCH = 0
    UNWATCH = 1
    INPUT = 2
    FOCUS = 3
    REJOIN = 4
    """As WATCH, unless the socket watches already. So it is cheap to repeat."""
    MOVE = 5
    """As UNWATCH, but its client was sent away, and is about to come through another gateway."""


class ToWorker(Struct, array_like=True, gc=False):
    verb: Verb
    game: GameId
    gateway: str
    socket: int
    player: PlayerId
    payload: bytes = b""
    """An input; or, one to a byte, the parts that the socket wants to follow."""
    invitation: str | None = None
    patches: bool = False
    delayed: bool = False
    """Whether it is for the game's delayed picture, to which `News.DELAYED` has sent the socket."""


class News(IntEnum):
    EVENTS = 0
    """For those who follow one of `parts`, or for all. `socket` can wait for them."""
    UPHEAVAL = 1
    """Each socket is about to get a snapshot, and cannot go on without. It may be `Enclosed`."""
    CONFIRMED = 2
    GLANCE = 3
    SNAPSHOT = 4
    LAST_SNAPSHOT = 5
    """Of a game that has ended: nothing follows."""
    FOCUS = PATCH = 6
    """Of use only to a socket that is in step."""
    REFUSED = 7
    NO_GAME = 8
    """A refusal that ends the watch."""
    SILENCED = 9
    """The socket may go on watching, but may not chat."""
    MOVED = 10
    """For all: the worker has let the game go. Its next owner may keep the claim, but not `seq`."""
    RETURNED = 11
    """An input that came for a game which the worker does not have."""
    DELAYED = 12
    """The socket may see only the game's delayed picture, and must ask for that. Has a `Delay`."""
    PRIVATE = 13
    """A message for one socket, in step or not."""


NO_SOCKET: Final = 0


class ToGateway(Struct, array_like=True, gc=False):
    news: News
    game: GameId
    """Or, for news of its delayed picture, its `delayed_feed`."""
    socket: int
    claim: int
    seq: int
    """Of the game's latest broadcast, so that the gateway notices one that went missing."""
    payload: bytes
    parts: Sequence[int] = ()


class Enclosed(Struct, array_like=True):
    """The messages that an upheaval brings. What they share crosses NATS once."""

    last: bool = False
    heads: list[bytes] = []
    tails: dict[int, tuple[int, bytes]] = {}
    """For each socket, the number of its message's head, and the rest of the message."""


class Delay(Struct, array_like=True):
    ms: int
    players: frozenset[PlayerId]
    """Those who see the game as it is, so that what they say must be held back too."""


_DELAYED: Final = "/delayed"


def delayed_feed(game: GameId) -> GameId:
    return GameId(game + _DELAYED)


def game_of(feed: GameId) -> GameId:
    return GameId(feed.removesuffix(_DELAYED))


def partition_subject(kind: str, partition: int) -> str:
    return f"live.partition.{kind}.{partition}"


def worker_subject(worker: str) -> str:
    return f"live.worker.{worker}"


def gateway_subject(gateway: str) -> str:
    return f"live.gateway.{gateway}"


NOTICE_SUBJECT: Final = "live.notice"


def notice(game: GameId, kind: str, /, **fields: object) -> bytes:
    """A message for all who watch a game, which reaches neither its worker nor its log."""
    return pack((game, server_message(kind, **fields)))
