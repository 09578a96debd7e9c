"""One leaderboard over one period.

Ties: on a board of wins, fewer games played ranks higher. After that, whoever got there first.
"""

from typing import NamedTuple

from sortedcontainers import SortedList

from ludolog.contracts.boards import Entry, Unit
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


class Ranking:
    def __init__(self, unit: Unit, lines: tuple[Line, ...] = ()) -> None:
        self._unit = unit
        self.lines = SortedList(lines)
        self._of_player = {line.player: line for line in lines}
        self._results = sum(line.games for line in lines)

    def add(self, player: PlayerId, score: Score, game: GameId, time: int) -> None:
        self._results += 1
        value, cost, old = score.value, score.cost, self._of_player.get(player)
        if old and self._unit == "wins":
            value, cost = value + old.score, cost + old.cost
            if old.score and not score.value:
                game, time = old.game, old.time  # The entry links to the latest win.
        merit = value if self._unit == "ms" else -value
        line = Line(merit, cost, self._results, player, value, 1, game, time)
        if old:
            self.lines.remove(old)
            line = (line if self._unit == "wins" else min(old, line))._replace(games=old.games + 1)
        self.lines.add(line)
        self._of_player[player] = line

    def rank_of(self, player: PlayerId) -> int | None:
        line = self._of_player.get(player)
        return None if line is None else self.lines.index(line) + 1

    def page(self, offset: int, limit: int) -> list[Entry]:
        return [
            Entry(
                rank=rank,
                player_id=line.player,
                score=line.score,
                games=line.games,
                game_id=line.game,
                time=line.time,
            )
            for rank, line in enumerate(self.lines.islice(offset, offset + limit), offset + 1)
        ]

    def around(self, player: PlayerId, limit: int) -> list[Entry]:
        """A full page with the player in its middle; an unranked player is just below the last."""
        index = (self.rank_of(player) or len(self.lines) + 1) - 1
        return self.page(max(0, min(index - limit // 2, len(self.lines) - limit)), limit)
