"""The lines of the ledger, as docs/audit.md defines them."""

import re
from typing import Final, Literal, NamedTuple

from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, GameId, PlayerId

Verdict = Literal["voided", "unranked"]

KEY_WORDS: Final = ("key", "withdrawn")
ORIGIN_PATTERN: Final = r"[!-*,-~]{1,200}"
_NUMBER: Final = "(0|[1-9][0-9]{0,14})"
_HASH: Final = "([0-9a-f]{64})"
_LEAF: Final = re.compile(
    rf"(opened|reached|ended) ({GAME_PATTERN}) {_NUMBER}(?: {_NUMBER})? {_HASH}"
)
_RULING: Final = re.compile(rf"(voided|unranked) ({GAME_PATTERN}) {_NUMBER}")
_KEY: Final = re.compile(rf"(key|withdrawn) ({PLAYER_PATTERN}) {_NUMBER} {_HASH}")
_RESTORATION: Final = re.compile(rf"restored ({ORIGIN_PATTERN}) {_NUMBER} {_NUMBER} {_HASH}")


class Leaf(NamedTuple):
    """What a game's own log gives."""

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


class Ruling(NamedTuple):
    """Keeps a game off the leaderboards: `voided` after its end, or `unranked` before."""

    verdict: Verdict
    game: GameId
    time: int

    @classmethod
    def parse(cls, text: str) -> "Ruling":
        if not (found := _RULING.fullmatch(text)):
            raise ValueError("a ruling is malformed")
        verdict: Verdict = "voided" if found[1] == "voided" else "unranked"
        return cls(verdict, GameId(found[2]), int(found[3]))

    def __str__(self) -> str:
        return f"{self.verdict} {self.game} {self.time}"


class Restoration(NamedTuple):
    """Cites the checkpoint of a backup. The leaves before it are that checkpoint's."""

    origin: str
    time: int
    size: int
    root: bytes

    def __str__(self) -> str:
        return f"restored {self.origin} {self.time} {self.size} {self.root.hex()}"


class KeyLeaf(NamedTuple):
    """A player's public key is entered, or withdrawn."""

    player: PlayerId
    time: int
    key: bytes
    withdrawn: bool = False

    @classmethod
    def parse(cls, text: str) -> "KeyLeaf":
        if not (found := _KEY.fullmatch(text)):
            raise ValueError("the leaf of a key is malformed")
        withdrawn = found[1] == "withdrawn"
        return cls(PlayerId(found[2]), int(found[3]), bytes.fromhex(found[4]), withdrawn)

    def __str__(self) -> str:
        word = "withdrawn" if self.withdrawn else "key"
        return f"{word} {self.player} {self.time} {self.key.hex()}"


AnyLeaf = Leaf | Ruling | Restoration | KeyLeaf


def parse_leaf(text: str) -> AnyLeaf:
    """Raises ValueError."""
    if text.startswith(KEY_WORDS):
        return KeyLeaf.parse(text)
    if found := _RESTORATION.fullmatch(text):
        return Restoration(found[1], int(found[2]), int(found[3]), bytes.fromhex(found[4]))
    return Ruling.parse(text) if text.startswith(("voided", "unranked")) else Leaf.parse(text)
