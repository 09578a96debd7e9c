"""The course of a game, which no player can change: its racks and its tops."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ludolog.sdk.wire import matching

Language = Literal["fr", "en"]
FormulaName = Literal["normal", "7sur8", "7et8", "joker", "joker-7sur8", "joker-7et8"]

MOST_MOVES: Final = 100
COORD_PATTERN: Final = "(?:[A-O](?:1[0-5]|[1-9])|(?:1[0-5]|[1-9])[A-O])"
LEXICON_PATTERN: Final = "[a-z0-9][a-z0-9_-]{0,23}"

MoveNumber = Annotated[int, Meta(ge=1, le=MOST_MOVES)]
Coord = Annotated[str, matching(COORD_PATTERN)]
Word = Annotated[str, matching("[A-Za-z]{2,15}")]
Rack = Annotated[str, matching("[A-Z?]{1,8}")]


class LexiconId(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, matching(LEXICON_PATTERN)]
    hash: Annotated[str, matching("[0-9a-f]{64}")]
    language: Language


class Move(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    coord: Coord
    word: Word
    """The whole main word, with every blank in it in lower case."""
    score: int


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """What a sheet or a host lays down for one move. What it leaves out is drawn, or solved."""

    rack: Rack | None = None
    coord: Coord | None = None
    word: Word | None = None


class Turn(Struct, frozen=True, forbid_unknown_fields=True):
    draw: Annotated[str, matching("[A-Z?+-]{1,9}")]
    """As a sheet has it: `RU+ZXTEU` is kept plus new, and `-BNISRAA` a redraw."""
    rack: Rack
    top: int
    placed: Move
    """The top that goes on the board, or else the move that a sheet recorded."""
    stays: Word
    """That word as it stays on the board: in a joker game, letters replace blanks."""
    isotops: int
    """How many moves score the top; `tops` may list fewer."""
    tops: list[Move]
    subtops: list[Move]


class Script(Struct, frozen=True):
    """All that the next turns of a game depend on."""

    lexicon: LexiconId
    formula: FormulaName
    seed: bytes
    played: list[Cue]
    cues: list[Cue]
    """One for each turn that is wanted. Fewer come if the game ends first."""
    allowed: list[str]
    """Words that are valid in this game, whatever the lexicon says."""
