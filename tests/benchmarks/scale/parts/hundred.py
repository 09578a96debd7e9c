"""One room of 100 with 200 spectators: what each viewer downloads."""

import sys
import time

from tests.benchmarks.scale.generator import Generator, Rooms
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import measure
from tests.support.server import wait_for

_MOST_SEATS = 100
_TCP_IP_HEADER_BYTES = 52


def run(players=_MOST_SEATS, seconds=20):
    if players > _MOST_SEATS:
        sys.exit(f"In the part hundred, --players is the size of one room: {_MOST_SEATS} at most.")
    room = Rooms(players, spectators=2 * players)
    with ludolog_server() as server, Generator(server, room) as generator:
        generator.grow_to(players)
        wait_for(lambda: _has_started(generator), 120)
        # The window is early in the match, while nearly every board is still in the glances.
        figures = measure(server, generator, seconds, warm_up=2)
    thousands = 1000 * figures["seconds"]
    received, viewers = figures["bytes_received"], figures["viewers"]
    headers = _TCP_IP_HEADER_BYTES * figures["messages_received"]
    details = {
        "Mean download, KB/s": received / viewers / thousands,
        "The same with TCP and IP headers, if every message were a packet": (
            (received + headers) / viewers / thousands
        ),
        "Changes of focus": figures["refocused"],
    }
    name, most = f"Room of {players}", figures["most_bytes_received"] / thousands
    goals = [
        Goal(f"{name}: largest download of a viewer, KB/s", most, 6, 3),
        Goal(f"{name}: refusals and other faults", sum(figures["faults"].values()), 0),
    ]
    return Findings({"ludolog": figures}, goals, details)


def _has_started(generator):
    generator.order("reset")
    time.sleep(0.5)
    return generator.order("report")["playing"]
