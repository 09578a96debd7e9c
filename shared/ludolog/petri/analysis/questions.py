"""The two things that one can ask: how large a net's behaviour is, and all about it."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import asdict

from ludolog.petri.analysis import verdicts
from ludolog.petri.analysis.answers import Analysis, Counts, Edge, Graph, Invariants, Reason
from ludolog.petri.analysis.budget import UNBOUNDED, Budget, Limits, Progress
from ludolog.petri.analysis.coverability import OMEGA
from ludolog.petri.analysis.exploration import Exploration
from ludolog.petri.analysis.findings import Findings
from ludolog.petri.analysis.invariants import Vector
from ludolog.petri.analysis.space import StateSpace
from ludolog.petri.analysis.system import System
from ludolog.petri.net import Marking, Net
from ludolog.petri.validation import validate

_MOST_DRAWN_STATES: Final = 200
_MOST_DRAWN_EDGES: Final = 2000


def count(
    net: Net, *, limits: Limits | None = None, progress: Callable[[Progress], None] | None = None
) -> Counts:
    """Keeps no edges, so it needs far less memory than `analyse`."""
    system = System(validate(net))
    exploration = Exploration(system, Budget(limits or Limits(), progress), keep_edges=False)
    exploration.run()
    return _counts(system, exploration)


def analyse(
    net: Net,
    marking: Marking | None = None,
    *,
    limits: Limits | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Analysis:
    """Asks too whether `marking` is reachable and coverable. To cancel, raise from `progress`."""
    system = System(validate(net))
    wanted = None if marking is None else system.tokens_of(marking)
    found = Findings(system, Budget(limits or Limits(), progress))
    asked = {}
    if wanted is not None:
        asked["reachable"] = verdicts.reachable(found, wanted)
        asked["coverable"] = verdicts.coverable(found, wanted)
    weighted, weights = verdicts.weighted_conservative(found)
    return Analysis(
        **asdict(_counts(system, found.exploration)),
        bounds=dict(zip(system.places, _bounds(found), strict=True)),
        unbounded_places=[system.places[place] for place in _unbounded_places(found)],
        dead_transitions=verdicts.dead_transitions(found),
        verdicts={
            "bounded": verdicts.bounded(found, weights),
            "safe": verdicts.safe(found),
            "deadlock": verdicts.deadlock(found),
            "no_dead_transitions": verdicts.no_dead_transitions(found),
            "live": verdicts.live(found),
            "reversible": verdicts.reversible(found),
            "conservative": verdicts.conservative(found),
            "weighted_conservative": weighted,
            **asked,
        },
        weights=None if weights is None else _named(weights, system.places),
        place_invariants=_invariants(found.place_invariants, system.places),
        transition_invariants=_invariants(found.transition_invariants, system.transitions),
        graph=_graph(system, found.space),
    )


def _counts(system: System, exploration: Exploration) -> Counts:
    space = exploration.space
    most = max((int(space.bounds[place]) for place in range(len(system.places))), default=0)
    return Counts(
        places=len(system.places),
        transitions=len(system.transitions),
        states=space.states if space.complete else None,
        edges=space.edges if space.complete else None,
        max_tokens_in_place=most if space.complete else None,
        explored=space.states,
        stopped=UNBOUNDED if exploration.pump else exploration.stopped,
    )


def _bounds(found: Findings) -> list[int | None]:
    if found.cover:
        return [None if bound == OMEGA else int(bound) for bound in found.cover.bounds]
    space = found.space
    return [int(space.bounds[p]) if space.complete else None for p in range(len(space.bounds))]


def _unbounded_places(found: Findings) -> list[int]:
    if found.cover:
        return [place for place, bound in enumerate(found.cover.bounds) if bound == OMEGA]
    return found.pump.places if found.pump else []


def _named(vector: Vector, names: list[str]) -> dict[str, int]:
    return {names[number]: weight for number, weight in vector.items()}


def _invariants(found: list[Vector] | Reason, names: list[str]) -> Invariants:
    if isinstance(found, Reason):
        return Invariants(None, found)
    return Invariants([_named(vector, names) for vector in found])


def _graph(system: System, space: StateSpace) -> Graph | None:
    if not space.complete or space.states > _MOST_DRAWN_STATES or space.edges > _MOST_DRAWN_EDGES:
        return None
    return Graph(
        markings=[system.marking_of(space.tokens(state)) for state in range(space.states)],
        edges=[
            Edge(state, system.transitions[space.labels[edge]], int(space.targets[edge]))
            for state in range(space.states)
            for edge in range(space.offsets[state], space.offsets[state + 1])
        ],
    )
