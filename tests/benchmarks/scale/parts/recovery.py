"""The worker of 500 running duels is killed: how long until every clock runs again."""

import os
import signal
import statistics
import time

from ludolog.contracts.ids import PARTITIONS
from ludolog.eventlog.ownership import share_out
from tests.benchmarks.scale.generator import Generator, Rooms
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import measure

_CASES = {"standby": 2, "restart": 1}
_CALM_MS = 3000
"""The restarted worker takes its share back, which could stop clocks again."""
_PATIENCE_MS = 60_000


def run(players=1000, seconds=22):
    windows, goals, details = {}, [], {}
    for case, workers in _CASES.items():
        with ludolog_server(workers) as server:
            rooms = Rooms(2, partitions=_of_one_worker(server))
            with Generator(server, rooms) as generator:
                generator.grow_to(players)
                figures = windows[f"before {case}"] = measure(server, generator, seconds)
                outcome = details[f"By {case}"] = _kill_and_wait(server, generator, figures["cpu"])
        slowest = None if outcome["stuck"] else outcome.get("slowest, s")
        goals.append(Goal(f"{outcome['rooms']} rooms run again, by {case}, s", slowest, 8, 4))
    return Findings(windows, goals, details)


def _of_one_worker(server):
    """Left to chance, half of the rooms would be on the standby and never notice."""
    owners = share_out(server.partitions())
    return {"among": [n for n, owner in owners.items() if owner == owners[0]], "of": PARTITIONS}


def _kill_and_wait(server, generator, cpu):
    busiest = max((name for name in cpu if name.startswith("tetris")), key=cpu.get)
    victim = server.processes()[busiest]
    generator.order("reset")
    generator.order("mark")
    killed_at = _now()
    os.kill(victim, signal.SIGKILL)
    while True:
        time.sleep(0.5)
        rooms = generator.order("clocks")
        starts = [_runs_again_at(room["clocks"], killed_at) for room in rooms]
        stuck = sum(
            at is None and not room["ended"] for at, room in zip(starts, rooms, strict=True)
        )
        starts = [at for at in starts if at]
        calm = not stuck and _now() > max(starts, default=0) + _CALM_MS
        if calm or _now() > killed_at + _PATIENCE_MS:
            break
    outcome = {"rooms": len(rooms), "stuck": stuck, "ended": len(rooms) - stuck - len(starts)}
    if seconds := [(at - killed_at) / 1000 for at in starts]:
        outcome |= {"median, s": statistics.median(seconds), "slowest, s": max(seconds)}
    after = generator.order("report")
    return outcome | {key: after[key] for key in ("outages", "advanced", "desyncs", "reconnects")}


def _runs_again_at(clocks, killed_at):
    """From when the room's latest clock runs, if that is under a claim made since the kill."""
    old_claim = max(clock["claim"] for clock in clocks if clock["heard"] <= killed_at)
    latest = clocks[-1]
    if latest["claim"] <= old_claim or latest["at"] is None:
        return None
    return max(latest["at"], latest["heard"])


def _now():
    return time.time() * 1000
