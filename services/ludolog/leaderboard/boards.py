"""Every leaderboard, for the day, the week and all time."""

from collections.abc import Iterable
from typing import Any, Final, get_args

from ludolog.contracts import boards
from ludolog.contracts.boards import Board, Period, Rank, RankingQuery
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Score
from ludolog.leaderboard.ranking import Line, Ranking

_DAY_MS: Final = 24 * 60 * 60 * 1000
_MONDAY_TO_EPOCH_DAYS: Final = 3


def span_of(period: Period, time: int) -> int:
    """Which day or week a time is in. Days are UTC, and weeks start on Monday."""
    day = time // _DAY_MS
    return {"day": day, "week": (day + _MONDAY_TO_EPOCH_DAYS) // 7, "all": 0}[period]


class Leaderboards:
    def __init__(self, known: Iterable[Board]) -> None:
        self.known = {board.board: board for board in known}
        self._rankings: dict[tuple[str, Period], dict[int, Ranking]] = {
            (name, period): {} for name in self.known for period in get_args(Period)
        }

    def add(self, player: PlayerId, score: Score, game: GameId, time: int) -> None:
        unit = self.known[score.board].unit
        for period in get_args(Period):
            spans, span = self._rankings[score.board, period], span_of(period, time)
            if span not in spans:
                spans[span] = Ranking(unit)
                # The span before stays, since workers' clocks may differ around midnight.
                for past in [each for each in spans if each < span - 1]:
                    del spans[past]
            spans[span].add(player, score, game, time)

    def _current(self, board: Board, period: Period, now: int) -> Ranking:
        return self._rankings[board.board, period].get(span_of(period, now)) or Ranking(board.unit)

    def ranking(self, query: RankingQuery, now: int) -> boards.Ranking:
        if (board := self.known.get(query.board)) is None:
            raise Refusal("not_found", f"The leaderboards are {', '.join(self.known)}.")
        ranking = self._current(board, query.period, now)
        entries = (
            ranking.around(query.around, query.limit)
            if query.around
            else ranking.page(query.offset, query.limit)
        )
        return boards.Ranking(
            **dict(board), period=query.period, total=len(ranking.lines), entries=entries
        )

    def ranks_of(self, player: PlayerId) -> list[Rank]:
        return [
            Rank(**dict(board), rank=entry.rank, score=entry.score, game_id=entry.game_id)
            for board in self.known.values()
            for entry in self._current(board, "all", 0).around(player, 1)
            if entry.player_id == player
        ]

    def dump(self) -> Any:
        return [
            (name, period, span, list(ranking.lines))
            for (name, period), spans in self._rankings.items()
            for span, ranking in spans.items()
        ]

    def load(self, dumped: Any) -> None:
        for name, period, span, lines in dumped:
            ranking = Ranking(self.known[name].unit, tuple(map(Line._make, lines)))
            self._rankings[name, period][span] = ranking
