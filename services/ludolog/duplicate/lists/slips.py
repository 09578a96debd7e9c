"""A table of slips: what each line says, before any board is looked at."""

import re
from collections.abc import Container, Mapping
from typing import Final, NamedTuple

from ludolog.duplicate.contracts.roster import LONGEST_NAME
from ludolog.duplicate.contracts.slips import LAST_TABLE, PenaltyReason, WarningReason, ZeroReason
from ludolog.duplicate.lists import sanctions
from ludolog.duplicate.lists.cells import is_error, is_nothing, table_number, whole_number
from ludolog.duplicate.lists.headings import NAME_COLUMNS, PEOPLE
from ludolog.duplicate.lists.slip_notes import SlipNotes
from ludolog.duplicate.lists.table import Form, Row, Table, read_table
from ludolog.duplicate.notation import fold, read_word
from ludolog.sdk import Refusal

LARGEST_SLIPS: Final = 4 << 20
MOST_SLIP_LINES: Final = 50_000
HIGHEST_CLAIM: Final = 9999

_MOVE: Final = "(?:coup|move|turn|tour|round)s?"
_SCORE: Final = "(?:scores?|points?|pts?)"
_CLAIMED: Final = "(?:claim(?:ed)?|announced|declared|written|(?:annonce|declare|revendique)e?s?)"
_SQUARE: Final = "(?:refs?|references?|squares?|cases?|pos|positions?|coord[a-z]*)"
_NOT_THE_SLIPS: Final = r"(?!.*\b(?:top|total|cumul\w*|retenu|best|running|negati\w+)\b)"
_HEADINGS: Final = {
    **PEOPLE,
    "move": (rf"(?:no ?)?{_MOVE}(?: ?no)?", rf"{_MOVE} (?:id|index)", "no"),
    "word": (r"(?:mot|word)s?", rf"{_NOT_THE_SLIPS}.*\b(?:mot|word)\b.*|solution|play|answer"),
    "square": (
        _SQUARE,
        rf"{_NOT_THE_SLIPS}.*\b{_SQUARE}\b.*|place(?:ment)?|emplacement|location|cell|start",
    ),
    "claimed": (
        rf"(?:{_SCORE} ?)?{_CLAIMED}(?: ?{_SCORE})?",
        _SCORE,
        rf"{_NOT_THE_SLIPS}.*\b{_SCORE}\b.*",
    ),
    "warning": (r"warn(?:ings?|ed)?|avertissements?|avert|avt|av",),
    "penalty": (r"penalt(?:y|ies)|penalites?|pen",),
    "zero": (r"zeros?",),
    "correction": (r"corrections?|corrected|corrige|replaces|remplace",),
}
_WANTED: Final = {
    "player": "Player or Joueur",
    "move": "Move or Coup",
    "word": "Word or Mot",
    "square": "Square or Réf",
}
_NO_WORD: Final = re.compile(r"[-_./ ]*|n/a|\(pass?e?\)", re.IGNORECASE)
_SQUARE_SHAPE: Final = re.compile(r"([A-Z])[ ,.:/-]*0*(\d\d?)|0*(\d\d?)[ ,.:/-]*([A-Z])")
_FIGURES: Final = re.compile(r"[-+]?\d[\d.,:/ -]*(?:E[-+]?\d+|[AP]M)?")


class Written(NamedTuple):
    """What one slip says. With no word and no claim, it is a pass."""

    word: str | None
    coord: str | None
    """It has the shape of a square, but may be off the board."""
    claimed: int | None
    zero: ZeroReason | None
    warning: WarningReason | None
    penalty: PenaltyReason | None

    def __str__(self) -> str:
        marks = [mark for mark in ("zero", "warning", "penalty") if getattr(self, mark)]
        said = [str(each) for each in self[:3] if each is not None] or ["a pass"]
        return " ".join(said + [f"({mark})" for mark in marks])


class SlipLine(NamedTuple):
    line: int
    name: str
    """Empty if the slip has only its table's number."""
    table: int | None
    move: int
    written: Written
    is_correction: bool


def read_slips(data: bytes, penalty: int, notes: SlipNotes) -> list[SlipLine]:
    """`penalty` is what one costs, which its column may give in place of a tick."""
    table = read_table(data, Form(_HEADINGS, _is_header, LARGEST_SLIPS, MOST_SLIP_LINES))
    if not _check_header(table, notes):
        return []
    for row in table.above:
        is_slip = _move_number(row) and row.name and _SQUARE_SHAPE.fullmatch(row("square").upper())
        notes.add(row.line, "above_header" if is_slip else "title")
    slips = []
    for row in table.rows:
        if _is_no_slip(row):
            notes.add(row.line, "not_a_slip")
        elif slip := _Reading(row, notes).slip(penalty):
            slips.append(slip)
    if table.header and not (slips or notes.faults):
        notes.add(table.header.number, "no_slips")
    return slips


