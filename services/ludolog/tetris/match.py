"""The state of a game, solo or shared, and how events change it."""

from dataclasses import dataclass, field
from itertools import groupby

from ludolog.sdk import GameAbandoned, PlayerId
from ludolog.sdk.seats import FixtureSet, Governed, MatchStarted, PlayerBarred, Room, SeatLeft
from ludolog.tetris import chart
from ludolog.tetris.chart import STEP_FRAMES, Course
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.events import Result, StopReason, TetrisEvent
from ludolog.tetris.contracts.options import (
    NO_HANDICAP,
    ROOM_MODES,
    STANDARD,
    Aim,
    Custom,
    Handicap,
    Handling,
    Mode,
    Strength,
)
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import KEY_BITS
from ludolog.tetris.engine.modern import Garbage, ModernBoard
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.stats import tally


@dataclass(slots=True)
class Seat:
    player: PlayerId | None
    """None for the server's own bots."""
    bot: bool
    strength: Strength | None
    ready: bool
    handling: Handling
    team: int | None = None
    handicap: Handicap = NO_HANDICAP
    occupant: int = 0
    """Counts up as seats are taken, and so names one sitter for good."""
    aim: Aim = "random"
    aims: int = 0
    last_target: int | None = None
    place: int | None = None
    keys: int = 0
    keys_before_round: int = 0
    busy_seconds: int = 0
    """How many seconds of the match have had a key in them."""
    idle_from: int = 0
    """The frame that follows the last of those seconds, in this round."""
    conceded: bool = False
    """Whether it left while another board was in play."""
    sent: int = 0
    arrivals: list[int] = field(default_factory=list)
    """The arrival frame of every attack on this seat in this round."""
    away_frames: int = 0
    """How far the server has moved the board since its player's last keys."""
    past_rounds: dict[str, int] = field(default_factory=dict)
    course: Course = field(default_factory=Course)


@dataclass(frozen=True, slots=True)
class Clock:
    frame: int = 0
    at: int | None = None
    """When it starts to run from `frame`; None while it is stopped."""
    stopped: StopReason | None = None

    def frame_at(self, now: int) -> int:
        at = self.at
        return self.frame if at is None or now < at else self.frame + (now - at) * FPS // 1000

    def time_of(self, frame: int) -> int:
        return (self.at or 0) - (self.frame - frame) * 1000 // FPS


@dataclass(slots=True)
class Match(Room[Seat]):
    seed: bytes
    rules: int = 1
    """The version, which snapshots made before there was a second do not name."""
    mode: Mode = "versus"
    teams: int = 0
    first_to: int = 1
    win_by: int = 1
    custom: Custom = STANDARD
    rounds: list[int | None] = field(default_factory=list)
    """The side that won each finished round."""
    boards: list[Board] = field(default_factory=list)
    """One for each seat, once the match has started."""
    pieces: list[int] = field(default_factory=list)
    clock: Clock = Clock()
    started_at: int = 0
    stopped_at: int = 0
    outage_ms: int = 0
    occupants: int = 0
    pauses: int = 0
    interruptions: int = 0
    interrupted_ms: int = 0
    """What those that are over have cost, with their countdowns."""
    resume_by: int | None = None
    unsettled: bool = False
    """Whether a board has ended that has no place yet."""
    bags: int = 0
    attacks: int = 0
    results: list[Result] | None = None

    @property
    def solo(self) -> bool:
        return self.mode not in ROOM_MODES

    @property
    def is_custom(self) -> bool:
        return self.custom != STANDARD or any(seat.handicap != NO_HANDICAP for seat in self.seats)

    def fresh_board(self, seat: Seat) -> Board:
        return new_board(self.mode, self.pieces, seat.handling, self.custom, seat.handicap)

    def side(self, seat: int) -> int:
        """In a free-for-all, each seat is a side of its own."""
        team = self.seats[seat].team
        return seat if team is None else team

    def players_in_play(self) -> set[PlayerId]:
        pairs = zip(self.seats, self.boards, strict=True)
        return {seat.player for seat, board in pairs if seat.player and not board.outcome}


