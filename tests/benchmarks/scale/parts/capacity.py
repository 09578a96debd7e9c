"""More and more duels, until p99 passes 100 ms or the server refuses."""

import itertools

from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import generator_is_limit, is_smooth, measure
from tests.support.server import LUDOLOG


def run(players=1000, step=500, seconds=6, peer=None):
    windows, most, details = {}, {}, {}
    for name, program in {"ours": LUDOLOG, **({"peer": peer} if peer else {})}.items():
        found = list(_steps(program, itertools.count(players, step), seconds))
        windows |= {f"{name} {count:,}": figures for count, figures in found}
        *smooth, last = (figures for _, figures in found)
        most[name] = max((figures["playing"] for figures in smooth), default=0)
        details[f"{name}: stopped by"] = last["faults"] or "the delay"
        if generator_is_limit(last):
            details[f"{name}: note"] = "the generator was at its limit; the server may carry more"
        elif not most[name]:
            details[f"{name}: note"] = "the first step was too much; start lower with --players"
    goals = [Goal("Players in duels on one core", most["ours"], 1500, 3000, higher_is_better=True)]
    if most.get("peer"):
        ratio = most["ours"] / most["peer"]
        goals.append(Goal("Against the peer", ratio, 1.5, 2.5, higher_is_better=True))
    return Findings(windows, goals, details)


def _steps(program, counts, seconds):
    with ludolog_server(program=program) as server, Generator(server, DUELS) as generator:
        for count in counts:
            generator.grow_to(count)
            yield count, (figures := measure(server, generator, seconds))
            if not is_smooth(figures):
                return
