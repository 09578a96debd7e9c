"""What the solvers answer, and a player's history."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from ludolog.contracts.games import Invited
from ludolog.contracts.message import Call, Empty, Message
from ludolog.duplicate.contracts.commands import NUMBERED_GAMES
from ludolog.duplicate.contracts.slips import LAST_TABLE
from ludolog.duplicate.contracts.turns import LEXICON_PATTERN, MOST_MOVES, FormulaName, Language
from ludolog.sdk import GameId, PlayerId

LARGEST_SHEET: Final = 64 * 1024
LARGEST_SAVED_GAME: Final = 4 * 2**20
"""Of Eliot. It is also the most that is read of a file that may be a sheet."""

Typed = Annotated[str, Field(max_length=64)]
Fields = dict[str, Any]


class Packed(Message):
    data: bytes


class InLexicon(Message):
    lexicon: str = Field("fr", pattern=f"^{LEXICON_PATTERN}$")


class Listed(Message):
    name: str
    hash: str
    language: Language
    words: int
    open: bool


class Lexicons(Message):
    lexicons: list[Listed]
    compiling: bool


class Spelling(Message):
    word: Typed


class CheckQuery(InLexicon, Spelling):
    pass


class Verdict(Message):
    word: str
    valid: bool


class WordPage(Message):
    offset: int = Field(0, ge=0, le=2**31)
    limit: int = Field(200, ge=1, le=1000)


class AnagramPage(WordPage):
    rack: Typed


class AnagramQuery(InLexicon, AnagramPage):
    pass


class ListQuery(InLexicon, WordPage):
    list: Literal["2", "3", "J", "K", "Q", "W", "X", "Y", "Z"]


class Words(Message):
    total: int
    words: list[str]


class NumberQuery(InLexicon):
    number: int = Field(ge=1, le=NUMBERED_GAMES)


class NumberedGame(Message):
    number: int
    formula: FormulaName
    lexicon: Fields
    turns: list[Fields]


class Problem(InLexicon):
    board: list[Typed] = Field(max_length=64)
    rack: Typed
    formula: FormulaName = "normal"
    limit: int = Field(50, ge=1, le=500)
    score: int | None = Field(None, ge=0, le=9999)
    """Only the moves that score this."""


class Solutions(Message):
    total: int
    moves: list[Fields]


class SheetOptions(InLexicon):
    formula: FormulaName | None = None


class SheetQuery(SheetOptions):
    data: bytes


NoteReason = Literal[
    "unknown_word", "missed_top", "wrong_score", "unread_score", "wrong_total",
    "missing_rack", "unanswered_rack", "misnumbered", "passed_over", "not_joker",
    "mirrored", "unfinished_turn",
]  # fmt: skip


class Finding(Message):
    """A note on a sheet, for a page to word in its own language."""

    line: int
    reason: NoteReason
    facts: dict[str, str]


class CheckedSheet(Message):
    formula: FormulaName
    cues: list[Fields]
    total: int
    moves: list[Fields]
    notes: list[str]
    findings: list[Finding]


class ScorebookQuery(Invited):
    move: int | None = Field(None, ge=1, le=MOST_MOVES)
    table: int | None = Field(None, ge=1, le=LAST_TABLE)


class HistoryQuery(InLexicon):
    player: PlayerId


class Saved(Message):
    game_id: GameId
    time: int
    mode: str
    number: int | None
    moves: int
    total: int
    tops: int


class Attempt(Message):
    game_id: GameId
    total: int
    tops: int
    percent: int


class Attempts(Message):
    number: int
    attempts: int
    first: Attempt | None
    best: Attempt
    rank: int | None
    of: int


class UnderWay(Message):
    number: int
    game_id: GameId


class History(Message):
    saved: list[Saved]
    numbered: list[Attempts]
    under_way: list[UnderWay]
    opened: int


DEAL: Final = Call("solver.deal", Packed, Packed)
"""A script, and its turns."""
LEXICONS: Final = Call("solver.lexicons", Empty, Lexicons)
DOWNLOAD: Final = Call("solver.download", InLexicon, Packed)
CHECK: Final = Call("solver.check", CheckQuery, Verdict)
ANAGRAMS: Final = Call("solver.anagrams", AnagramQuery, Words)
WORD_LIST: Final = Call("solver.list", ListQuery, Words)
NUMBERED: Final = Call("solver.numbered", NumberQuery, NumberedGame)
SOLVE: Final = Call("solver.solve", Problem, Solutions)
SHEET: Final = Call("solver.sheet", SheetQuery, CheckedSheet)
HISTORY: Final = Call("duplicate.history", HistoryQuery, History)
