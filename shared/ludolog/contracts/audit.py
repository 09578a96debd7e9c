"""The ledger's leaves, and the calls that the audit service answers."""

import re
from typing import Annotated, Final, NamedTuple, Self

from pydantic import Field, model_validator

from ludolog.contracts.ids import GAME_PATTERN, GameId
from ludolog.contracts.message import Call, Empty, Message

Size = Annotated[int, Field(ge=0, le=2**53)]
Proof = Annotated[list[bytes], Field(max_length=64)]

_NUMBER: Final = "(0|[1-9][0-9]{0,14})"
_LEAF: Final = re.compile(
    rf"(opened|reached|ended) ({GAME_PATTERN}) {_NUMBER}(?: {_NUMBER})? ([0-9a-f]{{64}})"
)


class Leaf(NamedTuple):
    game: GameId
    time: int
    records: int | None
    """None for the leaf of an opening."""
    hash: bytes
    """The seed's commitment, or that of the last record."""
    ongoing: bool = False
    """Whether it marks how far a log has got that never ends."""

    @classmethod
    def parse(cls, text: str) -> "Leaf":
        found = _LEAF.fullmatch(text)
        if not found or (found[1] == "opened") == bool(found[4]):
            raise ValueError("a leaf is malformed")
        records = int(found[4]) if found[4] else None
        ongoing = found[1] == "reached"
        return cls(GameId(found[2]), int(found[3]), records, bytes.fromhex(found[5]), ongoing)

    @property
    def ends(self) -> bool:
        return self.records is not None and not self.ongoing

    def __str__(self) -> str:
        if self.records is not None:
            word = "reached" if self.ongoing else "ended"
            return f"{word} {self.game} {self.time} {self.records} {self.hash.hex()}"
        return f"opened {self.game} {self.time} {self.hash.hex()}"


class ProvenLeaf(Message):
    index: Size
    leaf: str
    proof: Proof | None


class Head(Message):
    checkpoint: str
    key: str
    size: int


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
    """The indices of those that no other leaf of their game follows before `new`."""


class ProofQuery(Message):
    game: GameId
    size: int


class Proofs(Message):
    leaves: list[ProvenLeaf]


class Consistency(Message):
    size: Size
    proof: Proof


HEAD: Final = Call("audit.head", Empty, Head)
LEAVES: Final = Call("audit.leaves", Span, Leaves)
"""Answers with a page of them, from `old` on."""
PROVE: Final = Call("audit.prove", ProofQuery, Proofs)
CONSISTENCY: Final = Call("audit.consistency", Span, Consistency)
