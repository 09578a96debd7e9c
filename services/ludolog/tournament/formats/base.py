"""What the rules ask of a format."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from ludolog.tournament.events import Pairing
from ludolog.tournament.state import Match, Stage, Tournament, match_id

Merits = dict[int, tuple[int, ...]]
"""For each entrant, a key to sort by. The lowest is the best, and equal ones share a place."""
Table = list[list[Any]]


class Format(ABC):
    """A reading of one stage. It keeps nothing, so a correction needs only to change a match."""

    knocks_out: ClassVar[bool] = False
    """Then a match needs a winner, and no stage can follow."""
    is_timed: ClassVar[bool] = False
    """Then it lasts a set time, during which anyone may still enter."""

    def __init__(self, t: Tournament, stage: Stage) -> None:
        self.t, self.stage = t, stage

    @abstractmethod
    def pairings(self, now: int) -> list[Pairing]:
        """Those that are due. One of a single player is a bye."""

    @abstractmethod
    def merits(self) -> Merits: ...

    def is_over(self, now: int) -> bool:
        """Asked only when no pairing is due."""
        return not self.stage.pending and now >= (self.stage.ends_at or 0)

    def has_a_winner(self) -> bool:
        """Whether those who rank first have earned it. Asked once the stage is over."""
        return any(1 in places for _, places in self.decided())

    def rounds(self) -> int | None:
        return None

    def tables(self) -> list[Table]:
        return []

    def is_final(self, bracket: str, round_: int) -> bool:
        return False

    def outdated(self) -> list[str]:
        """The matches that no longer follow from the results before them."""
        return []

    def qualifiers(self) -> list[int]:
        """All who could go on to another stage, as its seeds."""
        merits = self.merits()
        return sorted(filter(self.t.plays, self.stage.seeds), key=merits.__getitem__)

    def first_to(self, bracket: str, round_: int) -> int:
        terms = self.stage.terms
        return (self.is_final(bracket, round_) and terms.final_first_to) or terms.first_to

    def next_round(self, sides: Sequence[Sequence[int]], bracket: str = "main") -> list[Pairing]:
        stage = self.stage
        return [
            Pairing(match_id(stage.number, bracket, stage.round + 1, slot), list(players))
            for slot, players in enumerate(sides, 1)
        ]

    def decided(self) -> Iterator[tuple[Match, list[int]]]:
        return ((it, it.places) for it in self.stage.matches.values() if it.places is not None)


def ranked(t: Tournament, merits: Mapping[int, tuple[int, ...]]) -> list[tuple[int, int | None]]:
    """Entrants with their places, best first. Those who are disqualified have none."""
    out = set(t.with_status("disqualified"))
    order = sorted((it for it in merits if it not in out), key=merits.__getitem__)
    places = {merits[it]: place for place, it in reversed(list(enumerate(order, 1)))}
    return [
        *((it, places[merits[it]]) for it in order),
        *((it, None) for it in merits if it in out),
    ]


def snake(seeds: Sequence[int], groups: int) -> list[list[int]]:
    """Dealt from the first group to the last and back, so that the groups are equally strong."""
    dealt: list[list[int]] = [[] for _ in range(groups)]
    for position, entrant in enumerate(seeds):
        lap, at = divmod(position, groups)
        dealt[groups - 1 - at if lap % 2 else at].append(entrant)
    return dealt
