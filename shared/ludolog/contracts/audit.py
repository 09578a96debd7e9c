"""The calls that the audit service answers."""

from typing import Annotated, Final, Self

from pydantic import Field, model_validator

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Call, Empty, Message

MOST_ENDINGS: Final = 2000
MOST_LEAVES: Final = 4000
MOST_WITNESSES: Final = 32

Size = Annotated[int, Field(ge=0, le=2**53)]
Proof = Annotated[list[bytes], Field(max_length=64)]


class ProvenLeaf(Message):
    index: Size
    leaf: str
    proof: Proof | None


class Head(Message):
    checkpoint: str
    key: str
    size: int
    restorations: list[ProvenLeaf]
    cursors: dict[str, int]
    """For each kind, the results sequence up to which, and no further, `size` has the leaves."""


class Span(Message):
    old: Size
    new: Size

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.old > self.new:
            raise ValueError("old cannot be greater than new")
        return self


class Leaves(Message):
    leaves: list[str]
    last: list[int]
    """The indices of those that are the last from their game's log before `new`."""


class ProofQuery(Message):
    game: GameId
    size: int


class Proofs(Message):
    leaves: list[ProvenLeaf]
    rulings: list[ProvenLeaf]


class KeysQuery(Message):
    keys: dict[PlayerId, list[bytes]]
    size: int


class KeyProofs(Message):
    leaves: list[ProvenLeaf]


class EndingsQuery(Message):
    games: Annotated[list[GameId], Field(max_length=MOST_ENDINGS)]


class Endings(Message):
    last: dict[GameId, int]
    """The index of the last leaf from each game's log, if the ledger has any."""


class Consistency(Message):
    size: Size
    proof: Proof


class Cosigned(Message):
    checkpoint: str
    """With its witnesses' cosignatures."""
    proof: Proof
    """That the checkpoint which it comes with extends this one."""


class WitnessedHead(Message):
    head: Head
    cosigned: list[Cosigned] = Field(default=[])
    witnesses: list[str] = Field(default=[])
    """Their keys."""


class WitnessReport(Message):
    name: str
    size: int | None
    """How many leaves of this ledger it has cosigned."""
    trouble: str | None


class WitnessReports(Message):
    witnesses: list[WitnessReport]


HEAD: Final = Call("audit.head", Empty, Head)
WITNESSED_HEAD: Final = Call("audit.witnessed_head", Empty, WitnessedHead)
"""Gives the witnesses a moment to cosign it."""
WITNESSES: Final = Call("audit.witnesses", Empty, WitnessReports)
"""Asks each of them anew."""
LEAVES: Final = Call("audit.leaves", Span, Leaves)
"""Answers with a page of them, from `old` on."""
PROVE: Final = Call("audit.prove", ProofQuery, Proofs)
PROVE_KEYS: Final = Call("audit.prove_keys", KeysQuery, KeyProofs)
ENDINGS: Final = Call("audit.endings", EndingsQuery, Endings)
CONSISTENCY: Final = Call("audit.consistency", Span, Consistency)
