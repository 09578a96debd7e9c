"""More and more duels, until p99 passes 100 ms or the server refuses."""

import itertools

from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import generator_is_limit, is_smooth, measure


def run(players=1000, step=500, seconds=6):
    windows, most = {}, 0
    with ludolog_server() as server, Generator(server, DUELS) as generator:
        for count in itertools.count(players, step):
            generator.grow_to(count)
            figures = windows[f"{count:,}"] = measure(server, generator, seconds)
            if not is_smooth(figures):
                break
            most = figures["playing"]
    details = {"Stopped by": figures["faults"] or "the delay"}
    if generator_is_limit(figures):
        details["Note"] = "the generator was at its own limit, so the server may carry more"
    elif not most:
        details["Note"] = "the first step was too much; start lower with --players"
    goal = Goal("Players in duels on one core", most, 1500, 3000, higher_is_better=True)
    return Findings(windows, [goal], details)
