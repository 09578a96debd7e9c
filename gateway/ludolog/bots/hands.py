"""Presses a chosen move's keys, all within one frame, so that gravity cannot spoil a path.

The board waits on that frame while the bot thinks, and catches up with the clock before the next
question. So it trails by one thought at most, which the server allows as it does a slow network.
"""

from typing import Final

from ludolog.bots.position import Move, Position, moves_of, position_of
from ludolog.tetris.engine.board import FPS, LOCK_DELAY, Board
from ludolog.tetris.engine.modern import ModernBoard
from ludolog.tetris.play import KEYS_PER_FRAME

_LOOK_AHEAD_FRAMES: Final = LOCK_DELAY // 3


class Hands:
    def __init__(self, pieces_per_second: float) -> None:
        self.question: Position | None = None
        """Set when the board waits for `answer`."""
        self.urgent_frame: int | None = None
        self._pace = FPS / pieces_per_second
        self._move: Move | None = None
        self._asked: tuple[object, ...] = ()
        self._asked_at = 0

    def answer(self, move: Move) -> None:
        self.question, self._move = None, move

    def forget(self) -> None:
        self.urgent_frame = None

    def next_keys(self, board: Board, limit: int) -> tuple[list[int], int]:
        assert isinstance(board, ModernBoard)
        if move := self._take_move(board):
            pause = max(round(self._pace), len(move.keys) // KEYS_PER_FRAME + 1)
            self.urgent_frame = max(board.frame + pause, limit)
            return list(move.keys), board.frame + 1
        if self.urgent_frame is None:
            self.urgent_frame = board.frame + round(self._pace)
        # A piece that has landed would lock by itself, whatever the pace.
        if board.frame < self.urgent_frame and board.rest < _LOOK_AHEAD_FRAMES:
            return [], min(limit, self.urgent_frame, board.frame + _LOOK_AHEAD_FRAMES)
        self.question, self.urgent_frame = position_of(board), board.frame
        self._asked, self._asked_at = _situation(board), board.frame
        return [], board.frame

    def _take_move(self, board: ModernBoard) -> Move | None:
        """If the server has moved the board on, the move needs another path or is void."""
        move, self._move = self._move, None
        if move is None or _situation(board) != self._asked:
            return None
        if board.frame == self._asked_at:
            return move
        return next((each for each in moves_of(board) if each == move), None)


def _situation(board: ModernBoard) -> tuple[object, ...]:
    return bytes(board.well.cells), board.piece, board.held, board.drawn
