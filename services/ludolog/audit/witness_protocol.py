"""The bodies of C2SP's tlog-witness protocol, for both of its sides."""

import base64
import re
from collections.abc import Sequence
from typing import Final, NamedTuple, Self

ADD_CHECKPOINT: Final = "/add-checkpoint"
SIZE_TYPE: Final = "text/x.tlog.size"
LARGEST_BODY: Final = 128 * 1024
"""A note may have 16 signatures, and a post-quantum one has nearly 5 kB."""

_SIZE: Final = "(0|[1-9][0-9]{0,18})"
_REQUEST: Final = re.compile(
    rf"old {_SIZE}\n((?:[A-Za-z0-9+/]{{43}}=\n){{0,63}})\n(.+\n)", re.DOTALL
)


class AddCheckpoint(NamedTuple):
    old: int
    """The size that the witness is thought to have cosigned last."""
    proof: Sequence[bytes]
    note: str

    @classmethod
    def parse(cls, body: bytes) -> Self:
        """Raises ValueError."""
        if not (found := _REQUEST.fullmatch(body.decode())):
            raise ValueError("it is not an old size, a proof, an empty line and a checkpoint")
        return cls(int(found[1]), list(map(base64.b64decode, found[2].split())), found[3])

    def __bytes__(self) -> bytes:
        proof = "".join(f"{base64.b64encode(each).decode()}\n" for each in self.proof)
        return f"old {self.old}\n{proof}\n{self.note}".encode()


def size_in(conflict: str) -> int | None:
    """The size that a witness answers with when `old` is not its own."""
    return int(conflict) if re.fullmatch(rf"{_SIZE}\n?", conflict) else None
