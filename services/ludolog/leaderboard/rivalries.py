"""How often each player has beaten each other, so that two friends cannot trade wins all day."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from ludolog.contracts.ids import GameId, PlayerId

MOST_WINS_A_DAY: Final = 5


class Rivalries:
    """Of one leaderboard."""

    def __init__(self) -> None:
        self.left_out: set[GameId] = set()
        """The games whose win was one too many."""
        self._days: dict[int, Counter[str]] = {}
        """Wins that counted, by the winner's id followed by the rival's."""

    def admit(self, game: GameId, day: int, winner: PlayerId, rivals: Sequence[PlayerId]) -> bool:
        """A win counts if it is within the day's limit for any one of those beaten."""
        if day not in self._days:
            # The day before stays, since workers' clocks may differ around midnight.
            self._days = {past: wins for past, wins in self._days.items() if past >= day - 1}
        wins, pairs = self._days.setdefault(day, Counter()), [winner + each for each in rivals]
        if all(wins[pair] >= MOST_WINS_A_DAY for pair in pairs):
            self.left_out.add(game)
            return False
        wins.update(pairs)
        return True

    def dump(self) -> Any:
        return sorted(self.left_out), list(self._days.items())

    def load(self, dumped: Any) -> None:
        self.left_out = set(dumped[0])
        self._days = {day: Counter(wins) for day, wins in dumped[1]}
