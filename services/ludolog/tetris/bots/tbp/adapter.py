"""Asks a program for its moves.

The program keeps its own copy of the game. The protocol has no word for garbage or a new round, so
whenever the position is not the one that the program expects, it is stopped and started again.
"""

import asyncio
import sys
import time
from typing import Final, NamedTuple

from ludolog.tetris.bots.playing import BotError
from ludolog.tetris.bots.position import EMPTY, Move, Position
from ludolog.tetris.bots.tbp.messages import Placement, Suggestion
from ludolog.tetris.bots.tbp.program import Program

_FIRST_THOUGHT_SECONDS: Final = 0.1
_SILENT_SECONDS: Final = 1


class Belief(NamedTuple):
    board: tuple[str, ...]
    held: str | None
    combo: int
    back_to_back: bool
    pieces: str


class Adapter:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._belief: Belief | None = None

    async def choose(self, position: Position) -> Move:
        await self._bring_up_to_date(position)
        if not (suggested := await self._suggestions()):
            print("The bot has no move, so the piece drops where it is.", file=sys.stderr)
            return position.moves[0]
        for placement in suggested:
            if move := _move_for(placement, position):
                self._program.send("play", move=placement.model_dump())
                self._belief = _belief_after(position, move, spun=placement.spin != "none")
                return move
        if not position.at_spawn:
            # The protocol cannot say where a piece is, so the program is not at fault.
            print("The piece has fallen past the bot's move, so it drops.", file=sys.stderr)
            return position.moves[0]
        raise BotError(
            f"The bot suggested no possible move. Its first was {suggested[0].location}, "
            f"with {position.piece} in play, {position.held or 'nothing'} held "
            f"and {position.queue[0]} next."
        )

    async def _bring_up_to_date(self, position: Position) -> None:
        pieces, old = position.piece + position.queue, self._belief
        new = Belief(position.board, position.held, position.combo, position.back_to_back, pieces)
        self._belief = new
        if old and old == new._replace(pieces=pieces[: len(old.pieces)]):
            for piece in pieces[len(old.pieces) :]:
                self._program.send("new_piece", piece=piece)
            return
        if old:
            self._program.send("stop")
        self._program.send(
            "start",
            hold=position.held,
            queue=list(pieces),
            combo=position.combo,
            back_to_back=position.back_to_back,
            board=[[None if cell == EMPTY else cell for cell in row] for row in position.board],
            randomizer={"type": "seven_bag", "bag_state": list(position.bag)},
        )
        await asyncio.sleep(_FIRST_THOUGHT_SECONDS)

    async def _suggestions(self) -> list[Placement]:
        """A program that searches in the background may have nothing yet."""
        deadline = time.monotonic() + _SILENT_SECONDS
        while True:
            self._program.send("suggest")
            moves = (await self._program.expect("suggestion", Suggestion)).moves
            if moves or time.monotonic() > deadline:
                return moves
            await asyncio.sleep(_FIRST_THOUGHT_SECONDS)


def _move_for(placement: Placement, position: Position) -> Move | None:
    """Games differ in what they call a spin, so the cells alone decide what is possible."""
    piece = placement.location.type
    wanted = piece, placement.location.cells, piece != position.piece
    found = [move for move in position.moves if (move.piece, move.cells, move.hold) == wanted]
    return max(found, key=lambda move: move.spin == placement.spin, default=None)


def _belief_after(position: Position, move: Move, spun: bool) -> Belief:
    board, rows = position.after(move)
    return Belief(
        board,
        held=position.piece if move.hold else position.held,
        combo=position.combo + 1 if rows else 0,
        back_to_back=(rows == 4 or spun) if rows else position.back_to_back,
        pieces=position.queue[1:] if move.hold and not position.held else position.queue,
    )
