"""Checkpoints as C2SP signed notes, and the keys that sign them. docs/audit.md has the format."""

import base64
import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ludolog.contracts.leaves import ORIGIN_PATTERN

_ED25519: Final = b"\1"
_ID_BYTES: Final = 4
_BASE64: Final = "[A-Za-z0-9+/]"
_NOTE: Final = re.compile(
    rf"({ORIGIN_PATTERN})\n(0|[1-9][0-9]{{0,14}})\n({_BASE64}{{43}}=)\n\n"
    rf"((?:— {ORIGIN_PATTERN} \S+\n){{1,100}})"
)
_KEY: Final = re.compile(rf"({ORIGIN_PATTERN})\+([0-9a-f]{{8}})\+({_BASE64}{{44}})")


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


@dataclass(frozen=True)
class Key:
    """A verifier key."""

    origin: str
    public: bytes

    @classmethod
    def of(cls, origin: str, private: Ed25519PrivateKey) -> Self:
        return cls(origin, private.public_key().public_bytes_raw())

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := _KEY.fullmatch(text)):
            raise ValueError("it does not have the form ORIGIN+ID+KEY")
        key = cls(found[1], base64.b64decode(found[3])[1:])
        if str(key) != text:
            raise ValueError("its id does not match the rest, so part of it is mistyped")
        return key

    @property
    def id(self) -> bytes:
        named = f"{self.origin}\n".encode() + _ED25519 + self.public
        return hashlib.sha256(named).digest()[:_ID_BYTES]

    def __str__(self) -> str:
        return f"{self.origin}+{self.id.hex()}+{_text(_ED25519 + self.public)}"


@dataclass(frozen=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes
    signatures: tuple[bytes, ...] = ()
    """Each a key's id and then its signature."""

    @classmethod
    def parse(cls, note: str) -> Self:
        if not (found := _NOTE.fullmatch(note)):
            raise ValueError("it is not an origin, a size and a hash, then signatures")
        lines = (line.split(" ") for line in found[4].splitlines())
        signatures = [base64.b64decode(line[2]) for line in lines if line[1] == found[1]]
        return cls(found[1], int(found[2]), base64.b64decode(found[3]), tuple(signatures))

    @property
    def _body(self) -> str:
        return f"{self.origin}\n{self.size}\n{_text(self.root)}\n"

    def signed(self, keys: Sequence[Ed25519PrivateKey]) -> str:
        signatures = (Key.of(self.origin, key).id + key.sign(self._body.encode()) for key in keys)
        return f"{self._body}\n" + "".join(f"— {self.origin} {_text(s)}\n" for s in signatures)

    def is_signed_by(self, key: Key) -> bool | None:
        """None if it carries no signature by that key, which outlasts a change of origin."""
        key_id = Key(self.origin, key.public).id
        claimed = [each[_ID_BYTES:] for each in self.signatures if each[:_ID_BYTES] == key_id]
        if not claimed:
            return None
        try:
            for signature in claimed:
                Ed25519PublicKey.from_public_bytes(key.public).verify(
                    signature, self._body.encode()
                )
        except InvalidSignature:
            return False
        return True
