"""Ids are made by the server alone, so they are safe in subjects, keys and addresses."""

import base64
import hashlib
import re
import secrets
import zlib
from typing import Annotated, Final, NewType

from pydantic import StringConstraints

PlayerId = NewType("PlayerId", str)
GameId = NewType("GameId", str)
RoomId = NewType("RoomId", str)
"""Spelt like a player's. Unlike a game's it is in no log, so knowing it can let someone in."""

PLAYER_PATTERN: Final = "[a-z2-7]{16}"
KIND_PATTERN: Final = "[a-z][a-z0-9]{0,15}"
KIND_RULE: Final = "A kind is 1 to 16 small letters and digits, and starts with a letter"
GAME_PATTERN: Final = KIND_PATTERN + "-[a-z2-7]{16}"
BUCKET_PATTERN: Final = "ludolog_[a-z0-9_]{1,40}"

ValidPlayerId = Annotated[PlayerId, StringConstraints(pattern=f"^{PLAYER_PATTERN}$")]
ValidGameId = Annotated[GameId, StringConstraints(pattern=f"^{GAME_PATTERN}$")]

ValidRoomId = Annotated[RoomId, StringConstraints(pattern=f"^{PLAYER_PATTERN}$")]
LONGEST_INVITATION: Final = 64

TOURNAMENT: Final = "tournament"
"""The kind of a tournament's log, which is stored, sealed and verified as a game's is."""


def _spell(entropy: bytes) -> str:
    return base64.b32encode(entropy[:10]).decode().lower()


def random_id() -> str:
    return _spell(secrets.token_bytes(10))


def new_player_id() -> PlayerId:
    return PlayerId(random_id())


def game_id_for(kind: str, creator: PlayerId, command_id: str) -> GameId:
    """A repeated request to open a game names the same game."""
    return GameId(f"{kind}-{_spell(hashlib.sha256(f'{creator}/{command_id}'.encode()).digest())}")


def is_game_id(text: str) -> bool:
    return re.fullmatch(GAME_PATTERN, text) is not None


def kind_of(game: GameId) -> str:
    return game.partition("-")[0]


def partition_of(game: GameId, partitions: int) -> int:
    return zlib.crc32(game.encode()) % partitions
