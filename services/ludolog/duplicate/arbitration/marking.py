"""What each slip of a scorebook is worth, and the standings that follow."""

import heapq
from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec import Struct

from ludolog.duplicate.arbitration.scorebook import Absence, Filed, Medium, Scorebook, Seat
from ludolog.duplicate.contracts.slips import PenaltyReason, WarningReason, ZeroReason
from ludolog.duplicate.contracts.turns import Move

_LATE_DIVISORS: Final = {"third": 3, "half": 2}


class Mark(Struct, omit_defaults=True, gc=False):
    """One player's move, with the reason for every point."""

    move: Move | None
    score: int
    unknown: list[str]
    solo: bool
    points: int
    """The score with a solo's bonus, less the deduction."""
    by: Medium | None = None
    absence: Absence | None = None
    claimed: int | None = None
    zero: ZeroReason | None = None
    warning: WarningReason | None = None
    penalty: PenaltyReason | None = None
    deduction: int = 0
    corrected: bool = False


class Line(NamedTuple):
    """Of the standings."""

    rank: int
    table: int
    total: int
    marks: list[Mark]


def standings(book: Scorebook) -> list[Line]:
    """Best first. Equal totals share a rank, and go by table number."""
    marks = {table: list(_marks(book, seat)) for table, seat in sorted(book.seats.items())}
    _award_solos(book, marks)
    totals = {table: sum(mark.points for mark in its) for table, its in marks.items()}
    lines: list[Line] = []
    for table in sorted(totals, key=totals.__getitem__, reverse=True):
        is_tied = lines and lines[-1].total == totals[table]
        rank = lines[-1].rank if is_tied else len(lines) + 1
        lines.append(Line(rank, table, totals[table], marks[table]))
    return lines


def _marks(book: Scorebook, seat: Seat) -> Iterator[Mark]:
    settings, warnings = book.settings, 0
    for move, top in enumerate(book.tops, 1):
        if (filed := seat.slips.get(move)) is None:
            yield _absent(seat.absence(move), top, _LATE_DIVISORS.get(settings.late_share))
            continue
        mark = mark_of(book, filed)
        warnings += bool(mark.warning)
        penalties = bool(mark.penalty) + bool(mark.warning and warnings > settings.free_warnings)
        mark.deduction = penalties * settings.penalty
        mark.points -= mark.deduction
        yield mark


def _absent(absence: Absence, top: int, divisor: int | None) -> Mark:
    share = top // divisor if divisor and absence == "late" else 0
    return Mark(None, share, [], solo=False, points=share, absence=absence)


def mark_of(book: Scorebook, filed: Filed) -> Mark:
    """Before any deduction or bonus, which depend on other slips."""
    slip, unknown = filed.slip, book.invalid_words(filed)
    score, warning = 0, slip.warning
    if not (slip.zero or unknown):
        score = slip.move.score if slip.move else slip.claimed or 0
        if book.settings.checks_scores and slip.claimed not in (None, score):
            warning = warning or "wrong_score"
    return Mark(
        slip.move,
        score,
        unknown,
        solo=False,
        points=score,
        by=filed.by,
        claimed=slip.claimed,
        zero=slip.zero,
        warning=warning,
        penalty=slip.penalty,
        corrected=filed.corrected,
    )


def _award_solos(book: Scorebook, marks: dict[int, list[Mark]]) -> None:
    """A move's solo waits for its last slip, or it would go to whoever was entered first."""
    seats, bonus = book.seats.values(), book.settings.solo_bonus
    players = sum(any(filed.is_played for filed in seat.slips.values()) for seat in seats)
    if not bonus or players < book.settings.solo_players:
        return
    for move in zip(*marks.values(), strict=True):
        if book.is_final or all(mark.absence != "missing" for mark in move):
            slips = [mark for mark in move if mark.by]
            best, *others = heapq.nlargest(2, slips, key=lambda mark: mark.score) or [None]
            if best and best.score > max((each.score for each in others), default=0):
                best.solo = True
                best.points += bonus
