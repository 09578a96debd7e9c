"""Who is knocked out, when a game is over, and what it is worth."""

from itertools import groupby
from typing import Final

from ludolog.contracts.summary import Score
from ludolog.contracts.tetris.events import GameFinished, KnockedOut, Result, Unranked
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.modern import ModernBoard
from ludolog.tetris.match import Match, Seat
from ludolog.tetris.seating import Events

SLACK_MS: Final = 3000
SLACK_PERCENT: Final = 2
MOST_EXCUSED_MS: Final = 60_000
"""A solo player can draw an outage out by staying away, and think meanwhile."""


def settle(match: Match, now: int) -> Events:
    """For when some board is out of play."""
    if match.mode == "versus":
        yield from _knock_out(match)
        standing = [seat for seat in match.seats if seat.place is None]
        all_fell = all(board.outcome for board in match.boards)
        over = all_fell or len(standing) == 1 or not any(seat.player for seat in standing)
    else:
        over = not match.players_in_play()
    if over:
        places = _places(match)
        yield GameFinished(results=[_result(match, n, places, now) for n in range(len(places))])


def _knock_out(match: Match) -> Events:
    """A fall counts once every surviving board has passed its frame, so lag decides nothing."""
    standing = [(match.boards[n], n) for n, seat in enumerate(match.seats) if seat.place is None]
    passed = min((board.frame for board, _ in standing if not board.outcome), default=float("inf"))
    falls = sorted((b.frame, n) for b, n in standing if b.outcome and b.frame < passed)
    left = len(standing)
    for frame, group in groupby(falls, key=lambda fall: fall[0]):
        together = list(group)
        left -= len(together)
        if left:
            yield from (KnockedOut(seat=n, frame=frame, place=left + 1) for _, n in together)


def _places(match: Match) -> list[int]:
    if match.mode == "versus":
        return [seat.place or 1 for seat in match.seats]
    scores = [board.score for board in match.boards]
    return [1 + sum(other > score for other in scores) for score in scores]


def _result(match: Match, number: int, places: list[int], now: int) -> Result:
    seat, board = match.seats[number], match.boards[number]
    unranked = _why_unranked(match, seat, board, now)
    won = places[number] == 1 and places.count(1) == 1
    return Result(
        place=places[number],
        outcome=board.outcome,
        stats=_stats(seat, board),
        score=None if unranked else _score(match, board, won),
        unranked=unranked,
    )


def _milliseconds(board: Board) -> int:
    return board.frame * 1000 // FPS


def _why_unranked(match: Match, seat: Seat, board: Board, now: int) -> Unranked | None:
    if seat.bot:
        return "bot"
    if match.mode == "versus":
        return "only_bots" if sum(not each.bot for each in match.seats) < 2 else None
    if match.mode == "sprint" and board.outcome != "goal":
        return "incomplete"
    if not board.score:
        return "no_score"
    if match.was_paused:
        return "paused"
    allowed = _milliseconds(board) * (100 + SLACK_PERCENT) // 100 + SLACK_MS
    allowed += min(match.outage_ms, MOST_EXCUSED_MS)
    return "slow" if match.solo and now - match.started_at > allowed else None


def _score(match: Match, board: Board, won: bool) -> Score:
    name = f"tetris-{match.mode}"
    if match.mode == "versus":
        return Score(board=name, value=int(won), cost=1)
    return Score(board=name, value=_milliseconds(board) if match.mode == "sprint" else board.score)


def _stats(seat: Seat, board: Board) -> dict[str, int]:
    modern = board if isinstance(board, ModernBoard) else None
    return {
        "frames": board.frame,
        "score": board.score,
        "rows": board.rows,
        "level": board.level,
        "pieces": board.placed,
        "keys": seat.keys,
        "attack": modern.attack if modern else 0,
        "sent": seat.sent,
        "cancelled": modern.cancelled if modern else 0,
        "entered": modern.entered if modern else 0,
        "pending": sum(rows for _, rows, _ in modern.garbage) if modern else 0,
    }
