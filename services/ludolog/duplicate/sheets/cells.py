"""A table that was copied from a web page or a PDF, and came out with a cell on each line."""

import re
from typing import Final

from ludolog.duplicate.sheets.columns import Line
from ludolog.duplicate.sheets.rows import is_square, number_of, row_of

# Each line gets a letter for its shape, so that a row is a pattern of letters.
_NUMBER: Final = "n"
_FIGURE: Final = "f"
"""A score, a running total or the like."""
_TILES: Final = "t"
"""A rack, or a word that has the same shape."""
_NUMBERED_RACK: Final = "d"
_SQUARE: Final = "s"
_MOVE: Final = "m"
_OTHER: Final = "x"
_ROW: Final = re.compile(
    r"""(?:nt?|[td])? (?P<word>[txd]) s f*  # a move
    | (?:nt|d) [txs]{1,2} f+                # a move that is spoilt, to be refused as one line
    | nt                                    # the first rack of a shifted sheet""",
    re.VERBOSE,
)


def rejoined(lines: list[Line]) -> list[Line]:
    """With each row as one line, which has the number of its word's line."""
    shapes = [_shape(line) for line in lines]
    if shapes.count(_SQUARE) <= shapes.count(_MOVE):
        return lines
    _mark_numbers(lines, shapes)
    last_square = "".join(shapes).rindex(_SQUARE)
    rows, done = [], 0
    for row in _ROW.finditer("".join(shapes)):
        # After the last score, a figure on its own is the total.
        end = min(row.end(), last_square + 2) if row.start() <= last_square else row.end()
        cells = [cell for line in lines[row.start() : end] for cell in line.cells]
        number = lines[row.start("word") if row["word"] else row.start()].number
        rows += [*lines[done : row.start()], Line(number, cells)]
        done = end
    return rows + lines[done:]


def _shape(line: Line) -> str:
    if re.fullmatch(r"[-+]?\d[\d .]*(?:pts?|\*)?", line.text):
        return _FIGURE
    if is_square(line.text):
        return _SQUARE
    if (row := row_of(line)) is None:
        return _OTHER
    if row.word:
        return _OTHER if row.number is None and row.score is None else _MOVE
    return _TILES if row.number is None else _NUMBERED_RACK


def _mark_numbers(lines: list[Line], shapes: list[str]) -> None:
    """Tell the moves' numbers from the other figures."""
    has_scores = "".join(shapes).rpartition(_SQUARE)[2].startswith(_FIGURE)
    last = 0
    for at, (line, shape) in enumerate(zip(lines, shapes, strict=True)):
        is_score = has_scores and shapes[at - 1 : at] == [_SQUARE]
        if shape != _FIGURE or is_score or (number := number_of(line)) is None:
            continue
        after = "".join(shapes[at + 1 : at + 4])
        is_next = number == last + 1 and after.startswith((_TILES, _OTHER + _SQUARE))
        if is_next or (last and re.fullmatch("t[tx]s", after)):
            shapes[at], last = _NUMBER, number