def _is_header(kinds: Container[str]) -> bool:
    return sum(kind in kinds for kind in _HEADINGS) >= 3


def _check_header(table: Table, notes: SlipNotes) -> bool:
    if table.header is None:
        notes.add(1, "no_header")
        return False
    (line, headings), kinds = table.header, set(table.columns)
    if kinds & {*NAME_COLUMNS, "table"}:
        kinds.add("player")
    if "claimed" in kinds and not kinds & {"word", "square"}:
        kinds |= {"word", "square"}  # Scores alone will do.
    for kind in (missing := [kind for kind in _WANTED if kind not in kinds]):
        notes.add(line, "no_column", kind=kind, headings=_WANTED[kind])
    read = table.columns.values()
    if unread := [each[:30] for at, each in enumerate(headings) if each and at not in read]:
        notes.add(line, "unread_columns", headings=", ".join(unread[:20]))
    return not missing


def _is_no_slip(row: Row) -> bool:
    """A total, a remark, or a heading such as `Coup 3`. TOTAL is also a word, which has a move."""
    if _SQUARE_SHAPE.fullmatch(row("square").upper()):
        return False
    move, who = _move_number(row), row.name or row("table")
    if row.is_aside:
        return not (move and row("word") and who)
    if move is None and any("total" in cell.lower() for cell in row.cells.values()):
        return True
    return not row("word") and sum(map(bool, (who, row("move"), row("claimed")))) < 2


def _move_number(row: Row) -> int | None:
    return whole_number(row("move"), "coup|move|turn|tour|er|eme|e|st|nd|rd|th")


class _Reading:
    """Of one row, whose every fault is told."""

    def __init__(self, row: Row, notes: SlipNotes) -> None:
        self._row, self._notes, self._is_sound = row, notes, True

    def slip(self, penalty: int) -> SlipLine | None:
        row = self._row
        for kind in (kind for kind, cell in row.cells.items() if is_error(cell)):
            self._fault("error_cell", kind)
            return None
        name, table, move = row.name, table_number(row("table")), _move_number(row)
        if len(name) > LONGEST_NAME:
            self._fault("long_name", "name", value=name[:20], most=LONGEST_NAME)
        if not (name or table):
            reason = "no_player" if is_nothing(row("table")) else "bad_table"
            self._fault(reason, "table", most=LAST_TABLE)
        if move is None:
            self._fault("bad_number", "move")
        zero = self._mark("zero", sanctions.ZEROS)
        word, coord = (None, None) if zero else self._play()
        warning = self._mark("warning", sanctions.WARNINGS)
        written = Written(word, coord, self._claim(), zero, warning, self._penalty(penalty))
        is_correction = bool(self._mark("correction", sanctions.CORRECTIONS))
        slip = SlipLine(row.line, name, table, move or 0, written, is_correction)
        return slip if self._is_sound else None

    def _play(self) -> tuple[str | None, str | None]:
        if _NO_WORD.fullmatch(self._row("word")):
            return None, None
        try:
            return read_word(self._row("word").rstrip(".")), self._square()
        except Refusal as fault:
            self._fault("bad_word", "word", cause=fault.message)
            return None, None

    def _square(self) -> str | None:
        if is_nothing(cell := fold(self._row("square")).upper().rstrip(".")):
            return None
        if found := _SQUARE_SHAPE.fullmatch(cell):
            return "".join(found.groups(""))
        self._fault("mangled_square" if _FIGURES.fullmatch(cell) else "bad_square", "square")
        return None

    def _claim(self) -> int | None:
        if is_nothing(cell := self._row("claimed")):
            return None
        if (claimed := whole_number(cell, "points?|pts?")) is None or claimed > HIGHEST_CLAIM:
            self._fault("bad_claim", "claimed", most=HIGHEST_CLAIM)
        return claimed

    def _penalty(self, due: int) -> PenaltyReason | None:
        points = whole_number(self._row("penalty").removeprefix("-"), "points?|pts?")
        if points is None or points <= 1:
            return self._mark("penalty", sanctions.PENALTIES)
        if points != due:
            self._fault("other_penalty", "penalty", value=points, due=due)
        return "conduct"

    def _mark(self, kind: str, reasons: Mapping[sanctions.Reason, str]) -> sanctions.Reason | None:
        try:
            return sanctions.ticked(self._row(kind), reasons)
        except ValueError:
            self._fault("bad_mark", kind, kind=kind, choices=", ".join(["x", *reasons]))
            return None

    def _fault(self, reason: str, kind: str, /, **facts: object) -> None:
        self._notes.add(self._row.line, reason, **({"value": self._row(kind)[:30]} | facts))
        self._is_sound = False
