"""One leaderboard over one period.

Ties: on a board of wins, the lower total cost ranks higher. After that, whoever got there first.
"""

import bisect
from typing import NamedTuple

from sortedcontainers import SortedList

from ludolog.contracts.boards import Leaderboard, RankedPlayer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.summary import Score


class Line(NamedTuple):
    """Sorts best first."""

    merit: int
    cost: int
    turn: int
    """Which of the board's results made it, counting in the order of the log."""
    player: PlayerId
    score: int
    games: int
    game: GameId
    time: int
    change: int | None


class Ranking:
    def __init__(self, board: Leaderboard, lines: tuple[Line, ...] = ()) -> None:
        self._unit = board.unit
        self._winners_only = board.winners_only
        self.lines = SortedList(lines)
        self._of_player = {line.player: line for line in lines}
        self._results = sum(line.games for line in lines)

    def add(
        self, player: PlayerId, score: Score, game: GameId, time: int, change: int | None
    ) -> None:
        turn = self._results = self._results + 1
        value, cost, old = score.value, score.cost, self._of_player.get(player)
        if old and self._unit == "wins":
            value, cost = value + old.score, cost + old.cost
            if old.score and not score.value:
                game, time = old.game, old.time  # The entry links to the latest win.
            if (value, cost) == (old.score, old.cost):
                turn = old.turn
        merit = value if self._unit == "ms" else -value
        line = Line(merit, cost, turn, player, value, 1, game, time, change)
        if old:
            self.lines.remove(old)
            kept = line if self._unit in ("wins", "rating") else min(old, line)
            line = kept._replace(games=old.games + 1)
        self.lines.add(line)
        self._of_player[player] = line

    @property
    def total(self) -> int:
        """How many lines are shown. Those without a win sort last, so they are easily left out."""
        if not self._winners_only:
            return len(self.lines)
        return bisect.bisect_left(self.lines, (0,))

    def page(self, offset: int, limit: int) -> list[RankedPlayer]:
        shown = self.lines.islice(offset, min(offset + limit, self.total))
        return [
            RankedPlayer(
                rank=rank,
                player_id=line.player,
                score=line.score,
                cost=line.cost,
                games=line.games,
                game_id=line.game,
                time=line.time,
                change=line.change,
            )
            for rank, line in enumerate(shown, offset + 1)
        ]

    def around(self, player: PlayerId, limit: int) -> list[RankedPlayer]:
        """A full page with the player in its middle; an unranked player is just below the last."""
        line, total = self._of_player.get(player), self.total
        index = total if line is None else self.lines.index(line)
        return self.page(max(0, min(index - limit // 2, total - limit)), limit)
