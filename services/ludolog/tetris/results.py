"""Who is knocked out, when a game is over, and what it is worth."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from ludolog.contracts.summary import Score
from ludolog.contracts.tetris.events import (
    GameFinished,
    KnockedOut,
    Result,
    RoundFinished,
    RoundStarted,
    Unranked,
)
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.match import Match, Seat
from ludolog.tetris.seating import Events, start_play
from ludolog.tetris.stats import tally

SLACK_MS: Final = 3000
SLACK_PERCENT: Final = 2
MOST_EXCUSED_MS: Final = 60_000
"""A solo player can draw an outage out by staying away, and think meanwhile."""
MOST_DRAWS: Final = 3

_STATS: Final = (
    *("frames", "score", "rows", "level", "pieces", "keys"),
    *("attack", "sent", "cancelled", "entered", "pending"),
)


def settle(match: Match, now: int) -> Events:
    """For when some board is out of play."""
    if match.mode == "versus":
        yield from _knock_out(match)
    if not _is_over(match):
        return
    places = _places(match)
    if match.first_to > 1:
        yield RoundFinished(winner=_round_winner(match, places))
        if (final := _places_over_rounds(match)) is None:
            yield RoundStarted()
            yield from start_play(match, now)
            return
        places = final
    yield GameFinished(results=[_result(match, n, places, now) for n in range(len(places))])


def _is_over(match: Match) -> bool:
    if match.mode != "versus":
        return not match.players_in_play()
    if match.first_to > 1 and any(board.outcome == "left" for board in match.boards):
        return True
    standing = [n for n, seat in enumerate(match.seats) if seat.place is None]
    return (
        all(board.outcome for board in match.boards)
        or len(set(map(match.side, standing))) == 1
        or not any(match.seats[n].player for n in standing)
    )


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
    if match.mode != "versus":
        return _ranks([board.score for board in match.boards])
    if not match.teams:
        return [seat.place or 1 for seat in match.seats]
    best = {
        team: min(seat.place or 1 for seat in match.seats if seat.team == team)
        for team in {seat.team for seat in match.seats}
    }
    return [1 + sum(other < best[seat.team] for other in best.values()) for seat in match.seats]


def _round_winner(match: Match, places: list[int]) -> int | None:
    first = [n for n, place in enumerate(places) if place == 1]
    if len(first) > 1:
        first = [n for n in first if match.boards[n].outcome != "left"]
    return first[0] if len(first) == 1 else None


def _places_over_rounds(match: Match) -> list[int] | None:
    """None while the duel goes on."""
    wins = [match.rounds.count(seat) for seat in range(len(match.seats))]
    stayed = [board.outcome != "left" for board in match.boards]
    if max(wins) >= match.first_to:
        return _ranks(wins)
    if not all(stayed):
        return _ranks(stayed)
    return _ranks(wins) if match.rounds.count(None) >= MOST_DRAWS else None


def _ranks(merits: Sequence[int]) -> list[int]:
    return [1 + sum(other > merit for other in merits) for merit in merits]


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
    if match.teams:
        return "teams"
    if match.mode == "versus":
        return "only_bots" if sum(not each.bot for each in match.seats) < 2 else None
    if match.mode == "sprint" and board.outcome != "goal":
        return "incomplete"
    if not board.score:
        return "no_score"
    if match.pauses:
        return "paused"
    allowed = _milliseconds(board) * (100 + SLACK_PERCENT) // 100 + SLACK_MS
    allowed += min(match.outage_ms, MOST_EXCUSED_MS)
    return "slow" if match.solo and now - match.started_at > allowed else None


def _score(match: Match, board: Board, won: bool) -> Score:
    name = "tetris-ranked" if match.rated else f"tetris-{match.mode}"
    if match.mode == "versus":
        return Score(board=name, value=int(won), cost=1)
    return Score(board=name, value=_milliseconds(board) if match.mode == "sprint" else board.score)


def _stats(seat: Seat, board: Board) -> dict[str, int]:
    figures = tally(board, seat.past_rounds)
    figures.update(level=board.level, keys=seat.keys, sent=seat.sent)
    return {name: figures.get(name, 0) for name in _STATS}
