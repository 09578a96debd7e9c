"""The board, its premium squares, and the names of the places where a word can start."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self

SIZE: Final = 15
ROWS: Final = "ABCDEFGHIJKLMNO"
EMPTY: Final = "."
CENTRE: Final = SIZE * SIZE // 2

# One quarter of the board: d and t double and triple a letter, D and T a word.
_QUARTER: Final = (
    "T..d...T",
    ".D...t..",
    "..D...d.",
    "d..D...d",
    "....D...",
    ".t...t..",
    "..d...d.",
    "T..d...D",
)
_PREMIUMS: Final = "".join(row + row[-2::-1] for row in _QUARTER + _QUARTER[-2::-1])
LETTER_FACTOR: Final = tuple({"d": 2, "t": 3}.get(mark, 1) for mark in _PREMIUMS)
WORD_FACTOR: Final = tuple({"D": 2, "T": 3}.get(mark, 1) for mark in _PREMIUMS)


class Start(NamedTuple):
    """A word's first square and direction. These sort as equal tops do: across first."""

    down: bool
    row: int
    column: int

    @classmethod
    def of(cls, coord: str) -> Self:
        """`H4` runs across from row H, column 4, and `4H` down."""
        down = coord[0].isdigit()
        row, column = (coord[-1], coord[:-1]) if down else (coord[0], coord[1:])
        return cls(down, ROWS.index(row), int(column) - 1)

    @property
    def coord(self) -> str:
        row, column = ROWS[self.row], self.column + 1
        return f"{column}{row}" if self.down else f"{row}{column}"

    @property
    def room(self) -> int:
        return SIZE - (self.row if self.down else self.column)

    def squares(self, length: int) -> range:
        first, step = self.row * SIZE + self.column, SIZE if self.down else 1
        return range(first, first + length * step, step)


def square_name(square: int) -> str:
    return Start(False, *divmod(square, SIZE)).coord


class Board(NamedTuple):
    cells: str = EMPTY * SIZE * SIZE
    """Row by row. A blank is its letter in lower case."""

    @classmethod
    def of(cls, rows: Sequence[str]) -> Self:
        return cls("".join(rows))

    @property
    def rows(self) -> list[str]:
        return [self.cells[first : first + SIZE] for first in range(0, SIZE * SIZE, SIZE)]

    @property
    def is_empty(self) -> bool:
        return not self.cells.strip(EMPTY)

    def laid_by(self, coord: str, word: str) -> dict[int, str]:
        """The letters of a word that are not on the board yet, by square."""
        squares = zip(Start.of(coord).squares(len(word)), word, strict=True)
        return {square: letter for square, letter in squares if self.cells[square] == EMPTY}

    def with_word(self, coord: str, word: str) -> Self:
        cells = list(self.cells)
        for square, letter in self.laid_by(coord, word).items():
            cells[square] = letter
        return type(self)("".join(cells))

    def neighbours(self, square: int, down: bool) -> tuple[str, str]:
        """The runs of tiles that end just before a square and begin just after it."""
        row, column = divmod(square, SIZE)
        line = self.cells[column::SIZE] if down else self.cells[row * SIZE : (row + 1) * SIZE]
        at = row if down else column
        return line[:at].rpartition(EMPTY)[2], line[at + 1 :].partition(EMPTY)[0]
