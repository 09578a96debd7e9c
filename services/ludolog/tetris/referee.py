"""The server's own moves: its bots, and everything that happens because time has passed."""

from collections.abc import Iterator, Set
from typing import Final

from ludolog.sdk import Command, PlayerId
from ludolog.sdk.capabilities import Referee
from ludolog.sdk.seats import WaitingRoom
from ludolog.tetris.contracts import commands
from ludolog.tetris.contracts.commands import MOST_FRAMES
from ludolog.tetris.contracts.options import Strength
from ludolog.tetris.match import Match
from ludolog.tetris.pilot import STYLES, Pilot
from ludolog.tetris.play import LONGEST_AWAY, MOST_BEHIND

CALM_MS: Final = 300
"""How long an outage must have been over before the countdown starts."""
STRAGGLER_MS: Final = 15_000
"""How long those who are back after an outage wait for the rest."""
_BOT_BATCH_FRAMES: Final = 10
_IDLE_MS: Final = 1000


class TetrisReferee(Referee[Match]):
    def __init__(self) -> None:
        self._pilots: dict[tuple[int, int], Pilot] = {}
        """By round and seat."""
        self._waiting_room = WaitingRoom()
        self._back_since: int | None = None

    def on_outage(self, match: Match, now: int) -> Iterator[Command]:
        self._back_since = None
        self._waiting_room.note_outage(now)
        if match.clock.at is not None:
            yield commands.Halt()

    def due(self, match: Match, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if match.status == "waiting":
            return self._waiting_room.due(match, now, present, 2, stands_down=match.rules > 2)
        if match.clock.stopped == "outage":
            return self._resume_when_back(match, now, present)
        return iter(()) if match.solo else self._run_boards(match, now)

    def rest_ms(self, match: Match, now: int) -> int:
        if match.status == "waiting":
            return self._waiting_room.rest_ms(match)
        if match.clock.stopped == "outage":
            return 0
        if match.solo:
            return _IDLE_MS
        if self._pilots:
            return 0
        slowest = min((board.frame for board in match.boards if not board.outcome), default=0)
        return match.clock.time_of(slowest + MOST_BEHIND) - now

    def _resume_when_back(
        self, match: Match, now: int, present: Set[PlayerId]
    ) -> Iterator[Command]:
        players = match.players_in_play()
        if players and players.isdisjoint(present):
            self._back_since = None
            return
        self._back_since = self._back_since or now
        expected = players - {seat.player for seat in match.seats if seat.away_frames}
        if now - self._back_since >= (CALM_MS if expected <= present else STRAGGLER_MS):
            yield commands.Recover()

    def _run_boards(self, match: Match, now: int) -> Iterator[Command]:
        frame = match.clock.frame_at(now)
        for number, board in enumerate(match.boards):
            if board.outcome:
                continue
            if strength := match.seats[number].strength:
                yield from self._run_bot(match, number, strength, now)
            elif match.seats[number].away_frames >= LONGEST_AWAY:
                yield commands.Forfeit(seat=number)
            elif frame - board.frame > MOST_BEHIND:
                yield commands.AdvanceBoard(seat=number)

    def _run_bot(self, match: Match, seat: int, strength: Strength, now: int) -> Iterator[Command]:
        if (pilot := self._pilots.get(key := (len(match.rounds), seat))) is None:
            pilot = self._pilots[key] = Pilot(STYLES[strength])
        board = match.boards[seat]
        while not board.outcome:
            start = board.frame
            limit = min(start + MOST_FRAMES, match.clock.frame_at(now))
            if limit - start < _BOT_BATCH_FRAMES:
                return
            keys, end = pilot.next_keys(board, limit)
            yield commands.PlayKeys(
                seat=seat, start=start, end=end, keys=keys, checksums=[], seen=0
            )
