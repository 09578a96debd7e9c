"""The calls that the matchmaker answers."""

from typing import Any, Final

import msgspec
from pydantic import field_validator

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.packing import cause_of
from ludolog.contracts.tetris.options import Handling


class Seating(Message):
    """How a player would like to be seated."""

    handling: dict[str, Any] | None = None
    bot: bool = False

    @field_validator("handling")
    @classmethod
    def _check_handling(cls, given: dict[str, Any] | None) -> dict[str, Any] | None:
        """Left to the rules, one player's bad handling would spoil a room for all."""
        try:
            msgspec.convert(given or {}, Handling)
        except msgspec.ValidationError as error:
            raise ValueError(cause_of(error)) from None
        return given


class InQueue(Message):
    queue: str
    player: PlayerId


class Poll(InQueue):
    guest: bool
    seating: Seating


class Queued(Message):
    game_id: GameId | None
    waiting: int


class Rematch(Message):
    game: GameId
    player: PlayerId
    seating: Seating


POLL: Final = Call("matchmaker.poll", Poll, Queued)
LEAVE: Final = Call("matchmaker.leave", InQueue, Empty)
REMATCH: Final = Call("matchmaker.rematch", Rematch, GameAnswer)
