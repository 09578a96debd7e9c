"""What a board has done."""

from collections.abc import Mapping

from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.modern import ModernBoard


def pending_garbage(board: Board) -> int:
    return sum(rows for _, rows, _ in board.garbage) if isinstance(board, ModernBoard) else 0


def tally(board: Board, before: Mapping[str, int]) -> dict[str, int]:
    """The figures that add up over rounds, added to those of the rounds before."""
    figures = {
        "frames": board.frame,
        "score": board.score,
        "rows": board.rows,
        "pieces": board.placed,
        "faults": board.faults,
    }
    if isinstance(board, ModernBoard):
        figures.update(attack=board.attack, cancelled=board.cancelled, entered=board.entered)
        figures.update(pending=pending_garbage(board))
    return {name: figure + before.get(name, 0) for name, figure in figures.items()}
