"""Playing the published Tetris vectors, as docs/tetris-engine.md describes them."""

import json

from ludolog.contracts.packing import convert, plain
from ludolog.tetris.contracts.options import Custom, Handicap, Handling
from ludolog.tetris.engine.keys import timed
from ludolog.tetris.engine.modern import Garbage
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.engine.well import WIDTH
from tests.support.boards import well_of


def play_case(case):
    """Its locks and its final board, in the form of the file."""
    board = new_board(
        case["mode"],
        case["pieces"],
        convert(case["handling"], Handling),
        convert(case.get("custom", {}), Custom),
        convert(case.get("handicap", {}), Handicap),
    )
    start, locks = case.get("start", {}), []
    cells = well_of(" ".join(start.get("cells", []))).cells.hex()
    board.load(board.dump() | start | {"cells": cells})
    for action in case["actions"]:
        match action:
            case {"keys": keys, "end": end}:
                board.play([timed(frame - board.frame, code) for frame, code in keys], end)
                locks += board.locks
            case {"garbage": garbage}:
                board.receive(Garbage(*garbage))
            case {"raise": holes}:
                board.bury(holes)
            case {"release": True}:
                board.release_keys()
    return json.loads(json.dumps([plain(locks), board.dump() | {"cells": _rows(board.well)}]))


def _rows(well):
    signs = "".join(f"{cell:x}" if cell else "." for cell in well.cells)
    return [signs[y * WIDTH :][:WIDTH] for y in reversed(range(well.height))]
