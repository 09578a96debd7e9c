"""Nets for tests, and a naive search that shares no code with the product's."""

import random
import re
from collections import deque

from ludolog.petri import Arc, Net, Place, Transition


def net_of(*rules, capacities=None, priorities=None, **tokens):
    """Each rule is like `t: 2a !b -> c`, where `!b` is an inhibitor arc from b."""
    arcs, places, transitions = [], dict(tokens), []
    for rule in rules:
        transition, taken, given = (part.strip() for part in re.split(":|->", rule))
        transitions.append(Transition(transition, priority=(priorities or {}).get(transition, 0)))
        for side, takes in ((taken, True), (given, False)):
            for inhibitor, weight, place in re.findall(r"(!?)(\d*)([a-z]\w*)", side):
                places.setdefault(place, 0)
                ends = (place, transition) if takes else (transition, place)
                arcs.append(Arc(*ends, int(weight or 1), bool(inhibitor)))
    return Net(
        places=tuple(Place(p, "", n, (capacities or {}).get(p)) for p, n in places.items()),
        transitions=tuple(transitions),
        arcs=tuple(arcs),
    )


def switches(count):
    """2 ** count states."""
    rules = [f"{t}{n}: {a}{n} -> {b}{n}" for n in range(count) for t, a, b in ("uab", "dba")]
    return net_of(*rules, **{f"a{n}": 1 for n in range(count)})


def random_net(seed, inhibitors=True):
    """With weights, parallel arcs, self-loops, capacities and inhibitor arcs."""
    draw = random.Random(seed)
    places = []
    for number in range(draw.randint(1, 6)):
        tokens = draw.choice([0, 0, 1, 1, 2, 3])
        capacity = max(1, tokens + draw.randint(0, 3)) if draw.random() < 0.2 else None
        places.append(Place(f"p{number + 1}", tokens=tokens, capacity=capacity))
    transitions, arcs = [Transition(f"t{n + 1}") for n in range(draw.randint(1, 7))], []
    for transition in transitions:
        for _ in range(draw.choice([0, *[1] * 12, *[2] * 5])):
            weight = draw.choice([1, 1, 1, 2])
            arcs.append(Arc(draw.choice(places).id, transition.id, weight))
            for _ in range(draw.choice([0, *[1] * 12, 2])):
                given = weight if draw.random() < 0.85 else draw.randint(1, 3)
                arcs.append(Arc(transition.id, draw.choice(places).id, given))
        if inhibitors and draw.random() < 0.2:
            arcs.append(Arc(draw.choice(places).id, transition.id, draw.randint(1, 3), True))
    return Net(places=tuple(places), transitions=tuple(transitions), arcs=tuple(arcs))


def with_priorities(net, seed):
    draw = random.Random(-seed)
    ranked = (Transition(t.id, priority=draw.choice([0, 0, 1, 1, 7])) for t in net.transitions)
    return Net(places=net.places, transitions=tuple(ranked), arcs=net.arcs)


def naive_fire(net, marking, transition):
    """The marking afterwards, as a tuple, or None."""
    own = next(t.priority for t in net.transitions if t.id == transition)
    for rival in net.transitions:
        if rival.priority > own and _fire_alone(net, marking, rival.id) is not None:
            return None
    return _fire_alone(net, marking, transition)


def _fire_alone(net, marking, transition):
    before = dict(zip((place.id for place in net.places), marking, strict=True))
    after = dict(before)
    for arc in net.arcs:
        if arc.target == transition and arc.inhibitor and before[arc.source] >= arc.weight:
            return None
        if arc.target == transition and not arc.inhibitor:
            after[arc.source] -= arc.weight
    if any(tokens < 0 for tokens in after.values()):
        return None
    for arc in net.arcs:
        if arc.source == transition:
            after[arc.target] += arc.weight
    if any(place.capacity and after[place.id] > place.capacity for place in net.places):
        return None
    return tuple(after.values())


def naive_play(net, sequence, marking=None):
    marking = marking or tuple(place.tokens for place in net.places)
    for transition in sequence:
        marking = naive_fire(net, marking, transition)
        assert marking is not None, f"{transition} is not enabled"
    return marking


def naive_graph(net, start=None, most=300):
    """From each marking to its successors by transition; and whether that is all of them."""
    graph, queue = {}, deque([start or naive_play(net, [])])
    while queue:
        if (marking := queue.popleft()) not in graph:
            if len(graph) == most:
                return graph, False
            fired = {t.id: naive_fire(net, marking, t.id) for t in net.transitions}
            graph[marking] = {t: after for t, after in fired.items() if after is not None}
            queue += graph[marking].values()
    return graph, True


def future(graph, marking):
    seen, stack = {marking}, [marking]
    while stack:
        new = set(graph[stack.pop()].values()) - seen
        seen |= new
        stack += new
    return seen


def check_witnesses(net, analysis, asked=None):
    """Fires each witness, and checks what it claims. Returns the names of those checked."""
    ids, initial = [place.id for place in net.places], naive_play(net, [])
    wanted = tuple((asked or {}).get(place, 0) for place in ids)
    shown = {name: v.witness for name, v in analysis.verdicts.items() if v.witness}
    for name, witness in shown.items():
        marking = naive_play(net, witness.sequence)
        if name == "bounded":
            once, often = (naive_play(net, witness.loop * n, marking) for n in (1, 20))
            place = ids.index(witness.node)
            assert often[place] - marking[place] == 20 * (once[place] - marking[place]) > 0
        elif name in ("live", "reversible"):
            ahead, _ = naive_graph(net, marking, most=60)
            fired = {transition for edges in ahead.values() for transition in edges}
            assert witness.node not in fired if name == "live" else initial not in ahead
        else:
            assert {
                "safe": name == "safe" and marking[ids.index(witness.node)] > 1,
                "deadlock": all(naive_fire(net, marking, t.id) is None for t in net.transitions),
                "conservative": sum(marking) != sum(initial),
                "reachable": marking == wanted,
                "coverable": all(
                    held >= least for held, least in zip(marking, wanted, strict=True)
                ),
            }[name], name
    return set(shown)
