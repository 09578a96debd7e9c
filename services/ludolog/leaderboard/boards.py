"""Every leaderboard, for the day, the week and all time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal

from ludolog.contracts import boards
from ludolog.contracts.boards import LONGEST_PAGE, Leaderboard, Rank, RankingQuery, Standings
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Summary
from ludolog.leaderboard.board import Board, BoardState
from ludolog.leaderboard.count import Count
from ludolog.leaderboard.storage import Outcome, Scores, Storage
from ludolog.projections.tables import Database, Table


class Leaderboards:
    def __init__(
        self, by_kind: Mapping[str, Iterable[Leaderboard]], database: Database | None = None
    ) -> None:
        """Whoever gives a database calls `work`. Without one, each question does the work first."""
        self._works_when_asked = database is None
        database = database or Database()
        self.known = {board.board: board for boards in by_kind.values() for board in boards}
        self._kind = {board.board: kind for kind, boards in by_kind.items() for board in boards}
        self._storage = Storage(database)
        self._games = Table(database, "games_of_kinds", int)
        self._rulings = Table(database, "rulings_of_kinds", int)
        self._numbers = Table(database, "outcome_numbers", dict[str, int])
        """Where a game's outcome is among those of each board."""
        states = Table(database, "boards", BoardState)
        self._boards = {name: Board(it, self._storage, states) for name, it in self.known.items()}

    def fold(self, game: GameId, time: int, summary: Summary) -> None:
        if not summary.ended:
            return
        _count_in(self._games, kind_of(game))
        by_board: defaultdict[str, Scores] = defaultdict(dict)
        for standing in summary.players:
            player, score = standing.player_id, standing.score
            if player and score and score.board in self.known:
                by_board[score.board][player] = score.value, score.cost, score.rivals
        if by_board and not self._storage.struck.get(game):
            self._numbers[game] = {
                name: self._boards[name].add(Outcome(game, time, scores))
                for name, scores in by_board.items()
            }

    def strike(self, ruling: Ruling) -> None:
        """The boards become as if the game had never been played, later ratings included."""
        self._storage.struck[ruling.game] = True
        for name, number in (self._numbers.get(ruling.game) or {}).items():
            self._boards[name].strike(number, partial(self.standings, name))
        del self._numbers[ruling.game]
        _count_in(self._rulings, kind_of(ruling.game))

    def work(self) -> bool:
        """Small boards first. False if there was nothing to do."""
        by_size = sorted(self._boards.values(), key=lambda board: board.state.outcomes)
        return self._storage.sweep() or any(board.work() for board in by_size)

    @property
    def can_answer(self) -> bool:
        return all(board.state.shown for board in self._boards.values())

    def _shown(self, name: str) -> Count:
        while self._works_when_asked and (self._storage.sweep() or self._boards[name].work()):
            pass
        return self._boards[name].shown

    def ranking(self, query: RankingQuery, now: int) -> boards.Ranking:
        if (board := self.known.get(query.board)) is None:
            cause = f"The leaderboards are {', '.join(self.known)}."
            raise Refusal("not_found", cause, reason="no_such_board")
        count = self._shown(board.board)
        ranking = count.ranking(query.period, now)
        entries = (
            ranking.around(query.around, query.limit)
            if query.around
            else ranking.page(query.offset, query.limit)
        )
        return boards.Ranking(
            **dict(board),
            period=query.period,
            total=ranking.total,
            entries=entries,
            left_out=self._why_left_out(count, query.game) if query.game else None,
        )

    def _why_left_out(self, count: Count, game: GameId) -> Literal["same_rival", "ruling"] | None:
        if self._storage.struck.get(game):
            return "ruling"
        return "same_rival" if count.leaves_out(game) else None

    def ranks_of(self, player: PlayerId) -> list[Rank]:
        return [
            Rank(**dict(board), rank=entry.rank, score=entry.score, game_id=entry.game_id)
            for name, board in self.known.items()
            if (entry := self._shown(name).ranking("all", 0).entry(player))
        ]

    def ratings_of(self, player: PlayerId, kind: str | None) -> dict[str, list[boards.Rated]]:
        return {
            name: ratings
            for name, board in self.known.items()
            if board.unit == "rating" and kind in (None, self._kind[name])
            if (ratings := self._shown(name).ratings_of(player))
        }

    def standings(self, name: str) -> Standings:
        """During a recount they are from before its ruling, and say so by their figures."""
        ranking, kind = self._shown(name).ranking("all", 0), self._kind[name]
        if earlier := self._boards[name].state.last_true:
            return earlier
        top = [(each.player_id, each.score, each.game_id) for each in ranking.page(0, LONGEST_PAGE)]
        counted = {"games": self._games.get(kind) or 0, "rulings": self._rulings.get(kind) or 0}
        return Standings(board=name, kind=kind, total=ranking.total, entries=top, **counted)


def _count_in(counts: Table[int], kind: str) -> None:
    counts[kind] = (counts.get(kind) or 0) + 1
