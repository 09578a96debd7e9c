"""A place/transition net as plain data. msgspec encodes it as the JSON of the workbench."""

from collections.abc import Mapping
from typing import Final, TypeAlias

from msgspec import Struct

FORMAT: Final = 1

Marking: TypeAlias = Mapping[str, int]
"""Tokens by the id of their place. A missing place holds none."""


class Position(Struct, frozen=True):
    """The centre of a node, with y downwards."""

    x: float
    y: float


class Place(Struct, frozen=True):
    id: str
    name: str = ""
    tokens: int = 0
    capacity: int | None = None
    position: Position | None = None
    part: str | None = None


class Transition(Struct, frozen=True):
    id: str
    name: str = ""
    position: Position | None = None
    part: str | None = None
    basis: str | None = None


Node: TypeAlias = Place | Transition


class Arc(Struct, frozen=True):
    source: str
    target: str
    weight: int = 1
    inhibitor: bool = False


class Net(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: str = ""
    places: tuple[Place, ...] = ()
    transitions: tuple[Transition, ...] = ()
    arcs: tuple[Arc, ...] = ()

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (*self.places, *self.transitions)
