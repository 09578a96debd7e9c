"""The answers of `duplicate solve`."""

from pathlib import Path
from typing import Final

import msgspec

from ludolog.duplicate.board import ROWS, SIZE, Board
from ludolog.duplicate.cli.positions import read_positions
from ludolog.duplicate.cli.solver import start_solver
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import TILES
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.fatal import Fatal

_SUBTOPS: Final = 5


def solve_all(path: Path, lexicon: Lexicon, every_move: bool, as_json: bool) -> None:
    solver = None
    for number, position in enumerate(read_positions(path, TILES[lexicon.id.language]), 1):
        solver = solver or start_solver(lexicon)
        if every_move:
            moves = solver.moves(position)
        else:
            _, tops, subtops = solver.best(position, 0 if as_json else _SUBTOPS)
            moves = tops + subtops
        answer = _json(moves, every_move) if as_json else _words(number, position, moves)
        print(answer, flush=True)
    if solver is None:
        raise Fatal(f"{path} holds no position.")


def _json(moves: list[Move], every_move: bool) -> str:
    top = moves[0].score if moves else 0
    isotops = [{"coord": move.coord, "word": move.word} for move in moves if move.score == top]
    answer = {"top": top, "isotops": isotops} | ({"moves": moves} if every_move else {})
    return msgspec.json.encode(answer).decode()


def _words(number: int, position: Position, moves: list[Move]) -> str:
    lines = [f"Position {number}, rack {position.rack}", *_picture(position.board), ""]
    for move in moves:
        mark = "top" if move.score == moves[0].score else ""
        lines.append(f"{move.score:5}  {move.coord:3}  {move.word:{SIZE}}  {mark}".rstrip())
    return "\n".join([*lines, *([] if moves else ["There is no move."]), ""])


def _picture(board: Board) -> list[str]:
    if board.is_empty:
        return []
    columns = "".join(f"{column:3}" for column in range(1, SIZE + 1))
    rows = (f"{name}  {'  '.join(row)}" for name, row in zip(ROWS, board.rows, strict=True))
    return ["", f" {columns}", *rows]
