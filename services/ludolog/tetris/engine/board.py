"""What both rule sets share: a piece that moves, falls and locks as keys and frames go by.

A frame applies its keys in order, then auto-shift, then gravity, then the lock timer. The
browser's engine runs every frame. This one jumps over the frames in which only a counter changes,
so its cost follows the keys and not the clock; the two must agree exactly.
"""

import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Final, Literal

from msgspec import Struct

from ludolog.tetris.contracts.options import STANDARD, Handling
from ludolog.tetris.engine.finesse import FEWEST_PRESSES
from ludolog.tetris.engine.keys import KEY_BITS, KEY_MASK, Key
from ludolog.tetris.engine.pieces import CELLS, SPAWN, shape_of
from ludolog.tetris.engine.well import VISIBLE, Well

FPS: Final = 60
LOCK_RESETS: Final = 15
TICKS: Final = 1000
"""Gravity counts in thousandths of a frame."""
NOT_HELD: Final = -1
NOT_JUDGED: Final = -1
LONGEST_GAME: Final = 2 * 60 * 60 * FPS

Outcome = Literal["topped_out", "goal", "time", "left"]

_CHECKED: Final = struct.Struct("<4I")


class Lock(Struct, array_like=True, gc=False):
    frame: int
    checksum: int
    attack: int
    """Rows to send, after cancelling."""


