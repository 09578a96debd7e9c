"""Ten minutes of duels, with players who come and go: the memory of each process."""

from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import WARM_UP_SECONDS, measure

_SAMPLES = 10


def run(players=600, seconds=600):
    windows, each = {}, seconds / _SAMPLES
    with ludolog_server() as server, Generator(server, DUELS._replace(turnover=0.5)) as generator:
        generator.grow_to(players)
        for number in range(1, _SAMPLES + 1):
            warm_up = 0 if windows else WARM_UP_SECONDS
            windows[f"{number * each:g} s"] = measure(server, generator, each, warm_up)
    samples = [figures["resident_kib"] for figures in windows.values()]
    details = {f"MiB, {name}": [kib[name] / 1024 for kib in samples] for name in samples[0]}
    halfway, last = samples[_SAMPLES // 2 - 1], samples[-1]
    details["Growth in the second half, MiB"] = {n: (last[n] - halfway[n]) / 1024 for n in last}
    details["Guests who came and went"] = sum(figures["guests"] for figures in windows.values())
    faults = sum(sum(figures["faults"].values()) for figures in windows.values())
    return Findings(windows, [Goal("Soak: refusals and other faults", faults, 0)], details)
