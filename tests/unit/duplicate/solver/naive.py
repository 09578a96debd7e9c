"""Every word tried on every square. It shares no code with the kernels."""

import itertools
from collections import Counter

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.board import CENTRE, EMPTY, SIZE, Start
from ludolog.duplicate.tiles import tile_of

STARTS = [Start(*each) for each in itertools.product((False, True), range(SIZE), range(SIZE))]


def naive_moves(position, words):
    by_tiles = {}
    for start, word in _places(position.board, words):
        for move in _moves_at(position, start, word):
            if not position.unknown_words(move, words):
                # Starts across come first, and so give a move of one tile its name.
                laid = position.board.laid_by(move.coord, move.word)
                by_tiles.setdefault(frozenset(laid.items()), move)
    return sorted(by_tiles.values(), key=position.precedence)


def _places(board, words):
    """Where a word agrees with the board and is near a tile. A refusal is too slow to try all."""
    tiles = [square for square, cell in enumerate(board.cells) if cell != EMPTY] or [CENTRE]
    near = {square + step for square in tiles for step in (-SIZE, -1, 1, SIZE)} | set(tiles)
    cells = board.cells.upper()
    for start, word in itertools.product(STARTS, words):
        if len(word) <= start.room and not near.isdisjoint(squares := start.squares(len(word))):
            pairs = zip(squares, word, strict=True)
            if all(cells[square] in (EMPTY, letter) for square, letter in pairs):
                yield start, word


def _moves_at(position, start, word):
    try:
        position.readings(word, start.coord)
    except Refusal:
        return
    cells = [position.board.cells[square] for square in start.squares(len(word))]
    empty = [index for index, cell in enumerate(cells) if cell == EMPTY]
    for count in range(position.rack.count("?") + 1):
        for blanks in itertools.combinations(empty, count):
            marked = "".join(each.lower() if i in blanks else each for i, each in enumerate(word))
            if Counter(tile_of(marked[index]) for index in empty) <= Counter(position.rack):
                (move,) = position.readings(marked, start.coord)
                yield move
