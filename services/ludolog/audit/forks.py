"""The proof that a server has signed two histories, which anyone can check offline."""

from typing import Literal

import msgspec

from ludolog.audit import merkle
from ludolog.audit.notes import Checkpoint, Key


class ForkProof(msgspec.Struct, kw_only=True):
    format: Literal[1] = 1
    shorter: str
    longer: str
    """Two signed checkpoints of one origin. They may have the same size."""
    root: bytes
    """That of the longer one's first leaves, as many as the shorter one has."""
    proof: list[bytes]
    """The consistency proof from that root to the longer checkpoint."""

    @classmethod
    def of(cls, shorter: Checkpoint, longer: Checkpoint, tree: merkle.Tree) -> "ForkProof":
        """`tree` has the longer one's leaves, unless the two have the same size."""
        root = longer.root if shorter.size == longer.size else tree.root(shorter.size)
        proof = tree.consistency(shorter.size, longer.size)
        return cls(shorter=shorter.note, longer=longer.note, root=root, proof=proof)

    def check(self, keys: list[Key]) -> tuple[Checkpoint, Checkpoint]:
        """Raises ValueError if it proves nothing. A key may have been rotated between the two."""
        shorter, longer = pair = Checkpoint.parse(self.shorter), Checkpoint.parse(self.longer)
        for checkpoint in pair:
            if not any(map(checkpoint.is_signed_by, keys)):
                raise ValueError(
                    f"the checkpoint of {checkpoint.size:,} leaves is not signed by that key"
                )
        if shorter.origin != longer.origin:
            raise ValueError("the checkpoints are of two ledgers")
        if not merkle.extends(longer.root, longer.size, self.root, shorter.size, self.proof):
            raise ValueError("its consistency proof does not hold")
        if self.root == shorter.root:
            raise ValueError("the longer checkpoint extends the shorter")
        return pair
