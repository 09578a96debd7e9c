"""How a large room is followed: a few boards in full motion, and thumbnails of all."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final

from ludolog.sdk import PlayerId
from ludolog.sdk.capabilities import MOST_IN_FOCUS, InterestFilter
from ludolog.tetris import view
from ludolog.tetris.bitboard import bits_of
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.events import TetrisEvent
from ludolog.tetris.engine.board import Board
from ludolog.tetris.engine.well import VISIBLE, WIDTH
from ludolog.tetris.match import Match, Seat
from ludolog.tetris.stats import pending_garbage

_AWAY: Final = 128
_CROWDED_SEATS: Final = 25


class LargeRooms(InterestFilter[Match]):
    def is_large(self, match: Match) -> bool:
        return len(match.boards) > MOST_IN_FOCUS + 1

    def overview(self, match: Match) -> dict[str, Any]:
        return view.without_boards(match, None)

    def focus(self, match: Match, viewer: PlayerId, wanted: Sequence[int]) -> list[int]:
        own, seats = match.seat_of(viewer), len(match.seats)
        others = [seat for seat in dict.fromkeys(wanted) if seat < seats and seat != own]
        if not others:
            after = 0 if own is None else own + 1
            around = chain(range(after, seats), range(own or 0))
            others = sorted(around, key=lambda seat: match.boards[seat].outcome is not None)
        return ([] if own is None else [own]) + others[:MOST_IN_FOCUS]

    def close_up(self, match: Match, part: int) -> dict[str, Any]:
        return {"seat": part, "board": match.boards[part].dump(), **view.counts(match.seats[part])}

    def parts_of(self, event: TetrisEvent) -> tuple[int, ...]:
        match event:
            case events.KeysPlayed() | events.BoardAdvanced():
                return (event.seat,)
            case events.ChecksumDiffered() | events.Aimed():
                return (event.seat,)
            case events.GarbageSent():
                return event.seat, event.target
        return ()

    def glance(self, match: Match) -> list[bytes | None]:
        return list(map(_thumbnail, match.seats, match.boards))

    def glance_seconds(self, match: Match) -> float:
        return 1 if len(match.seats) > _CROWDED_SEATS else 0.5


def _thumbnail(seat: Seat, board: Board) -> bytes | None:
    if board.outcome:
        return None
    signs = min(pending_garbage(board), _AWAY - 1) + (_AWAY if seat.away_frames else 0)
    bits = bits_of(board.well.cells[: min(board.well.height, VISIBLE) * WIDTH])
    return bytes([signs]) + bits.to_bytes((bits.bit_length() + 7) // 8, "little")
