"""The calls that the leaderboard service answers. It knows no names: the gateway adds them."""

from typing import Annotated, Final, Literal

from pydantic import Field, Strict

from ludolog.contracts.ids import KIND_PATTERN, GameId, PlayerId, RoomId, ValidGameId, ValidPlayerId
from ludolog.contracts.leaves import Verdict
from ludolog.contracts.message import Call, Empty, Message
from ludolog.contracts.rooms import ListedRoom
from ludolog.contracts.summary import Standing, Status

Period = Literal["day", "week", "all"]
Unit = Literal["points", "tenths", "ms", "wins", "rating", "percent"]

FIRST_RATING: Final = 1000
LONGEST_PAGE: Final = 100
_LARGEST: Final = 2**53


class Leaderboard(Message):
    """`wins` are added up, and a `rating` moves with each duel.

    Any other unit keeps a player's best, which for `ms` is the lowest. `percent` is in hundredths.
    """

    board: str
    unit: Unit
    winners_only: bool = False
    """Whether a player needs a win to be listed."""


class Boards(Message):
    boards: list[Leaderboard]


class Page(Message):
    offset: int = Field(0, ge=0, le=_LARGEST)
    limit: int = Field(25, ge=1, le=LONGEST_PAGE)


class RankingPage(Page):
    period: Period = "all"
    around: ValidPlayerId | None = None
    game: ValidGameId | None = None
    """A game to report on, in `left_out`."""


class RankingQuery(RankingPage):
    board: str
    caught_up: bool = False
    """Whether to wait until every game that has ended is counted."""


class RankedPlayer(Message):
    rank: int
    player_id: PlayerId
    name: str | None = None
    score: int
    cost: int
    games: int
    game_id: GameId
    time: int
    change: int | None = None
    """What that game did to a rating."""


class Ranking(Leaderboard):
    period: Period
    total: int
    entries: list[RankedPlayer]
    left_out: Literal["same_rival", "ruling"] | None = None
    """Why the game that was asked about, or its win, is not on this board."""


class NamedStanding(Standing):
    name: str | None = None


class Listing(Message):
    game_id: GameId
    game: str
    mode: str
    status: Status
    public: bool
    capacity: int
    time: int
    players: list[NamedStanding]
    host: PlayerId | None = None
    """Who opened it without taking a seat."""
    ruling: Verdict | None = None
    """Why it is kept off the leaderboards."""


class OwnListing(Listing):
    clock_runs: bool = False
    """Whether the player loses something by staying away just now."""


class OwnGames(Message):
    games: list[OwnListing]


class UnfinishedQuery(Message):
    player_id: PlayerId
    kind: str | None = None


class GameIds(Message):
    games: list[GameId]


class OpenGames(Message):
    games: list[Listing]


class LobbyListing(Listing):
    room_id: RoomId | None = None


class Lobby(Message):
    rooms: list[ListedRoom]
    games: list[LobbyListing]


class Rank(Leaderboard):
    rank: int
    score: int
    game_id: GameId


class HistoryFilter(Message):
    kind: str | None = Field(None, pattern=f"^{KIND_PATTERN}$")
    mode: str | None = Field(None, max_length=64)
    rival: ValidPlayerId | None = None
    result: Literal["won", "lost"] | None = None


class HistoryPage(HistoryFilter, Page):
    pass


class ProfileQuery(HistoryPage):
    player_id: PlayerId


class HistoryQuery(HistoryFilter):
    player_id: PlayerId


class Showing(Message):
    """How a player did in one game."""

    game_id: GameId
    time: int
    mode: str
    stats: dict[str, int]
    score: int | None


class Rated(Message):
    game_id: GameId
    time: int
    rating: int


class Progress(Message):
    games: list[Showing]
    ratings: dict[str, list[Rated]]


class Rivalry(Message):
    player_id: PlayerId
    won: int
    lost: int
    drawn: int


class Rivalries(Message):
    rivals: list[Rivalry]


class Profile(Message):
    player_id: PlayerId
    name: str | None = None
    ranks: list[Rank]
    total: int
    games: list[Listing]


class GameFilter(Message):
    player: ValidPlayerId | None = None
    since: int | None = Field(None, ge=0, le=_LARGEST)
    until: int | None = Field(None, ge=0, le=_LARGEST)


class EndedQuery(GameFilter):
    kind: str
    start: int = 0


class Search(GameFilter, Page):
    kind: str | None = Field(None, pattern=f"^{KIND_PATTERN}$")


class Found(Message):
    total: int
    games: list[Listing]


class Standings(Message):
    """The top of a leaderboard for all time, and how much of the log it has counted."""

    board: str = Field(max_length=64)
    kind: str = Field(max_length=16)
    games: int
    rulings: int = 0
    total: int
    entries: list[Annotated[tuple[ValidPlayerId, int, ValidGameId], Strict(False)]] = Field(
        max_length=LONGEST_PAGE
    )


class AllStandings(Message):
    boards: list[Standings]


class Ended(Message):
    games: list[GameId]
    next_start: int | None


BOARDS: Final = Call("boards.list", Empty, Boards)
RANKING: Final = Call("boards.ranking", RankingQuery, Ranking)
LOBBY: Final = Call("boards.lobby", Empty, OpenGames)
PROFILE: Final = Call("boards.profile", ProfileQuery, Profile)
PROGRESS: Final = Call("boards.progress", HistoryQuery, Progress)
RIVALS: Final = Call("boards.rivals", HistoryQuery, Rivalries)
ENDED: Final = Call("boards.ended", EndedQuery, Ended)
SEARCH: Final = Call("boards.search", Search, Found)
STANDINGS: Final = Call("boards.standings", Empty, AllStandings)
UNFINISHED: Final = Call("boards.unfinished", UnfinishedQuery, OwnGames)
UNFINISHED_IDS: Final = Call("boards.unfinished_ids", UnfinishedQuery, GameIds)
