"""The notes of a record, which stand beside its steps and are no concern of the rules."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Final

import msgspec
from msgspec import Struct
from nacl.exceptions import CryptoError
from nacl.signing import VerifyKey

from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, Count, matching
from ludolog.contracts.signing import Bytes32, Bytes64


class _Note(Struct, array_like=True, forbid_unknown_fields=True, frozen=True, gc=False):
    pass


class Required(_Note, tag="required", frozen=True):
    """Every player of this game must sign."""


class Signer(_Note, tag="key", frozen=True):
    """Other notes name it by its number among the log's keys."""

    player: Annotated[PlayerId, matching(PLAYER_PATTERN)]
    key: Bytes32

    def has_signed(self, statement: bytes, signature: bytes) -> bool:
        """libsodium refuses every signature about which libraries disagree. So a player cannot
        get one into a log that another verifier would call false."""
        try:
            VerifyKey(self.key).verify(statement, signature)
        except CryptoError:
            return False
        return True


class Contributed(_Note, tag="contribution", frozen=True):
    signer: Count
    promise: bool
    value: Bytes64


class SignedRequest(_Note, tag="request", frozen=True):
    """For the record's last step."""

    signer: Count
    sent: bytes
    value: Bytes64


class SignedInputs(_Note, tag="inputs", frozen=True):
    signer: Count
    first: Count
    end: Count
    value: Bytes64


Note = Required | Signer | Contributed | SignedRequest | SignedInputs


class _Noted(Struct, gc=False):
    notes: tuple[Note, ...] = ()


_skim: Final = msgspec.msgpack.Decoder(_Noted).decode


def notes_in(records: Iterable[bytes]) -> Iterator[Note]:
    """A record that cannot be read is the verifier's to name."""
    for data in records:
        with suppress(*UNPACK_ERRORS):
            yield from _skim(data).notes
