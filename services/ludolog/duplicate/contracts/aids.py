"""Telling the game's service what a player has asked the solver, since that may be an aid."""

from typing import Final

from ludolog.contracts.message import Call, Empty, Message
from ludolog.duplicate.contracts.calls import AnagramPage, InLexicon, SheetOptions, Spelling
from ludolog.sdk import PlayerId


class Caution(Message):
    keep_ranking: bool = False
    """Refuse the question, rather than count it as an aid in a game under way."""


class CautiousSpelling(Spelling, Caution):
    pass


class CautiousAnagrams(AnagramPage, Caution):
    pass


class CautiousSheet(SheetOptions, Caution):
    pass


class Puzzle(InLexicon):
    """A numbered game."""

    number: int


class Consultation(Caution):
    """It is about one of these things."""

    player: PlayerId
    tiles: str | None = None
    """As typed, to be solved or anagrammed."""
    word: str | None = None
    racks: list[str] | None = None
    """Those of a sheet."""
    puzzle: Puzzle | None = None


CONSULT: Final = Call("duplicate.consult", Consultation, Empty)
"""Once it is answered, the aid is in the log of every game that it bears on."""
