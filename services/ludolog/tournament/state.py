"""A tournament as its events leave it.

A *match* is a pairing of the format, and takes one game or several. A game is *called* when the
log asks for it, and its players stay busy until it is credited or has lapsed. That holds even if a
ruling has made it void, so nobody is ever in two games at once.
"""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from ludolog.contracts.boards import Unit
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.tournament.events import Ending, EntryStatus, How, Ruled
from ludolog.tournament.terms import Stage as StageTerms
from ludolog.tournament.terms import Terms

Status = Literal["scheduled", "playing", "concluded", "finished", "cancelled"]

FORFEIT: Final = 0
"""In place of a place."""


def match_id(stage: int, bracket: str, round_: int, slot: int) -> str:
    return f"{stage}-{bracket}-{round_}-{slot}"


def read_match_id(text: str) -> tuple[int, str, int, int]:
    stage, bracket, round_, slot = text.split("-")
    return int(stage), bracket, int(round_), int(slot)


@dataclass(slots=True)
class Entrant:
    player: PlayerId | None
    """None for the server's bots."""
    bot: bool
    status: EntryStatus = "entered"
    changes: int = 0
    first_seats: int = 0
    """How often they have had the first seat of a duel, less how often the second."""


@dataclass(slots=True)
class Match:
    id: str
    stage: int
    bracket: str
    round: int
    slot: int
    players: list[int]
    wins: list[int]
    revision: int
    places: list[int] | None = None
    how: How | None = None
    score: tuple[int, int] | None = None
    ended_at: int = 0
    games: list[GameId] = field(default_factory=list)
    counted: int = 0
    abandoned: int = 0
    """These two count its games since it was paired or reopened."""
    seats: list[int] = field(default_factory=list)
    """Of its latest game."""
    game: GameId | None = None

    @property
    def winner(self) -> int | None:
        """Of a match that one player has won alone."""
        firsts = [it for it, at in zip(self.players, self.places or (), strict=False) if at == 1]
        return firsts[0] if len(firsts) == 1 else None


@dataclass(slots=True)
class Stage:
    number: int
    terms: StageTerms
    seeds: list[int]
    ends_at: int | None
    unit: Unit | None
    revision: int
    matches: dict[str, Match] = field(default_factory=dict)
    pending: dict[str, Match] = field(default_factory=dict)
    """Those with no result."""
    round: int = 0
    paired_at: int = 0


@dataclass(slots=True)
class Call:
    game: GameId
    match: Match
    stage: Stage
    seats: list[int]
    preferences: dict[str, Any]
    opened_at: int | None = None
    voided_at: int | None = None
    saw_a_pause: bool = False


@dataclass(slots=True)
class Tournament:
    seed: bytes
    id: GameId = field(init=False)
    terms: Terms = field(init=False)
    status: Status = "scheduled"
    ending: Ending | None = None
    is_sealed: bool = False
    """Whether its log has ended."""
    organisers: list[PlayerId] = field(default_factory=list)
    entrants: list[Entrant] = field(default_factory=list)
    numbers: dict[PlayerId, int] = field(default_factory=dict)
    by_hand: list[int] = field(default_factory=list)
    stages: list[Stage] = field(default_factory=list)
    calls: dict[GameId, Call] = field(default_factory=dict)
    busy: set[int] = field(default_factory=set)
    games_called: int = 0
    credited: dict[GameId, bytes] = field(default_factory=dict)
    lapsed: dict[GameId, int] = field(default_factory=dict)
    rulings: list[Ruled] = field(default_factory=list)
    acts: int = 0
    """Those rulings that another organiser must have seen before making one."""
    orders: int = 0
    """All that organisers have done, which is limited."""
    paused_at: int | None = None
    featured: str | None = None
    standings: list[tuple[int, int | None]] | None = None
    final_at: int | None = None
    revision: int = 0
    changed: dict[str, int] = field(default_factory=dict)
    """The revision at which each large part of the bulletin last changed."""

    def with_status(self, *statuses: EntryStatus) -> list[int]:
        return [number for number, it in enumerate(self.entrants) if it.status in statuses]

    def plays(self, entrant: int) -> bool:
        return self.entrants[entrant].status == "playing"

    def match(self, id_: str) -> Match | None:
        return next((it.matches[id_] for it in self.stages if id_ in it.matches), None)
