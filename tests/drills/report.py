"""A drill's figures."""

import statistics
from collections import Counter

from ludolog.contracts.ids import kind_of


def figures(drill):
    evidence, faults = drill.evidence, [fault for each in drill.rounds for fault in each.faults]
    return {
        "faults": dict(Counter(fault.kind for fault in faults)),
        "victims": dict(Counter(fault.victim for fault in faults)),
        "packets_dropped_or_delayed": drill.cluster.network.detoured_packets,
        "commands": dict(Counter(kind_of(each.game) for each in evidence.commands)),
        "inputs": dict(Counter(kind_of(g) for g, marks in evidence.inputs.items() for _ in marks)),
        "ended_games": dict(Counter(map(kind_of, evidence.ended))),
        "receipts": len(set(evidence.receipts)),
        "rounds_without_nats": _times([r for r in drill.rounds if not _servers_struck(r)]),
        "rounds_with_one_nats": _times([r for r in drill.rounds if _servers_struck(r) == 1]),
        "rounds_with_more_nats": _times([r for r in drill.rounds if _servers_struck(r) > 1]),
    }


def _servers_struck(done):
    return sum(3 if f.detail == "all three" else 1 for f in done.faults if f.victim == "nats")


def _times(rounds):
    def spread(values):
        return {"median": round(statistics.median(values), 1), "most": round(max(values), 1)}

    return rounds and {
        "count": len(rounds),
        "recovery_s": spread([each.recovery for each in rounds]),
        "longest_wait_s": spread([each.longest_wait for each in rounds]),
    }
