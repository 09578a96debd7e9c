"""The time that a solo run may lose to a reload or a dropped connection, and still be ranked.

The server cannot tell such an accident from a player who wants to think. So the allowance is for
the whole run, however long that is, and a run against the clock is charged for what it uses.
"""

from typing import Final

from ludolog.tetris.match import Match
from ludolog.tetris.seating import SHORT_COUNTDOWN_MS

MOST_INTERRUPTIONS: Final = 3
ALLOWANCE_MS: Final = 20_000


def resume_by(match: Match, frame: int) -> int:
    """For an interruption that begins on this frame. It is 0 if none is left."""
    if match.pauses or match.interruptions >= MOST_INTERRUPTIONS:
        return 0
    return match.clock.time_of(frame) + ALLOWANCE_MS - match.interrupted_ms - SHORT_COUNTDOWN_MS


def lost_ms(match: Match, now: int) -> int:
    ongoing = now - match.stopped_at if match.clock.stopped == "interrupted" else 0
    return match.interrupted_ms + ongoing


def is_overdrawn(match: Match, now: int) -> bool:
    return match.interruptions > MOST_INTERRUPTIONS or lost_ms(match, now) > ALLOWANCE_MS
