"""Words, squares, racks and boards as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from ludolog.duplicate.board import SIZE, Board, square_name
from ludolog.duplicate.contracts.turns import COORD_PATTERN
from ludolog.duplicate.tiles import BLANK, BLANKS
from ludolog.sdk import Refusal

_LIGATURES: Final = str.maketrans({"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"})
_OTHER_BLANKS: Final = str.maketrans(dict.fromkeys("*[", BLANK))
_ACCENTS: Final = re.compile("[\u0300-\u036f]")
_BRACKETED: Final = re.compile(r"[(\[]([A-Za-z]+)[)\]]")


def bad_move(reason: str, message: str, **facts: str) -> Refusal:
    return Refusal("bad_move", message, reason=reason, **facts)


def unknown_word(words: list[str], lexicon: str) -> Refusal:
    cause = f"{', '.join(words)} {'is' if len(words) == 1 else 'are'} not in the lexicon {lexicon}."
    return bad_move("unknown_word", cause, words=" ".join(words), lexicon=lexicon)


def fold(text: str) -> str:
    """Without accents or ligatures, and in the same case."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_LIGATURES)))


def read_word(text: str) -> str:
    """In capitals, but for the blanks that it marks by brackets or by lower case.

    A capital initial, as in Jeu or Œil, is ordinary spelling and marks none.
    """
    word = fold(text).strip().removesuffix("*").rstrip()
    if _BRACKETED.search(word):
        word = _BRACKETED.sub(lambda blanks: blanks[1].lower(), word.upper())
    elif word.islower() or text.strip()[1:].islower():
        word = word.upper()
    if "?" in word:
        raise bad_move("blank_letter", "A blank needs a letter: write that letter in lower case.")
    if not re.fullmatch("[A-Za-z]{2,15}", word):
        raise bad_move("spelling", "A word has 2 to 15 letters, from A to Z.")
    return word


def write_word(word: str) -> str:
    """Brackets survive a program or a person who puts all in capitals."""
    return re.sub("[a-z]+", lambda blanks: f"({blanks[0].upper()})", word)


def read_coord(text: str) -> str:
    coord = re.sub(r"(?<![0-9])0+", "", "".join(text.upper().split()))
    if not re.fullmatch(COORD_PATTERN, coord):
        raise bad_move("square", "A square is H4 for a word across, or 4H for a word down.")
    return coord


def read_tiles(text: str, most: int) -> str:
    """Also as a draw is written, with `+` or `-`."""
    tiles = re.sub(r"[\s+-]", "", fold(text).upper()).translate(_OTHER_BLANKS)
    if not re.fullmatch("[A-Z?]+", tiles):
        raise bad_move("rack", "A rack has the letters A to Z, and ? for a blank.")
    if len(tiles) > most:
        raise bad_move("rack_size", f"A rack has {most} tiles at most.", most=str(most))
    if tiles.count(BLANK) > BLANKS:
        raise bad_move("not_in_bag", f"There are only {BLANKS} blanks.", tiles=BLANK)
    return tiles


def read_rack(text: str) -> str:
    return read_tiles(text, most=8)


def read_board(rows: Sequence[str]) -> Board:
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise bad_move("board", f"A board has {SIZE} rows of {SIZE} squares.")
    board = Board.of(rows)
    if strange := re.search("[^A-Za-z.]", board.cells):
        name = square_name(strange.start())
        raise bad_move("board", f"{name} is neither a letter nor a dot.", square=name)
    return board
