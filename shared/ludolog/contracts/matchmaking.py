"""The calls that the matchmaker answers."""

from typing import Final

from pydantic import ConfigDict

from ludolog.contracts.games import GameAnswer
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Call, Empty, Message


class Seating(Message):
    """How a player would like to be seated. Further keys depend on the game."""

    model_config = ConfigDict(extra="allow")

    bot: bool = False


class InQueue(Message):
    queue: str
    player: PlayerId


class Poll(InQueue):
    guest: bool
    seating: bytes


class Queued(Message):
    game_id: GameId | None
    waiting: int


class Rematch(Message):
    game: GameId
    player: PlayerId
    seating: bytes


POLL: Final = Call("matchmaker.poll", Poll, Queued)
LEAVE: Final = Call("matchmaker.leave", InQueue, Empty)
REMATCH: Final = Call("matchmaker.rematch", Rematch, GameAnswer)
