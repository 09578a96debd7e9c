"""Every firing of the net, recovered from logs, as one trace for each of a player's visits."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ludolog.log.aggregate import Aggregate, StoredEvent
from ludolog.sdk import GameAbandoned, GameId
from ludolog.towerdefense.contracts.profile import Fired, ProfileOpened, Restarted, RoundReturned
from ludolog.towerdefense.contracts.round import Advanced, GaveUp, RoundOpened
from ludolog.towerdefense.round.state import Round
from ludolog.towerdefense.wiring import LOADING, WELCOME, Marking


@dataclass
class Trace:
    game: GameId
    name: str
    initial: Marking
    final: Marking = ()
    firings: list[tuple[int, str]] = field(default_factory=list)
    """Each with the time of its step."""


class Traces:
    """A round's firings go into the visit that it was played in, if the profile follows it."""

    def __init__(self, apart: str | None = None) -> None:
        """`apart` names a round that keeps a trace of its own."""
        self._apart = apart
        self._rounds: dict[GameId, Trace] = {}
        self._visits: list[Trace] = []

    def all(self) -> list[Trace]:
        return [each for each in (*self._visits, *self._rounds.values()) if each.firings]

    def follow(self, game: Aggregate, events: Iterable[StoredEvent]) -> None:
        """`game` must be as of each event when that comes."""
        for stored in events:
            if isinstance(game.state, Round):
                self._note_in_round(game, stored)
            else:
                self._note_in_menus(game, stored)

    def _note_in_round(self, game: Aggregate, stored: StoredEvent) -> None:
        round_ = game.state
        if isinstance(stored.event, RoundOpened):
            self._rounds[game.id] = Trace(game.id, game.id, LOADING[round_.terms.mode])
        if isinstance(stored.event, RoundOpened | Advanced | GaveUp | GameAbandoned):
            trace = self._rounds[game.id]
            trace.firings += [(stored.time, f"t{number}") for number in round_.fired]
            trace.final = round_.marking

    def _note_in_menus(self, game: Aggregate, stored: StoredEvent) -> None:
        match stored.event:
            case ProfileOpened() | Restarted():
                self._begin(game, stored, WELCOME)
            case Fired(transition=transition):
                self._visits[-1].firings.append((stored.time, transition))
            case RoundReturned(round=played) if played in self._rounds and played != self._apart:
                self._visits[-1].firings += self._rounds.pop(played).firings
            case RoundReturned():
                self._begin(game, stored, game.state.marking)
        self._visits[-1].final = game.state.marking

    def _begin(self, game: Aggregate, stored: StoredEvent, marking: Marking) -> None:
        self._visits.append(Trace(game.id, f"{game.id}/{stored.step}", marking))
