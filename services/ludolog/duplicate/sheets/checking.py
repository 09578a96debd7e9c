"""A sheet held against the rules, a lexicon and the tops. Its words are trusted."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from ludolog.contracts.duplicate.turns import Cue, FormulaName, Move
from ludolog.duplicate.sheets.replay import Step, replay
from ludolog.duplicate.sheets.sheet import Note, Sheet
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.lexicon import Lexicon

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver


class CheckedMove(Struct, frozen=True):
    line: int
    rack: str
    word: str
    coord: str
    score: int
    top: int


class Checked(NamedTuple):
    formula: FormulaName
    cues: list[Cue]
    total: int
    moves: list[CheckedMove]
    notes: list[str]


def check_sheet(
    sheet: Sheet, solver: "Solver", lexicon: Lexicon, formula: FormulaName | None = None
) -> Checked:
    formula, _, steps, _ = replay(sheet, TILES[lexicon.id.language], formula)
    solver = solver.with_words(
        word for _, position, move in steps for word in position.words_formed(move.coord, move.word)
    )
    moves, notes = [], list(sheet.notes)
    for step in steps:
        entry, position, move = step
        top = solver.best(position).tops[0]
        moves.append(
            CheckedMove(entry.line, position.rack, move.word, move.coord, move.score, top.score)
        )
        notes += _remarks(step, top, lexicon)
    total = sum(move.score for move in moves)
    if sheet.total and sheet.total.points != total:
        notes.append(Note(sheet.total.line, f"The total is {total}, not {sheet.total.points}."))
    cues = [Cue(move.rack, move.coord, move.word) for move in moves]
    notes.sort(key=lambda note: note.line)
    return Checked(formula, cues, total, moves, list(map(str, notes)))


def _remarks(step: Step, top: Move, lexicon: Lexicon) -> Iterator[Note]:
    entry, position, move = step
    if not entry.rack:
        cause = f"The rack is missing, so it is taken to be the tiles played, {position.rack}."
        yield Note(entry.rack_line, cause)
    for word in position.unknown_words(move, lexicon):
        yield Note(entry.line, f"{word} is not in the lexicon {lexicon.id.name}.")
    if entry.score not in (None, move.score):
        yield Note(entry.line, f"{move.word} scores {move.score}, not {entry.score}.")
    if top.score > move.score:
        better = f"the top is {top.word} at {top.coord}, for {top.score}"
        yield Note(entry.line, f"{move.word} scores {move.score}, and {better}.")
