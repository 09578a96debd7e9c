"""The tables that all leaderboards share.

Each count of a board, and each day or week of it, has its rows under a prefix of its own. So it is
dropped at once by forgetting that prefix, and its rows are swept away later.
"""

from typing import Final, NamedTuple

import msgspec

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.leaderboard.ranking import Line
from ludolog.leaderboard.ratings import Skill
from ludolog.projections.ranked import RankedTable
from ludolog.projections.tables import Database, Table, sortable

_SWEPT_AT_ONCE: Final = 1000

Scores = dict[PlayerId, tuple[int, int, list[PlayerId]]]
"""Each player's value, cost and rivals."""


class Outcome(NamedTuple):
    """Of one game, on one board."""

    game: GameId
    time: int
    scores: Scores


class Player(msgspec.Struct, array_like=True, gc=False):
    """On one board."""

    skill: Skill = Skill()
    lines: dict[str, Line] = {}
    """By the prefix of their ranking."""


class Storage:
    def __init__(self, database: Database) -> None:
        self.outcomes = Table(database, "outcomes", Outcome)
        """By board and number. They are kept for counting again when one is struck."""
        self.struck = Table(database, "struck", bool)
        self.players = Table(database, "players", Player)
        self.order = RankedTable(database, "rankings", PlayerId)
        self.ratings = Table(database, "ratings", tuple[GameId, int, int])
        """By player and turn: the game, its time, and the rating after it."""
        self.wins = Table(database, "rival_wins", int)
        self.left_out = Table(database, "left_out", bool)
        self._issued = Table(database, "prefixes", int)
        self._dropped = Table(database, "dropped_prefixes", bool)

    def new_prefix(self) -> str:
        number = self._issued[""] = (self._issued.get("") or 0) + 1
        return f"{sortable(number)} "

    def prefix_in(self, spans: dict[int, str], span: int) -> str:
        """Of a day or a week. The one before stays, since clocks may differ around midnight."""
        if span not in spans:
            self.drop(*(spans.pop(past) for past in list(spans) if past < span - 1))
            spans[span] = self.new_prefix()
        return spans[span]

    def drop(self, *prefixes: str) -> None:
        for prefix in prefixes:
            self._dropped[prefix] = True

    def sweep(self) -> bool:
        """False if there was nothing to do."""
        for prefix, _ in self._dropped.under("", 1):
            for table in (self.players, self.order, self.ratings, self.wins, self.left_out):
                if rows := table.under(prefix, _SWEPT_AT_ONCE):
                    for key, _ in rows:
                        del table[key]
                    return True
            del self._dropped[prefix]
            return True
        return False
