"""Opening a game, commanding it and looking at it, whatever its kind."""

import json
from typing import Annotated, Any, Final, Self

from pydantic import ConfigDict, Field

from ludolog.contracts.ids import (
    LONGEST_INVITATION,
    GameId,
    PlayerId,
    random_id,
)
from ludolog.contracts.message import Call, Message
from ludolog.contracts.signing import Contribution, RequestSignature, SigningTerms
from ludolog.contracts.summary import Summary

CommandId = Annotated[str, Field(min_length=1, max_length=128)]


class NewGame(Message):
    game: str = Field(max_length=16)
    options: dict[str, Any] = Field(default_factory=dict)
    id: CommandId | None = None
    signature: RequestSignature | None = None


class FutureGame(Message):
    game: str = Field(max_length=16)
    id: CommandId


class Invited(Message):
    invitation: str | None = Field(None, max_length=LONGEST_INVITATION)
    """The code in the link to a game that is not public."""


class NewCommand(Invited):
    """Further keys depend on the game and the type."""

    model_config = ConfigDict(extra="allow")

    id: CommandId
    type: str
    verbatim: bool = False
    """Whether it is spelt as a log would hold it, so that the game must not tidy it."""
    signature: RequestSignature | None = None


class GameAnswer(Message):
    game_id: GameId
    version: int
    view: dict[str, Any]
    commitment: str
    seed: str | None

    def with_only(self, keys: str | None) -> Self:
        if keys is None:
            return self
        wanted = {key: self.view[key] for key in keys.split(",") if key in self.view}
        return self.model_copy(update={"view": wanted})


class ViewKeys(Message):
    keys: str | None = Field(None, max_length=256)
    """The keys of the view that the answer should hold, with commas between."""


class ViewQuery(Invited):
    game: GameId
    player: PlayerId | None
    """None is the server, which sees any game."""


class CommandRequest(ViewKeys):
    game: GameId
    player: PlayerId
    body: bytes
    """A `NewCommand` as its sender wrote it. Only the game's worker parses it."""

    @classmethod
    def of(cls, game: GameId, player: PlayerId, /, **fields: object) -> Self:
        body = json.dumps({"id": random_id(), **fields}).encode()
        return cls(game=game, player=player, body=body)


class Arrangement(Message):
    """The server opens a game for others. Asking again for the same game changes nothing."""

    game: GameId
    command: dict[str, Any]
    opener: PlayerId | None = None
    """In whose name, if not the server's own."""
    signed: bool = False
    """Whether its players must sign."""


class ContributionRequest(Invited):
    game: GameId
    player: PlayerId
    contribution: Contribution


class Ending(Message):
    outcome: bytes | None
    """Packed. None if the game has not ended."""


class BulletinQuery(Message):
    game: GameId
    after: int = 0


class Bulletin(Message):
    packed: bytes


class DetailsQuery(ViewQuery):
    about: dict[str, int]


class Details(Message):
    game_id: GameId
    version: int
    details: dict[str, Any]


class Progress(Message):
    ended: bool


class Part(Message):
    """One player's, in a game."""

    clock_runs: bool
    is_out: bool


class SeatReport(Message):
    seated: bool
    is_out: bool


class MatchReport(Message):
    """All that a lasting room learns of one of its matches."""

    game: GameId
    summary: Summary
    invitation: str
    arranged: bool
    host: PlayerId | None
    closed: bool
    ready: list[PlayerId]
    options: dict[str, Any]
    seats: list[dict[str, Any]]
    """These two are its `Lineup`."""


class MatchOrder(Message):
    game: GameId
    command: dict[str, Any] | None
    """One of the server's own. With none, it only looks."""


class SeatQuery(Message):
    game: GameId
    player: PlayerId


class Reel(Message):
    start: int = Field(0, ge=0, le=2**31)


class FilmQuery(Reel):
    game: GameId


class Film(Message):
    packed: bytes


# Each is asked of the game's owner, through `Bus.ask_owner`.
OPEN: Final = Call("game.open", CommandRequest, GameAnswer)
ARRANGE: Final = Call("game.arrange", Arrangement, GameAnswer)
COMMAND: Final = Call("game.command", CommandRequest, GameAnswer)
VIEW: Final = Call("game.view", ViewQuery, GameAnswer)
COMMIT: Final = Call("game.commit", SeatQuery, SigningTerms)
SIGNING: Final = Call("game.signing", ViewQuery, SigningTerms)
CONTRIBUTE: Final = Call("game.contribute", ContributionRequest, SigningTerms)
FILM: Final = Call("game.film", FilmQuery, Film)
PROGRESS: Final = Call("game.progress", ViewQuery, Progress)
OUTCOME: Final = Call("game.outcome", ViewQuery, Ending)
BULLETIN: Final = Call("game.bulletin", BulletinQuery, Bulletin)
DETAILS: Final = Call("game.details", DetailsQuery, Details)
PART: Final = Call("game.part", SeatQuery, Part)
SEAT: Final = Call("game.seat", SeatQuery, SeatReport)
MATCH: Final = Call("game.match", MatchOrder, MatchReport)
PEEK: Final = Call("game.peek", ViewQuery, GameAnswer)
