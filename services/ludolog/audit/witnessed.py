"""How much of an export's ledger a quorum of witnesses has seen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ludolog.audit import merkle
from ludolog.audit.cosignatures import FalseCosignature, Quorum, WitnessKey
from ludolog.audit.notes import Checkpoint
from ludolog.contracts.audit import Cosigned
from ludolog.contracts.ids import GameId
from ludolog.log.verify import Problem


class Seen(NamedTuple):
    size: int
    time: int
    """In milliseconds, by the witness's clock."""


@dataclass
class Witnessed:
    quorum: Quorum
    seen: dict[WitnessKey, Seen] = field(default_factory=dict)
    """The longest beginning of this ledger that each witness has cosigned, if any."""
    beyond: dict[GameId, int] = field(default_factory=dict)
    """The games with an end or a ruling that too few have seen, and how many have."""

    @property
    def size(self) -> int | None:
        """How many leaves a quorum has seen. None if there is no quorum, or none is needed."""
        sizes = sorted((each.size for each in self.seen.values()), reverse=True)
        return sizes[self.quorum.needed - 1] if 0 < self.quorum.needed <= len(sizes) else None

    def check(self, signed: Checkpoint, offered: Iterable[Cosigned]) -> Iterator[Problem]:
        for cosigned in offered:
            yield from (Problem(None, None, cause) for cause in self._take(signed, cosigned))
        if len(self.seen) < self.quorum.needed:
            lacking = ", ".join(it.name for it in self.quorum.witnesses if it not in self.seen)
            cause = (
                f"Too few witnesses have cosigned this ledger: {len(self.seen)} of the"
                f" {self.quorum.needed} needed. There is no cosignature by {lacking}."
            )
            yield Problem(None, None, cause)

    def _take(self, signed: Checkpoint, cosigned: Cosigned) -> Iterator[str]:
        try:
            earlier = Checkpoint.parse(cosigned.checkpoint)
        except ValueError as error:
            yield f"A cosigned checkpoint is wrong: {error}."
            return
        holds = earlier.origin == signed.origin and merkle.extends(
            signed.root, signed.size, earlier.root, earlier.size, cosigned.proof
        )
        for witness in self.quorum.witnesses:
            try:
                found = witness.cosignature(earlier, cosigned.checkpoint)
            except FalseCosignature:
                yield f"The cosignature of {witness.name} is false."
                continue
            if found and holds:
                seen = Seen(earlier.size, found.time * 1000)
                self.seen[witness] = max(seen, self.seen.get(witness, seen))
            elif found:
                yield (
                    f"The witness {witness.name} was shown another history: this ledger does not"
                    f" extend the {earlier.size:,} leaves that it cosigned."
                )

    def check_leaf(self, index: int, game: GameId) -> Iterator[Problem]:
        """For a leaf that bears on a result."""
        if self.size is None or index < self.size or game in self.beyond:
            return
        lacking = [
            witness.name
            for witness in self.quorum.witnesses
            if witness not in self.seen or self.seen[witness].size <= index
        ]
        self.beyond[game] = len(self.quorum.witnesses) - len(lacking)
        cause = (
            f"Too few witnesses have seen leaf {index}: {self.beyond[game]} of the"
            f" {self.quorum.needed} needed. It lies beyond what {', '.join(lacking)} cosigned."
        )
        yield Problem(game, None, cause)