class Board:
    STATE: ClassVar[tuple[str, ...]] = (
        *("frame", "outcome", "score", "rows", "level", "placed", "drawn"),
        *("piece", "x", "y", "turn", "kick", "fall", "lowest", "rest", "resets"),
        *("left_at", "right_at", "direction", "shift_at", "shift_tenths", "soft"),
        *("presses", "faults"),
    )
    """With the cells, these attributes are the whole state of a board."""

    piece: int
    x: int
    y: int
    turn: int
    kick: int
    """The offset, from 1, that the last action used if it was a turn; else 0."""
    fall: int
    """Ticks gathered towards the next row."""
    lowest: int
    rest: int
    """Frames on the ground since the lock timer last restarted."""
    resets: int
    left_at: int
    """The frame from which the left key repeats, or NOT_HELD."""
    right_at: int
    direction: int
    shift_at: int
    shift_tenths: int
    """How far into the frame `shift_at` the next repeat falls."""
    soft: bool
    presses: int
    """Of the keys that steer, for this piece; NOT_JUDGED once it has been soft dropped."""

    shape: int
    _ticks_per_row: int
    _alarm: int

    def __init__(
        self,
        pieces: Sequence[int],
        handling: Handling,
        time_limit: int,
        lock_delay: int = STANDARD.lock_delay,
    ) -> None:
        self.pieces = pieces
        self.handling = handling
        self._das_tenths, self._arr_tenths = round(10 * handling.das), round(10 * handling.arr)
        self._das_cut = handling.das_cut or 0
        self.time_limit = time_limit
        self.lock_delay = lock_delay
        self.well = Well()
        self.locks: list[Lock] = []
        self.frame = 0
        self.outcome: Outcome | None = None
        self.score = self.rows = self.placed = self.drawn = self.faults = 0
        self.level = 1
        self._retime()
        self.release_keys()
        self._spawn_next()

    # What a rule set supplies.

    def _gravity(self) -> int:
        """Ticks for each row."""
        raise NotImplementedError

    def _press_special(self, key: int) -> None:
        """A key that only one of the rule sets knows."""
        raise NotImplementedError

    def _shown_cells(self) -> Sequence[int]:
        """What the four cells of the piece show once it has locked."""
        raise NotImplementedError

    def _settle(self, bottom: int) -> int:
        """Clear and score after a piece was placed; return the rows to send."""
        raise NotImplementedError

    def _next_alarm(self) -> int:
        """The next frame at which time alone changes something."""
        return self.time_limit

    def _on_alarm(self) -> None:
        if self.frame >= self.time_limit:
            self.outcome = "time"

    # Playing.

    def play(self, keys: Iterable[int], end: int) -> None:
        """Run a batch of timed keys up to frame `end`. `locks` then lists the batch's locks."""
        if self.locks:
            self.locks = []
        start = self.frame
        for timed_key in keys:
            self.run_to(start + (timed_key >> KEY_BITS))
            if self.outcome:
                return
            _PRESS[timed_key & KEY_MASK](self)
        self.run_to(end)

    def press(self, key: int) -> None:
        if not self.outcome:
            _PRESS[key](self)

    def release_keys(self) -> None:
        self.left_at = self.right_at = NOT_HELD
        self.direction = self.shift_at = self.shift_tenths = 0
        self.soft = False

    def run_to(self, end: int) -> None:
        while self.frame < end and not self.outcome:
            stop = end if end < self._alarm else self._alarm
            self._skip_quiet_frames(stop)
            if self.frame < stop:
                self._run_frame()
            if self.frame == self._alarm:
                self._on_alarm()

    def checksum(self) -> int:
        counters = _CHECKED.pack(self.frame, self.placed, self.rows, self.score & 0xFFFFFFFF)
        return zlib.crc32(counters, zlib.crc32(self.well.cells))

    # State.

    def dump(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.STATE} | {"cells": self.well.cells.hex()}

    def load(self, state: dict[str, Any]) -> None:
        for name in self.STATE:
            setattr(self, name, state[name])
        self.well = Well(bytes.fromhex(state["cells"]))
        self.shape = shape_of(self.piece)
        self._retime()

    def _retime(self) -> None:
        """Call this after any change to what `_gravity` or `_next_alarm` depend on."""
        self._ticks_per_row, self._alarm = self._gravity(), self._next_alarm()

    @property
    def bottom(self) -> int:
        """The row of the piece's lowest cell."""
        return self.y + CELLS[self.shape][self.turn][0][1]

    # Keys.

    def _press_left(self) -> None:
        self.left_at = self._start_shift(-1, early=False)

    def _press_left_early(self) -> None:
        self.left_at = self._start_shift(-1, early=True)

    def _press_right(self) -> None:
        self.right_at = self._start_shift(1, early=False)

    def _press_right_early(self) -> None:
        self.right_at = self._start_shift(1, early=True)

    def _release_left(self) -> None:
        self.left_at = NOT_HELD
        self._stop_shift(-1, self.right_at)

    def _release_right(self) -> None:
        self.right_at = NOT_HELD
        self._stop_shift(1, self.left_at)

    def _press_soft_drop(self) -> None:
        self.soft, self.presses = True, NOT_JUDGED
        if room := self._room_below():
            self.fall = 0
            self._descend(1 if self.handling.soft_drop else room, points=1)

    def _release_soft_drop(self) -> None:
        self.soft = False

    def _hard_drop(self) -> None:
        self._descend(self._room_below(), points=2)
        self._lock()

    # One frame.

    def _skip_quiet_frames(self, end: int) -> None:
        if self.direction and self.shift_at < end and self._can_move(self.direction, 0):
            end = self.shift_at
        frames = end - self.frame
        if frames <= 0:
            return
        if not self._can_move(0, -1):
            frames = min(frames, self.lock_delay - 1 - self.rest)
            frames = frames if self.resets < LOCK_RESETS else 0
            self.rest += frames
            self.fall = 0 if frames else self.fall
        elif speed := self._fall_speed() if self.soft else TICKS:
            if self.fall + frames * speed >= self._ticks_per_row:
                frames = max(0, (self._ticks_per_row - 1 - self.fall) // speed)
            self.fall += frames * speed
        else:
            return
        self.frame += frames

    def _run_frame(self) -> None:
        if self.direction and self.frame >= self.shift_at:
            self._auto_shift()
        if room := self._room_below():
            room -= self._apply_gravity(room)
        if not room:
            self.fall = 0
            self.rest += 1
            if self.rest >= self.lock_delay or self.resets >= LOCK_RESETS:
                self._lock()
        if not self.outcome:
            self.frame += 1

    def _auto_shift(self) -> None:
        columns, tenths = 0, self.shift_tenths
        while tenths < 10 and self._can_move(columns + self.direction, 0):
            columns += self.direction
            tenths += self._arr_tenths
        if columns:
            self._shift(columns)
            self.shift_at, self.shift_tenths = self.frame + tenths // 10, tenths % 10

    def _fall_speed(self) -> int:
        """Ticks gained in a frame; 0 stands for an instant soft drop."""
        return TICKS * self.handling.soft_drop if self.soft else TICKS

    def _apply_gravity(self, room: int) -> int:
        rows = room
        if speed := self._fall_speed():
            rows = min(room, (self.fall + speed) // self._ticks_per_row)
            self.fall = (self.fall + speed) % self._ticks_per_row
        self._descend(rows, points=int(self.soft))
        return rows

    # The piece.

    def _can_move(self, columns: int, rows: int) -> bool:
        return self.well.fits(self.shape, self.turn, self.x + columns, self.y + rows)

    def _room_below(self) -> int:
        return self.well.room_below(self.shape, self.turn, self.x, self.y)

    def _start_shift(self, direction: int, early: bool) -> int:
        self._count_press()
        self.direction, self.shift_tenths = direction, 0
        self.shift_at = self.frame + (self._das_tenths + (0 if early else 9)) // 10
        if self._can_move(direction, 0):
            self._shift(direction)
        return self.shift_at

    def _stop_shift(self, direction: int, other_at: int) -> None:
        """Hand over to the opposite key if that is still down; it keeps its charge."""
        if self.direction == direction:
            self.direction = 0 if other_at == NOT_HELD else -direction
            self.shift_at, self.shift_tenths = max(self.frame, other_at), 0

    def _cut_das(self) -> None:
        if self._das_cut and self.direction:
            self.shift_at = max(self.shift_at, self.frame + self._das_cut)

    def _count_press(self) -> None:
        if self.presses >= 0:
            self.presses += 1

    def _shift(self, columns: int) -> None:
        self.x += columns
        self.kick = 0
        self._restart_lock_timer(rises=False)

    def _rotate(self, quarters: int) -> None:
        self._count_press()
        if (kicked := self.well.kick(self.shape, self.turn, quarters, self.x, self.y)) is None:
            return
        # Rising spends a reset, or a piece could hover and never end a frame on the ground.
        rises = kicked[1] > self.y
        if rises and self.resets == LOCK_RESETS:
            return
        self.x, self.y, self.kick = kicked
        self.turn = (self.turn + quarters) % 4
        self._restart_lock_timer(rises)
        self._cut_das()
        self._note_lowest()

    def _descend(self, rows: int, points: int) -> None:
        if rows:
            self.y -= rows
            self.kick = 0
            self._note_lowest()
            self._reward_drop(rows * points)

    def _reward_drop(self, points: int) -> None:
        self.score += points

    def _restart_lock_timer(self, rises: bool) -> None:
        has_landed = rises or self.rest or self.resets
        if has_landed and self.resets < LOCK_RESETS:
            self.rest = 0
            self.resets += 1

    def _note_lowest(self) -> None:
        if (bottom := self.bottom) < self.lowest:
            self.lowest = bottom
            self.rest = self.resets = 0

    def _lock(self) -> None:
        bottom, attack = self.bottom, 0
        self.well.place(self.shape, self.turn, self.x, self.y, self._shown_cells())
        self.placed += 1
        if self.presses > 0 and self.presses > FEWEST_PRESSES[self.shape][self.turn, self.x]:
            self.faults += 1
        if bottom >= VISIBLE:
            self.outcome = "topped_out"
        else:
            attack = self._settle(bottom)
        self.locks.append(Lock(self.frame, self.checksum(), attack))
        if not self.outcome:
            self._spawn_next()

    def _spawn_next(self) -> None:
        # Only a client that plays blind, past the pieces it was dealt, can run out.
        if self.drawn == len(self.pieces):
            self.outcome = "topped_out"
            return
        self.drawn += 1
        self._spawn(self.pieces[self.drawn - 1])

    def _spawn(self, piece: int) -> None:
        self.piece, self.shape = piece, shape_of(piece)
        self.x, self.y = SPAWN[self.shape]
        self.turn = self.kick = self.fall = self.rest = self.resets = 0
        self.presses = NOT_JUDGED if self.soft else 0
        self._cut_das()
        if not self._can_move(0, 0):
            self.outcome = "topped_out"
        elif self._can_move(0, -1):
            self.y -= 1
        self.lowest = self.bottom


_PRESS: Final[dict[int, Callable[[Board], None]]] = {
    Key.LEFT: Board._press_left,
    Key.LEFT_UP: Board._release_left,
    Key.RIGHT: Board._press_right,
    Key.RIGHT_UP: Board._release_right,
    Key.LEFT_EARLY: Board._press_left_early,
    Key.RIGHT_EARLY: Board._press_right_early,
    Key.SOFT_DROP: Board._press_soft_drop,
    Key.SOFT_DROP_UP: Board._release_soft_drop,
    Key.HARD_DROP: Board._hard_drop,
    Key.CLOCKWISE: lambda board: board._rotate(1),
    Key.ANTICLOCKWISE: lambda board: board._rotate(3),
    Key.HALF_TURN: lambda board: board._press_special(Key.HALF_TURN),
    Key.HOLD: lambda board: board._press_special(Key.HOLD),
    Key.PREVIEW: lambda board: board._press_special(Key.PREVIEW),
    Key.GRID: lambda board: board._press_special(Key.GRID),
}
