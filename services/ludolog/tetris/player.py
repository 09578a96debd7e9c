"""A bot's side of a networked match: the mirror and the prediction of docs/tetris-protocol.md."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, Final, Protocol

from ludolog.sdk import PlayerId
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.commands import PlayKeys
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import timed
from ludolog.tetris.match import Match, evolve
from ludolog.tetris.rules import TETRIS
from ludolog.tetris.view import mirror

BATCH_FRAMES: Final = 12
_BATCH_MS: Final = BATCH_FRAMES * 1000 // FPS
_LONGEST_BATCH: Final = 60
_FEWEST_PIECES: Final = 6
_OUT_OF_STEP: Final = ("out_of_step", "too_early", "too_frequent")


@dataclass
class Batch:
    start: int
    end: int
    keys: list[int] = field(default_factory=list)
    checksums: list[int] = field(default_factory=list)
    sent: bool = False


class KeySource(Protocol):
    @property
    def urgent_frame(self) -> int | None:
        """A frame that should be played as soon as the clock has passed it."""

    def next_keys(self, board: Board, limit: int) -> tuple[list[int], int]:
        """Timed keys from the board's frame on, and their end. An end at that frame is a wait."""

    def forget(self) -> None:
        """The board is no longer the one that it planned for."""


class Player:
    """It is given the server's messages and the time, and says what to send. It does no I/O."""

    def __init__(self, player: PlayerId, pilot: KeySource) -> None:
        self.pilot = pilot
        self.match = Match(b"")
        self.seat: int | None = None
        self.claim = -1
        self.wants_snapshot = False
        self.confirmed_keys = self.desyncs = 0
        self._player = player
        self._live = False
        self._board: Board | None = None
        self._unechoed: deque[Batch] = deque()
        self._keys_at_seq: deque[tuple[int, int]] = deque()
        self._server_lead = 0
        """The server's clock minus ours, as its messages arrive."""

    def hear(self, message: dict[str, Any], now: int) -> None:
        match message["type"]:
            case "events" if self.seat is not None:
                for event in message["events"]:
                    self._follow(TETRIS.event_types.parse(event))
                self._keys_at_seq.append((message["seq"], self.match.seats[self.seat].keys))
            case "confirmed":
                while self._keys_at_seq and self._keys_at_seq[0][0] <= message["seq"]:
                    self.confirmed_keys = max(self.confirmed_keys, self._keys_at_seq.popleft()[1])
            case "snapshot":
                self._server_lead = message["time"] - now
                self._start_from(
                    mirror(message["view"], message.get("focus") or ()), message["claim"]
                )
            case "stale":
                self._live = False
            case "refused" if message["code"] in _OUT_OF_STEP:
                self._lose_step()
        if "time" in message:
            self._server_lead = max(self._server_lead, message["time"] - now)

    def _start_from(self, match: Match, claim: int) -> None:
        if claim != self.claim or match.clock != self.match.clock:
            self._forget()
        if claim != self.claim:
            self._keys_at_seq.clear()
        self.match, self.claim, self.seat = match, claim, match.seat_of(self._player)
        if not self._live:
            for batch in self._unechoed:
                batch.sent = False
        self._live = True
        self._rebuild()

    def _follow(self, event: Any) -> None:
        evolve(self.match, event)
        match event:
            case events.KeysPlayed(seat=self.seat):
                if self._unechoed and self._unechoed[0].end == event.end:
                    self._unechoed.popleft()
                else:
                    self._rebuild()
            case events.GarbageSent(target=self.seat):
                self._rebuild()
            case events.ClockStopped() | events.BoardAdvanced(seat=self.seat):
                self._forget()
                self._rebuild()
            case events.ChecksumDiffered(seat=self.seat):
                self.desyncs += 1
                self._lose_step()

    def _lose_step(self) -> None:
        self.wants_snapshot |= self._live
        self._live = False

    def _forget(self) -> None:
        self._unechoed.clear()
        self.pilot.forget()

    def _rebuild(self) -> None:
        if self.seat is None or not self.match.boards:
            return
        theirs = self.match.boards[self.seat]
        board = self._board = self.match.fresh_board(self.match.seats[self.seat])
        board.load(theirs.dump())
        batches, self._unechoed = self._unechoed, deque()
        for batch in batches:
            if batch.start == board.frame and not board.outcome:
                board.play(batch.keys, batch.end)
                batch.checksums = [lock.checksum for lock in board.locks]
                self._unechoed.append(batch)

    def wait_ms(self, now: int) -> int:
        """How long until `play` will have something to send, if nothing else happens."""
        clock = self.match.clock
        if not (self._live and self._board and clock.at) or self._board.outcome:
            return _BATCH_MS
        due = clock.time_of(self._next_send(self._board))
        return min(max(due - self._server_lead - now, 0) + 2, _BATCH_MS)

    def _next_send(self, board: Board) -> int:
        urgent = self.pilot.urgent_frame
        return min(board.frame + BATCH_FRAMES, 2**32 if urgent is None else urgent + 1)

    def play(self, now: int) -> list[PlayKeys]:
        """Play up to the present, and return the batches to send."""
        board, seat = self._board, self.seat
        if not self._live or board is None or seat is None or self.match.clock.at is None:
            return []
        frame = self.match.clock.frame_at(now + self._server_lead)
        if frame >= self._next_send(board):
            self._play_batch(board, min(frame, board.frame + _LONGEST_BATCH))
        unsent = [batch for batch in self._unechoed if not batch.sent]
        for batch in unsent:
            batch.sent = True
        seen = len(self.match.seats[seat].arrivals)
        return [
            PlayKeys(
                seat=seat, start=b.start, end=b.end, keys=b.keys, checksums=b.checksums, seen=seen
            )
            for b in unsent
        ]

    def _play_batch(self, board: Board, limit: int) -> None:
        batch = Batch(board.frame, board.frame)
        while batch.end < limit and not board.outcome:
            if len(board.pieces) - board.drawn < _FEWEST_PIECES:
                break
            shift = timed(board.frame - batch.start, 0)
            keys, batch.end = self.pilot.next_keys(board, limit)
            if batch.end == board.frame:
                break
            board.play(keys, batch.end)
            batch.keys += [key + shift for key in keys]
            batch.checksums += [lock.checksum for lock in board.locks]
        if batch.end > batch.start:
            self._unechoed.append(batch)
