"""One leaderboard over one period.

Ties: on a board of wins, the lower total cost ranks higher. After that, whoever got there first.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ludolog.contracts.boards import RankedPlayer, Unit
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.projections.ranked import RankedTable
from ludolog.projections.tables import END, sortable


class Line(NamedTuple):
    """Sorts best first."""

    merit: int
    cost: int
    turn: int
    """Which of the board's results made it, counting in the order of the log."""
    score: int
    games: int
    game: GameId
    time: int
    change: int | None

    @property
    def key(self) -> str:
        return sortable(self.merit) + sortable(self.cost) + sortable(self.turn)


def merged(unit: Unit, old: Line, new: Line) -> Line:
    """A player's line, after a game that would have given them `new` by itself."""
    games = old.games + 1
    if unit != "wins":
        kept = new if unit == "rating" else min(old, new)
        merit, cost, turn, score, _, game, time, change = kept
        return Line(merit, cost, turn, score, games, game, time, change)
    wins, turn = old.score + new.score, new.turn if new.score or new.cost else old.turn
    linked = old if old.score and not new.score else new  # The entry links to the latest win.
    return Line(-wins, old.cost + new.cost, turn, wins, games, linked.game, linked.time, None)


class Ranking:
    """As it stands now."""

    def __init__(
        self,
        order: RankedTable[PlayerId],
        prefix: str,
        winners_only: bool,
        line_of: Callable[[PlayerId], Line | None],
    ) -> None:
        self._order = order
        self._prefix = prefix
        self._winners_only = winners_only
        self._line_of = line_of

    @cached_property
    def _first(self) -> int:
        return self._order.rank(self._prefix)

    @cached_property
    def total(self) -> int:
        """How many lines are shown. Those without a win sort last, so they are easily left out."""
        stop = sortable(0) if self._winners_only else END
        return self._order.rank(self._prefix + stop) - self._first

    def page(self, offset: int, limit: int) -> list[RankedPlayer]:
        stop = min(offset + limit, self.total)
        shown = self._order.slice(self._first + offset, self._first + stop)
        return [
            _entry(rank, player, line)
            for rank, (_, player) in enumerate(shown, offset + 1)
            if (line := self._line_of(player))
        ]

    def _index(self, line: Line) -> int:
        return self._order.rank(self._prefix + line.key) - self._first

    def entry(self, player: PlayerId) -> RankedPlayer | None:
        if (line := self._line_of(player)) is None or (self._winners_only and line.merit >= 0):
            return None
        return _entry(self._index(line) + 1, player, line)

    def around(self, player: PlayerId, limit: int) -> list[RankedPlayer]:
        """A full page with the player in its middle; an unranked player is just below the last."""
        line = self._line_of(player)
        index = self.total if line is None else self._index(line)
        return self.page(max(0, min(index - limit // 2, self.total - limit)), limit)


def _entry(rank: int, player: PlayerId, line: Line) -> RankedPlayer:
    return RankedPlayer(
        rank=rank,
        player_id=player,
        score=line.score,
        cost=line.cost,
        games=line.games,
        game_id=line.game,
        time=line.time,
        change=line.change,
    )