def evolve(match: Match, event: TetrisEvent) -> None:  # noqa: C901  # One flat case per event.
    match event:
        case events.KeysPlayed():
            seat = match.seats[event.seat]
            seat.keys += len(event.keys)
            seat.away_frames = 0
            if event.keys and event.end > seat.idle_from:
                _count_busy_seconds(seat, event)
            _play(match, event.seat, event.keys, event.end)
        case events.PiecesDealt():
            match.pieces += event.pieces
            match.bags += 1
        case events.GarbageSent():
            _queue_garbage(match, event)
        case events.BoardAdvanced():
            match.seats[event.seat].away_frames += event.end - match.boards[event.seat].frame
            match.boards[event.seat].release_keys()
            _play(match, event.seat, [], event.end)
        case events.BoardLeft():
            match.boards[event.seat].outcome = "left"
            match.seats[event.seat].conceded = not all(board.outcome for board in match.boards)
            match.unsettled = True
        case events.Aimed():
            match.seats[event.seat].aim = event.at
            match.seats[event.seat].aims += 1
        case events.KnockedOut():
            match.seats[event.seat].place = event.place
            pairs = zip(match.seats, match.boards, strict=False)
            match.unsettled = any(board.outcome and not seat.place for seat, board in pairs)
        case events.RoundFinished():
            match.rounds.append(event.winner)
        case events.RoundStarted():
            _clear_round(match)
        case events.ClockStarted():
            if match.clock.stopped == "outage":
                match.outage_ms += event.at - match.stopped_at
            elif match.clock.stopped == "interrupted":
                match.interrupted_ms += event.at - match.stopped_at
            match.clock, match.resume_by = Clock(event.frame, event.at), None
            match.started_at = match.started_at or event.at
        case events.ClockStopped():
            match.stopped_at = match.clock.time_of(event.frame)
            match.clock = Clock(event.frame, None, event.reason)
            match.resume_by = event.resume_by
            match.pauses += event.reason == "paused"
            match.interruptions += event.reason == "interrupted"
        case events.RoomOpened():
            match.mode, match.capacity, match.public = event.mode, event.capacity, event.public
            match.teams, match.first_to = event.teams, event.first_to
            match.arranged, match.rated = event.arranged, event.rated
            match.win_by, match.custom = event.win_by, event.custom or STANDARD
        case Governed():
            match.govern(event)
        case FixtureSet():
            match.fix(event)
        case events.SeatTaken():
            seat = Seat(event.player, event.bot, event.strength, event.ready, event.handling)
            seat.team, seat.occupant = event.team, match.occupants
            match.seats.append(seat)
            match.occupants += 1
            match.seatings += 1
        case events.TeamSet():
            match.seats[event.seat].team = event.team
            match.seatings += 1
        case events.HandicapSet():
            match.seats[event.seat].handicap = event.handicap
            match.seatings += 1
        case PlayerBarred():
            match.barred.add(event.player)
        case events.SeatChanged():
            match.seats[event.seat].ready = event.ready
            match.seats[event.seat].handling = event.handling
            match.seatings += 1
        case SeatLeft():
            match.clear(event)
        case MatchStarted():
            match.status = "playing"
            match.boards = list(map(match.fresh_board, match.seats))
        case events.RowsRaised():
            _modern_board(match, event.seat).bury(event.holes)
        case events.GameFinished():
            match.status, match.results = "finished", event.results
            for seat, result in zip(match.seats, event.results, strict=True):
                seat.place = result.place
        case GameAbandoned():
            match.status = "abandoned"


def _count_busy_seconds(seat: Seat, batch: events.KeysPlayed) -> None:
    for key in batch.keys:
        if (frame := batch.start + (key >> KEY_BITS)) >= seat.idle_from:
            seat.busy_seconds += 1
            seat.idle_from = frame - frame % FPS + FPS


def _play(match: Match, seat: int, keys: list[int], end: int) -> None:
    board = match.boards[seat]
    start = board.frame
    board.play(keys, end)
    if board.outcome:
        match.unsettled = True
    if not start or start // STEP_FRAMES != end // STEP_FRAMES:
        match.seats[seat].course.note(board.frame, board.well.height, _progress(match, seat))


def _progress(match: Match, seat: int) -> int:
    board = match.boards[seat]
    if match.mode == "versus" and isinstance(board, ModernBoard):
        return match.seats[seat].past_rounds.get("attack", 0) + board.attack
    return board.rows if match.mode == "sprint" else board.score


def _clear_round(match: Match) -> None:
    for seat, board in zip(match.seats, match.boards, strict=True):
        seat.past_rounds = tally(board, seat.past_rounds)
        seat.place, seat.arrivals, seat.keys_before_round = None, [], seat.keys
        seat.idle_from = 0
    chart.start_round([seat.course for seat in match.seats])
    match.boards, match.pieces, match.clock, match.unsettled = [], [], Clock(), False


def _modern_board(match: Match, seat: int) -> ModernBoard:
    board = match.boards[seat]
    assert isinstance(board, ModernBoard)
    return board


def _queue_garbage(match: Match, event: events.GarbageSent) -> None:
    target = _modern_board(match, event.target)
    for hole, rows in groupby(event.holes or [event.hole] * event.rows):
        target.receive(Garbage(event.arrival, len(list(rows)), hole))
    match.seats[event.target].arrivals.append(event.arrival)
    match.seats[event.seat].sent += event.rows
    match.seats[event.seat].last_target = event.target
    match.attacks += 1
