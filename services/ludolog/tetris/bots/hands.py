"""Presses a chosen move's keys on the frame on which its piece appears, before gravity can act.

The hard drop is kept back until the pace allows it. It spawns the next piece, so the bot is asked
about that one just before, and the drop and the next piece's keys share a frame. The board waits on
that frame while the bot thinks, and catches up with the clock before the next question. So it
trails by one thought at most, which the server allows as it does a slow network.
"""

from ludolog.tetris.bots.position import Move, Position, copy_of, moves_of, position_of
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.modern import ModernBoard
from ludolog.tetris.play import KEYS_PER_FRAME


class Hands:
    def __init__(self, pieces_per_second: float) -> None:
        self.question: Position | None = None
        """Set when the board waits for `answer`."""
        self.urgent_frame: int | None = None
        self._pace = FPS / pieces_per_second
        self._move: Move | None = None
        self._asked: tuple[object, ...] = ()
        self._asked_at = 0
        self._steered: tuple[object, ...] = ()
        """The situation of the piece that only awaits its drop."""

    def answer(self, move: Move) -> None:
        self.question, self._move = None, move

    def forget(self) -> None:
        self.urgent_frame, self._steered = None, ()

    def next_keys(self, board: Board, limit: int) -> tuple[list[int], int]:
        assert isinstance(board, ModernBoard)
        drop = [Key.HARD_DROP.value] if _situation(board) == self._steered else []
        if drop and board.frame < (due := self.urgent_frame or 0):
            return [], min(limit, due)
        ahead = copy_of(board)
        ahead.play(drop, board.frame)
        if ahead.outcome:
            return drop, board.frame + 1
        if move := self._take_move(ahead):
            return drop + self._steer(ahead, move, limit), board.frame + 1
        self.question, self.urgent_frame = position_of(ahead), board.frame
        self._asked, self._asked_at = _situation(ahead), board.frame
        return [], board.frame

    def _steer(self, ahead: ModernBoard, move: Move, limit: int) -> list[int]:
        keys = list(move.keys[:-1])
        ahead.play(keys, ahead.frame)
        self._steered = _situation(ahead)
        pause = max(round(self._pace), len(move.keys) // KEYS_PER_FRAME + 1)
        ahead.play([], due := max(ahead.frame + pause, limit))
        # A piece that has landed would lock by itself, whatever the pace.
        self.urgent_frame = ahead.locks[0].frame if ahead.locks else due
        return keys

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
