"""Every leaderboard, for the day, the week and all time."""

import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, Final, Literal, get_args

import msgpack

from ludolog.contracts import boards
from ludolog.contracts.boards import (
    LONGEST_PAGE,
    Leaderboard,
    Period,
    Rank,
    RankingQuery,
    Standings,
)
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Score, Summary
from ludolog.leaderboard.ranking import Line, Ranking
from ludolog.leaderboard.ratings import Ratings, Skill
from ludolog.leaderboard.rivalries import Rivalries

_DAY_MS: Final = 24 * 60 * 60 * 1000
_MONDAY_TO_EPOCH_DAYS: Final = 3
_PERIODS: Final[tuple[Period, ...]] = get_args(Period)

Scores = list[tuple[PlayerId, int, int, list[PlayerId]]]
"""Of one game: each player's value, cost and rivals."""


def span_of(period: Period, time: int) -> int:
    """Which day or week a time is in. Days are UTC, and weeks start on Monday."""
    day = time // _DAY_MS
    return {"day": day, "week": (day + _MONDAY_TO_EPOCH_DAYS) // 7, "all": 0}[period]


class Leaderboards:
    def __init__(self, by_kind: Mapping[str, Iterable[Leaderboard]]) -> None:
        self.known = {board.board: board for boards in by_kind.values() for board in boards}
        self._kind = {board.board: kind for kind, boards in by_kind.items() for board in boards}
        self._definitions = {name: board.model_dump() for name, board in self.known.items()}
        self._games: Counter[str] = Counter()
        self._rulings: Counter[str] = Counter()
        self._struck: set[GameId] = set()
        self._results = {name: bytearray() for name in self.known}
        """Each board's results, packed end to end, for counting again when one is struck."""
        self._stale: set[str] = set()
        """Boards are counted again only when read, since a rebuild may meet many rulings."""
        self._ratings: dict[str, Ratings] = {}
        self._rivalries: dict[str, Rivalries] = {}
        self._rankings: dict[tuple[str, Period], dict[int, Ranking]] = {}
        for name in self.known:
            self._clear(name)

    def _clear(self, name: str) -> None:
        self._rankings |= {(name, period): {} for period in _PERIODS}
        self._rivalries[name] = Rivalries()
        if self.known[name].unit == "rating":
            self._ratings[name] = Ratings()

    def fold(self, game: GameId, time: int, summary: Summary) -> None:
        self._games[kind_of(game)] += summary.ended
        by_board: defaultdict[str, Scores] = defaultdict(list)
        for standing in summary.players if summary.ended else ():
            player, score = standing.player_id, standing.score
            if player and score and score.board in self.known and game not in self._struck:
                by_board[score.board].append((player, score.value, score.cost, score.rivals))
        for name, scores in by_board.items():
            self._results[name] += msgpack.packb((game, time, scores))
            if name not in self._stale:
                self._count(name, game, time, scores)

    def strike(self, ruling: Ruling) -> None:
        """The boards become as if the game had never been played, later ratings included."""
        self._rulings[kind_of(ruling.game)] += 1
        self._struck.add(ruling.game)
        self._stale |= {
            name for name, past in self._results.items() if ruling.game.encode() in past
        }

    def _settle(self, name: str) -> None:
        if name in self._stale:
            self._stale.remove(name)
            self._clear(name)
            for game, time, scores in msgpack.Unpacker(io.BytesIO(self._results[name])):
                if game not in self._struck:
                    self._count(name, game, time, scores)

    def _count(self, name: str, game: GameId, time: int, scores: Scores) -> None:
        results = {who: Score(board=name, value=value, cost=cost) for who, value, cost, _ in scores}
        admit, day = self._rivalries[name].admit, span_of("day", time)
        capped = [
            who for who, _, _, rivals in scores if rivals and not admit(game, day, who, rivals)
        ]
        counted = [player for player in results if player not in capped]
        if (ratings := self._ratings.get(name)) is None:
            for player in counted:
                self._add(player, results[player], game, time)
            return
        before = {player: ratings.skill(player).rating for player in counted}
        ratings.rate(results, unmoved=capped)
        for player, old in before.items():
            new = ratings.skill(player).rating
            self._add(player, Score(board=name, value=new), game, time, change=new - old)

    def _add(
        self, player: PlayerId, score: Score, game: GameId, time: int, change: int | None = None
    ) -> None:
        for period in _PERIODS:
            spans, span = self._rankings[score.board, period], span_of(period, time)
            if span not in spans:
                spans[span] = Ranking(self.known[score.board])
                # The span before stays, since workers' clocks may differ around midnight.
                for past in [each for each in spans if each < span - 1]:
                    del spans[past]
            spans[span].add(player, score, game, time, change)

    def _current(self, board: Leaderboard, period: Period, now: int) -> Ranking:
        self._settle(board.board)
        return self._rankings[board.board, period].get(span_of(period, now)) or Ranking(board)

    def ranking(self, query: RankingQuery, now: int) -> boards.Ranking:
        if (board := self.known.get(query.board)) is None:
            cause = f"The leaderboards are {', '.join(self.known)}."
            raise Refusal("not_found", cause, reason="no_such_board")
        ranking = self._current(board, query.period, now)
        entries = (
            ranking.around(query.around, query.limit)
            if query.around
            else ranking.page(query.offset, query.limit)
        )
        left_out = self._why_left_out(board.board, query.game)
        return boards.Ranking(
            **dict(board),
            period=query.period,
            total=ranking.total,
            entries=entries,
            left_out=left_out,
        )

    def _why_left_out(
        self, name: str, game: GameId | None
    ) -> Literal["same_rival", "ruling"] | None:
        if game in self._struck:
            return "ruling"
        return "same_rival" if game in self._rivalries[name].left_out else None

    def ranks_of(self, player: PlayerId) -> list[Rank]:
        return [
            Rank(**dict(board), rank=entry.rank, score=entry.score, game_id=entry.game_id)
            for board in self.known.values()
            for entry in self._current(board, "all", 0).around(player, 1)
            if entry.player_id == player
        ]

    def standings(self, name: str) -> Standings:
        ranking, kind = self._current(self.known[name], "all", 0), self._kind[name]
        top = [(each.player_id, each.score, each.game_id) for each in ranking.page(0, LONGEST_PAGE)]
        counted = {"games": self._games[kind], "rulings": self._rulings[kind]}
        return Standings(board=name, kind=kind, total=ranking.total, entries=top, **counted)

    def dump(self) -> Any:
        for name in self.known:
            self._settle(name)
        rankings = [
            (name, period, span, list(ranking.lines))
            for (name, period), spans in self._rankings.items()
            for span, ranking in spans.items()
        ]
        skills = {name: each.skills for name, each in self._ratings.items()}
        recount = self._rulings, sorted(self._struck), self._results
        rivalries = {name: each.dump() for name, each in self._rivalries.items()}
        return self._games, rankings, skills, recount, rivalries, self._definitions

    def load(self, dumped: Any) -> None:
        if dumped[5] != self._definitions:
            raise ValueError("the installed games have other leaderboards now")
        self._games.update(dumped[0])
        rulings, struck, results = dumped[3]
        self._rulings, self._struck = Counter(rulings), set(struck)
        self._results |= {name: bytearray(past) for name, past in results.items()}
        for name, period, span, lines in dumped[1]:
            ranking = Ranking(self.known[name], tuple(map(Line._make, lines)))
            self._rankings[name, period][span] = ranking
        for name, skills in dumped[2].items():
            self._ratings[name].skills = {player: Skill(*each) for player, each in skills.items()}
        for name, rivalries in dumped[4].items():
            self._rivalries[name].load(rivalries)
