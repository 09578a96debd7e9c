"""The calls that the matchmaker answers for its queues."""

from typing import Final

from pydantic import ConfigDict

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


POLL: Final = Call("matchmaker.poll", Poll, Queued)
LEAVE: Final = Call("matchmaker.leave", InQueue, Empty)
