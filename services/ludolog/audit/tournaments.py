"""What an audit keeps of a tournament whose own log follows its rules."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Leaf
from ludolog.log.tournaments import read_bulletin

Fate = Literal["late", "running", "unopened", "unknown", "wronged"]


class Lapse(NamedTuple):
    """An attempt that was given up on, and what the file shows to have become of it."""

    game: GameId
    due: int
    fate: Fate


@dataclass
class AuditedTournament:
    ended: Leaf
    packed_bulletin: bytes
    holds: bool = True
    """Whether all that it says of its games was found in their own logs."""
    lapses: list[Lapse] = field(default_factory=list)

    def bulletin(self) -> dict[str, Any]:
        return read_bulletin(self.packed_bulletin)
