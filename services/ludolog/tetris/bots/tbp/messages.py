"""What a program says. The protocol has it that unknown types and attributes are ignored."""

from typing import Final, Literal

from pydantic import BaseModel

from ludolog.tetris.bots.paths import Cells

Orientation = Literal["north", "east", "south", "west"]

# Pointing north, from the cell about which the protocol turns the piece.
_NORTH: Final = {
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "J": ((-1, 0), (0, 0), (1, 0), (-1, 1)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "Z": ((0, 0), (1, 0), (-1, 1), (0, 1)),
}
_COSINE_AND_SINE: Final = {"north": (1, 0), "east": (0, 1), "south": (-1, 0), "west": (0, -1)}


class Said(BaseModel):
    type: str


class Failure(Said):
    reason: str = ""


class Location(BaseModel):
    type: Literal["I", "J", "L", "O", "S", "T", "Z"]
    orientation: Orientation
    x: int
    y: int

    @property
    def cells(self) -> Cells:
        cos, sin = _COSINE_AND_SINE[self.orientation]
        return frozenset(
            (self.x + dx * cos + dy * sin, self.y + dy * cos - dx * sin)
            for dx, dy in _NORTH[self.type]
        )

    def __str__(self) -> str:
        return f"{self.type} {self.orientation} at ({self.x}, {self.y})"


class Placement(BaseModel):
    location: Location
    spin: Literal["none", "mini", "full"] = "none"


class Suggestion(Said):
    moves: list[Placement]
