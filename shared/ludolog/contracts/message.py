"""The base classes of everything that is sent or logged."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar, Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    # Each process uses few of the models, and building them all would double its time to start.
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Empty(Message):
    pass


class Command(Message):
    real_time: ClassVar[bool] = False
    """Whether it may come over the socket, with no id and no answer."""
    opens: ClassVar[bool] = False
    """Whether it is a game's first, and only then allowed."""
    server_only: ClassVar[bool] = False

    @property
    def inputs(self) -> int:
        """How many key events it carries."""
        return 0


class Relay(Enum):
    """How the watchers of a game learn of an event."""

    AS_VIEW = auto()
    """They never see the event, only a new view once it is on disk."""
    WHEN_DURABLE = auto()
    AT_ONCE = auto()


class Event(Message):
    relay: ClassVar[Relay] = Relay.AS_VIEW


class Abandon(Command):
    """Every game accepts this, which the host sends once the game has been idle too long."""

    server_only: ClassVar[bool] = True
    type: Literal["abandon"] = "abandon"


class GameAbandoned(Event):
    type: Literal["game_abandoned"] = "game_abandoned"


def relayed_at_once(events: Iterable[Event]) -> bool:
    return all(event.relay is Relay.AT_ONCE for event in events)


Request = TypeVar("Request", bound=Message)
Answer = TypeVar("Answer", bound=Message)


@dataclass(frozen=True)
class Call(Generic[Request, Answer]):
    """A question that one process can ask of another."""

    subject: str
    request: type[Request]
    answer: type[Answer]

    def at(self, *tokens: object) -> Self:
        """The same call, to the one who serves these further subject tokens."""
        return replace(self, subject=".".join([self.subject, *map(str, tokens)]))
