"""A process fails under 500 running duels: how long until every clock runs again."""

import os
import signal
import statistics
import time
from typing import NamedTuple

from ludolog.runtime.leases import share_out
from ludolog.runtime.settings import DEFAULT_PARTITIONS as PARTITIONS
from tests.benchmarks.scale.generator import Generator, Rooms
from tests.benchmarks.scale.report import Findings, Goal
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.scale.window import measure


class Fault(NamedTuple):
    words: str
    process: str
    sent: signal.Signals
    workers: int


FAULTS = {
    "standby": Fault("worker killed, with a standby", "tetris", signal.SIGKILL, 2),
    "restart": Fault("only worker killed", "tetris", signal.SIGKILL, 1),
    "gateway": Fault("gateway killed", "gateway", signal.SIGKILL, 1),
    "nats": Fault("NATS killed", "nats", signal.SIGKILL, 1),
    "freeze": Fault("worker frozen for 5 s, with a standby", "tetris", signal.SIGSTOP, 2),
    "stop": Fault("worker told to stop, with a standby", "tetris", signal.SIGTERM, 2),
}

_FROZEN_SECONDS = 5
_CALM_MS = 3000
"""A worker that comes back takes its share, which could stop clocks again."""
_FLOWING_MS = 1000
_PATIENCE_MS = 60_000


def run(faults=("standby", "restart"), players=1000, seconds=22):
    windows, goals, details = {}, [], {}
    for name in FAULTS if "all" in faults else faults:
        fault = FAULTS[name]
        with ludolog_server(fault.workers) as server:
            rooms = Rooms(2, partitions=_of_one_worker(server))
            with Generator(server, rooms) as generator:
                generator.grow_to(players)
                figures = windows[f"before {name}"] = measure(server, generator, seconds)
                cpu = figures["cpu"]
                busiest = max((each for each in cpu if each.startswith(fault.process)), key=cpu.get)
                struck_at = _strike(generator, server.processes()[busiest], fault.sent)
                outcome = details[name] = _await_recovery(generator, struck_at)
        slowest = None if outcome["stuck"] else outcome.get("slowest")
        goals.append(Goal(f"{outcome['rooms']} rooms run again, s: {fault.words}", slowest, 8, 4))
    return Findings(windows, goals, details)


def _of_one_worker(server):
    """Left to chance, half of the rooms would be on the standby and never notice."""
    owners = share_out(server.partitions(), PARTITIONS)
    return {"among": [n for n, owner in owners.items() if owner == owners[0]], "of": PARTITIONS}


def _strike(generator, victim, sent):
    generator.order("reset")
    generator.order("mark")
    struck_at = _now()
    os.kill(victim, sent)
    if sent == signal.SIGSTOP:
        try:
            time.sleep(_FROZEN_SECONDS)
        finally:
            os.kill(victim, signal.SIGCONT)
    return struck_at


def _await_recovery(generator, struck_at):
    while True:
        time.sleep(0.5)
        rooms = generator.order("clocks")
        starts = [_runs_again_at(room, struck_at) for room in rooms]
        stuck = sum(not (at or room["ended"]) for at, room in zip(starts, rooms, strict=True))
        starts = [at for at in starts if at]
        calm = not stuck and _now() > max(starts, default=0) + _CALM_MS
        if calm or _now() > struck_at + _PATIENCE_MS:
            break
    outcome = {"rooms": len(rooms), "stuck": stuck, "ended first": len(rooms) - stuck - len(starts)}
    if seconds := [(at - struck_at) / 1000 for at in starts]:
        outcome |= {"median": statistics.median(seconds), "slowest": max(seconds)}
    after = generator.order("report")
    return outcome | {key: after[key] for key in ("outages", "advanced", "desyncs", "reconnects")}


def _runs_again_at(room, struck_at):
    """Since when its players have been in step with a running clock; None until keys flow."""
    if room["at"] is None or room["changed"] < struck_at:
        return None
    again = max(room["at"], room["changed"])
    flowing = room["ended"] or room["delivered"] > max(again, _now() - _FLOWING_MS)
    return again if flowing else None


def _now():
    return time.time() * 1000
