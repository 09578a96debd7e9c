"""Counts a PNML net's states and edges in this process: `petri_peers NAME FILE`. Prints JSON."""

import json
import sys
import time
from collections import deque
from pathlib import Path

from ludolog.petri import analyse, count, read_net, write_net


def plain(net):
    """Breadth first, over tuples."""
    index = {place.id: number for number, place in enumerate(net.places)}
    rules = []
    for transition in net.transitions:
        taken = [(index[a.source], a.weight) for a in net.arcs if a.target == transition.id]
        given = [(index[a.target], a.weight) for a in net.arcs if a.source == transition.id]
        rules.append((taken, [(place, -weight) for place, weight in taken] + given))

    def search():
        initial = tuple(place.tokens for place in net.places)
        seen, queue, edges = {initial}, deque([initial]), 0
        while queue:
            marking = queue.popleft()
            for taken, changes in rules:
                for place, weight in taken:
                    if marking[place] < weight:
                        break
                else:
                    after = list(marking)
                    for place, change in changes:
                        after[place] += change
                    edges += 1
                    if (after := tuple(after)) not in seen:
                        seen.add(after)
                        queue.append(after)
        return {"states": len(seen), "edges": edges}

    return search


def snakes(net):
    from snakes.nets import StateGraph
    from snakes.pnml import loads

    graph = StateGraph(loads(write_net(net, "pnml").text))

    def search():
        graph.build()
        edges = sum(len(list(graph.successors(state))) for state in range(len(graph)))
        return {"states": len(graph), "edges": edges}

    return search


def pm4py(net):
    from pm4py.objects.petri_net.importer.variants.pnml import import_net_from_string
    from pm4py.objects.petri_net.utils.reachability_graph import marking_flow_petri

    theirs, initial, _ = import_net_from_string(write_net(net, "pnml").text.encode())

    def search():
        _, outgoing, _ = marking_flow_petri(theirs, initial)
        return {"states": len(outgoing), "edges": sum(map(len, outgoing.values()))}

    return search


def ludolog_count(net):
    def search():
        counts = count(net)
        return {"states": counts.states, "edges": counts.edges}

    return search


def ludolog_analyse(net):
    def search():
        found = analyse(net)
        sizes = ("places", "transitions", "states", "edges", "max_tokens_in_place")
        verdicts = {name: verdict.holds for name, verdict in found.verdicts.items()}
        return verdicts | {name: getattr(found, name) for name in sizes}

    return search


def peak_megabytes():
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    searches = {
        each.__name__: each for each in (plain, snakes, pm4py, ludolog_count, ludolog_analyse)
    }
    prepared = searches[sys.argv[1]](read_net(Path(sys.argv[2]).read_bytes()))
    start = time.perf_counter()
    answers = prepared()
    seconds = time.perf_counter() - start
    print(json.dumps({"answers": answers, "seconds": seconds, "megabytes": peak_megabytes()}))
