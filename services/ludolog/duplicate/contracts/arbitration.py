"""What the arbiter and the correctors of a table may ask, and the events that follow."""

from typing import Annotated, Any, ClassVar, Final, Literal

from msgspec import UNSET, Meta, UnsetType

from ludolog.duplicate.contracts.slips import (
    PenaltyReason,
    Points,
    Slip,
    TableNumber,
    WarningReason,
    ZeroReason,
)
from ludolog.duplicate.contracts.turns import Coord, Move, MoveNumber, Rack, Word
from ludolog.sdk import Command, Event, PlayerId
from ludolog.sdk.wire import PLAYER_PATTERN, matching

Tables = Annotated[list[TableNumber], Meta(min_length=1, max_length=250)]
Account = Annotated[PlayerId, matching(PLAYER_PATTERN)]


class Act(Command):
    """Something that an official does."""


class Place(Act, tag="place"):
    move: MoveNumber
    word: Word
    coord: Coord | None = None


class TakeBack(Act, tag="take_back"):
    move: MoveNumber
    what: Literal["rack", "word"]


class AllowAids(Act, tag="allow_aids"):
    allowed: bool


class Seat(Act, tag="seat"):
    tables: Tables
    first: MoveNumber | None = None


class Attend(Act, tag="attend"):
    table: TableNumber
    first: MoveNumber
    last: Annotated[int, Meta(ge=0, le=100)] | None = None


class Unseat(Act, tag="unseat"):
    table: TableNumber


class Renumber(Act, tag="renumber"):
    table: TableNumber
    to: TableNumber


class Volunteer(Act, tag="volunteer"):
    pass


class Appoint(Act, tag="appoint"):
    player: Account


class Dismiss(Act, tag="dismiss"):
    player: Account


class Record(Act, tag="record"):
    move: MoveNumber
    tables: Tables
    word: Word | None = None
    coord: Coord | None = None
    claimed: Points | None = None
    zero: ZeroReason | None = None
    warning: WarningReason | None = None
    penalty: PenaltyReason | None = None
    replaces: bool = False
    rack: Rack | UnsetType = UNSET
    """The one that the slip answers, since a move that is taken back leaves its number free."""


class Retract(Act, tag="retract"):
    move: MoveNumber
    table: TableNumber
    rack: Rack | UnsetType = UNSET


class RuleWord(Act, tag="rule_word"):
    word: Annotated[str, matching("[A-Z]{2,15}")]
    valid: bool


class Finish(Act, tag="finish"):
    missing: Annotated[int, Meta(ge=0, le=25_000)] = 0
    """How many slips the arbiter knows to be missing."""


ArbitrationCommand: Final[Any] = (
    Place | TakeBack | AllowAids | Seat | Attend | Unseat | Renumber | Volunteer | Appoint
    | Dismiss | Record | Retract | RuleWord | Finish
)  # fmt: skip


class Ruling(Event):
    """The effect of an act."""


class WordPlaced(Ruling, tag="word_placed"):
    move: Move
    stays: Word


class WordTakenBack(Ruling, tag="word_taken_back"):
    pass


class RackTakenBack(Ruling, tag="rack_taken_back"):
    pass


class PlayedOut(Ruling, tag="played_out"):
    """No further rack can be drawn. The game stays open for the last slips."""


class AidsRuled(Ruling, tag="aids_ruled"):
    allowed: bool


class Seated(Ruling, tag="seated"):
    tables: list[int]
    first: int
    player: PlayerId | None


class Attended(Ruling, tag="attended"):
    table: int
    first: int
    last: int | None


class Unseated(Ruling, tag="unseated"):
    table: int


class Renumbered(Ruling, tag="renumbered"):
    table: int
    to: int


class Volunteered(Ruling, tag="volunteered"):
    player: PlayerId


class Appointed(Ruling, tag="appointed"):
    player: PlayerId


class Dismissed(Ruling, tag="dismissed"):
    player: PlayerId


class SlipRecorded(Ruling, tag="slip_recorded"):
    unhurried: ClassVar[bool] = True
    move: int
    tables: list[int]
    slip: Slip


class SlipRetracted(Ruling, tag="slip_retracted"):
    unhurried: ClassVar[bool] = True
    move: int
    table: int


class WordRuled(Ruling, tag="word_ruled"):
    word: str
    valid: bool


class Ranked(Ruling, tag="ranked"):
    standings: list[tuple[int, int, int]]
    """Each table with its rank and its total, best first."""


ArbitrationEvent: Final[Any] = (
    WordPlaced | WordTakenBack | RackTakenBack | PlayedOut | AidsRuled | Seated | Attended
    | Unseated | Renumbered | Volunteered | Appointed | Dismissed | SlipRecorded | SlipRetracted
    | WordRuled | Ranked
)  # fmt: skip
