"""What a game supplies to the host, the verifier and the replay."""

from collections.abc import Awaitable, Callable, Container, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from ludolog.contracts.boards import Board
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.moves import Command, Event
from ludolog.contracts.packing import ByType, plain
from ludolog.contracts.summary import Summary
from ludolog.eventlog.commands import Commands

State = TypeVar("State")
Seen = TypeVar("Seen", contravariant=True)


class Context(Struct, gc=False):
    now: int
    actor: PlayerId | None
    """None is the server."""


class Access(NamedTuple):
    """Who has a standing in a game, besides the players in its summary."""

    host: PlayerId | None = None
    barred: Container[PlayerId] = ()


class Referee(Protocol[Seen]):
    """The server's own part in one live game: timers and bots.

    It only proposes commands, which the rules then judge like anyone's. So it may remember what it
    likes and change between releases, and no verifier needs it.
    """

    def due(self, state: Seen, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        """Each command is played before the next is asked for."""

    def rest_ms(self, state: Seen, now: int) -> int:
        """For how long nothing will be due, if only routine commands come. Ticks are 100 ms."""

    def on_outage(self, state: Seen, now: int) -> Iterator[Command]:
        """The players may have been cut off, through no fault of theirs."""


class Lens(Protocol[Seen]):
    """For a game that can be too large to follow whole: its numbered parts, and a rough picture."""

    def is_large(self, state: Seen) -> bool:
        """May change only with an event that is relayed as a view."""

    def overview(self, state: Seen) -> dict[str, Any]:
        """The view for every viewer, without what `close_up` shows."""

    def focus(self, state: Seen, viewer: PlayerId, wanted: Sequence[int]) -> list[int]:
        """The parts that a viewer gets to follow."""

    def close_up(self, state: Seen, part: int) -> dict[str, Any]: ...

    def parts_of(self, event: Any) -> tuple[int, ...]:
        """Whose followers hear of an event; none, if everyone does."""

    def glance(self, state: Seen) -> object: ...

    def glance_seconds(self, state: Seen) -> float: ...


class Asker(Protocol):
    async def ask(self, call: Call[Request, Answer], request: Request) -> Answer: ...


@dataclass(frozen=True)
class Keeping(Generic[State]):
    """A state as data that can be packed, and back. Games with long logs need it for snapshots."""

    dump: Callable[[State], Any]
    load: Callable[[Any], State]


@dataclass(frozen=True)
class Bots(Generic[State]):
    """For a game whose spare seats the server may have to play. Loads are shares of one core."""

    load: Callable[[State], float]
    """Of the bots that are in play."""
    asked_load: Callable[[State | None, Any], float]
    """Of all the game's bots, if a command may add some or set them going; otherwise 0. There is
    no state before the first command."""


def plain_words(event: Event) -> str:
    fields = plain(event)
    return " ".join(
        [fields.pop("type").replace("_", " "), *(f"{k}={v}" for k, v in fields.items())]
    )


class NoReferee:
    """For a game with no clock and no bots."""

    def due(self, state: object, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        return iter(())

    def rest_ms(self, state: object, now: int) -> int:
        return 60_000

    def on_outage(self, state: object, now: int) -> Iterator[Command]:
        return iter(())


@dataclass(frozen=True)
class Rules(Generic[State]):
    """One version of one game. Nothing in it reads a clock, draws by chance or does I/O."""

    kind: str
    version: int
    commands: Commands
    events: ByType[Event]
    start: Callable[[bytes], State]
    """The state before the first command, from the seed."""
    decide: Callable[[State, Any, Context], Iterable[Event]]
    """Each event is applied before the next is asked for, so a generator sees its own effects.
    It may raise a Refusal, but only before its first event."""
    evolve: Callable[[State, Any], None]
    view: Callable[[State, PlayerId | None], dict[str, Any]]
    """For a viewer whom the host has let in."""
    summary: Callable[[State], Summary]
    picture: Callable[[State], str]
    """A state as lines, for a terminal."""
    boards: tuple[Board, ...]
    """The leaderboards that its summaries may name."""
    idle_minutes: float
    """After so long without a command, the host abandons the game."""
    is_saved: Callable[[State], bool] = lambda state: False
    """Whether the game may wait for ever as it is. It leaves memory, and is never abandoned."""
    once_abandoned_when_saved: bool = False
    """For a version that an earlier release abandoned even then. Such logs still verify."""
    access: Callable[[State], Access] = lambda state: Access()
    clock_runs: Callable[[State, PlayerId], bool] = lambda state, player: False
    """Whether this player loses something by staying away just now."""
    is_out: Callable[[State, PlayerId], bool] = lambda state, player: False
    """Whether this player has nothing more to do in a game that goes on without them."""
    bots: Bots[State] | None = None
    referee: Callable[[], Referee[State]] = NoReferee
    recheck: Callable[[State, Any], None] | None = None
    """For what `decide` takes on trust from the server, since it is too slow to work out there.
    The verifier calls it before each command. It raises BadRecord or NotCheckable."""
    lens: Lens[State] | None = None
    keeping: Keeping[State] | None = None
    narrate: Callable[[Any], str] = plain_words
    """An event as a line, for a terminal."""
    only_id: str | None = None
    """The one id under which a player can open a game, if each may have only one."""
    broadcast: Callable[[State, list[Event]], list[Event]] | None = None
    """What watchers get in place of events that go at once, if they cannot run the rules."""
    errand: Callable[[State, Asker], Awaitable[Command | None]] | None = None
    """Fetches what the game awaits from elsewhere, whenever someone looks at it. Like a referee,
    it only proposes a command."""
    voucher: Callable[[State], bytes | None] = lambda state: None
    """A digest of what another log may be credited with for this game."""
    credits: Callable[[State], dict[GameId, bytes]] = lambda state: {}
    """The vouchers that this log took on trust. The verifier holds them against their games."""


Rulebook = Iterable[Rules[Any]]
"""Every version that a log may name."""
