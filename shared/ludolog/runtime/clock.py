"""The time that goes into logs."""

import time

_ANCHOR_NS = time.time_ns() - time.monotonic_ns()
_LARGEST_DRIFT_NS = 60 * 10**9


def now_ms() -> int:
    """UTC that does not jump when the system's clock is nudged, since that would move matches.

    After a suspend, or when the clock is set outright, it does follow.
    """
    global _ANCHOR_NS
    steady, wall = time.monotonic_ns(), time.time_ns()
    if abs(wall - steady - _ANCHOR_NS) > _LARGEST_DRIFT_NS:
        _ANCHOR_NS = wall - steady
    return (_ANCHOR_NS + steady) // 10**6
