"""Free-for-all heats. The better half of each goes on, until one heat is left: the final."""

from collections import defaultdict
from collections.abc import Iterator
from typing import ClassVar

from ludolog.tournament.events import Pairing
from ludolog.tournament.formats.base import Format, Merits, snake
from ludolog.tournament.state import FORFEIT, Match


class Heats(Format):
    knocks_out: ClassVar[bool] = True

    def pairings(self, now: int) -> list[Pairing]:
        if self.stage.pending:
            return []
        *_, heats = self._draws()
        return self.next_round(heats)

    def is_final(self, bracket: str, round_: int) -> bool:
        return sum(it.round == round_ for it in self.stage.matches.values()) == 1

    def outdated(self) -> list[str]:
        rounds = zip(self._rounds(), self._draws(), strict=False)
        for number, (played, drawn) in enumerate(rounds, 1):
            if [set(match.players) for match in played] != [set(heat) for heat in drawn]:
                return [it.id for it in self.stage.matches.values() if it.round >= number]
        return []

    def has_a_winner(self) -> bool:
        return all(any(1 in (it.places or ()) for it in last) for last in self._rounds()[-1:])

    def merits(self) -> Merits:
        """All who go out in one round share a place, except in the final."""
        merits: Merits = dict.fromkeys(self.stage.seeds, (0,))
        for number, heats in enumerate(self._rounds(), 1):
            for match in heats:
                last = len(match.players) + 1
                for entrant, place in zip(match.players, match.places or (), strict=False):
                    merits[entrant] = (-number, (place or last) if len(heats) == 1 else 1)
                if len(heats) > 1:
                    merits |= dict.fromkeys(self._better_half(match), (-number, 0))
        return merits

    def _rounds(self) -> list[list[Match]]:
        rounds = defaultdict[int, list[Match]](list)
        for match in self.stage.matches.values():
            rounds[match.round].append(match)
        return list(rounds.values())

    def _draws(self) -> Iterator[list[list[int]]]:
        """The heats that each round should have, and then those of the next."""
        yield self._draw(self.stage.seeds)
        for heats in self._rounds():
            goes_on = len(heats) > 1 and all(match.places for match in heats)
            through = {it for match in heats for it in self._better_half(match)} if goes_on else ()
            yield self._draw([it for it in self.stage.seeds if it in through])

    def _draw(self, field: list[int]) -> list[list[int]]:
        return snake(field, -(-len(field) // self.stage.terms.heat_size)) if len(field) > 1 else []

    def _better_half(self, match: Match) -> list[int]:
        """A heat lists its players by seed, which so breaks a tie."""
        places = dict(zip(match.players, match.places or (), strict=False))
        order = sorted((it for it in places if places[it] != FORFEIT), key=places.__getitem__)
        return order[: -(-len(match.players) // 2)]
