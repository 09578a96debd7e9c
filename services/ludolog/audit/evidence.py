"""What a player's browser kept of their games. docs/signatures.md defines the file."""

from contextlib import suppress
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from ludolog.audit.notes import Checkpoint, Key
from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, GameId, PlayerId
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.packing import UNPACK_ERRORS, cause_of, matching, unpack
from ludolog.contracts.signing import MOST_KEYS
from ludolog.log.record import LARGEST_RECORD

FORMAT: Final = 1
LARGEST_EVIDENCE: Final = 64 * 2**20
MOST_GAMES: Final = 10_000
MOST_RECEIPTS: Final = 10_000

_Hex32 = Annotated[str, matching("[0-9a-f]{64}")]
_Command = Annotated[bytes, Meta(max_length=LARGEST_RECORD)]


class Request(Struct):
    command_id: _Hex32
    sent: _Command
    unsigned: bool = False

    def __post_init__(self) -> None:
        _check_command(self.sent)


class Seal(Struct):
    """A game's last leaf, as the server once showed it."""

    checkpoint: Checkpoint
    index: int
    leaf: Leaf
    proof: list[bytes]


class _WrittenSeal(Struct):
    checkpoint: str
    index: Annotated[int, Meta(ge=0, le=2**53)]
    leaf: str
    proof: Annotated[list[bytes], Meta(max_length=64)]


class GameEvidence(Struct, dict=True):
    game: Annotated[GameId, matching(GAME_PATTERN)]
    commitment: _Hex32
    contribution: Annotated[str, matching("[0-9a-f]{128}")] | None
    requests: list[Request]
    inputs: list[_Command]
    sealed: _WrittenSeal | None

    def __post_init__(self) -> None:
        for each in self.inputs:
            _check_command(each)
        self.seal: Seal | None = None
        if it := self.sealed:
            self.seal = Seal(_checkpoint(it.checkpoint), it.index, Leaf.parse(it.leaf), it.proof)
            if self.seal.leaf.game != self.game:
                raise ValueError("its sealed leaf is another game's")


class Evidence(Struct, dict=True):
    player: Annotated[PlayerId, matching(PLAYER_PATTERN)]
    keys: Annotated[list[_Hex32], Meta(max_length=MOST_KEYS)]
    server_key: str | None
    receipts: Annotated[list[str], Meta(max_length=MOST_RECEIPTS)]
    games: Annotated[list[GameEvidence], Meta(max_length=MOST_GAMES)]

    def __post_init__(self) -> None:
        if len({each.game for each in self.games}) < len(self.games):
            raise ValueError("it has a game twice")
        try:
            self.server = Key.parse(self.server_key.strip()) if self.server_key else None
        except ValueError as error:
            raise ValueError(f"server_key: {error}") from None
        sealed = [each.seal.checkpoint for each in self.games if each.seal]
        self.checkpoints = list(dict.fromkeys([*map(_checkpoint, self.receipts), *sealed]))


class _Versioned(Struct):
    format: int


def parse_evidence(text: str) -> Evidence:
    """Raises ValueError with the cause."""
    try:
        if (found := msgspec.json.decode(text, type=_Versioned).format) != FORMAT:
            raise ValueError(f"it has format {found}, and this release reads format {FORMAT}")
        return msgspec.json.decode(text, type=Evidence)
    except msgspec.ValidationError as error:
        raise ValueError(cause_of(error).rstrip(".")) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _checkpoint(note: str) -> Checkpoint:
    try:
        return Checkpoint.parse(note)
    except ValueError as error:
        raise ValueError(f"a checkpoint is wrong: {error}") from None


def _check_command(data: bytes) -> None:
    fields: Any = None
    with suppress(*UNPACK_ERRORS):
        fields = unpack(data)
    if not (isinstance(fields, dict) and isinstance(fields.get("type"), str)):
        raise ValueError("a command is not a msgpack map with a type")
