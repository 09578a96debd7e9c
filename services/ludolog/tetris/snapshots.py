"""A match as plain data, for snapshots."""

from dataclasses import fields
from typing import Any, Final

import msgspec

from ludolog.sdk.capabilities import Snapshots
from ludolog.sdk.wire import as_message
from ludolog.tetris.match import Match

_FIELDS: Final = [each.name for each in fields(Match) if each.name != "boards"]


def _dump(match: Match) -> Any:
    boards = [board.dump() for board in match.boards]
    return {name: getattr(match, name) for name in _FIELDS}, boards


def _load(dumped: Any) -> Match:
    rest, boards = dumped
    match = msgspec.convert(rest, Match, dec_hook=as_message)
    for seat, state in zip(match.seats, boards, strict=False):
        match.boards.append(match.fresh_board(seat))
        match.boards[-1].load(state)
    return match


SNAPSHOTS: Final = Snapshots(_dump, _load)
