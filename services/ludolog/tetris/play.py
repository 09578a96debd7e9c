"""Decisions during a match: keys, garbage and the clock."""

from typing import Final

from ludolog.sdk import Context, GameAbandoned, Refusal, malformed
from ludolog.tetris.attacks import attack
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.commands import MOST_FRAMES, PlayKeys
from ludolog.tetris.contracts.events import StopReason
from ludolog.tetris.dealing import DEALT_AHEAD, deal
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import KEY_BITS, KEY_MASK, Key
from ludolog.tetris.interruptions import resume_by
from ludolog.tetris.match import Match, Seat
from ludolog.tetris.results import settle
from ludolog.tetris.seating import Events, start_clock

MOST_AHEAD: Final = 15
MOST_BEHIND: Final = 2 * FPS
LONGEST_AWAY: Final = 60 * FPS
KEYS_PER_FRAME: Final = 2
SPARE_KEYS: Final = 64
MOST_PAUSES: Final = 2000

_LAST_KEY: Final = {1: Key.GRID.value, 2: Key.GRID.value, 3: max(Key).value}
"""By the version of the rules."""


def play_keys(match: Match, batch: PlayKeys, context: Context) -> Events:
    if batch.seat >= len(match.seats) or match.seats[batch.seat].player != context.actor:
        raise Refusal("forbidden", "That seat is not yours.", reason="seat_not_yours")
    seat, board = match.seats[batch.seat], _running_board(match, batch.seat)
    if batch.start != board.frame:
        cause = f"The board is at frame {board.frame}, not {batch.start}."
        raise Refusal("out_of_step", cause, reason="keys_out_of_step")
    _check_keys(batch, board.lock_delay, _LAST_KEY[match.rules])
    if batch.end > match.clock.frame_at(context.now) + MOST_AHEAD:
        cause = f"Frame {batch.end} is ahead of the match clock."
        raise Refusal("too_early", cause, reason="keys_ahead_of_clock")
    if (
        seat.keys - seat.keys_before_round + len(batch.keys)
        > SPARE_KEYS + KEYS_PER_FRAME * batch.end
    ):
        cause = f"That is more than {KEYS_PER_FRAME} keys a frame."
        raise Refusal("too_frequent", cause, reason="keys_too_fast")
    yield events.KeysPlayed(batch.seat, batch.start, batch.end, batch.keys)
    if (board.locks or batch.checksums) and _has_drifted(seat, board, batch):
        yield events.ChecksumDiffered(seat=batch.seat)
    # Most batches lead to nothing more, and this is the hottest path of a server and a verifier.
    if board.locks or match.unsettled or board.drawn + DEALT_AHEAD > len(match.pieces):
        yield from _aftermath(match, batch.seat, context.now)


def _has_drifted(seat: Seat, board: Board, batch: PlayKeys) -> bool:
    unwarned = batch.seen < len(seat.arrivals) and seat.arrivals[batch.seen] < batch.end
    sums = [lock.checksum for lock in board.locks]
    return seat.player is not None and not unwarned and batch.checksums != sums


def advance_board(match: Match, seat: int, now: int) -> Events:
    board = _running_board(match, seat)
    if match.solo or match.clock.frame_at(now) - board.frame <= MOST_BEHIND:
        raise Refusal("wrong_state", "The board is not late.", reason="malformed")
    end = min(match.clock.frame_at(now), board.frame + MOST_FRAMES)
    yield events.BoardAdvanced(seat=seat, end=end)
    yield from _aftermath(match, seat, now)


def forfeit(match: Match, seat: int, now: int) -> Events:
    _running_board(match, seat)
    if match.seats[seat].away_frames < LONGEST_AWAY:
        raise Refusal("wrong_state", "That player still has time to come back.", reason="malformed")
    yield events.BoardLeft(seat=seat)
    yield from settle(match, now)


def give_up(match: Match, context: Context) -> Events:
    seat = match.own_seat(context.actor)
    outcome, has_rounds = match.boards[seat].outcome, match.first_to > 1 and match.rules > 2
    if outcome == "left" or (outcome and not has_rounds):
        raise Refusal("wrong_state", "Your board is already out of play.", reason="board_out")
    if match.solo and not match.boards[seat].placed:
        yield GameAbandoned()
        return
    yield events.BoardLeft(seat=seat)
    yield from settle(match, context.now)


def stop_clock(match: Match, reason: StopReason, context: Context) -> Events:
    _check_may_set_clock(match, context)
    if match.clock.at is None:
        raise Refusal("wrong_state", "The clock is not running.", reason="match_clock_stopped")
    if context.actor and match.pauses + match.interruptions >= MOST_PAUSES:
        cause = f"A game can be paused {MOST_PAUSES:,} times."
        raise Refusal("too_frequent", cause, reason="run_paused_often")
    # Not the clock's own frame: the time that the boards never got to play is given back.
    frame = max((board.frame for board in match.boards if not board.outcome), default=0)
    deadline = resume_by(match, frame) if reason == "interrupted" else None
    yield events.ClockStopped(frame=frame, reason=reason, resume_by=deadline)


def resume(match: Match, context: Context, short: bool = False) -> Events:
    _check_may_set_clock(match, context)
    if match.clock.stopped is None:
        raise Refusal("wrong_state", "The clock is not stopped.", reason="match_clock_runs")
    yield start_clock(match, context.now, short)


def _check_may_set_clock(match: Match, context: Context) -> None:
    if context.actor:
        match.own_seat(context.actor)
        if not match.solo:
            cause = "Only a solo game can be paused and resumed."
            raise Refusal("forbidden", cause, reason="match_cannot_pause")


def _running_board(match: Match, seat: int) -> Board:
    if match.clock.at is None:
        raise Refusal("wrong_state", "The clock is not running.", reason="match_clock_stopped")
    if seat >= len(match.boards) or match.boards[seat].outcome:
        raise Refusal("wrong_state", "The board is out of play.", reason="board_out")
    return match.boards[seat]


def _check_keys(batch: PlayKeys, lock_delay: int, last_key: int) -> None:
    frames, last = batch.end - batch.start, 0
    if not 0 < frames <= MOST_FRAMES:
        raise malformed(f"A batch covers 1 to {MOST_FRAMES} frames.")
    if len(batch.checksums) > len(batch.keys) + frames // lock_delay + 2:
        raise malformed("There are more checksums than the batch can have locks.")
    for key in batch.keys:
        if not last <= key >> KEY_BITS < frames or key & KEY_MASK > last_key:
            raise malformed("Keys must be known, in order, and within their batch.")
        last = key >> KEY_BITS


def _aftermath(match: Match, seat: int, now: int) -> Events:
    board = match.boards[seat]
    if match.mode == "versus":
        for lock in board.locks:
            if lock.attack:
                yield from attack(match, seat, lock, now)
    yield from deal(match, board.drawn)
    if match.unsettled:
        yield from settle(match, now)
