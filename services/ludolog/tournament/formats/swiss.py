"""Players with the same points meet, and no two meet twice while that can be helped.

A round is the cheapest perfect matching of a graph whose edges cost by the ranks below. The last
rank is drawn from the seed, which makes the cheapest unique, so any library finds the same one.
"""

from itertools import groupby
from typing import Final

from ludolog.sdk.draws import Draws
from ludolog.tournament.events import Pairing
from ludolog.tournament.formats.points import WIN, PointsFormat

_FIRST_REACH: Final = 8
"""How far apart in the line two players may stand. It doubles while there is a repeat."""

# One of each costs more than all that is below it, over a whole round.
_LOT: Final = 2**32
_STEP: Final = 2**42
_GAP: Final = 2**64
_SECOND_BYE: Final = 2**88
_REPEAT: Final = 2**96
_DEAREST: Final = 2**104

_Edge = tuple[int, int]


class Swiss(PointsFormat):
    def rounds(self) -> int:
        count = len(self.stage.seeds)
        wanted = self.stage.terms.rounds or (count - 1).bit_length()
        return min(wanted, count - 1 + count % 2) if count > 1 else 0

    def tie_breaks(self, entrant: int) -> tuple[int, ...]:
        buchholz = sum(self.tallies[it].points for it, _ in self.tallies[entrant].met)
        return WIN * buchholz, self.sonneborn_berger(entrant)

    def pairings(self, now: int) -> list[Pairing]:
        if self.stage.pending or self.stage.round >= self.rounds():
            return []
        if len(line := self._line()) < 2:
            return []
        reach = _FIRST_REACH
        while True:
            costs = self._costs(line, reach)
            matching = _cheapest(len(line) + len(line) % 2, costs)
            if reach >= len(line) or all(costs[edge] < _SECOND_BYE for edge in matching):
                break
            reach *= 2
        sides = [[line[at] for at in edge if at < len(line)] for edge in matching]
        return self.next_round(sorted(sides, key=lambda side: -len(side)))

    def _line(self) -> list[int]:
        """Ideal opponents side by side: the top half of each score group with its bottom half."""

        def points(entrant: int) -> int:
            return -self.tallies[entrant].points

        line: list[int] = []
        floater: list[int] = []
        for _, same in groupby(sorted(filter(self.t.plays, self.stage.seeds), key=points), points):
            group = list(same)
            if floater:
                line += [*floater, group.pop(0)]
            half = len(group) // 2
            for pair in zip(group[:half], group[half:], strict=False):
                line += pair
            floater = group[2 * half :]
        return line + floater

    def _costs(self, line: list[int], reach: int) -> dict[_Edge, int]:
        """A bye is an edge to the position after the last."""
        tallies, costs = [self.tallies[it] for it in line], {}
        lots = Draws(self.t.seed, f"swiss/{self.stage.number}/{self.stage.round + 1}")
        fewest = min(tally.points for tally in tallies)
        for at, tally in enumerate(tallies):
            met = [opponent for opponent, _ in tally.met]
            for other in range(at + 1, min(at + reach + 1, len(line))):
                gap = tally.points - tallies[other].points
                cost = met.count(line[other]) * _REPEAT + gap**2 * _GAP + (other - at) * _STEP
                costs[at, other] = cost + lots.below(_LOT)
            if len(line) % 2:
                gap = tally.points - fewest
                cost = tally.byes * _SECOND_BYE + gap**2 * _GAP + (len(line) - at) * _STEP
                costs[at, len(line)] = cost + lots.below(_LOT)
        return costs


def _cheapest(nodes: int, costs: dict[_Edge, int]) -> list[_Edge]:
    import rustworkx  # It brings NumPy, which no other part of a tournament needs.

    graph = rustworkx.PyGraph[int, int]()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(*edge, _DEAREST - cost) for edge, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)
