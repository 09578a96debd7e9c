"""A bot's hands: it turns each placement into real key presses, at its own pace."""

import random
from collections import deque
from typing import Final, NamedTuple

from ludolog.tetris.brain import choose
from ludolog.tetris.contracts.options import Strength
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import Key, timed


class Style(NamedTuple):
    pieces_per_second: float
    greedy: bool = True
    noise: float = 0


STYLES: Final[dict[Strength, Style]] = {
    "easy": Style(0.55, greedy=False, noise=30),
    "medium": Style(1.0, noise=12),
    "hard": Style(2.0),
    "expert": Style(3.0),
}

_TURN_KEYS: Final = ((), (Key.CLOCKWISE,), (Key.CLOCKWISE,) * 2, (Key.ANTICLOCKWISE,))


class Pilot:
    def __init__(self, style: Style, seed: int | None = None) -> None:
        self._style = style
        self._chance = random.Random(seed)
        self._plan: deque[tuple[int, Key]] = deque()
        self._planned_piece = -1
        self._clears = False
        self.resigned = False
        """Once set, it drops each piece where it spawns, and so tops out."""

    def next_keys(self, board: Board, limit: int) -> tuple[list[int], int]:
        """Timed keys from the board's frame on, and the frame at which they end.

        That is `limit`, or sooner if the piece is dropped: the next plan needs the board played.
        """
        stale = not self._plan or self._plan[0][0] < board.frame
        if stale or self._planned_piece != board.placed:
            self._make_plan(board)
        keys = []
        while self._plan and self._plan[0][0] < limit:
            frame, key = self._plan.popleft()
            keys.append(timed(frame - board.frame, key))
            if key == Key.HARD_DROP:
                return keys, frame + 1
        return keys, limit

    @property
    def urgent_frame(self) -> int | None:
        """The frame of the planned drop, if that will clear rows."""
        return self._plan[-1][0] if self._plan and self._clears else None

    def forget(self) -> None:
        self._plan.clear()

    def _make_plan(self, board: Board) -> None:
        frames = FPS / self._style.pieces_per_second
        keys: list[Key] = []
        if self.resigned:
            frames, self._clears = min(frames, 6), False
        else:
            turn, x, rows = choose(board, self._style.greedy, self._style.noise, self._chance)
            tap = (Key.LEFT, Key.LEFT_UP) if x < board.x else (Key.RIGHT, Key.RIGHT_UP)
            keys = [*_TURN_KEYS[(turn - board.turn) % 4], *tap * abs(x - board.x)]
            self._clears = rows > 0
        # A tap must be shorter than the auto-shift delay, and all must end before the piece locks.
        span = max(1, round(frames * self._chance.uniform(0.8, 1.2)))
        gap = min(span / (len(keys) + 1), board.handling.das - 1, board.lock_delay / 6)
        self._plan = deque((board.frame + int(gap * n), key) for n, key in enumerate(keys, 1))
        self._plan.append((board.frame + span - 1, Key.HARD_DROP))
        self._planned_piece = board.placed
