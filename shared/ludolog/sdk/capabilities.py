"""What a game may opt into, beyond its rules. Each goes into `Rules.capabilities`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Final, Generic, NamedTuple

from msgspec import Struct

from ludolog.contracts import live
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.packing import plain
from ludolog.sdk.moves import Command, Event
from ludolog.sdk.rules import State

MOST_IN_FOCUS: Final = live.MOST_IN_FOCUS


class Referee(Generic[State]):
    """The server's own part in one live game: timers and bots.

    It only proposes commands, which the rules then judge like anyone's. So it may remember what it
    likes and change between releases, and no verifier needs it.
    """

    def due(self, state: State, now: int, present: Set[PlayerId], /) -> Iterator[Command]:
        """Each command is played before the next is asked for."""
        return iter(())

    def rest_ms(self, state: State, now: int, /) -> int:
        """For how long nothing will be due, if only routine commands come."""
        return 0

    def on_outage(self, state: State, now: int, /) -> Iterator[Command]:
        """The players may have been cut off, through no fault of theirs."""
        return iter(())


@dataclass(frozen=True)
class Timers:
    referee: Callable[[], Referee[Any]]


@dataclass(frozen=True)
class BotLoad:
    """For bots that cost enough to be weighed. Loads are shares of one core."""

    load: Callable[[Any], float]
    """Of the bots that are in play."""
    asked_load: Callable[[Any, Any], float]
    """Of all the game's bots, if a command may add some or set them going; otherwise 0. The state
    is None before the first command."""


@dataclass(frozen=True)
class Snapshots:
    """A state as data that can be packed, and back, so that a long log need not be read whole."""

    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


class InterestFilter(ABC, Generic[State]):
    """For a room that can be too large to follow whole: its numbered parts, and a rough picture."""

    @abstractmethod
    def is_large(self, state: State, /) -> bool:
        """May change only with an event that is relayed as a view."""

    @abstractmethod
    def overview(self, state: State, /) -> dict[str, Any]:
        """The view for every viewer, without what `close_up` shows."""

    @abstractmethod
    def focus(self, state: State, viewer: PlayerId, wanted: Sequence[int], /) -> list[int]:
        """The parts that a viewer gets to follow."""

    @abstractmethod
    def close_up(self, state: State, part: int, /) -> dict[str, Any]: ...

    @abstractmethod
    def parts_of(self, event: Any, /) -> tuple[int, ...]:
        """Whose followers hear of an event; none, if everyone does."""

    @abstractmethod
    def glance(self, state: State, /) -> object: ...

    @abstractmethod
    def glance_seconds(self, state: State, /) -> float: ...


@dataclass(frozen=True)
class SplitView:
    """For a large view that is mostly the same for everyone. Its two parts share no key, and
    together are the rules' `view`. Watchers can then be sent only what has changed.

    It cannot be combined with an `InterestFilter`.
    """

    common: Callable[[Any], dict[str, Any]]
    """What every viewer may see, a spectator included."""
    own: Callable[[Any, PlayerId], dict[str, Any]]


@dataclass(frozen=True)
class Simulation:
    """For a game that runs on the server alone, in ticks."""

    frames: Callable[[Any, list[Event]], list[Event]]
    """What watchers and the film get in place of events that go at once."""


class FilmedViews:
    """For a page that cannot follow events. The film holds the view after each."""


@dataclass(frozen=True)
class SlowCheck:
    """For what is too slow to check in live play. The server skips it, and `verify` runs it."""

    check: Callable[[Any, Any], None]
    """Gets the state and the next command, and raises BadRecord or NotCheckable."""


@dataclass(frozen=True)
class MixedSeed:
    """Lets players contribute to the seed, so that the server cannot pick it."""

    is_open: Callable[[Any], bool]
    """Whether nothing has been drawn yet. It holds before the first command, and never again once
    it has not."""
    reseed: Callable[[Any, bytes], None] = lambda state, seed: setattr(state, "seed", seed)
    is_used: Callable[[Any], bool] = lambda state: True
    """False for a game that turns out to draw from another seed, such as a public one."""


@dataclass(frozen=True)
class Expiry:
    idle_minutes: float = 30
    """After so long without a command, the host abandons the game."""
    is_saved: Callable[[Any], bool] = lambda state: False
    """Whether the game may wait for ever as it is. It leaves memory, and is never abandoned."""
    once_abandoned_when_saved: bool = False
    """For a version that an earlier release abandoned even then. Such logs still verify."""


@dataclass(frozen=True)
class Participation:
    """Who has what part in a game, beyond the players in its summary."""

    host: Callable[[Any], PlayerId | None] = lambda state: None
    barred: Callable[[Any], Container[PlayerId]] = lambda state: ()
    clock_runs: Callable[[Any, PlayerId], bool] = lambda state, player: False
    """Whether this player loses something by staying away just now."""
    is_out: Callable[[Any, PlayerId], bool] = lambda state, player: False
    """Whether this player has nothing more to do in a game that goes on without them."""


class SeatPreferences(Struct, forbid_unknown_fields=True):
    """What a player may ask of a queue or a rematch."""

    bot: bool = False


class Lineup(NamedTuple):
    """What a match hands on to the next of its room, as `convene` takes it."""

    options: dict[str, Any]
    seats: list[dict[str, Any]]
    """The server's own bots have no `player`."""


@dataclass(frozen=True)
class Seating:
    """Lets the matchmaker seat players, for queues and for lasting rooms.

    The state is a `seats.Room`, and the rules take `arrange`, `convene`, `admit` and each
    `seats.SeatingCommand`.
    """

    players: range
    has_bot: bool
    lineup: Callable[[Any], Lineup | None]
    """None for a solo game."""
    preferences: type[SeatPreferences] = SeatPreferences


@dataclass(frozen=True)
class OnePerPlayer:
    id: str
    """The only id under which a player can open such a game."""


@dataclass(frozen=True)
class RequestReader:
    """For a game that reads what players type more kindly than it reads a log."""

    read: Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True)
class Credits:
    """Lets `verify` hold what one log took from other games against those games' own logs."""

    result_digest: Callable[[Any], bytes | None] = lambda state: None
    credited: Callable[[Any], Mapping[GameId, bytes]] = lambda state: {}
    """The digest of each result that this log was given: the game's own, or its `Outcome`'s."""
    lapsed: Callable[[Any], Mapping[GameId, int]] = lambda state: {}
    """The games that this log did without, each with the time by which it had not ended."""


@dataclass(frozen=True)
class Bulletins:
    """For a state that is public, and too large to send whole with each change."""

    since: Callable[[Any, int], dict[str, Any]]
    """What has changed after a revision that an earlier bulletin gave."""


@dataclass(frozen=True)
class Details:
    """For what every viewer may see, and is too large for a view that is sent with each change."""

    look_up: Callable[[Any, dict[str, int]], dict[str, Any]]
    """From the state and the numbers that were asked about. It may raise a Refusal."""


def plain_words(event: Event) -> str:
    fields = plain(event)
    return " ".join(
        [fields.pop("type").replace("_", " "), *(f"{k}={v}" for k, v in fields.items())]
    )


@dataclass(frozen=True)
class Narration:
    """How `ludolog replay` shows a game in a terminal."""

    picture: Callable[[Any], str] = lambda state: ""
    narrate: Callable[[Any], str] = plain_words
