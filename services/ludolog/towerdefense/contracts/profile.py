"""The commands and events of a profile."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from ludolog.sdk import Command, Event, GameId, PlayerId
from ludolog.sdk.wire import GAME_PATTERN, matching
from ludolog.towerdefense.contracts.settings import Changes
from ludolog.towerdefense.contracts.terms import TOP_TIER, Colour, Difficulty, ItemId, Result

Branch = Annotated[int, Meta(ge=0, le=1)]


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    options: NoOptions = NoOptions()


class Restart(Command, tag="restart"):
    pass


class Fire(Command, tag="fire"):
    transition: Annotated[str, matching("t[0-9]{1,3}")]


class Register(Command, tag="register"):
    colour: Colour = 0


class Choose(Command, tag="choose"):
    level: Annotated[int, Meta(ge=1, le=99)]
    difficulty: Difficulty = "normal"


class Change(Command, tag="change"):
    settings: Changes


class Buy(Command, tag="buy"):
    item: ItemId


class Upgrade(Command, tag="upgrade"):
    """It names the tier, so that an order sent from two tabs is paid once."""

    item: ItemId
    branch: Branch
    tier: Annotated[int, Meta(ge=1, le=TOP_TIER)]


class ReturnRound(Command, tag="return_round"):
    server_only: ClassVar[bool] = True
    round: Annotated[GameId, matching(GAME_PATTERN)]
    result: Result


class TellRank(Command, tag="tell_rank"):
    server_only: ClassVar[bool] = True
    rank: Annotated[int, Meta(ge=1)] | None


class ProfileOpened(Event, tag="profile_opened"):
    player: PlayerId


class Restarted(Event, tag="restarted"):
    pass


class Fired(Event, tag="fired"):
    transition: str


class Registered(Event, tag="registered"):
    colour: int


class Chosen(Event, tag="chosen"):
    level: int
    difficulty: Difficulty


class Changed(Event, tag="changed"):
    settings: Changes


class Ordered(Event, tag="ordered"):
    item: str


class Upgraded(Event, tag="upgraded"):
    item: str
    branch: int


class RoundReturned(Event, tag="round_returned"):
    round: GameId
    result: Result


class Ranked(Event, tag="ranked"):
    rank: int | None


ProfileCommand = (
    Open | Restart | Fire | Register | Choose | Change | Buy | Upgrade | ReturnRound | TellRank
)
ProfileEvent = (
    ProfileOpened | Restarted | Fired | Registered | Chosen | Changed | Ordered | Upgraded
    | RoundReturned | Ranked
)  # fmt: skip
