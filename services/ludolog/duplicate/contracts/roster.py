"""What is known of a table's people outside its log, and the calls that carry it."""

import unicodedata
from typing import Annotated, Final, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ludolog.contracts.chat import one_line
from ludolog.contracts.games import Invited, ViewQuery
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.message import Call, Message
from ludolog.contracts.rooms import Caller
from ludolog.duplicate.contracts.slips import LAST_TABLE

LONGEST_TITLE: Final = 80
LONGEST_NAME: Final = 64
"""Also of a category and of a club."""
MOST_ENTRIES: Final = 250
LARGEST_CHANGES: Final = 640 * 1024

_TIDY: Final = AfterValidator(lambda text: unicodedata.normalize("NFC", one_line(text)))
Label = Annotated[str, Field(max_length=LONGEST_NAME), _TIDY]
Serial = Annotated[int, Field(ge=1, le=2**31)]


class EntryChanges(Message):
    """What is left out stays as it is."""

    seat: Serial | None = None
    table: int | None = Field(None, ge=1, le=LAST_TABLE)
    """In place of `seat`: whoever sits there now."""
    name: Label | None = None
    category: Label | None = None
    club: Label | None = None
    new: bool = False
    """Refuses to replace another name."""

    @model_validator(mode="after")
    def _is_about_one_seat(self) -> Self:
        if (self.seat is None) == (self.table is None):
            raise ValueError("Give either seat or table")
        return self

    @property
    def texts(self) -> dict[str, str]:
        return self.model_dump(include={"name", "category", "club"}, exclude_none=True)


class RosterChanges(Invited):
    title: Annotated[str, Field(max_length=LONGEST_TITLE), _TIDY] | None = None
    players: list[EntryChanges] = Field(default_factory=list, max_length=MOST_ENTRIES)
    erase: Literal["all"] | Annotated[list[Serial], Field(max_length=MOST_ENTRIES)] | None = None
    """The seats whose entries go."""

    @property
    def adds_text(self) -> bool:
        return bool(self.title) or any(any(each.texts.values()) for each in self.players)


class Editing(Message):
    game: GameId
    player: PlayerId
    changes: RosterChanges


class RosterPoll(Invited):
    known: str | None = Field(None, max_length=32)
    """The `tag` of a roster that need not be sent again."""


class RosterQuery(ViewQuery):
    known: str | None = None


class Entry(Message):
    seat: int
    table: int
    player_id: PlayerId | None
    name: str
    category: str
    club: str


class Roster(Message):
    tag: str
    """It changes with every text."""
    title: str
    code: str | None
    players: list[Entry]
    """Every seat of an arbitrated table, in the order of their numbers."""


class RosterNews(Message):
    roster: Roster | None


class RecentTable(Message):
    game_id: GameId
    time: int
    title: str
    names: int


class RecentTables(Message):
    tables: list[RecentTable]


class Placing(Entry):
    """A player with an account has its name, unless the roster has another."""

    rank: int
    category_rank: int | None
    total: int
    negative: int
    percent: int
    """In hundredths."""
    solos: int
    warnings: int
    deductions: int


class Results(Message):
    game_id: GameId
    invitation: str | None
    title: str
    arbiter: PlayerId
    began: int | None
    status: Literal["provisional", "final", "stopped"]
    moves: int
    tops: int
    standings: list[Placing]


class ResultsQuery(Invited):
    format: Literal["json", "csv"] = "json"
    language: Literal["en", "fr"] = "en"


class Member(Message):
    line: int
    name: str
    table: int | None
    category: str
    club: str


class ListNote(Message):
    line: int
    reason: str
    facts: dict[str, str]


class MemberList(Message):
    members: list[Member]
    notes: list[ListNote]


class CodeQuery(Message):
    code: str


class FoundTable(Message):
    game_id: GameId
    invitation: str | None


READ: Final = Call("duplicate.roster", RosterQuery, RosterNews)
EDIT: Final = Call("duplicate.edit_roster", Editing, Roster)
RECENT: Final = Call("duplicate.recent_rosters", Caller, RecentTables)
RESULTS: Final = Call("duplicate.results", RosterQuery, Results)
FIND: Final = Call("duplicate.find_table", CodeQuery, FoundTable)
