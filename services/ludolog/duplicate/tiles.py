"""The sets of tiles, and the formulas."""

from collections import Counter
from typing import Final, NamedTuple

from ludolog.duplicate.contracts.turns import FormulaName, Language

BLANK: Final = "?"
BLANKS: Final = 2
VOWELS: Final = frozenset("AEIOU")
EITHER: Final = frozenset("Y?")
"""Each counts as a vowel or as a consonant, whichever the rack lacks."""


class TileSet(NamedTuple):
    values: dict[str, int]
    counts: Counter[str]

    def value(self, tile: str) -> int:
        """On the board, a blank is a letter in lower case."""
        return self.values.get(tile, 0)


def _tile_set(by_value: dict[int, str]) -> TileSet:
    rows = [(value, each) for value, row in by_value.items() for each in row.split()]
    return TileSet(
        {each[0]: value for value, each in rows},
        Counter({each[0]: int(each[1:]) for _, each in rows} | {BLANK: BLANKS}),
    )


TILES: Final[dict[Language, TileSet]] = {
    "fr": _tile_set(
        {
            1: "A9 E15 I8 L5 N6 O6 R6 S6 T6 U6",
            2: "D3 G2 M3",
            3: "B2 C2 P2",
            4: "F2 H2 V2",
            8: "J1 Q1",
            10: "K1 W1 X1 Y1 Z1",
        }
    ),
    "en": _tile_set(
        {
            1: "A9 E12 I9 L4 N6 O8 R6 S4 T6 U4",
            2: "D4 G3",
            3: "B2 C2 M2 P2",
            4: "F2 H2 V2 W2 Y2",
            5: "K1",
            8: "J1 X1",
            10: "Q1 Z1",
        }
    ),
}


class Formula(NamedTuple):
    rack_size: int
    most_laid: int
    joker: bool

    @staticmethod
    def bonus(laid: int) -> int:
        return {7: 50, 8: 75}.get(laid, 0)


FORMULAS: Final[dict[FormulaName, Formula]] = {
    "normal": Formula(7, 7, joker=False),
    "7sur8": Formula(8, 7, joker=False),
    "7et8": Formula(8, 8, joker=False),
    "joker": Formula(7, 7, joker=True),
    "joker-7sur8": Formula(8, 7, joker=True),
    "joker-7et8": Formula(8, 8, joker=True),
}


def tile_of(letter: str) -> str:
    """The tile of a rack that shows this letter on the board."""
    return BLANK if letter.islower() else letter


def spelt(tiles: Counter[str]) -> str:
    return "".join(sorted(tiles.elements()))
