from typing import ClassVar, Literal

from msgspec import Struct

from ludolog.sdk import Event, GameAbandoned, PlayerId, Relay, Score
from ludolog.sdk.seats import FixtureSet, Governed, MatchStarted, PlayerBarred, SeatLeft
from ludolog.tetris.contracts.options import Aim, Custom, Handicap, Handling, Mode, Strength

StopReason = Literal["paused", "interrupted", "outage"]
Unranked = Literal[
    "bot", "only_bots", "teams", "custom", "walkover",
    "paused", "interrupted", "slow", "incomplete", "no_score",
]  # fmt: skip


class RoomOpened(Event, tag="room_opened", omit_defaults=True):
    mode: Mode
    capacity: int
    public: bool
    teams: int = 0
    first_to: int = 1
    arranged: bool = False
    rated: bool = False
    win_by: int = 1
    custom: Custom | None = None


class SeatTaken(Event, tag="seat_taken", omit_defaults=True):
    player: PlayerId | None
    bot: bool
    strength: Strength | None
    ready: bool
    handling: Handling
    team: int | None = None


class TeamSet(Event, tag="team_set"):
    seat: int
    team: int


class HandicapSet(Event, tag="handicap_set"):
    seat: int
    handicap: Handicap


class SeatChanged(Event, tag="seat_changed"):
    seat: int
    ready: bool
    handling: Handling


class RoundFinished(Event, tag="round_finished"):
    winner: int | None
    """A team, or in a free-for-all a seat."""


class RoundStarted(Event, tag="round_started"):
    pass


class RowsRaised(Event, tag="rows_raised"):
    """The garbage on which a board begins."""

    seat: int
    holes: list[int]


class LiveEvent(Event):
    relay: ClassVar[Relay] = Relay.AT_ONCE


class PiecesDealt(LiveEvent, tag="pieces_dealt"):
    pieces: list[int]


class ClockStarted(LiveEvent, tag="clock_started"):
    frame: int
    at: int


class ClockStopped(LiveEvent, tag="clock_stopped", omit_defaults=True):
    frame: int
    reason: StopReason
    resume_by: int | None = None
    """After an interruption, until when the run can be resumed and still be ranked."""


class KeysPlayed(LiveEvent, tag="keys_played"):
    seat: int
    start: int
    end: int
    keys: list[int]


class BoardAdvanced(LiveEvent, tag="board_advanced"):
    seat: int
    end: int


class GarbageSent(LiveEvent, tag="garbage_sent", omit_defaults=True):
    seat: int
    target: int
    rows: int
    hole: int
    frame: int
    arrival: int
    holes: list[int] | None = None
    """Of each row, if they are not all in one column."""


class Aimed(LiveEvent, tag="aimed"):
    seat: int
    at: Aim


class ChecksumDiffered(LiveEvent, tag="checksum_differed"):
    seat: int


class BoardLeft(Event, tag="board_left"):
    relay: ClassVar[Relay] = Relay.WHEN_DURABLE
    seat: int


class KnockedOut(Event, tag="knocked_out"):
    relay: ClassVar[Relay] = Relay.WHEN_DURABLE
    seat: int
    frame: int
    place: int


class Result(Struct, forbid_unknown_fields=True):
    place: int
    outcome: str | None
    stats: dict[str, int]
    score: Score | None
    unranked: Unranked | None


class GameFinished(Event, tag="game_finished"):
    results: list[Result]


TetrisEvent = (
    (KeysPlayed | PiecesDealt | BoardAdvanced | GarbageSent | Aimed | ChecksumDiffered)
    | (RoomOpened | SeatTaken | SeatChanged | TeamSet | HandicapSet | SeatLeft | PlayerBarred)
    | (Governed | MatchStarted | RoundStarted | RowsRaised | ClockStarted | ClockStopped)
    | (FixtureSet | BoardLeft | KnockedOut | RoundFinished | GameFinished | GameAbandoned)
)
