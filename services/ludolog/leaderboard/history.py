"""What is noted of each game in a player's history, to search that without the games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from ludolog.contracts.boards import HistoryFilter, Rivalry
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.summary import Summary

MOST_RIVALS: Final = 20

Result = Literal["won", "lost", "drawn"]


class Brief(NamedTuple):
    mode: str = ""
    result: Result | None = None
    """None for a game that the player had to themselves."""
    rival: PlayerId | None = None
    game: GameId | None = None
    """These two are given only for a duel of two people."""

    def fits(self, wanted: HistoryFilter) -> bool:
        return (
            wanted.mode in (None, self.mode)
            and wanted.rival in (None, self.rival)
            and wanted.result in (None, self.result)
        )


def briefs(game: GameId, summary: Summary) -> dict[PlayerId, Brief]:
    seats, found = summary.players, {}
    firsts = sum(each.place == 1 for each in seats)
    for number, own in enumerate(seats):
        result: Result | None = None
        if own.place and len(seats) > 1:
            result = "won" if own.place == 1 else "lost"
            if firsts == len(seats) or (len(seats) == 2 and not firsts):
                result = "drawn"
        rival = seats[1 - number].player_id if result and len(seats) == 2 else None
        if own.player_id:
            found[own.player_id] = Brief(summary.mode, result, rival, game if rival else None)
    return found


def rivalries(duels: Iterable[Brief]) -> list[Rivalry]:
    """Those met most often come first."""
    counts: defaultdict[PlayerId, Counter[Result | None]] = defaultdict(Counter)
    for each in duels:
        if each.rival:
            counts[each.rival][each.result] += 1
    most_met = sorted(counts.items(), key=lambda it: -it[1].total())[:MOST_RIVALS]
    return [
        Rivalry(player_id=rival, won=count["won"], lost=count["lost"], drawn=count["drawn"])
        for rival, count in most_met
    ]
