"""Pairing Swiss rounds with no server, against networkx's matching of the same graphs."""

import random
import time
from unittest.mock import patch

import networkx

from ludolog.tournament.formats import swiss
from tests.support.events import Event


def _by_networkx(nodes, costs):
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*edge, swiss._DEAREST - cost) for edge, cost in costs.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(edge), max(edge)) for edge in matching)


def _rounds(entrants):
    """The seconds that each round's last result took, with the pairing that it set off."""
    event, chance, seconds = Event([{"format": "swiss"}], entrants), random.Random(0), []
    while matches := event.open_matches():
        for match, pair in matches.items():
            began = time.perf_counter()
            event.win(match, chance.choice(pair))
        event.wait(0)
        seconds.append(time.perf_counter() - began)
    return seconds[:-1], [match.players for match in event.t.stages[0].matches.values()]


def measure(entrants):
    ours, pairs = _rounds(entrants)
    with patch.object(swiss, "_cheapest", _by_networkx):
        theirs, their_pairs = _rounds(entrants)
    print(
        f"Pairing {entrants:,}, slowest of {len(ours)} rounds: {max(ours):.2f} s;"
        f" with networkx {max(theirs):.2f} s ({max(ours) / max(theirs):.3f}x),"
        f" which gives {'the same' if pairs == their_pairs else 'OTHER'} pairs",
        flush=True,
    )
