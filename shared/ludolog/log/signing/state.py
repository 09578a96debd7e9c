"""What a game's notes add up to: its keys, its mixed seed, and each player's trail."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, convert, pack, plain, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import Statements
from ludolog.log.signing.notes import Contributed, Note, Required, SignedInputs, Signer
from ludolog.log.signing.trail import Trail
from ludolog.sdk.capabilities import MixedSeed
from ludolog.sdk.draws import commitment, mixed
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.moves import Command
from ludolog.sdk.rules import Rules


class Signing:
    def __init__(self, game: GameId, rules: Rules[Any], seed: bytes) -> None:
        self._game, self._seed = game, seed
        self._mixing = rules.capability(MixedSeed)
        self.required = False
        self.signers: list[Signer] = []
        self._numbers: dict[Signer, int] = {}
        self.contributions: dict[PlayerId, bytes] = {}
        self.trails = defaultdict[PlayerId, Trail](Trail)
        self.unsealed: list[Note] = []
        """The notes of the next record."""

    def statements(self, player: PlayerId) -> Statements:
        return Statements(self._game, commitment(self._seed), player)

    def has(self, signer: Signer) -> bool:
        return signer in self._numbers

    def signer(self, number: int) -> Signer:
        if number >= len(self.signers):
            raise BadRecord("A signature names a key that the log does not have.")
        return self.signers[number]

    def is_open(self, state: object) -> bool:
        return self._mixing is not None and self._mixing.is_open(state)

    def takes_contribution(self, player: PlayerId, state: object) -> bool:
        return self.is_open(state) and player not in self.contributions

    def has_contributed(self, player: PlayerId, state: object) -> bool:
        """To a seed that the game draws from."""
        return player in self.contributions and bool(self._mixing and self._mixing.is_used(state))

    def mix(self, state: object, more: Iterable[tuple[PlayerId, bytes]] = ()) -> None:
        """Give the state its seed. `more` are contributions that may yet be turned down."""
        assert self._mixing
        self._mixing.reseed(state, mixed(self._seed, self.contributions | dict(more)))

    def take(self, note: Note) -> None:
        """What must be known before the steps of a note's record are played."""
        match note:
            case Required():
                self.required = True
            case Signer():
                self._numbers[note] = len(self.signers)
                self.signers.append(note)
            case Contributed(number, promise, value):
                if self._mixing is None:
                    raise BadRecord("This game takes no contributions to its seed.")
                player = self.signer(number).player
                self.contributions[player], self.trails[player].promised = value, promise

    def settle(self, note: SignedInputs) -> None:
        self.trails[self.signer(note.signer).player].note_signed(note.end)

    # Writing.

    def write(self, note: Note) -> None:
        self.unsealed.append(note)
        self.take(note)
        if isinstance(note, SignedInputs):
            self.settle(note)

    def number_of(self, signer: Signer) -> int:
        """A key that is new to the log is written into it."""
        if signer not in self._numbers:
            self.write(signer)
        return self._numbers[signer]

    # Snapshots.

    def dump(self) -> Any:
        trails = {player: trail.dump() for player, trail in self.trails.items()}
        signers = [(each.player, each.key) for each in self.signers]
        return self.required, signers, self.contributions, trails

    def load(self, dumped: Any) -> None:
        self.required, signers, self.contributions, trails = dumped
        for each in signers:
            self.take(Signer(*each))
        for player, trail in trails.items():
            self.trails[player].load(trail)


def stands_for(sent: bytes, command: Command) -> bool:
    """Whether a request as it was sent can only be this command, and holds nothing more.

    A log may hold it then, since it has no text that the command's type does not allow. Only an
    opening may leave to the server a field that has no default, such as the hash of a lexicon.
    """
    sort = type(command)
    try:
        fields = unpack(sent)
        if pack(fields) != sent or not _has(command, fields):
            return False
        if command.opens:
            lacking = sort.__struct_encode_fields__[: -len(sort.__struct_defaults__) or None]
            fields = {key: it for key, it in plain(command).items() if key in lacking} | fields
        # Not by `from_fields`, with which a game may make up what no other verifier can know.
        return "type" in fields and convert(fields, sort) == command
    except (Refusal, *UNPACK_ERRORS):
        return False


def _has(value: object, sent: object) -> bool:
    """Whether a value has kept all that was sent for it, at any depth."""
    if isinstance(value, Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        value = tag | dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
    if isinstance(value, dict) and isinstance(sent, dict):
        return all(key in value and _has(value[key], it) for key, it in sent.items())
    if isinstance(value, list | tuple) and isinstance(sent, list):
        return len(value) == len(sent) and all(map(_has, value, sent))
    return bool(plain(value) == sent)
