"""Boards drawn as pictures."""

from ludolog.tetris.contracts.options import Handling
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.engine.pieces import CELLS, SHAPES
from ludolog.tetris.engine.well import HEIGHT, WIDTH, Well


def well_of(picture):
    """Top row first. A dot is empty, # is garbage, and a hexadecimal digit is that cell."""
    signs = "".join(reversed(picture.split())).replace(".", "0").replace("#", "8")
    return Well(bytes(int(sign, 16) for sign in signs).ljust(WIDTH * HEIGHT, b"\0"))


def drawn(board):
    rows = range(board.well.height - 1, -1, -1)
    return ["".join(".#"[bool(c)] for c in board.well.cells[y * WIDTH :][:WIDTH]) for y in rows]


def board_of(mode="sprint", queue="T", picture="", **handling):
    """`queue` is letters, or packed pieces; it repeats."""
    pieces = [SHAPES.index(piece) if isinstance(piece, str) else piece for piece in queue]
    board = new_board(mode, pieces * 200, Handling(**handling))
    board.well = well_of(picture)
    return board


def put(board, left, bottom, turn=0):
    """Move the piece so that its leftmost and lowest cells are there."""
    cells = CELLS[board.shape][turn]
    x, y = left - min(x for x, _ in cells), bottom - cells[0][1]
    board.load(board.dump() | {"x": x, "y": y, "turn": turn, "lowest": bottom})


def cells_of(board):
    return sorted([board.x + x, board.y + y] for x, y in CELLS[board.shape][board.turn])


def press(board, *keys):
    for key in keys:
        board.press(key)


def wait(board, frames):
    board.run_to(board.frame + frames)
