"""All that another log needs of a game that has ended, whatever its kind."""

import hashlib
from typing import Annotated, Any

from msgspec import Struct

from ludolog.contracts.ids import GAME_PATTERN, GameId, PlayerId
from ludolog.contracts.packing import matching, pack
from ludolog.contracts.summary import Summary


class Outcome(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    game: Annotated[GameId, matching(GAME_PATTERN)]
    opener: PlayerId | None
    opening: dict[str, Any]
    """The actor and the command of the game's first step, as they are logged."""
    time: int
    head: str
    summary: Summary
    """The time, the hash in hex and the summary of its last record."""
    signed: bool = False
    """Whether it required its players' signatures."""

    def digest(self) -> bytes:
        return hashlib.sha256(pack(self)).digest()
