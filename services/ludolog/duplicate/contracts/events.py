"""What happens in a game. Most of it is secret until the move closes, or the game ends."""

from typing import Any, ClassVar, Final

from msgspec import Struct

from ludolog.duplicate.contracts.arbitration import ArbitrationEvent
from ludolog.duplicate.contracts.commands import Options
from ludolog.duplicate.contracts.turns import LexiconId, Move, Rack, Turn
from ludolog.sdk import Event, GameAbandoned, PlayerId, Relay


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's move, once it has closed."""

    move: Move | None
    score: int
    unknown: list[str]
    solo: bool
    ms: int


class GameOpened(Event, tag="game_opened"):
    host: PlayerId | None
    lexicon: LexiconId
    options: Options


class PlayerJoined(Event, tag="player_joined"):
    player: PlayerId


class PlayerLeft(Event, tag="player_left"):
    player: PlayerId


class MoveAsked(Event, tag="move_asked"):
    rack: Rack | None


class Dealt(Event, tag="dealt"):
    turns: list[Turn]


class RackPassed(Event, tag="rack_passed"):
    """The rack that the host typed has no move."""


class MoveOpened(Event, tag="move_opened"):
    time: int


class MovePrepared(Event, tag="move_prepared"):
    relay: ClassVar[Relay] = Relay.PRIVATELY
    player: PlayerId
    move: Move
    unknown: list[str]
    kept: bool


class Answered(Event, tag="answered"):
    relay: ClassVar[Relay] = Relay.WHEN_DURABLE
    player: PlayerId
    ms: int


class ClockPaused(Event, tag="clock_paused"):
    time: int


class ClockResumed(Event, tag="clock_resumed"):
    time: int


class ClockExtended(Event, tag="clock_extended"):
    deadline: int


class AidsUsed(Event, tag="aids_used"):
    unhurried: ClassVar[bool] = True
    player: PlayerId


class HandedIn(Event, tag="handed_in"):
    pass


class MoveClosed(Event, tag="move_closed"):
    results: dict[PlayerId, Result]


class GameEnded(Event, tag="game_ended"):
    quit: bool


DuplicateEvent: Final[Any] = (
    GameOpened | PlayerJoined | PlayerLeft | MoveAsked | Dealt | RackPassed | MoveOpened
    | MovePrepared | Answered | ClockPaused | ClockResumed | ClockExtended | AidsUsed | HandedIn
    | MoveClosed | GameEnded | GameAbandoned | ArbitrationEvent
)  # fmt: skip
