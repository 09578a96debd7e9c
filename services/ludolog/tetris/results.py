"""The end of a round or a game, and what each result is worth."""

from typing import Final

from ludolog.sdk import PlayerId, Score
from ludolog.tetris import interruptions
from ludolog.tetris.contracts.events import (
    BoardLeft,
    GameFinished,
    Result,
    RoundFinished,
    RoundStarted,
    Unranked,
)
from ludolog.tetris.contracts.options import AGAINST_THE_CLOCK
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.match import Match, Seat
from ludolog.tetris.places import (
    is_over,
    knock_out,
    places_in_round,
    places_over_rounds,
    round_winner,
)
from ludolog.tetris.seating import Events, start_play
from ludolog.tetris.stats import tally

SLACK_MS: Final = 3000
SLACK_PERCENT: Final = 2
MOST_EXCUSED_MS: Final = 60_000
"""A solo player can draw an outage out by staying away, and think meanwhile."""
FEWEST_PIECES: Final = 5
FEWEST_BUSY_SECONDS: Final = 10

_STATS: Final = (
    *("frames", "score", "rows", "level", "pieces", "keys"),
    *("attack", "sent", "cancelled", "entered", "pending"),
)


def settle(match: Match, now: int) -> Events:
    """For when some board is out of play."""
    if match.mode == "versus":
        yield from knock_out(match)
    if not is_over(match):
        return
    places = places_in_round(match)
    if match.first_to > 1:
        yield RoundFinished(winner=round_winner(match, places))
        if (final := places_over_rounds(match)) is None:
            gone = [n for n, board in enumerate(match.boards) if board.outcome == "left"]
            yield RoundStarted()
            yield from start_play(match, now)
            yield from map(BoardLeft, gone)
            return
        places = final
    yield GameFinished(results=[_result(match, n, places, now) for n in range(len(places))])


def _result(match: Match, number: int, places: list[int], now: int) -> Result:
    seat, board = match.seats[number], match.boards[number]
    won = places[number] == 1 and places.count(1) == 1
    unranked = _why_unranked(match, seat, board, now)
    rivals: list[PlayerId] = []
    if won and not unranked and match.mode == "versus" and match.rules > 1:
        rivals = _rivals_who_played(match, seat)
        unranked = None if rivals else "walkover"
    return Result(
        place=places[number],
        outcome=board.outcome,
        stats=_stats(match, number),
        score=None if unranked else _score(match, board, won, rivals),
        unranked=unranked,
    )


def _rivals_who_played(match: Match, winner: Seat) -> list[PlayerId]:
    return [
        seat.player
        for seat, board in zip(match.seats, match.boards, strict=True)
        if seat is not winner and seat.player and not seat.bot and _has_played(seat, board)
    ]


def _has_played(seat: Seat, board: Board) -> bool:
    """Neither a token key nor a burst of hard drops is play; a beginner who is soon buried is."""
    figures = tally(board, seat.past_rounds)
    kept_at_it = figures["pieces"] >= FEWEST_PIECES and seat.busy_seconds >= FEWEST_BUSY_SECONDS
    return figures["rows"] > 0 or kept_at_it


def _milliseconds(board: Board) -> int:
    return board.frame * 1000 // FPS


def _why_unranked(match: Match, seat: Seat, board: Board, now: int) -> Unranked | None:
    if seat.bot:
        return "bot"
    if match.is_custom:
        return "custom"
    if match.teams:
        return "teams"
    if match.mode == "versus":
        return "only_bots" if sum(not each.bot for each in match.seats) < 2 else None
    if match.mode in AGAINST_THE_CLOCK and board.outcome != "goal":
        return "incomplete"
    if not board.score:
        return "no_score"
    return _why_untimely(match, board, now)


def _why_untimely(match: Match, board: Board, now: int) -> Unranked | None:
    if match.pauses:
        return "paused"
    if interruptions.is_overdrawn(match, now):
        return "interrupted"
    allowed = _milliseconds(board) * (100 + SLACK_PERCENT) // 100 + SLACK_MS
    allowed += min(match.outage_ms, MOST_EXCUSED_MS) + interruptions.lost_ms(match, now)
    return "slow" if match.solo and now - match.started_at > allowed else None


def _score(match: Match, board: Board, won: bool, rivals: list[PlayerId]) -> Score:
    name = "tetris-ranked" if match.rated else f"tetris-{match.mode}"
    if match.mode == "versus":
        return Score(board=name, value=int(won), cost=1, rivals=rivals)
    if match.mode in AGAINST_THE_CLOCK:
        return Score(board=name, value=_milliseconds(board) + match.interrupted_ms)
    return Score(board=name, value=board.score)


def _stats(match: Match, number: int) -> dict[str, int]:
    seat, board = match.seats[number], match.boards[number]
    figures = tally(board, seat.past_rounds)
    figures.update(level=board.level, keys=seat.keys, sent=seat.sent)
    stats = {name: figures.get(name, 0) for name in _STATS}
    if match.rules > 2:
        stats["faults"] = figures["faults"]
        if match.first_to > 1:
            stats["rounds"] = match.rounds.count(match.side(number))
        if match.is_custom:
            stats["custom"] = 1
    return stats
