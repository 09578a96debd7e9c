"""Who plays whom, given who has been waiting since when. Times are in seconds."""

from collections.abc import Collection
from itertools import pairwise
from typing import Final, NamedTuple

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.tetris.options import MOST_SEATS

GATHER_SECONDS: Final = 4
FIRST_WINDOW: Final = 100
WINDOW_PER_SECOND: Final = 50


class Candidate(NamedTuple):
    since: float
    player: PlayerId
    rating: int = 0


Group = list[Candidate]


def duels(candidates: Collection[Candidate], now: float) -> list[Group]:
    """The closest ratings first, if they are within the window of the one who has waited longer."""
    by_rating = sorted(candidates, key=lambda each: (each.rating, each.since))
    neighbours = sorted(
        (high.rating - low.rating, min(low.since, high.since), [low, high])
        for low, high in pairwise(by_rating)
    )
    pairs: list[Group] = []
    paired: set[Candidate] = set()
    for gap, since, pair in neighbours:
        if gap <= FIRST_WINDOW + WINDOW_PER_SECOND * (now - since) and paired.isdisjoint(pair):
            pairs.append(pair)
            paired.update(pair)
    return pairs


def gatherings(candidates: Collection[Candidate], now: float) -> list[Group]:
    """In order of arrival. A group closes when it is full or its first has waited long enough."""
    line = sorted(candidates)
    groups = (line[first : first + MOST_SEATS] for first in range(0, len(line), MOST_SEATS))
    return [
        group
        for group in groups
        if len(group) == MOST_SEATS or now - group[0].since >= GATHER_SECONDS
    ]
