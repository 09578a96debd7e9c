"""Key events, and how a batch packs each with its frame into one integer."""

from enum import IntEnum
from typing import Final


class Key(IntEnum):
    LEFT = 0
    LEFT_UP = 1
    RIGHT = 2
    RIGHT_UP = 3
    SOFT_DROP = 4
    SOFT_DROP_UP = 5
    HARD_DROP = 6
    CLOCKWISE = 7
    ANTICLOCKWISE = 8
    HALF_TURN = 9
    HOLD = 10
    PREVIEW = 11
    GRID = 12
    LEFT_EARLY = 13
    """Pressed so early in its frame that the tenths of the DAS need no frame of their own."""
    RIGHT_EARLY = 14


KEY_BITS: Final = 4
KEY_MASK: Final = (1 << KEY_BITS) - 1


def timed(offset: int, key: int) -> int:
    """A key pressed `offset` frames after the start of its batch."""
    return offset << KEY_BITS | key
