"""A game as a sheet in the plain layout."""

import re

from ludolog.duplicate.notation import write_word
from ludolog.duplicate.sheets.replay import Reading
from ludolog.duplicate.stock import Stock


def draws_of(played: Reading) -> list[str]:
    """Each rack with its kept tiles first, or as a redraw if it lacks one of them."""
    stock, draws = Stock(played.stock.tiles, played.stock.formula), []
    for _, position, move in played.steps:
        draws.append(stock.written(position.rack))
        stock.play(position.rack, move, stock.staying(position.rack, move))
    return draws


def write_sheet(played: Reading) -> str:
    """The moves alone may fit several formulas, so a title names any but the usual one."""
    title = re.sub(r"7(\D+)8", r"7 \1 8", played.formula.replace("-", " "))
    lines = [] if played.formula == "normal" else [f"Partie {title}"]
    for number, (draw, step) in enumerate(zip(draws_of(played), played.steps, strict=True), 1):
        # Without the apostrophe, a spreadsheet takes a redraw for a formula.
        rack, move = draw.replace("-", "'-"), step.move
        lines.append(f"{number}\t{rack}\t{write_word(move.word)}\t{move.coord}\t{move.score}")
    return "".join(f"{line}\n" for line in lines)
