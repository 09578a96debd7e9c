"""Rooms of 8: CPU against the relays."""

from tests.benchmarks.scale.comparison import cpu_ratios, under_load
from tests.benchmarks.scale.generator import EIGHTS
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import named_server


def run(servers, players=480, seconds=10):
    windows, goals, details = {}, [], {}
    for name in servers:
        with named_server(name) as server:
            windows[name] = under_load(server, EIGHTS, players, seconds)
    if ratios := cpu_ratios(windows):
        details["CPU per message against"] = ratios
    if "colyseus" in ratios:
        goals.append(Goal("CPU against Colyseus, rooms of 8", ratios["colyseus"], 1.0, 0.6))
    return Findings(windows, goals, details)
