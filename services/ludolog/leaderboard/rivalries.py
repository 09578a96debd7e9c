"""How often each player has beaten each other, so that two friends cannot trade wins all day."""

from collections.abc import Sequence
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.projections.tables import Table

MOST_WINS_A_DAY: Final = 5


def admit(wins: Table[int], day: str, winner: PlayerId, rivals: Sequence[PlayerId]) -> bool:
    """A win counts if it is within the day's limit for any one of those beaten."""
    pairs = [day + winner + rival for rival in rivals]
    counts = {pair: wins.get(pair) or 0 for pair in pairs}
    if min(counts.values()) >= MOST_WINS_A_DAY:
        return False
    for pair in pairs:
        wins[pair] = counts[pair] = counts[pair] + 1
    return True
