"""What a board has done."""

from collections import Counter

from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.modern import ModernBoard


def pending_garbage(board: Board) -> int:
    return sum(rows for _, rows, _ in board.garbage) if isinstance(board, ModernBoard) else 0


def tally(board: Board) -> Counter[str]:
    """The figures that add up over rounds."""
    figures = Counter(frames=board.frame, score=board.score, rows=board.rows, pieces=board.placed)
    if isinstance(board, ModernBoard):
        figures.update(attack=board.attack, cancelled=board.cancelled, entered=board.entered)
        figures.update(pending=pending_garbage(board))
    return figures
