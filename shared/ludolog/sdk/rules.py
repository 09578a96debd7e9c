"""What a game supplies to the host, the verifier and the replay."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import ByType
from ludolog.contracts.summary import Summary
from ludolog.sdk.moves import Abandon, Command, Event, GameAbandoned

State = TypeVar("State")
Capability = TypeVar("Capability")


class Context(Struct, gc=False):
    now: int
    actor: PlayerId | None
    """None is the server."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[State]):
    """One version of one game. Nothing in it reads a clock, draws by chance or does I/O."""

    version: int
    commands: Any
    """The union of its command types."""
    events: Any
    """The union of its event types."""
    start: Callable[[bytes], State]
    """The state before the first command, from the seed."""
    decide: Callable[[State, Any, Context], Iterable[Event]]
    """Each event is applied before the next is asked for, so a generator sees its own effects.
    It may raise a Refusal, but only before its first event."""
    evolve: Callable[[State, Any], None]
    view: Callable[[State, PlayerId | None], dict[str, Any]]
    """For a viewer whom the host has let in."""
    summary: Callable[[State], Summary]
    capabilities: Sequence[object] = ()
    """What else the game opts into, from `ludolog.sdk.capabilities`."""

    def capability(self, sort: type[Capability]) -> Capability | None:
        return next((each for each in self.capabilities if isinstance(each, sort)), None)

    def with_capability(self, capability: object) -> Self:
        """In place of any of the same sort."""
        return replace(self, capabilities=(capability, *self.capabilities))

    @cached_property
    def command_types(self) -> ByType[Command]:
        return ByType(self.commands | Abandon)

    @cached_property
    def event_types(self) -> ByType[Event]:
        return ByType(self.events | GameAbandoned)
