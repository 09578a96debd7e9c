"""The server's own moves: its bots, and everything that happens because time has passed."""

from collections.abc import Iterator, Set
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Command
from ludolog.contracts.tetris import commands
from ludolog.contracts.tetris.commands import MOST_FRAMES
from ludolog.tetris.match import Match
from ludolog.tetris.pilot import STYLES, Pilot
from ludolog.tetris.play import is_late

ABSENT_MS: Final = 2 * 60_000
CALM_MS: Final = 1000
"""How long an outage must have been over before the countdown starts."""
STRAGGLER_MS: Final = 15_000
"""How long those who are back after an outage wait for the rest."""
_BOT_BATCH_FRAMES: Final = 10


class TetrisReferee:
    def __init__(self) -> None:
        self._pilots: dict[int, Pilot] = {}
        self._last_seen: dict[PlayerId, int] = {}
        self._back_since: int | None = None

    def on_outage(self, match: Match) -> Iterator[Command]:
        self._back_since = None
        if match.clock.at is not None:
            yield commands.Halt()

    def due(self, match: Match, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if match.status == "waiting":
            yield from self._unseat_absent(match, now, present)
        elif match.clock.stopped == "outage":
            yield from self._resume_when_back(match, now, present)
        elif not match.solo:
            yield from self._run_boards(match, now)

    def _unseat_absent(self, match: Match, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        seated = {seat.player: n for n, seat in enumerate(match.seats) if seat.player}
        self._last_seen = {
            player: now if player in present else self._last_seen.get(player, now)
            for player in seated
        }
        # Someone alone in a private room is probably away sending the link, and blocks nobody.
        if match.public or len(seated) > 1:
            for player, last_seen in self._last_seen.items():
                if now - last_seen > ABSENT_MS:
                    yield commands.Unseat(seat=seated[player])
                    return

    def _resume_when_back(
        self, match: Match, now: int, present: Set[PlayerId]
    ) -> Iterator[Command]:
        players = match.players_in_play()
        if players and players.isdisjoint(present):
            self._back_since = None
            return
        self._back_since = self._back_since or now
        if now - self._back_since >= (CALM_MS if players <= present else STRAGGLER_MS):
            yield commands.Resume()

    def _run_boards(self, match: Match, now: int) -> Iterator[Command]:
        for number, (seat, board) in enumerate(zip(match.seats, match.boards, strict=True)):
            if board.outcome:
                continue
            if seat.strength:
                if number not in self._pilots:
                    self._pilots[number] = Pilot(STYLES[seat.strength])
                yield from self._run_bot(match, number, now)
            elif is_late(match, board, now):
                yield commands.AdvanceBoard(seat=number)

    def _run_bot(self, match: Match, seat: int, now: int) -> Iterator[Command]:
        board = match.boards[seat]
        while not board.outcome:
            start = board.frame
            limit = min(start + MOST_FRAMES, match.clock.frame_at(now))
            if limit - start < _BOT_BATCH_FRAMES:
                return
            keys, end = self._pilots[seat].next_keys(board, limit)
            yield commands.PlayKeys(
                seat=seat, start=start, end=end, keys=keys, checksums=[], seen=0
            )
