"""Writing a game as a sheet, in the ways that clubs do."""

import itertools
import re

from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.sdk.draws import Draws

SEPARATORS = {"tabs": "\t", "semicolons": ";", "commas": ",", "bars": " | ", "spaces": "  "}
LAYOUTS = list(itertools.product(["plain", "shifted"], SEPARATORS, ["bare", "dressed"]))


def play_game(solver, formula, seed):
    """(draw, word, square, score) for each top of a game from the bag."""
    stock, moves = Stock(TILES["fr"], FORMULAS[formula]), []
    while not stock.is_spent:
        draw = stock.draw(Draws(seed.ljust(32), f"rack/{stock.moves}"))
        rack = re.sub("[+-]", "", draw)
        if not (tops := solver.best(stock.position(rack)).tops):
            break
        stock.play(rack, tops[0], stock.staying(rack, tops[0]))
        moves.append((draw, tops[0].word, tops[0].coord, tops[0].score))
    return moves


def write_sheet(moves, layout="plain", separator="semicolons", dress="bare"):
    """A dressed sheet has a title, a header, a total, brackets, `H 4`, CRLF and Windows-1252."""
    dressed = dress == "dressed"
    racks = [[f"{n}." if dressed else str(n), move[0]] for n, move in enumerate(moves, 1)]
    plays = [
        [
            re.sub("[a-z]", lambda blank: f"({blank[0].upper()})", word) if dressed else word,
            re.sub(r"^([A-O])(\d)$", r"\1 \2", coord) if dressed else coord,
            str(score),
        ]
        for _, word, coord, score in moves
    ]
    if layout == "shifted":
        racks, plays = [*racks, ["", ""]], [["", "", ""], *plays]
    rows = [rack + play for rack, play in zip(racks, plays, strict=True)]
    if dressed:
        title, header = ["Partie n° 3 du 17 février"], ["N°", "Tirage", "Mot", "Réf.", "Points"]
        rows = [title, [], header, *rows, ["", "", "Total", "", str(sum(m[3] for m in moves))]]
    text = "".join(SEPARATORS[separator].join(row) + "\n" for row in rows)
    return text.replace("\n", "\r\n").encode("cp1252") if dressed else text.encode()
