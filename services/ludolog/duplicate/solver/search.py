"""The moves of a position, and the words of some tiles."""

import copy
import operator
import re
import string
from collections.abc import Iterable
from typing import Final, NamedTuple, Self

import numpy as np

from ludolog.compiled.arrays import Int64s
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.notation import bad_move
from ludolog.duplicate.position import Position
from ludolog.duplicate.solver.cache import graph_of
from ludolog.duplicate.solver.kernels.finding import EVERY_MOVE, find_moves
from ludolog.duplicate.solver.kernels.racks import MOST_TILES
from ludolog.duplicate.solver.kernels.spelling import spell_words
from ludolog.duplicate.solver.packed import in_order, leading, scores, unpack
from ludolog.duplicate.tiles import BLANK, BLANKS, Formula
from ludolog.duplicate.words.lexicon import Lexicon

_CELLS: Final = re.compile(f"[A-Za-z.]{{{SIZE * SIZE}}}")
_TILES: Final = re.compile("[A-Z?]*")
_BY_LETTER: Final = operator.itemgetter(*string.ascii_uppercase)
_BONUSES: Final = bytes(map(Formula.bonus, range(MOST_TILES + 1)))


class Solution(NamedTuple):
    top: int
    tops: list[Move]
    subtops: list[Move]


class Solver:
    """Moves come in the order of `Position.precedence`. Threads may share a solver."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._added: frozenset[str] = frozenset()
        self._graph = graph_of(lexicon)

    def with_words(self, words: Iterable[str]) -> Self:
        """A solver that also knows these few words."""
        new = {word for word in map(str.upper, words) if word not in self._lexicon} - self._added
        if not new:
            return self
        wider = copy.copy(self)
        wider._added, wider._graph = self._added | new, self._graph.with_words(_text(new))
        return wider

    def best(self, position: Position, subtops: int = 0) -> Solution:
        """Every move that scores the top, and so many of the next best."""
        subtops = max(0, subtops)
        found = in_order(self._find(position, subtops))
        if not len(found):
            return Solution(0, [], [])
        scored = scores(found)
        tops = np.count_nonzero(scored == scored[0])
        moves = unpack(found[: tops + subtops], position.board)
        return Solution(moves[0].score, moves[:tops], moves[tops:])

    def ranked(
        self, position: Position, limit: int, score: int | None = None
    ) -> tuple[int, list[Move]]:
        """How many moves there are, or how many with that score, and the best of them."""
        found = self.packed(position)
        if score is not None:
            found = found[scores(found) == score]
        return len(found), unpack(leading(found, max(0, limit)), position.board)

    def moves(self, position: Position) -> list[Move]:
        return unpack(in_order(self.packed(position)), position.board)

    def packed(self, position: Position) -> Int64s:
        """Every move as a row of two numbers, in no order."""
        return self._find(position, EVERY_MOVE)

    def anagrams(self, tiles: str) -> list[str]:
        """The words that some of the tiles spell, the longest first, with blanks in lower case."""
        _check_tiles(tiles, SIZE)
        text = np.frombuffer(self._lexicon.text + _text(self._added), np.uint8)
        held = np.bincount(list(tiles.encode()), minlength=256).astype(np.int64)
        spelt = np.empty_like(text)
        size = spell_words(text, held, tiles.count(BLANK), spelt)
        words = sorted(spelt[:size].tobytes().decode().split(), key=str.upper)
        return sorted(words, key=len, reverse=True)

    def _find(self, position: Position, subtops: int) -> Int64s:
        board, rack, formula, tiles = position
        _check_tiles(rack, MOST_TILES)
        if not _CELLS.fullmatch(board.cells):
            raise bad_move("board", f"A board has {SIZE} rows of {SIZE} letters or dots.")
        return find_moves(
            *self._graph,
            cells=board.cells.encode(),
            tiles="".join(sorted(rack, reverse=True)).encode(),
            values=bytes(_BY_LETTER(tiles.values)),
            bonuses=_BONUSES[: formula.most_laid + 1],
            subtops=subtops,
        )


def _check_tiles(tiles: str, most: int) -> None:
    """The kernels check no bounds."""
    if len(tiles) > most or not _TILES.fullmatch(tiles):
        raise bad_move("rack", f"Give up to {most} tiles: the letters A to Z, and ? for a blank.")
    if tiles.count(BLANK) > BLANKS:
        raise bad_move("rack", f"A rack has {BLANKS} blanks at most.")


def _text(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()
