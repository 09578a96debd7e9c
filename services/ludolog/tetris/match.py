"""The state of a game, solo or shared, and how events change it."""

from dataclasses import dataclass, field

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import GameAbandoned
from ludolog.contracts.summary import Status
from ludolog.contracts.tetris import events
from ludolog.contracts.tetris.events import Result, StopReason, TetrisEvent
from ludolog.contracts.tetris.options import ROOM_MODES, Handling, Mode, Strength
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.modern import Garbage, ModernBoard
from ludolog.tetris.engine.modes import new_board


@dataclass
class Seat:
    player: PlayerId | None
    """None for the server's own bots."""
    bot: bool
    strength: Strength | None
    ready: bool
    handling: Handling
    place: int | None = None
    keys: int = 0
    sent: int = 0
    arrivals: list[int] = field(default_factory=list)
    """The arrival frame of every attack on this seat."""


@dataclass(frozen=True)
class Clock:
    frame: int = 0
    at: int | None = None
    """When it starts to run from `frame`; None while it is stopped."""
    stopped: StopReason | None = None

    def frame_at(self, now: int) -> int:
        return self.frame if self.at is None else self.frame + max(0, now - self.at) * FPS // 1000

    def time_of(self, frame: int) -> int:
        return (self.at or 0) - (self.frame - frame) * 1000 // FPS


@dataclass
class Match:
    seed: bytes
    mode: Mode = "versus"
    capacity: int = 0
    public: bool = False
    status: Status = "waiting"
    seats: list[Seat] = field(default_factory=list)
    boards: list[Board] = field(default_factory=list)
    """One for each seat, once the match has started."""
    pieces: list[int] = field(default_factory=list)
    clock: Clock = Clock()
    started_at: int = 0
    stopped_at: int = 0
    outage_ms: int = 0
    seatings: int = 0
    """Changes of seats before the start."""
    was_paused: bool = False
    anyone_out: bool = False
    attacks: int = 0
    results: list[Result] | None = None

    @property
    def solo(self) -> bool:
        return self.mode not in ROOM_MODES

    def seat_of(self, player: PlayerId | None) -> int | None:
        return next((n for n, s in enumerate(self.seats) if player and s.player == player), None)

    def players_in_play(self) -> set[PlayerId]:
        pairs = zip(self.seats, self.boards, strict=True)
        return {seat.player for seat, board in pairs if seat.player and not board.outcome}


def evolve(match: Match, event: TetrisEvent) -> None:  # noqa: C901  # One flat case per event.
    match event:
        case events.KeysPlayed():
            match.seats[event.seat].keys += len(event.keys)
            _play(match, event.seat, event.keys, event.end)
        case events.PiecesDealt():
            match.pieces += event.pieces
        case events.GarbageSent():
            _queue_garbage(match, event)
        case events.BoardAdvanced():
            match.boards[event.seat].release_keys()
            _play(match, event.seat, [], event.end)
        case events.BoardLeft():
            match.boards[event.seat].outcome = "left"
            match.anyone_out = True
        case events.KnockedOut():
            match.seats[event.seat].place = event.place
        case events.ClockStarted():
            if match.clock.stopped == "outage":
                match.outage_ms += event.at - match.stopped_at
            match.clock = Clock(event.frame, event.at)
            match.started_at = match.started_at or event.at
        case events.ClockStopped():
            match.stopped_at = match.clock.time_of(event.frame)
            match.clock = Clock(event.frame, None, event.reason)
            match.was_paused |= event.reason == "paused"
        case events.RoomOpened():
            match.mode, match.capacity, match.public = event.mode, event.capacity, event.public
        case events.SeatTaken():
            seat = Seat(event.player, event.bot, event.strength, event.ready, event.handling)
            match.seats.append(seat)
            match.seatings += 1
        case events.SeatChanged():
            match.seats[event.seat].ready = event.ready
            match.seats[event.seat].handling = event.handling
            match.seatings += 1
        case events.SeatLeft():
            del match.seats[event.seat]
        case events.MatchStarted():
            match.status = "playing"
            match.boards = [new_board(match.mode, match.pieces, s.handling) for s in match.seats]
        case events.GameFinished():
            match.status, match.results = "finished", event.results
            for seat, result in zip(match.seats, event.results, strict=True):
                seat.place = result.place
        case GameAbandoned():
            match.status = "abandoned"


def _play(match: Match, seat: int, keys: list[int], end: int) -> None:
    board = match.boards[seat]
    board.play(keys, end)
    if board.outcome:
        match.anyone_out = True


def _queue_garbage(match: Match, event: events.GarbageSent) -> None:
    target = match.boards[event.target]
    assert isinstance(target, ModernBoard)
    target.receive(Garbage(event.arrival, event.rows, event.hole))
    match.seats[event.target].arrivals.append(event.arrival)
    match.seats[event.seat].sent += event.rows
    match.attacks += 1
