"""What players sign, and how it reaches the server. docs/signatures.md defines it."""

import hashlib
from typing import Annotated, Any, Final, NamedTuple

from msgspec import Meta, Struct
from pydantic import StringConstraints

from ludolog.contracts.ids import GameId, PlayerId, ValidPlayerId
from ludolog.contracts.message import Call, Message
from ludolog.contracts.packing import Count, pack
from ludolog.contracts.refusal import Refusal

NO_DIGEST: Final = bytes(32)
"""The running digest of no commands."""
MOST_UNSIGNED: Final = 400
"""A player who has promised to sign gets no input in while so much is unsigned, by weight."""
MOST_KEYS: Final = 1000
"""Of one account."""

HexKey = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
HexSignature = Annotated[str, StringConstraints(pattern="^[0-9a-f]{128}$")]
Bytes32 = Annotated[bytes, Meta(min_length=32, max_length=32)]
Bytes64 = Annotated[bytes, Meta(min_length=64, max_length=64)]


def linked(digest: bytes, command: bytes) -> bytes:
    """The running digest after one more command."""
    return hashlib.sha256(digest + command).digest()


def as_sent(kind: str, fields: dict[str, Any]) -> bytes:
    """A request as it is signed. `fields` are the command's own."""
    return pack({"type": kind, **fields})


class Statements(NamedTuple):
    """The three things that a player can sign in one game."""

    game: GameId
    commitment: bytes
    player: PlayerId

    def contribution(self, promise: bool) -> bytes:
        return self._text("contribution", int(promise))

    def request(self, command_id: bytes, digest: bytes) -> bytes:
        return self._text("request", command_id.hex(), digest.hex())

    def inputs(self, first: int, end: int, digest: bytes) -> bytes:
        return self._text("inputs", first, end, digest.hex())

    def _text(self, sort: str, *words: object) -> bytes:
        start = ("ludolog/1", sort, self.game, self.commitment.hex(), self.player)
        return " ".join(map(str, (*start, *words))).encode()


class Contribution(Message):
    key: HexKey
    promise: bool
    value: HexSignature


class RequestSignature(Message):
    key: HexKey
    value: HexSignature
    contribution: Contribution | None = None


class InputSignature(Struct, forbid_unknown_fields=True, gc=False):
    key: Bytes32
    first: Count
    end: Count
    digest: Bytes32
    """Lets the server see without the key whether both mean the same inputs."""
    sent: Count
    """The client's own count of its inputs, which a trail gives back."""
    value: Bytes64


class SigningTerms(Message):
    """What a player needs before signing in a game."""

    game_id: GameId
    commitment: str
    digest: str
    """Of their requests so far."""
    contributes: bool
    """Whether a contribution of theirs would be mixed into the seed."""
    contribution: str | None
    """The one that has been."""
    seated: bool
    required: bool


def mismatched() -> Refusal:
    cause = "The signature does not fit. Ask what the game needs for signing, and sign again."
    return Refusal("out_of_step", cause, reason="signature_mismatch")


def unknown_key() -> Refusal:
    cause = "The ledger does not have this key for you, or you have withdrawn it."
    return Refusal("forbidden", cause, reason="unknown_key")


def signature_required() -> Refusal:
    cause = "This game takes only signed commands."
    return Refusal("forbidden", cause, reason="signature_required")


class OwnKey(Message):
    key: HexKey


class KeyChange(OwnKey):
    player: ValidPlayerId


class KeyQuery(Message):
    player: ValidPlayerId


class EnteredKey(OwnKey):
    entered: int
    withdrawn: int | None


class Keys(Message):
    keys: list[EnteredKey]


KEYS: Final = Call("audit.keys", KeyQuery, Keys)
ENTER_KEY: Final = Call("audit.enter_key", KeyChange, Keys)
WITHDRAW_KEY: Final = Call("audit.withdraw_key", KeyChange, Keys)
