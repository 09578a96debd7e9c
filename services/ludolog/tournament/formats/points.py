"""What the formats that award points share. Points are counted in halves."""

from abc import abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Final

from ludolog.tournament.formats.base import Format, Merits, Table, ranked
from ludolog.tournament.state import FORFEIT

WIN: Final = 2
DRAW: Final = 1


@dataclass(slots=True)
class Tally:
    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    met: list[tuple[int, int]] = field(default_factory=list)
    """Each opponent, with the points that were taken from them."""


class PointsFormat(Format):
    scale: ClassVar[int] = WIN
    """How many of what is counted make one point of a table."""

    @abstractmethod
    def tie_breaks(self, entrant: int) -> tuple[int, ...]:
        """In quarters of a point. More is better."""

    def groups(self) -> list[list[int]]:
        return [self.stage.seeds]

    @cached_property
    def tallies(self) -> dict[int, Tally]:
        tallies = {entrant: Tally() for entrant in self.stage.seeds}
        for match, places in self.decided():
            for side, entrant in enumerate(match.players):
                tally, is_bye = tallies[entrant], len(places) == 1
                is_draw = places == [1, 1]
                points = DRAW if is_draw else WIN if places[side] == 1 else 0
                tally.points += points
                tally.wins += points == WIN
                tally.draws += is_draw
                tally.losses += not points
                tally.byes += is_bye and places[side] != FORFEIT
                if not is_bye:
                    tally.met.append((match.players[1 - side], points))
        return tallies

    def sonneborn_berger(self, entrant: int) -> int:
        return sum(taken * self.tallies[it].points for it, taken in self.tallies[entrant].met)

    def _placed(self, group: list[int]) -> list[tuple[int, int | None]]:
        merits = {
            it: (-self.tallies[it].points, *(-figure for figure in self.tie_breaks(it)))
            for it in group
        }
        return ranked(self.t, merits)

    def merits(self) -> Merits:
        """Equal places in different groups are equal."""
        last = len(self.stage.seeds)
        return {it: (at or last,) for group in self.groups() for it, at in self._placed(group)}

    def qualifiers(self) -> list[int]:
        """The groups' winners, then their runners-up, and so on."""
        orders = [[it for it, _ in self._placed(g) if self.t.plays(it)] for g in self.groups()]
        deepest = max(map(len, orders))
        return [order[at] for at in range(deepest) for order in orders if at < len(order)]

    def tables(self) -> list[Table]:
        return [[self._row(*each) for each in self._placed(group)] for group in self.groups()]

    def _row(self, entrant: int, place: int | None) -> list[float | None]:
        it = self.tallies[entrant]
        breaks = [_exactly(figure, WIN * WIN) for figure in self.tie_breaks(entrant)]
        points = _exactly(it.points, self.scale)
        return [entrant, place, points, it.wins, it.draws, it.losses, *breaks]


def _exactly(count: int, parts: int) -> float:
    """A whole number is packed in a ninth of the bytes."""
    return count / parts if count % parts else count // parts
