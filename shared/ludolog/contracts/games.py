"""Opening a game, commanding it and looking at it, whatever its kind."""

from typing import Annotated, Any, Final

from pydantic import ConfigDict, Field

from ludolog.contracts.ids import LONGEST_INVITATION, GameId, PlayerId, kind_of, partition_of
from ludolog.contracts.message import Answer, Call, Message, Request

CommandId = Annotated[str, Field(min_length=1, max_length=128)]


class NewGame(Message):
    game: str = Field(max_length=16)
    options: dict[str, Any] = Field(default_factory=dict)
    id: CommandId | None = None


class Invited(Message):
    invitation: str | None = Field(None, max_length=LONGEST_INVITATION)
    """The code in the link to a game that is not public."""


class NewCommand(Invited):
    """Further keys depend on the game and the type."""

    model_config = ConfigDict(extra="allow")

    id: CommandId
    type: str


class GameAnswer(Message):
    game_id: GameId
    version: int
    view: dict[str, Any]
    commitment: str
    seed: str | None


class Look(Invited):
    game: GameId
    player: PlayerId | None
    """None is the server, which sees any game."""


class Order(Look):
    player: PlayerId
    id: str
    command: str
    """As JSON text, so that only the game's own parser has to cope with what is in it."""


class Arrangement(Message):
    """The server opens a game for others. Asking again for the same game changes nothing."""

    game: GameId
    command: str


class Part(Message):
    """One player's, in a game."""

    clock_runs: bool
    is_out: bool


class Reel(Message):
    start: int = Field(0, ge=0, le=2**31)


class FilmQuery(Reel):
    game: GameId


class Film(Message):
    packed: bytes


# Each is asked of the game's owner, through `to_owner`.
OPEN: Final = Call("game.open", Order, GameAnswer)
ARRANGE: Final = Call("game.arrange", Arrangement, GameAnswer)
ORDER: Final = Call("game.order", Order, GameAnswer)
LOOK: Final = Call("game.look", Look, GameAnswer)
FILM: Final = Call("game.film", FilmQuery, Film)
PART: Final = Call("game.part", Look, Part)
PEEK: Final = Call("game.peek", Look, GameAnswer)


def to_owner(call: Call[Request, Answer], game: GameId) -> Call[Request, Answer]:
    return call.at(kind_of(game), partition_of(game))
