"""Drawing racks and finding their tops. No player has a say in that, so it is done ahead."""

import hashlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from ludolog.duplicate.contracts.commands import formula_of
from ludolog.duplicate.contracts.turns import MOST_MOVES, Cue, LexiconId, Script, Turn
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.sdk import Draws

if TYPE_CHECKING:
    from ludolog.duplicate.solver.search import Solver

MOST_TOPS: Final = 60
SUBTOPS: Final = 15
MOST_BARREN_DRAWS: Final = 200
"""When so many racks in a row have no move, it is taken that none can."""


def numbered_seed(number: int) -> bytes:
    return hashlib.sha256(f"duplicate/{number}".encode()).digest()


def numbered_script(lexicon: LexiconId, number: int) -> Script:
    return Script(lexicon, formula_of(number), numbered_seed(number), [], [Cue()] * MOST_MOVES, [])


def deal(script: Script, solver: "Solver") -> list[Turn]:
    if script.allowed:
        solver = solver.with_words(script.allowed)
    stock, turns = Stock(TILES[script.lexicon.language], FORMULAS[script.formula]), []
    for cue in script.played:
        stock.follow(cue)
    for cue in script.cues:
        draws = [stock.written(cue.rack)] if cue.rack else _draws(stock, script.seed)
        turn = next(filter(None, (_solve(stock, draw, cue, solver) for draw in draws)), None)
        if turn is None:
            break
        stock.play(turn.rack, turn.placed, turn.stays)
        turns.append(turn)
    return turns


def _draws(stock: Stock, seed: bytes) -> Iterator[str]:
    if not stock.is_spent:
        draws = Draws(seed, f"rack/{stock.moves + 1}")
        yield from (stock.draw(draws, afresh=bool(tries)) for tries in range(MOST_BARREN_DRAWS))


def _solve(stock: Stock, draw: str, cue: Cue, solver: "Solver") -> Turn | None:
    rack = draw.lstrip("-").replace("+", "")
    position = stock.position(rack)
    top, tops, subtops = solver.best(position, SUBTOPS)
    if not tops:
        return None
    placed = position.lay(cue.word, cue.coord) if cue.word else tops[0]
    stays = stock.staying(rack, placed)
    return Turn(draw, rack, top, placed, stays, len(tops), tops[:MOST_TOPS], subtops)
