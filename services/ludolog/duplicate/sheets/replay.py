"""Playing a sheet's moves on a board, and so finding what it leaves unsaid.

That is the formula, which letters are blanks, and a rack that is missing. A blank that scores
the same in two places may tell only many moves later, so several readings go on side by side,
and the one that agrees with the most scores is kept.
"""

import copy
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final, NamedTuple

from ludolog.duplicate.board import Board, Start
from ludolog.duplicate.contracts.turns import FormulaName, Move
from ludolog.duplicate.position import Position
from ludolog.duplicate.sheets.sheet import Sheet, SheetMove, as_cause, bad_line
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import BLANK, BLANKS, FORMULAS, TileSet, spelt, tile_of
from ludolog.sdk import Refusal

_MOST_READINGS: Final = 12


class Step(NamedTuple):
    entry: SheetMove
    position: Position
    move: Move


class Reading(NamedTuple):
    formula: FormulaName
    stock: Stock
    steps: tuple[Step, ...] = ()
    wrong_scores: int = 0

    def after(self, entry: SheetMove, rack: str, move: Move) -> "Reading":
        stock = copy.copy(self.stock)
        stock.unplayed = stock.unplayed.copy()
        step = Step(entry, stock.position(rack), move)
        stock.play(rack, move, stock.staying(rack, move))
        wrong = entry.score not in (None, move.score)
        return Reading(self.formula, stock, (*self.steps, step), self.wrong_scores + wrong)


def placed_words(steps: Iterable[Step]) -> set[str]:
    """With those that they form across."""
    return {word for _, at, move in steps for word in at.words_formed(move.coord, move.word)}


def replay(sheet: Sheet, tiles: TileSet, formula: FormulaName | None) -> Reading:
    formula = formula or sheet.formula
    names = [formula] if formula else _likely_formulas(sheet)
    readings = [Reading(name, Stock(tiles, FORMULAS[name])) for name in names]
    for entry in sheet.entries:
        readings = _advance(readings, entry)
    return readings[0]


def _likely_formulas(sheet: Sheet) -> list[FormulaName]:
    """The likeliest first, for when the moves fit several."""
    racks = [entry.rack for entry in sheet.entries if entry.rack]
    has_eight = 2 * sum(len(rack) == 8 for rack in racks[:5]) > len(racks[:5])
    plain: list[FormulaName] = ["7sur8", "7et8"] if has_eight else ["normal"]
    joker: list[FormulaName] = ["joker-7sur8", "joker-7et8"] if has_eight else ["joker"]
    if re.search(r"7 ?(et|and|&) ?8", sheet.title, re.IGNORECASE):
        plain.reverse()
        joker.reverse()
    with_one_blank = [rack.count(BLANK) == 1 for rack in racks]
    is_half_joker = 2 * sum(with_one_blank) >= len(racks)
    if (sheet.joker_line and is_half_joker) or with_one_blank[:3] == [True] * 3:
        return joker + plain
    return plain + joker if sheet.joker_line or is_half_joker else plain


def _advance(readings: list[Reading], entry: SheetMove) -> list[Reading]:
    further: dict[tuple[FormulaName, Board], Reading] = {}
    faults = []
    for reading in readings:
        try:
            for rack, move in _ways(reading.stock, entry):
                after = reading.after(entry, rack, move)
                key = after.formula, after.stock.board
                if key not in further or after.wrong_scores < further[key].wrong_scores:
                    further[key] = after
        except Refusal as fault:
            faults.append(fault)
    if not further:
        raise faults[0]
    return sorted(further.values(), key=lambda reading: reading.wrong_scores)[:_MOST_READINGS]


def _ways(stock: Stock, entry: SheetMove) -> list[tuple[str, Move]]:
    """The racks and moves that an entry may stand for, those nearest to what it says first."""
    if entry.rack:
        try:
            stock.check_has(entry.rack)
        except Refusal as fault:
            cause = f"{entry.rack} cannot be drawn. {fault}"
            facts = as_cause(fault) | {"rack": entry.rack}
            raise bad_line(entry.rack_line, cause, reason="sheet_rack", **facts) from None
    try:
        ways = _as_marked(stock, entry, entry.word)
    except Refusal as fault:
        if ways := list(_with_other_blanks(stock, entry)):
            return ways
        cause = f"{entry.word} cannot be played at {entry.coord}. {fault}"
        facts = as_cause(fault) | {"played": entry.word, "coord": entry.coord}
        raise bad_line(entry.line, cause, reason="sheet_move", **facts) from None
    if entry.score is None or any(move.score == entry.score for _, move in ways):
        return ways
    return ways + [way for way in _with_other_blanks(stock, entry) if way[1].score == entry.score]


def _as_marked(stock: Stock, entry: SheetMove, word: str) -> list[tuple[str, Move]]:
    rack = entry.rack or _least_rack(stock, entry.coord, word)
    return [(rack, move) for move in stock.position(rack).readings(word, entry.coord)]


def _with_other_blanks(stock: Stock, entry: SheetMove) -> Iterator[tuple[str, Move]]:
    """A word that marks no blank may still use one, even for a letter that the rack has."""
    if not entry.word.isupper():
        return
    word = entry.word
    for blanks in range((entry.rack.count(BLANK) if entry.rack else BLANKS) + 1):
        for marked in itertools.combinations(range(len(word)), blanks):
            letters = (each.lower() if at in marked else each for at, each in enumerate(word))
            with suppress(Refusal):
                yield from _as_marked(stock, entry, "".join(letters))


def _least_rack(stock: Stock, coord: str, word: str) -> str:
    """The tiles that a move lays, which are all that is known of a missing rack."""
    laid = stock.board.laid_by(coord, word[: Start.of(coord).room])
    tiles = Counter(map(tile_of, laid.values()))
    stock.check_has(spelt(tiles))
    return spelt(tiles)
