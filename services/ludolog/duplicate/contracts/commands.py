"""What a player, a host or the server may ask of a game."""

from typing import Annotated, Any, ClassVar, Final, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ludolog.duplicate.contracts.arbitration import ArbitrationCommand
from ludolog.duplicate.contracts.slips import Arbitration
from ludolog.duplicate.contracts.turns import (
    LEXICON_PATTERN,
    MOST_MOVES,
    Coord,
    Cue,
    FormulaName,
    LexiconId,
    MoveNumber,
    Rack,
    Turn,
    Word,
)
from ludolog.sdk import Command
from ludolog.sdk.wire import matching

Source = Literal["bag", "numbered", "sheet", "typed"]

NUMBERED_GAMES: Final = 500
FIRST_JOKER_GAME: Final = 451
TURNS_IN_A_DEAL: Final = 30
"""No more fit in a record."""


def formula_of(number: int) -> FormulaName:
    return "joker" if number >= FIRST_JOKER_GAME else "normal"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    lexicon: Annotated[str, matching(LEXICON_PATTERN)] = "fr"
    formula: FormulaName | None = None
    number: Annotated[int, Meta(ge=1, le=NUMBERED_GAMES)] | None = None
    sheet: Annotated[list[Cue], Meta(min_length=1, max_length=MOST_MOVES)] | None = None
    typed: bool = False
    seconds: Literal[300, 180, 120, 90, 60] | None = None
    competition: bool | None = None
    topping: bool = False
    target: bool = False
    table: bool = False
    public: bool = False
    host_plays: bool = True
    # A log leaves out what is unset, as those of earlier versions do.
    aids: bool | UnsetType = UNSET
    arbitration: Arbitration | UnsetType = UNSET

    @property
    def source(self) -> Source:
        if self.number:
            return "numbered"
        return "sheet" if self.sheet else "typed" if self.typed else "bag"

    @property
    def played_formula(self) -> FormulaName:
        return formula_of(self.number) if self.number else self.formula or "normal"

    @property
    def allows_aids(self) -> bool:
        return not self.arbitration if self.aids is UNSET else self.aids

    @property
    def judges_late(self) -> bool:
        return self.table and not self.topping if self.competition is None else self.competition


class Open(Command, tag="open"):
    opens: ClassVar[bool] = True
    lexicon: LexiconId
    """What the name in the options stood for. The server fills it in."""
    options: Options = Options()


class Join(Command, tag="join"):
    pass


class Leave(Command, tag="leave"):
    pass


class Next(Command, tag="next"):
    rack: Rack | None = None
    draw: Literal["redraw", "irregular"] | UnsetType = UNSET
    """A redraw need not hold the kept tiles. An irregular rack need only be in the bag."""


class Prepare(Command, tag="prepare"):
    word: Word
    coord: Coord | None = None
    move: MoveNumber | None = None


class Validate(Command, tag="validate"):
    word: Word | None = None
    coord: Coord | None = None
    move: MoveNumber | None = None


class Pause(Command, tag="pause"):
    pass


class Resume(Command, tag="resume"):
    pass


class Close(Command, tag="close"):
    """From a table's host at any time, and from the server once the time is up."""


class UseAids(Command, tag="use_aids"):
    on_behalf: ClassVar[bool] = True


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    word: Word
    coord: Coord


class HandIn(Command, tag="hand_in"):
    answers: Annotated[list[Answer | None], Meta(max_length=MOST_MOVES)]


class Quit(Command, tag="quit"):
    pass


class Deal(Command, tag="deal"):
    """The solver's work. The rules take it on trust, and `verify` does it again."""

    server_only: ClassVar[bool] = True
    turns: Annotated[list[Turn], Meta(max_length=TURNS_IN_A_DEAL)]


class Extend(Command, tag="extend"):
    """After an outage."""

    server_only: ClassVar[bool] = True


DuplicateCommand: Final[Any] = (
    Open | Join | Leave | Next | Prepare | Validate | Pause | Resume | Close | UseAids | HandIn
    | Quit | Deal | Extend | ArbitrationCommand
)  # fmt: skip
