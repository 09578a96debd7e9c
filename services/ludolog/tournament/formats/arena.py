"""For a set time, whoever is free is paired again with someone near them in the table."""

from typing import ClassVar, Final

from ludolog.tournament.events import Pairing
from ludolog.tournament.formats.points import PointsFormat
from ludolog.tournament.state import Match
from ludolog.tournament.terms import MOST_MATCHES

WAVE_MS: Final = 2000
REST_MS: Final = 4000
REMATCH_MS: Final = 20_000
"""Two who have just met wait so long for other opponents, if there are any."""


class Arena(PointsFormat):
    is_timed: ClassVar[bool] = True
    scale: ClassVar[int] = 1

    def tie_breaks(self, entrant: int) -> tuple[int, ...]:
        return ()

    def pairings(self, now: int) -> list[Pairing]:
        stage = self.stage
        if not stage.paired_at + WAVE_MS <= now < (stage.ends_at or 0):
            return []
        playing = list(filter(self.t.plays, stage.seeds))
        engaged = self.t.busy.union(*(match.players for match in stage.pending.values()))
        if len(free := [it for it in playing if it not in engaged]) < 2:
            return []
        last = {it: match for match in stage.matches.values() for it in match.players}
        rested = [it for it in free if it not in last or now >= last[it].ended_at + REST_MS]
        if len(rested) % 2:
            freed_at = {it: last[it].ended_at if it in last else 0 for it in rested}
            rested.remove(max(rested, key=lambda it: (freed_at[it], len(self.tallies[it].met))))
        rested.sort(key=lambda it: -self.tallies[it].points)
        patience = REMATCH_MS if len(playing) > 2 else 0
        recent = {it: match for it, match in last.items() if now < match.ended_at + patience}
        return self.next_round(_neighbours(rested, recent)[: MOST_MATCHES - len(stage.matches)])


def _neighbours(line: list[int], recent: dict[int, Match]) -> list[tuple[int, int]]:
    pairs = []
    while line:
        one = line.pop(0)
        shunned = recent[one].players if one in recent else ()
        if (other := next((it for it in line if it not in shunned), None)) is not None:
            line.remove(other)
            pairs.append((one, other))
    return pairs
