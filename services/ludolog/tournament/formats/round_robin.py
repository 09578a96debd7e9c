"""Everyone meets everyone else of their group, by the circle method."""

from collections.abc import Iterator

from ludolog.tournament.events import Pairing
from ludolog.tournament.formats.base import snake
from ludolog.tournament.formats.points import WIN, PointsFormat


class RoundRobin(PointsFormat):
    def groups(self) -> list[list[int]]:
        seeds = self.stage.seeds
        return snake(seeds, max(1, min(self.stage.terms.groups, len(seeds) // 2)))

    def rounds(self) -> int:
        return max(map(_rounds_of, self.groups()))

    def pairings(self, now: int) -> list[Pairing]:
        if self.stage.pending:
            return []
        return [
            pairing
            for number, group in enumerate(self.groups(), 1)
            for pairing in self.next_round(list(_circle(group, self.stage.round)), f"g{number}")
        ]

    def tie_breaks(self, entrant: int) -> tuple[int, ...]:
        own = self.tallies[entrant]
        among_tied = sum(taken for it, taken in own.met if self.tallies[it].points == own.points)
        return WIN * among_tied, self.sonneborn_berger(entrant)


def _rounds_of(group: list[int]) -> int:
    return 0 if len(group) < 2 else len(group) - 1 + len(group) % 2


def _circle(group: list[int], turns: int) -> Iterator[tuple[int, int]]:
    """The best seed stays, and the others turn so that the two best meet last."""
    if turns >= _rounds_of(group):
        return
    first, *others = [*group, None] if len(group) % 2 else group
    cut = len(others) - turns
    ring = [first, *others[cut:], *others[:cut]]
    for one, other in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
        if one is not None and other is not None:
            yield one, other
