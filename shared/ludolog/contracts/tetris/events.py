from typing import ClassVar, Literal

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Event, GameAbandoned, Message, Relay
from ludolog.contracts.summary import Score
from ludolog.contracts.tetris.options import Handling, Mode, Strength

StopReason = Literal["paused", "outage"]
Unranked = Literal["bot", "only_bots", "paused", "slow", "incomplete", "no_score"]


class RoomOpened(Event):
    type: Literal["room_opened"] = "room_opened"
    mode: Mode
    capacity: int
    public: bool


class SeatTaken(Event):
    type: Literal["seat_taken"] = "seat_taken"
    player: PlayerId | None
    bot: bool
    strength: Strength | None
    ready: bool
    handling: Handling


class SeatChanged(Event):
    type: Literal["seat_changed"] = "seat_changed"
    seat: int
    ready: bool
    handling: Handling


class SeatLeft(Event):
    type: Literal["seat_left"] = "seat_left"
    seat: int


class MatchStarted(Event):
    type: Literal["match_started"] = "match_started"


class LiveEvent(Event):
    relay: ClassVar[Relay] = Relay.AT_ONCE


class PiecesDealt(LiveEvent):
    type: Literal["pieces_dealt"] = "pieces_dealt"
    pieces: list[int]


class ClockStarted(LiveEvent):
    type: Literal["clock_started"] = "clock_started"
    frame: int
    at: int


class ClockStopped(LiveEvent):
    type: Literal["clock_stopped"] = "clock_stopped"
    frame: int
    reason: StopReason


class KeysPlayed(LiveEvent):
    type: Literal["keys_played"] = "keys_played"
    seat: int
    start: int
    end: int
    keys: list[int]


class BoardAdvanced(LiveEvent):
    type: Literal["board_advanced"] = "board_advanced"
    seat: int
    end: int


class GarbageSent(LiveEvent):
    type: Literal["garbage_sent"] = "garbage_sent"
    seat: int
    target: int
    rows: int
    hole: int
    frame: int
    arrival: int


class ChecksumDiffered(LiveEvent):
    type: Literal["checksum_differed"] = "checksum_differed"
    seat: int


class BoardLeft(Event):
    relay: ClassVar[Relay] = Relay.WHEN_DURABLE
    type: Literal["board_left"] = "board_left"
    seat: int


class KnockedOut(Event):
    relay: ClassVar[Relay] = Relay.WHEN_DURABLE
    type: Literal["knocked_out"] = "knocked_out"
    seat: int
    frame: int
    place: int


class Result(Message):
    place: int
    outcome: str | None
    stats: dict[str, int]
    score: Score | None
    unranked: Unranked | None


class GameFinished(Event):
    type: Literal["game_finished"] = "game_finished"
    results: list[Result]


TetrisEvent = (
    KeysPlayed
    | RoomOpened
    | SeatTaken
    | SeatChanged
    | SeatLeft
    | MatchStarted
    | PiecesDealt
    | ClockStarted
    | ClockStopped
    | BoardAdvanced
    | GarbageSent
    | ChecksumDiffered
    | BoardLeft
    | KnockedOut
    | GameFinished
    | GameAbandoned
)
