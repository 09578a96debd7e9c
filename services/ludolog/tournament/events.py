"""What happens in a tournament. An entrant is named by their number, which counts entries."""

from typing import Any, Literal

from msgspec import Struct

from ludolog.contracts.boards import Unit
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.sdk.moves import Event, GameAbandoned
from ludolog.tournament.terms import Terms

EntryStatus = Literal[
    "entered", "checked_in", "left", "removed", "absent", "playing", "withdrawn", "disqualified"
]
How = Literal["played", "bye", "walkover", "ruling", "seed", "void"]
Verdict = Literal[
    "amended", "removed", "seeded", "paused", "resumed", "disqualified", "corrected", "replayed",
    "cancelled", "abandoned", "postponed",
]  # fmt: skip
Ending = Literal["organiser", "too_few"]


class Announced(Event, tag="announced"):
    tournament: GameId
    terms: Terms


class Amended(Event, tag="amended"):
    terms: Terms
    voids_check_ins: bool


class OrganisersSet(Event, tag="organisers_set"):
    organisers: list[PlayerId]


class Entered(Event, tag="entered"):
    player: PlayerId | None
    bot: bool


class StatusSet(Event, tag="status_set"):
    entrants: list[int]
    status: EntryStatus


class SeededByHand(Event, tag="seeded_by_hand"):
    order: list[int]


class Started(Event, tag="started"):
    time: int


class StageBegan(Event, tag="stage_began"):
    seeds: list[int]
    ends_at: int | None
    unit: Unit | None


class JoinedLate(Event, tag="joined_late"):
    entrant: int


class Pairing(Struct, array_like=True):
    match: str
    players: list[int]


class Paired(Event, tag="paired"):
    pairings: list[Pairing]
    time: int


class Calling(Struct, array_like=True):
    match: str
    game: GameId
    seats: list[int]


class GamesCalled(Event, tag="games_called", omit_defaults=True):
    games: list[Calling]
    preferences: dict[str, Any] | None = None


class GamesOpened(Event, tag="games_opened"):
    games: list[GameId]
    time: int


class GameCredited(Event, tag="game_credited"):
    game: GameId
    digest: str
    wins: list[int] | None
    """The match's score, if the game counts towards it."""


class GameLapsed(Event, tag="game_lapsed"):
    game: GameId
    due: int | None
    """It would have counted, had it ended by then."""


class MatchDecided(Event, tag="match_decided", omit_defaults=True):
    match: str
    places: list[int]
    how: How
    time: int
    score: tuple[int, int] | None = None
    """An attempt's value and cost."""


class MatchReopened(Event, tag="match_reopened"):
    match: str


class MatchesUndone(Event, tag="matches_undone"):
    stages: int
    """How many stages remain."""
    matches: list[str]
    """Those that go from the last of these."""


class Ruled(Event, tag="ruled", omit_defaults=True):
    """What the page and `verify` list. Its effects follow it as events of their own."""

    verdict: Verdict
    time: int
    by: PlayerId | None
    match: str | None = None
    entrant: int | None = None
    places: list[int] | None = None
    undid: int = 0


class Paused(Event, tag="paused"):
    time: int


class Resumed(Event, tag="resumed"):
    time: int


class Featured(Event, tag="featured"):
    match: str | None


class Concluded(Event, tag="concluded"):
    standings: list[tuple[int, int | None]]
    final_at: int


class Finished(Event, tag="finished"):
    pass


class Cancelled(Event, tag="cancelled"):
    ending: Ending


TournamentEvent = (
    (Announced | Amended | OrganisersSet | Entered | StatusSet | SeededByHand | Started)
    | (StageBegan | JoinedLate | Paired | GamesCalled | GamesOpened | GameCredited | GameLapsed)
    | (MatchDecided | MatchReopened | MatchesUndone | Ruled | Paused | Resumed | Featured)
    | (Concluded | Finished | Cancelled | GameAbandoned)
)
