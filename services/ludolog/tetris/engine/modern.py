"""Modern: hold, spins, combos and garbage."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from ludolog.tetris.contracts.options import NO_HANDICAP, STANDARD, Custom, Handicap, Handling
from ludolog.tetris.engine.board import FPS, Board
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.pieces import O_SHAPE, T_SHAPE
from ludolog.tetris.engine.well import GARBAGE_CELL, Well

Spin = Literal["none", "mini", "full"]
Pace = Literal["steady", "by_rows", "by_time"]

TOP_LEVEL: Final = 20
DIG_OUT: Final = 0
"""The goal of clearing the rows that a board began on."""
TICKS_PER_ROW: Final = (
    *(60000, 47580, 37068, 28364, 21312, 15720, 11381, 8084, 5633, 3849),
    *(2579, 1693, 1089, 686, 424, 256, 151, 87, 49, 27),
)

_POINTS: Final = {
    "none": (0, 100, 300, 500, 800),
    "mini": (100, 200, 400, 1600),
    "full": (400, 800, 1200, 1600, 2000),
}
_FIFTH_OFFSET: Final = 5
# Clockwise from the top left, so that corners n and n + 1 flank the point of a T in turn n.
_CORNERS: Final = ((0, 2), (2, 2), (2, 0), (0, 0))


class Garbage(NamedTuple):
    arrival: int
    rows: int
    hole: int


def t_spin(well: Well, turn: int, x: int, y: int, kick: int) -> Spin:
    """`kick` is the offset that the last action used, or 0 if that was not a turn."""
    filled = [well.is_filled(x + dx, y + dy) for dx, dy in _CORNERS] if kick else []
    if sum(filled) < 3:
        return "none"
    return "full" if kick == _FIFTH_OFFSET or (filled[turn] and filled[(turn + 1) % 4]) else "mini"


class ModernBoard(Board):
    STATE = (
        *Board.STATE,
        *("held", "may_hold", "combo", "back_to_back"),
        *("garbage", "attack", "cancelled", "entered", "spare_attack", "buried"),
    )

    def __init__(
        self,
        pieces: Sequence[int],
        handling: Handling,
        time_limit: int,
        goal: int | None = None,
        pace: Pace = "steady",
        custom: Custom = STANDARD,
        handicap: Handicap = NO_HANDICAP,
    ) -> None:
        self.custom = custom
        self.handicap = handicap
        self.goal = goal
        self.pace = pace
        self.held: int | None = None
        self.may_hold = custom.hold
        self.combo = 0
        self.back_to_back = False
        self.garbage: Sequence[tuple[int, int, int]] = ()
        """Pending and still on its way, oldest first. Replaced, never changed: dumps share it."""
        self.attack = self.cancelled = self.entered = 0
        self.spare_attack = 0
        """Hundredths of a row that a handicap has left over."""
        self.buried = 0
        """Rows that are left to dig out."""
        super().__init__(pieces, handling, time_limit, custom.lock_delay)
        self.level = custom.level
        self._retime()

    def receive(self, garbage: Garbage) -> None:
        self.garbage = (*self.garbage, garbage)

    def bury(self, holes: Sequence[int]) -> None:
        """Before the first frame."""
        for hole in holes:
            self.well.raise_garbage(hole)
        if self.goal == DIG_OUT:
            self.buried = len(holes)

    def spin(self) -> Spin:
        """What the piece would count as, if it locked where it is."""
        if not self.kick or self.custom.spins == "none":
            return "none"
        if self.shape == T_SHAPE:
            return t_spin(self.well, self.turn, self.x, self.y, self.kick)
        if self.custom.spins != "all" or self.shape == O_SHAPE:
            return "none"
        is_free = self._can_move(-1, 0) or self._can_move(1, 0) or self._can_move(0, 1)
        return "none" if is_free else "full"

    def _gravity(self) -> int:
        return TICKS_PER_ROW[self.level - 1]

    def _next_alarm(self) -> int:
        custom = self.custom
        if self.pace == "by_time" and custom.rise_every and self.level < TOP_LEVEL:
            seconds = custom.rise_after + (self.level - custom.level) * custom.rise_every
            return min(seconds * FPS, self.time_limit)
        return self.time_limit

    def _on_alarm(self) -> None:
        Board._on_alarm(self)
        if not self.outcome:
            self.level += 1
            self._retime()

    def _press_special(self, key: int) -> None:
        if key == Key.HALF_TURN:
            self._rotate(2)
        elif key == Key.HOLD and self.may_hold:
            held, self.held, self.may_hold = self.held, self.piece, False
            if held is None:
                self._spawn_next()
            else:
                self._spawn(held)

    def _lock(self) -> None:
        self._spin = self.spin()  # Once the piece is in the well, it is in its own way.
        Board._lock(self)

    def _shown_cells(self) -> Sequence[int]:
        return (self.shape + 1,) * 4

    def _settle(self, bottom: int) -> int:
        self.may_hold = self.custom.hold
        spin = self._spin
        if rows := len(cleared := self.well.clear(bottom)):
            attack = self._reward_clear(rows, spin)
            for row in cleared if self.buried else ():
                self.buried -= GARBAGE_CELL in row
            self._count_rows(rows)
            cancelled = len(self._take_garbage(attack))
            self.attack += attack
            self.cancelled += cancelled
            return attack - cancelled
        self.combo = 0
        self.score += _POINTS[spin][0] * self.level
        for hole in self._take_garbage(self.custom.garbage_cap) if self.garbage else ():
            self.entered += 1
            if not self.well.raise_garbage(hole):
                self.outcome = "topped_out"
        return 0

    def _reward_clear(self, rows: int, spin: Spin) -> int:
        custom = self.custom
        if spin == "mini" and rows <= len(custom.mini_attack):
            attack = custom.mini_attack[rows - 1]
        else:
            attack = (custom.clear_attack if spin == "none" else custom.spin_attack)[rows - 1]
        points = _POINTS[spin][rows]
        difficult = rows == 4 or spin != "none"
        if difficult and self.back_to_back:
            attack, points = attack + custom.back_to_back_attack, points * 3 // 2
        attack += custom.combo_attack[min(self.combo, len(custom.combo_attack) - 1)]
        points += 50 * self.combo
        if not self.well.height:
            attack, points = attack + custom.perfect_attack, points + 2000
        attack, self.spare_attack = divmod(attack * self.handicap.attack + self.spare_attack, 100)
        self.back_to_back = difficult
        self.combo += 1
        self.score += points * self.level
        return attack

    def _count_rows(self, rows: int) -> None:
        self.rows += rows
        if self.goal is not None and self.rows >= self.goal and not self.buried:
            self.outcome = "goal"
        elif self.pace == "by_rows":
            self.level = 1 + self.rows // 10
            self._retime()

    def _take_garbage(self, most: int) -> list[int]:
        """Remove up to `most` rows that have arrived, oldest first; return each row's hole."""
        holes: list[int] = []
        while self.garbage and len(holes) < most and self.garbage[0][0] <= self.frame:
            (arrival, rows, hole), *later = self.garbage
            taken = min(rows, most - len(holes))
            holes += [hole] * taken
            self.garbage = (Garbage(arrival, rows - taken, hole), *later) if taken < rows else later
        return holes
