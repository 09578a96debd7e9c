"""Who plays whom, given who has been waiting since when. Times are in seconds."""

from collections.abc import Collection
from typing import Final, NamedTuple

from ludolog.contracts.ids import PlayerId

GATHER_SECONDS: Final = 4
FIRST_WINDOW: Final = 100
WINDOW_PER_SECOND: Final = 50


class Candidate(NamedTuple):
    since: float
    player: PlayerId
    rating: int = 0


Group = list[Candidate]


def by_rating(candidates: Collection[Candidate], now: float, size: int) -> list[Group]:
    """The closest ratings first, if they are within the window of whoever has waited longest."""
    line = sorted(candidates, key=lambda each: (each.rating, each.since))
    runs = (line[first : first + size] for first in range(len(line) - size + 1))
    groups: list[Group] = []
    seated: set[Candidate] = set()
    for gap, since, run in sorted((it[-1].rating - it[0].rating, min(it).since, it) for it in runs):
        if gap <= FIRST_WINDOW + WINDOW_PER_SECOND * (now - since) and seated.isdisjoint(run):
            groups.append(run)
            seated.update(run)
    return groups


def by_arrival(candidates: Collection[Candidate], now: float, sizes: range) -> list[Group]:
    """A group closes when it is full, or is large enough and its first has waited long enough."""
    line, most = sorted(candidates), sizes[-1]
    return [
        group
        for group in (line[first : first + most] for first in range(0, len(line), most))
        if len(group) == most or (len(group) in sizes and now - group[0].since >= GATHER_SECONDS)
    ]
