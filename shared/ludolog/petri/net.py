"""A place/transition net as plain data. msgspec encodes it as the JSON of the workbench."""

from collections.abc import Mapping
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr

FORMATS: Final = (1, 2)
"""The second adds priorities, which a reader of the first would pass over in silence."""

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
    priority: int = 0
    """It may fire only if no transition of a higher priority is enabled."""


Node: TypeAlias = Place | Transition


class Arc(Struct, frozen=True):
    source: str
    target: str
    weight: int = 1
    inhibitor: bool = False


class Net(Struct, frozen=True, kw_only=True):
    format: int = 1
    """It sets itself, to the earliest that can hold the net."""
    name: str = ""
    places: tuple[Place, ...] = ()
    transitions: tuple[Transition, ...] = ()
    arcs: tuple[Arc, ...] = ()

    def __post_init__(self) -> None:
        if self.format in FORMATS:
            force_setattr(self, "format", 2 if self.has_priorities else 1)

    @property
    def has_priorities(self) -> bool:
        return any(transition.priority for transition in self.transitions)

    @property
    def nodes(self) -> tuple[Node, ...]:
        return (*self.places, *self.transitions)
