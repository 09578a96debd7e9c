"""A sheet's moves, found among its titles and totals and paired with their racks."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from ludolog.duplicate.contracts.turns import COORD_PATTERN, MOST_MOVES
from ludolog.duplicate.eliot.document import is_saved_game
from ludolog.duplicate.eliot.reading import read_saved_game
from ludolog.duplicate.notation import read_rack
from ludolog.duplicate.sheets.cells import rejoined
from ludolog.duplicate.sheets.columns import Line, lines_of
from ludolog.duplicate.sheets.notes import Note, note
from ludolog.duplicate.sheets.rows import Row, number_of, row_of
from ludolog.duplicate.sheets.sheet import Sheet, SheetMove, Total, bad_line
from ludolog.duplicate.sheets.text import sheet_text
from ludolog.duplicate.stock import is_balanced
from ludolog.sdk import Refusal

MOST_LINES: Final = 500
_SHAPE: Final = "A move has its number, rack, word, square and score, as in 1 EJORUXZ JOUER H4 40."
_TOTAL: Final = re.compile(r"\W*(?:\w+\W+){0,2}?(?:totale?|totaux|cumul)\b|[\d .]+$", re.IGNORECASE)
_TOTAL_AS_A_WORD: Final = re.compile(r"\d+\.? [-+?A-Z]{7,9} (?:TOTAL|TOTAUX|CUMUL)\S* .*")
_FIGURE: Final = re.compile(r"(?<![\d.])(?:[12][ .](?=\d{3}\b))?\d{1,4}(?!\d)")
_SQUARE_AND_SCORE: Final = re.compile(rf"\b{COORD_PATTERN} \d{{1,3}}$")
_WORD_AND_SCORE: Final = re.compile(rf"^\S*[A-Z]{{2}}.* \d{{1,3}}$|{_SQUARE_AND_SCORE.pattern}")


def read_sheet(data: bytes) -> Sheet:
    if is_saved_game(data):
        return read_saved_game(data).sheet
    lines = list(itertools.islice(lines_of(sheet_text(data)), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        cause = f"A game sheet has {MOST_LINES} lines of text at most."
        raise Refusal("too_large", cause, reason="long_sheet", most=MOST_LINES)
    lines = rejoined(lines)
    rows = _game(list(filter(None, map(row_of, lines))))
    taken = {row.line for row in rows}
    others = [line for line in lines if line.number not in taken]
    notes = [*_passed_over(others, rows), *_misnumbered(rows)]
    if not rows:
        cause = f"This is no game sheet: no line holds a move. {_SHAPE}"
        raise Refusal("bad_file", cause, reason="sheet_without_moves")
    entries = list(_entries(rows, notes))
    if len(entries) > MOST_MOVES:
        cause = f"A game has {MOST_MOVES} moves at most."
        raise bad_line(entries[MOST_MOVES].line, cause, reason="sheet_moves", most=MOST_MOVES)
    title = [line for line in others if line.number < rows[0].line]
    joker_line = next((line.number for line in title if "joker" in line.text.lower()), None)
    words = " ".join(line.text for line in title)
    return Sheet(words, joker_line, entries, _total(others, rows), notes)


def _game(rows: list[Row]) -> list[Row]:
    """From the first rack to the last move. Around them, prose may look like either."""
    moves = [row for row in rows if row.word]
    if any(row.score for row in moves):
        moves = [row for row in moves if row.number or row.score or row.word.isupper()]
    if any(row.number for row in moves):
        moves = list(itertools.dropwhile(lambda row: not row.number and row.coord[0] != "H", moves))
    if not moves:
        return []
    first, last = rows.index(moves[0]), rows.index(moves[-1])
    game = [row for row in rows[first : last + 1] if not row.word or row in moves]
    openers = [row for row in rows[:first] if not row.word]
    if openers and _is_shifted([openers[-1], *game]):
        game.insert(0, openers[-1])
    elif _is_shifted([opener := Row(game[0].line, None), *game]):
        game.insert(0, opener)
    return [row.read() for row in game]


def _is_shifted(rows: list[Row]) -> bool:
    """Whether the words have more letters of the rack above them than of the one beside them."""

    def shared(rack: Row, move: Row) -> int:
        return (Counter(rack.rack.upper()) & Counter(move.word.upper())).total()

    return sum(shared(above, row) - shared(row, row) for above, row in itertools.pairwise(rows)) > 0


def _entries(rows: list[Row], notes: list[Note]) -> Iterator[SheetMove]:
    shifted = not rows[0].word
    for drawn, played in itertools.pairwise(rows) if shifted else zip(rows, rows, strict=True):
        if played.word:
            line, _, _, word, coord, score, unread_score = played
            yield SheetMove(line, word, coord, score, drawn.rack or None, drawn.line, unread_score)
        elif drawn.rack:
            notes.append(note(drawn.line, "unanswered_rack", rack=drawn.rack))
    if shifted and _could_be_played(rows[-1].rack):
        notes.append(note(rows[-1].line, "unanswered_rack", rack=rows[-1].rack))


def _could_be_played(rack: str) -> bool:
    """A finished game may end with the tiles that were left over, all vowels or all consonants."""
    return is_balanced(Counter(rack), 1)


def _passed_over(others: list[Line], rows: list[Row]) -> Iterator[Note]:
    """No line is left out in silence if it may be a move."""
    numbers = {row.number for row in rows}
    for line in others:
        if row := row_of(line):
            yield from _left_out(row, rows)
        elif _TOTAL.match(line.text) and not _TOTAL_AS_A_WORD.fullmatch(line.text):
            continue
        elif _is_spoilt_move(line, rows, numbers):
            cause = f"Cannot read {line.text[:60]!r} as a move. {_SHAPE}"
            raise bad_line(line.number, cause, reason="sheet_line", text=line.text[:60])
        elif rows and rows[0].line < line.number < rows[-1].line:
            yield note(line.number, "passed_over")


def _left_out(row: Row, rows: list[Row]) -> Iterator[Note]:
    """Of a line that has the shape of a row, and was taken for prose."""
    if not rows:
        return
    is_inside, is_after = rows[0].line < row.line < rows[-1].line, row.line > rows[-1].line
    if row.word and (is_inside or (row.rack and (is_after or row.score))):
        yield note(row.line, "passed_over")
    elif is_after and row.rack and row.number and row.number - 1 == rows[-1].number:
        with suppress(Refusal):
            if not _could_be_played(read_rack(row.rack)):
                return
        yield note(row.line, "unanswered_rack", rack=row.rack)


def _is_spoilt_move(line: Line, rows: list[Row], numbers: set[int | None]) -> bool:
    number = number_of(line)
    if not rows:
        is_first = number == 1 and len(line.text.split()) >= 4
        return is_first or bool(_SQUARE_AND_SCORE.search(line.text))
    if number is not None:
        neighbour = number + 1 if line.number < rows[0].line else number - 1
        return number not in numbers and neighbour in numbers
    awaits_move = not rows[0].word and rows[-1].rack and line.number == rows[-1].line + 1
    shape = _WORD_AND_SCORE if awaits_move else _SQUARE_AND_SCORE
    return (line.number > rows[0].line or rows[0].number == 2) and bool(shape.search(line.text))


def _misnumbered(rows: list[Row]) -> Iterator[Note]:
    numbered = [(row.line, row.number) for row in rows if row.number is not None]
    for (_, before), (line, number) in itertools.pairwise(numbered):
        if number == 1 < before:
            cause = "A second game starts here. Give each game a file of its own."
            raise bad_line(line, cause, reason="second_game")
        if number not in (before, before + 1):
            yield note(line, "misnumbered", number=number, before=before)


def _total(others: list[Line], rows: list[Row]) -> Total | None:
    for line in reversed(others):
        is_footer = line.number > rows[-1].line
        if _TOTAL.match(line.text) and (is_footer or line.text.lower().startswith("total")):
            figures = [int(re.sub(r"\D", "", each)) for each in _FIGURE.findall(line.text)]
            if figures and max(figures) > len(rows) + 1:
                return Total(line.number, max(figures))
    return None
