"""What one line of a sheet holds. Its parts are told by their shapes, whatever divides them."""

import re
from typing import Final, NamedTuple

from ludolog.duplicate.notation import read_coord, read_rack, read_word
from ludolog.duplicate.sheets.columns import Line
from ludolog.duplicate.sheets.sheet import as_cause, bad_line
from ludolog.sdk import Refusal

_NUMBER: Final = r"(?:(?:coup |move |#)?(?P<number>\d{1,3})(?:\.0 | ?[.):] ?|-? |$))?"
# A spreadsheet takes -ABC for a formula, and saves it behind = or ', or as an error.
_RACK: Final = r"""(?:[=']?(?P<rack>(?:[-+]\ ?)?
    (?:[A-Z?*\[]{1,12}(?:\ ?[-+]\ ?[A-Z?*\[]{0,12})? | (?:[A-Z?*\[+]\ ){1,8}[A-Z?*\[])
    ) | \#\w{1,8}[?!] | -{1,9})"""
_SQUARE: Final = r"[A-O][ -]?(?:1[0-5]|0?[1-9])|(?:1[0-5]|0?[1-9])[ -]?[A-O]"
_MOVE: Final = rf"""(?P<word>[A-Z?()\[\]]{{2,45}})\ ?\*?\ (?P<coord>{_SQUARE})
    (?:\ \+?(?P<score>\d{{1,4}})(?:\.0+|\*|pts?)?(?:\ .*)? | \ -+(?:\ .*)? | \ (?P<unread>.*))?"""
_PLAYED: Final = re.compile(f"{_NUMBER}(?x:(?:{_RACK}\\ )?{_MOVE})", re.IGNORECASE)
_DRAWN: Final = re.compile(f"{_NUMBER}(?x:{_RACK})?(?: [-0])*", re.IGNORECASE)
_NUMBERED: Final = re.compile(_NUMBER, re.IGNORECASE)


class Row(NamedTuple):
    line: int
    number: int | None
    rack: str = ""
    word: str = ""
    coord: str = ""
    score: int | None = None
    unread_score: str = ""

    def read(self) -> "Row":
        """In the notation of the game. Only a row that is known to be no title is worth that."""
        try:
            return self._replace(
                rack=self.rack and read_rack(self.rack),
                word=self.word and read_word(self.word),
            )
        except Refusal as fault:
            raise bad_line(
                self.line, fault.message, reason="sheet_cell", **as_cause(fault)
            ) from None


def is_square(text: str) -> bool:
    return bool(re.fullmatch(_SQUARE, text, re.IGNORECASE))


def number_of(line: Line) -> int | None:
    found = _NUMBERED.match(line.text)
    return int(found["number"]) if found and found["number"] else None


def row_of(line: Line) -> Row | None:
    number = number_of(line)
    if played := _PLAYED.fullmatch(line.text):
        rack, word, coord, score = played.group("rack", "word", "coord", "score")
        if not rack and _lacks_word(line.cells, word):
            return None
        coord = read_coord(coord.replace("-", ""))
        points, unread = int(score) if score else None, (played["unread"] or "")[:20]
        return Row(line.number, number, rack or "", word, coord, points, unread)
    if drawn := _DRAWN.fullmatch(line.text):
        rack = drawn["rack"] or ""
        if number is not None or not rack.istitle():
            return Row(line.number, number, rack)
    return None


def _lacks_word(cells: list[str], taken: str) -> bool:
    """Whether what was taken for a word is a rack, followed by an empty cell."""
    if taken not in cells[:-1]:
        return False
    at = cells.index(taken)
    return not cells[at + 1] and (at == 0 or bool(cells[at - 1]))
