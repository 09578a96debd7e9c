"""What an audit keeps of a tournament whose own log follows its rules."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Leaf
from ludolog.log.authorship import Act
from ludolog.log.tournaments import read_bulletin
from ludolog.log.verify import Sound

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
    acts: list[Act]
    contributors: list[PlayerId]
    holds: bool = True
    """Whether all that it says of its games was found in their own logs."""
    lapses: list[Lapse] = field(default_factory=list)

    @classmethod
    def of(cls, sound: Sound) -> Self:
        """A player whose key the ledger lacks after a restore has signed nothing that counts."""
        assert sound.proceedings
        signers = {player for player, it in sound.coverage.items() if it.signed_commands}
        acts = [it._replace(signed=it.signed and it.player in signers) for it in sound.acts]
        contributors = [player for player, it in sound.coverage.items() if it.contributed]
        return cls(sound.ended, sound.proceedings.bulletin, acts, contributors)

    def bulletin(self) -> dict[str, Any]:
        return read_bulletin(self.packed_bulletin)
