"""What an analysis returns. docs/petri.md explains each field."""

from typing import Literal

from msgspec import Struct


class Reason(Struct, frozen=True):
    """Why a question is undecided."""

    code: Literal["states", "time", "memory", "unbounded", "invariants"]
    limit: int | None
    message: str


class Witness(Struct, frozen=True):
    sequence: list[str]
    loop: list[str]
    node: str | None


class Verdict(Struct, frozen=True):
    holds: bool | None
    reason: Reason | None = None
    witness: Witness | None = None


class Invariants(Struct, frozen=True):
    vectors: list[dict[str, int]] | None
    reason: Reason | None = None


class Edge(Struct, frozen=True):
    source: int
    transition: str
    target: int


class Graph(Struct, frozen=True):
    markings: list[dict[str, int]]
    edges: list[Edge]


class Counts(Struct, frozen=True):
    places: int
    transitions: int
    states: int | None
    edges: int | None
    max_tokens_in_place: int | None
    explored: int
    stopped: Reason | None


class Analysis(Counts, frozen=True):
    bounds: dict[str, int | None]
    unbounded_places: list[str]
    dead_transitions: list[str] | None
    verdicts: dict[str, Verdict]
    weights: dict[str, int] | None
    place_invariants: Invariants
    transition_invariants: Invariants
    graph: Graph | None
