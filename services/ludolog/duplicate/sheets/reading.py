"""A sheet's moves, found among its titles and totals and paired with their racks."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from ludolog.contracts.duplicate.calls import LARGEST_SHEET
from ludolog.contracts.duplicate.turns import COORD_PATTERN, MOST_MOVES
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.sheets.columns import Line, lines_of
from ludolog.duplicate.sheets.foreign import check_is_not_foreign
from ludolog.duplicate.sheets.rows import Row, number_of, row_of
from ludolog.duplicate.sheets.sheet import Entry, Note, Sheet, Total, bad_line
from ludolog.duplicate.words.text import text_of

MOST_LINES: Final = 500
_SHAPE: Final = "A move has its number, rack, word, square and score, as in 1 EJORUXZ JOUER H4 40."
_TOTAL: Final = re.compile(r"\W*(?:\w+\W+){0,2}?(?:totale?|totaux|cumul)\b|[\d .]+$", re.IGNORECASE)
_FIGURE: Final = re.compile(r"(?<![\d.])(?:[12][ .](?=\d{3}\b))?\d{1,4}(?!\d)")
_SQUARE_AND_SCORE: Final = re.compile(rf"\b{COORD_PATTERN} \d{{1,3}}$")
_WORD_AND_SCORE: Final = re.compile(rf"^\S*[A-Z]{{2}}.* \d{{1,3}}$|{_SQUARE_AND_SCORE.pattern}")


def read_sheet(data: bytes) -> Sheet:
    text = text_of(data[:LARGEST_SHEET])
    check_is_not_foreign(data[:LARGEST_SHEET], text)
    if len(data) > LARGEST_SHEET:
        raise Refusal("too_large", f"A game sheet has {LARGEST_SHEET >> 10} KiB at most.")
    lines = list(itertools.islice(lines_of(text), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise Refusal("too_large", f"A game sheet has {MOST_LINES} lines of text at most.")
    rows = _game(list(filter(None, map(row_of, lines))))
    taken = {row.line for row in rows}
    others = [line for line in lines if line.number not in taken]
    notes = [*_passed_over(others, rows), *_misnumbered(rows)]
    if not rows:
        raise Refusal("bad_file", f"This is no game sheet: no line holds a move. {_SHAPE}")
    entries = list(_entries(rows, notes))
    if len(entries) > MOST_MOVES:
        raise bad_line(entries[MOST_MOVES].line, f"A game has {MOST_MOVES} moves at most.")
    title = " ".join(line.text for line in others if line.number < rows[0].line)
    return Sheet(title, entries, _total(others, rows), notes)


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


def _entries(rows: list[Row], notes: list[Note]) -> Iterator[Entry]:
    shifted = not rows[0].word
    for drawn, played in itertools.pairwise(rows) if shifted else zip(rows, rows, strict=True):
        if played.word:
            rack = drawn.rack or None
            yield Entry(played.line, played.word, played.coord, played.score, rack, drawn.line)
        elif drawn.rack:
            notes.append(Note(drawn.line, f"No move answers the rack {drawn.rack}."))


def _passed_over(others: list[Line], rows: list[Row]) -> Iterator[Note]:
    """No line is left out in silence if it may be a move."""
    numbers = {row.number for row in rows}
    for line in others:
        if _TOTAL.match(line.text) or row_of(line):
            continue
        if _is_spoilt_move(line, rows, numbers):
            raise bad_line(line.number, f"Cannot read {line.text[:60]!r} as a move. {_SHAPE}")
        if rows and rows[0].line < line.number < rows[-1].line:
            yield Note(line.number, "This is no move, and was passed over.")


def _is_spoilt_move(line: Line, rows: list[Row], numbers: set[int | None]) -> bool:
    number = number_of(line)
    if not rows:
        return number == 1 and len(line.text.split()) >= 4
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
            raise bad_line(line, "A second game starts here. Give each game a file of its own.")
        if number > before + 1:
            yield Note(line, f"Move {number} follows move {before}.")


def _total(others: list[Line], rows: list[Row]) -> Total | None:
    for line in reversed(others):
        is_footer = line.number > rows[-1].line
        if _TOTAL.match(line.text) and (is_footer or line.text.lower().startswith("total")):
            figures = [int(re.sub(r"\D", "", each)) for each in _FIGURE.findall(line.text)]
            if figures and max(figures) > len(rows) + 1:
                return Total(line.number, max(figures))
    return None
