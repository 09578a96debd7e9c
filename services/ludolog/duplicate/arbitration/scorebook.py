"""The seats of an arbitrated game, and the slips that have been entered for them.

It keeps only what was entered. Marks and standings are worked out from that afresh, so a
correction gives exactly what the right slip would have given in the first place.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ludolog.duplicate.contracts.slips import Arbitration, Slip
from ludolog.duplicate.position import Position
from ludolog.sdk import PlayerId

Medium = Literal["paper", "phone"]
Absence = Literal["missing", "late", "left"]


class Filed(NamedTuple):
    slip: Slip
    words: list[str]
    """All that it forms, since the arbiter may rule on any of them later."""
    by: Medium
    corrected: bool

    @property
    def is_played(self) -> bool:
        return self.slip.zero != "no_slip"

    @property
    def gives_way(self) -> bool:
        """Someone whose phone sent nothing may have handed in paper."""
        return self.by == "phone" and not self.is_played


@dataclass
class Seat:
    first: int = 1
    last: int | None = None
    player: PlayerId | None = None
    slips: dict[int, Filed] = field(default_factory=dict)
    """By the move's number."""
    serial: int = 0
    """Unlike its table number, this never changes and is never given to another seat."""

    def absence(self, move: int) -> Absence:
        """Why a move has no slip, if it has none."""
        if move < self.first:
            return "late"
        return "left" if self.last is not None and move > self.last else "missing"

    def has_slip(self, move: int) -> bool:
        return move in self.slips and not self.slips[move].gives_way


class Scorebook:
    def __init__(self, settings: Arbitration) -> None:
        self.settings = settings
        self.seats: dict[int, Seat] = {}
        """By table number."""
        self.positions: list[Position] = []
        """Before each move whose time is up."""
        self.tops: list[int] = []
        """The score of each word that has been placed. Only those moves count."""
        self.rulings: dict[str, bool] = {}
        """Whether a word is valid, whatever the lexicon says."""
        self.is_final = False
        self._serials = 0

    def seat(self, table: int, first: int, player: PlayerId | None) -> None:
        self._serials += 1
        self.seats[table] = Seat(first, None, player, serial=self._serials)

    def file(self, move: int, table: int, slip: Slip, by: Medium = "paper") -> None:
        seat, played = self.seats[table], None if slip.zero else slip.move
        words = self.positions[move - 1].words_formed(played.coord, played.word) if played else []
        seat.slips[move] = Filed(slip, list(dict.fromkeys(words)), by, seat.has_slip(move))

    def forget_last_move(self) -> None:
        move = len(self.positions)
        for seat in self.seats.values():
            seat.slips.pop(move, None)
            seat.first -= seat.first == move + 1  # They came too late for it, and now have not.
        self.positions.pop()

    def renumber(self, table: int, to: int) -> None:
        """If that seat is taken, the two are one player, who has played on paper and by phone."""
        moved = self.seats.pop(table)
        if (seat := self.seats.setdefault(to, moved)) is not moved:
            seat.slips |= {move: it for move, it in moved.slips.items() if not seat.has_slip(move)}
            seat.first, seat.last = min(seat.first, moved.first), None
            seat.player = seat.player or moved.player

    def table_of(self, player: PlayerId) -> int | None:
        return next((table for table, it in self.seats.items() if it.player == player), None)

    def missing(self, move: int) -> list[int]:
        return sorted(
            table
            for table, seat in self.seats.items()
            if move not in seat.slips and seat.absence(move) == "missing"
        )

    def invalid_words(self, filed: Filed) -> list[str]:
        unknown = filed.slip.unknown
        if not (unknown or self.rulings):
            return unknown
        return [word for word in filed.words if not self.rulings.get(word, word not in unknown)]
