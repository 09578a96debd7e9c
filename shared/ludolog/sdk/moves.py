"""The bases of a game's commands and events."""

from enum import Enum, auto
from typing import ClassVar

from ludolog.contracts.packing import Tagged


class Command(Tagged):
    real_time: ClassVar[bool] = False
    """Whether it may come over the socket, with no id and no answer."""
    routine: ClassVar[bool] = False
    """Whether its sender can wait for the echo, if it led to nothing more."""
    opens: ClassVar[bool] = False
    """Whether it is a game's first, and only then allowed."""
    server_only: ClassVar[bool] = False
    on_behalf: ClassVar[bool] = False
    """Whether the server may send it in a player's name, and so without their signature."""

    @property
    def inputs(self) -> int:
        """How many key events it carries."""
        return 0


class Relay(Enum):
    """How the watchers of a game learn of an event."""

    AS_VIEW = auto()
    """They never see the event, only a new view once it is on disk."""
    PRIVATELY = auto()
    """The same, but only the view of the command's sender has changed."""
    WHEN_DURABLE = auto()
    AT_ONCE = auto()
    """Such an event must leave the game's summary as it is."""


class Event(Tagged):
    relay: ClassVar[Relay] = Relay.AS_VIEW
    unhurried: ClassVar[bool] = False
    """Whether a crowd may get its view a moment later, together with the next few changes."""


class Abandon(Command, tag="abandon"):
    """Every game accepts this, which the host sends once the game has been idle too long."""

    server_only: ClassVar[bool] = True


class GameAbandoned(Event, tag="game_abandoned"):
    pass
