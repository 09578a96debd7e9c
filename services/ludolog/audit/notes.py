"""Checkpoints as C2SP signed notes, and the keys that sign them. docs/audit.md has the format."""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Final, Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ludolog.contracts.leaves import ORIGIN_PATTERN

_ID_BYTES: Final = 4
_BASE64: Final = "[A-Za-z0-9+/]"
_NOTE: Final = re.compile(
    rf"({ORIGIN_PATTERN})\n(0|[1-9][0-9]{{0,14}})\n({_BASE64}{{43}}=)\n\n"
    rf"((?:— {ORIGIN_PATTERN} \S+\n){{1,100}})"
)
_SIGNATURE: Final = re.compile(
    rf"^— (\S+) ((?:{_BASE64}{{4}})*(?:{_BASE64}{{2}}==|{_BASE64}{{3}}=)?)\n", re.MULTILINE
)
_KEY: Final = re.compile(rf"({ORIGIN_PATTERN})\+([0-9a-f]{{8}})\+({_BASE64}{{44}})")


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _key_id(name: str, typed: bytes) -> bytes:
    return hashlib.sha256(f"{name}\n".encode() + typed).digest()[:_ID_BYTES]


def signature_line(name: str, signature: bytes) -> str:
    return f"— {name} {_text(signature)}\n"


def signature_lines(text: str) -> Iterator[tuple[str, bytes]]:
    """Each one's name, and its key id with its signature. Any other line is passed over."""
    for name, signature in _SIGNATURE.findall(text):
        yield name, base64.b64decode(signature)


@dataclass(frozen=True)
class VerifierKey:
    TYPE: ClassVar[bytes]
    FORM: ClassVar[str]
    OF_ANOTHER_TYPE: ClassVar[str]

    name: str
    public: bytes

    @classmethod
    def of(cls, name: str, private: Ed25519PrivateKey) -> Self:
        return cls(name, private.public_key().public_bytes_raw())

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := _KEY.fullmatch(text)):
            raise ValueError(f"it does not have the form {cls.FORM}")
        typed = base64.b64decode(found[3])
        if _key_id(found[1], typed).hex() != found[2]:
            raise ValueError("its id does not match the rest, so part of it is mistyped")
        if not typed.startswith(cls.TYPE):
            raise ValueError(cls.OF_ANOTHER_TYPE)
        return cls(found[1], typed[1:])

    @property
    def id(self) -> bytes:
        return _key_id(self.name, self.TYPE + self.public)

    def made(self, signature: bytes, message: bytes) -> bool:
        try:
            Ed25519PublicKey.from_public_bytes(self.public).verify(signature, message)
        except InvalidSignature:
            return False
        return True

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{_text(self.TYPE + self.public)}"


@dataclass(frozen=True)
class Key(VerifierKey):
    """A server's."""

    TYPE: ClassVar[bytes] = b"\1"
    FORM: ClassVar[str] = "ORIGIN+ID+KEY"
    OF_ANOTHER_TYPE: ClassVar[str] = "it is not a server's key, and may be a witness's"

    @property
    def origin(self) -> str:
        return self.name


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
    def body(self) -> str:
        return f"{self.origin}\n{self.size}\n{_text(self.root)}\n"

    @property
    def note(self) -> str:
        """With the server's own signatures alone."""
        lines = (signature_line(self.origin, each) for each in self.signatures)
        return f"{self.body}\n{''.join(lines)}"

    def signed(self, keys: Sequence[Ed25519PrivateKey]) -> str:
        signatures = (Key.of(self.origin, key).id + key.sign(self.body.encode()) for key in keys)
        return replace(self, signatures=tuple(signatures)).note

    def is_signed_by(self, key: Key) -> bool | None:
        """None if it carries no signature by that key, which outlasts a change of origin."""
        key_id = Key(self.origin, key.public).id
        claimed = [each[_ID_BYTES:] for each in self.signatures if each[:_ID_BYTES] == key_id]
        return all(key.made(each, self.body.encode()) for each in claimed) if claimed else None
