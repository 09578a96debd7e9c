"""The same duels on 1, 2 and 4 Tetris workers: their partitions, and the CPU per player."""

from tests.benchmarks.scale.comparison import under_load
from tests.benchmarks.scale.generator import DUELS
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server


def run(players=600, seconds=6):
    windows, shares = {}, {}
    for workers in (1, 2, 4):
        name = f"tetris={workers}"
        with ludolog_server(workers) as server:
            windows[name] = under_load(server, DUELS, players, seconds)
            shares[name] = sorted(server.partitions().values())
    details = {
        "Partitions of each worker": shares,
        "Milliseconds of CPU a second, per player": {
            name: 1000 * figures["server_cpu"] / figures["playing"]
            for name, figures in windows.items()
        },
    }
    spread = max(each[-1] - each[0] for each in shares.values())
    return Findings(windows, [Goal("Workers' partitions differ by", spread, 1)], details)
