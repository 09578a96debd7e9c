"""Lasting rooms: what their commands are, and the calls that the matchmaker answers for them."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta
from pydantic import ConfigDict, Field

from ludolog.contracts.chat import ChatRule
from ludolog.contracts.games import CommandId, GameAnswer
from ludolog.contracts.ids import PLAYER_PATTERN, GameId, PlayerId, RoomId, ValidPlayerId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.packing import ByType, Tagged, matching
from ludolog.contracts.summary import Standing, Status

LONGEST_NAME: Final = 60

Mode = Literal["everyone", "winner_stays"]


class Terms(Message):
    """What a host chooses."""

    name: str = Field("", max_length=LONGEST_NAME)
    game: str = Field(max_length=16)
    options: dict[str, Any] = Field(default_factory=dict)
    public: bool = False
    mode: Mode = "everyone"
    auto_start: bool = False
    chat: ChatRule = "everyone"


class NewRoom(Terms):
    id: CommandId | None = None


class NewChallenge(NewRoom):
    player_id: ValidPlayerId


class RoomCommand(Message):
    """Further keys depend on the type."""

    model_config = ConfigDict(extra="allow")

    id: CommandId | None = None
    type: str


class Leave(Tagged, tag="leave"):
    pass


class Decline(Tagged, tag="decline"):
    pass


class Start(Tagged, tag="start"):
    pass


class ResetScores(Tagged, tag="reset_scores"):
    pass


class Close(Tagged, tag="close"):
    pass


class Configure(Tagged, tag="configure"):
    """What is left out stays as it is."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] | None = None
    options: dict[str, Any] | None = None
    public: bool | None = None
    locked: bool | None = None
    mode: Mode | None = None
    auto_start: bool | None = None
    chat: ChatRule | None = None


class AboutPlayer(Tagged):
    player: Annotated[PlayerId, matching(PLAYER_PATTERN)]


class Invite(AboutPlayer, tag="invite"):
    pass


class Seat(AboutPlayer, tag="seat"):
    pass


class Unseat(AboutPlayer, tag="unseat"):
    pass


class PassHost(AboutPlayer, tag="pass_host"):
    pass


class Remove(AboutPlayer, tag="remove"):
    pass


class Mute(AboutPlayer, tag="mute"):
    muted: bool = True


class Bar(AboutPlayer, tag="bar"):
    barred: bool = True


HostCommand = (
    Start | ResetScores | Close | Configure | Seat | Unseat | PassHost | Remove | Mute | Bar
)
Command = Leave | Decline | Invite | HostCommand
COMMANDS: Final = ByType[Command](Command)
"""All but `join`, whose keys depend on the game."""


class Match(Message):
    game_id: GameId
    status: Status
    capacity: int
    players: list[Standing]
    ready: list[PlayerId]


class Invited(Message):
    player_id: PlayerId
    declined: bool


class Problem(Message):
    code: str
    message: str
    detail: dict[str, str] | None


class ListedRoom(Terms):
    room_id: RoomId
    host: PlayerId
    locked: bool
    people: list[PlayerId]
    matches: int
    scores: dict[PlayerId, int]
    match: Match | None


class Room(ListedRoom):
    invitation: str | None
    """To `match`."""
    last: GameId | None
    line: list[PlayerId]
    muted: list[PlayerId]
    barred: list[PlayerId]
    invited: list[Invited]
    starts_at: int | None
    problem: Problem | None
    """Why there is no match."""


class Rooms(Message):
    rooms: list[ListedRoom]


class PublicRooms(Rooms):
    room_of: dict[GameId, RoomId]
    """Also for the matches of public rooms that did not fit."""


class Caller(Message):
    player: PlayerId


class Opening(Caller):
    terms: NewRoom
    rival: PlayerId | None = None


class RoomQuery(Message):
    room: RoomId


class Look(RoomQuery, Caller):
    pass


class Order(Look):
    body: bytes


class GameQuery(Caller):
    game: GameId


class Rematch(GameQuery):
    seating: bytes


class Whereabouts(Message):
    room_id: RoomId | None


class Rematched(GameAnswer):
    room_id: RoomId


class Preview(Message):
    name: str
    named_by: PlayerId | None
    game: str


OPEN: Final = Call("matchmaker.open_room", Opening, Room)
LOOK: Final = Call("matchmaker.room", Look, Room)
COMMAND: Final = Call("matchmaker.room_command", Order, Room)
PUBLIC: Final = Call("matchmaker.public_rooms", Empty, PublicRooms)
OWN: Final = Call("matchmaker.own_rooms", Caller, Rooms)
OF_GAME: Final = Call("matchmaker.room_of_game", GameQuery, Whereabouts)
PREVIEW: Final = Call("matchmaker.preview", RoomQuery, Preview)
REMATCH: Final = Call("matchmaker.rematch", Rematch, Rematched)

MATCH_CHANGED: Final = "live.convened"
"""Carries the ids of games that have ended, and of convened ones whenever something happens."""
