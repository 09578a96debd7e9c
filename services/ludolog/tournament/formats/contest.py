"""Each entrant plays alone, a set number of times, and their best attempt counts."""

from collections import Counter
from functools import cached_property
from typing import ClassVar

from ludolog.tournament.events import Pairing
from ludolog.tournament.formats.base import Format, Merits, Table, ranked
from ludolog.tournament.state import Match, match_id


class Contest(Format):
    is_timed: ClassVar[bool] = True

    def pairings(self, now: int) -> list[Pairing]:
        return []

    def next_attempt(self, entrant: int) -> Pairing | None:
        numbers = range(1, self.stage.terms.attempts + 1)
        ids = (match_id(self.stage.number, "main", number, entrant + 1) for number in numbers)
        return next((Pairing(it, [entrant]) for it in ids if it not in self.stage.matches), None)

    def _merit(self, attempt: Match | None) -> tuple[int, ...]:
        if attempt is None or attempt.score is None:
            return (1,)
        value, cost = attempt.score
        return 0, value if self.stage.unit == "ms" else -value, cost

    @cached_property
    def _best(self) -> dict[int, Match]:
        scored = [it for it in self.stage.matches.values() if it.score]
        return {it.players[0]: it for it in sorted(scored, key=self._merit)[::-1]}

    def merits(self) -> Merits:
        return {it: self._merit(self._best.get(it)) for it in self.stage.seeds}

    def tables(self) -> list[Table]:
        attempts = Counter(match.players[0] for match, _ in self.decided())
        rows: Table = []
        for entrant, place in ranked(self.t, self.merits()):
            best = self._best.get(entrant)
            value, cost = (best and best.score) or (None, None)
            rows.append([entrant, place, value, attempts[entrant], cost, best and best.games[-1]])
        return [rows]
