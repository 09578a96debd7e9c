"""A sheet held against the rules, a lexicon and the tops. Its words are trusted."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from ludolog.duplicate.contracts.turns import Cue, FormulaName
from ludolog.duplicate.sheets.notes import Note, note
from ludolog.duplicate.sheets.replay import Step, replay
from ludolog.duplicate.sheets.sheet import Sheet
from ludolog.duplicate.tiles import FORMULAS, TILES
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
    findings: list[Note]

    @property
    def notes(self) -> list[str]:
        return list(map(str, self.findings))


def check_sheet(
    sheet: Sheet, solver: "Solver", lexicon: Lexicon, formula: FormulaName | None = None
) -> Checked:
    is_chosen = formula is not None
    formula, _, steps, _ = replay(sheet, TILES[lexicon.id.language], formula)
    solver = solver.with_words(
        word for _, position, move in steps for word in position.words_formed(move.coord, move.word)
    )
    moves, notes = [], list(sheet.notes)
    if sheet.joker_line and not (is_chosen or FORMULAS[formula].joker):
        notes.append(note(sheet.joker_line, "not_joker"))
    for step in steps:
        entry, position, move = step
        top = solver.best(position).tops[0]
        moves.append(
            CheckedMove(entry.line, position.rack, move.word, move.coord, move.score, top.score)
        )
        notes += remarks(step, lexicon)
        if top.score > move.score:
            better = {"top": top.score, "top_word": top.word, "top_coord": top.coord}
            notes.append(note(entry.line, "missed_top", word=move.word, score=move.score, **better))
    total = sum(move.score for move in moves)
    if sheet.total and sheet.total.points != total:
        notes.append(note(sheet.total.line, "wrong_total", total=total, written=sheet.total.points))
    cues = [Cue(move.rack, move.coord, move.word) for move in moves]
    return Checked(formula, cues, total, moves, sorted(notes, key=lambda each: each.line))


def remarks(step: Step, lexicon: Lexicon) -> Iterator[Note]:
    """Those that need no solver."""
    entry, position, move = step
    if not entry.rack:
        yield note(entry.rack_line, "missing_rack", rack=position.rack)
    for word in position.unknown_words(move, lexicon):
        yield note(entry.line, "unknown_word", word=word, lexicon=lexicon.id.name)
    played = {"word": move.word, "score": move.score}
    if entry.score not in (None, move.score):
        yield note(entry.line, "wrong_score", **played, written=entry.score)
    if entry.unread_score:
        yield note(entry.line, "unread_score", **played, written=entry.unread_score)
