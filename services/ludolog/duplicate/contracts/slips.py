"""Slips and sanctions, and the settings by which an arbiter judges them."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from ludolog.duplicate.contracts.turns import Move

LAST_TABLE: Final = 999
FIRST_PHONE_TABLE: Final = 501
"""Those who join by themselves are numbered from here, clear of the hall's own tables."""

TableNumber = Annotated[int, Meta(ge=1, le=LAST_TABLE)]
Points = Annotated[int, Meta(ge=0, le=9999)]

ZeroReason = Literal["no_slip", "misplaced", "late", "two_slips", "unreadable"]
WarningReason = Literal["wrong_score", "no_score", "blank", "reference", "unreadable", "conduct"]
PenaltyReason = Literal["shifted", "incomplete", "conduct"]


class Arbitration(Struct, frozen=True, forbid_unknown_fields=True):
    free_warnings: Annotated[int, Meta(ge=0, le=100)] = 3
    penalty: Annotated[int, Meta(ge=0, le=100)] = 5
    solo_bonus: Annotated[int, Meta(ge=0, le=100)] = 10
    solo_players: Annotated[int, Meta(ge=2, le=250)] = 16
    late_share: Literal["zero", "third", "half"] = "zero"
    """Of each top that a latecomer has missed."""
    checks_scores: bool = True
    """Whether a slip that claims a wrong score gets a warning."""
    best_first_word: bool = True
    """Whether a first word counts at its best square, wherever it was put."""


class Slip(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's move, as it was judged."""

    move: Move | None
    """None if the slip has no word, or if only its score was entered."""
    unknown: list[str]
    """The words that it forms and that the lexicon lacks."""
    claimed: int | None = None
    zero: ZeroReason | None = None
    warning: WarningReason | None = None
    penalty: PenaltyReason | None = None
