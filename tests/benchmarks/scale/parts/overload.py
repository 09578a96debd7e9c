"""Far more players than fit: new matches must be refused, and running ones stay smooth."""

from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import SMOOTH_P99_MS, measure


def run(players=4500, seconds=20):
    with ludolog_server() as server, Generator(server, DUELS) as generator:
        generator.grow_to(players, rooms_a_second=150)
        rush, figures = (measure(server, generator, seconds) for _ in range(2))
    faults = dict(figures["faults"])
    refused = faults.pop("at_capacity", 0)
    name = f"{players:,} want to play, {figures['playing']:,.0f} do"
    goals = [
        Goal(f"{name}: refused at_capacity", refused, 1, higher_is_better=True),
        Goal(f"{players:,} arrive in a rush: p99, ms", rush["p99_ms"], SMOOTH_P99_MS),
        Goal(f"{name}: p99, ms", figures["p99_ms"], SMOOTH_P99_MS),
        Goal(f"{name}: other faults", sum(faults.values()), 0),
    ]
    return Findings({"in the rush": rush, "afterwards": figures}, goals, {})
