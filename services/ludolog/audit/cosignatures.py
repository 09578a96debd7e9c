"""Witnesses' keys and cosignatures, as C2SP's tlog-cosignature defines them for Ed25519."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Final

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.notes import Checkpoint, VerifierKey, signature_line, signature_lines

_TIME_BYTES: Final = 8
_LAST_TIME: Final = 2**63 - 1


def _message(checkpoint: Checkpoint, time: int) -> bytes:
    return f"cosignature/v1\ntime {time}\n{checkpoint.body}".encode()


class FalseCosignature(ValueError):
    """It bears a witness's name and key id, but that key did not make it."""


@dataclass(frozen=True)
class Cosignature:
    time: int
    """In seconds, by the witness's clock."""
    line: str


@dataclass(frozen=True)
class WitnessKey(VerifierKey):
    TYPE: ClassVar[bytes] = b"\4"
    FORM: ClassVar[str] = "NAME+ID+KEY"
    OF_ANOTHER_TYPE: ClassVar[str] = "it is not a witness's key, and may be a server's"

    def cosignature(self, checkpoint: Checkpoint, lines: str) -> Cosignature | None:
        """This witness's, among some signature lines. Raises FalseCosignature."""
        found = None
        for name, data in signature_lines(lines):
            if name != self.name or not data.startswith(self.id):
                continue
            stamped = data.removeprefix(self.id)
            time = int.from_bytes(stamped[:_TIME_BYTES])
            if time > _LAST_TIME or not self.made(
                stamped[_TIME_BYTES:], _message(checkpoint, time)
            ):
                raise FalseCosignature
            found = Cosignature(time, signature_line(name, data))
        return found


def cosign(checkpoint: Checkpoint, name: str, private: Ed25519PrivateKey, time: int) -> str:
    """A signature line. `time` is in seconds."""
    signature = private.sign(_message(checkpoint, time))
    return signature_line(
        name, WitnessKey.of(name, private).id + time.to_bytes(_TIME_BYTES) + signature
    )


@dataclass(frozen=True)
class Quorum:
    """The witnesses that someone trusts, and how many of them must have seen each game."""

    witnesses: tuple[WitnessKey, ...]
    needed: int

    def __post_init__(self) -> None:
        """Raises ValueError. One key under two names would count twice."""
        if len({each.public for each in self.witnesses}) < len(self.witnesses):
            raise ValueError("a witness is given twice")
        if not 0 <= self.needed <= len(self.witnesses):
            raise ValueError(
                f"a quorum of {self.needed} needs as many witnesses,"
                f" and {len(self.witnesses)} {'is' if len(self.witnesses) == 1 else 'are'} given"
            )


def witnesses_of(setting: Mapping[str, str]) -> dict[WitnessKey, str]:
    """The URL of each. Raises ValueError."""
    urls = {}
    for text, url in setting.items():
        try:
            urls[WitnessKey.parse(text)] = url
        except ValueError as error:
            raise ValueError(f"{text:.80} is wrong: {error}") from None
    if len({each.name for each in urls}) < len(urls):
        raise ValueError("two witnesses have one name")
    return urls
