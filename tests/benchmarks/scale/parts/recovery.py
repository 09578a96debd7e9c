"""A process fails under 500 running duels: for how long the slowest one stands still."""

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
    "gateway-stop": Fault("gateway told to stop, with a standby", "gateway", signal.SIGTERM, 2),
}

_TARGETS = {(signal.SIGTERM, "tetris"): (1, 0.3), (signal.SIGKILL, "tetris"): (5.5, 3)}
_FROZEN_SECONDS = 5
_CALM_MS = 6000
"""A worker that comes back takes its share, which could stop clocks again."""
_FLOWING_MS = 1000
_PATIENCE_MS = 60_000


def run(faults=("standby", "restart"), players=1000, seconds=22):
    windows, goals, details = {}, [], {}
    for name in FAULTS if "all" in faults else faults:
        fault = FAULTS[name]
        with ludolog_server(
            fault.workers, fault.process if fault.workers > 1 else "tetris"
        ) as server:
            rooms = Rooms(2, partitions=_of_one_worker(server))
            with Generator(server, rooms) as generator:
                generator.grow_to(players)
                figures = windows[f"before {name}"] = measure(server, generator, seconds)
                cpu = figures["cpu"]
                busiest = max((each for each in cpu if each.startswith(fault.process)), key=cpu.get)
                struck_at = _strike(generator, server.processes()[busiest], fault.sent)
                outcome = details[name] = _await_recovery(generator, struck_at)
        slowest = None if outcome["stuck"] else outcome.get("slowest")
        measured = f"{outcome['rooms']} rooms run again, s: {fault.words}"
        goals.append(Goal(measured, slowest, *_TARGETS.get((fault.sent, fault.process), (8, 4))))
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
        seconds = [_stood_still(room, struck_at) for room in rooms]
        stuck = sum(not (it or room["ended"]) for it, room in zip(seconds, rooms, strict=True))
        changed = max(struck_at, *(room["changed"] for room in rooms if not room["ended"]))
        if (not stuck and _now() > changed + _CALM_MS) or _now() > struck_at + _PATIENCE_MS:
            break
    seconds = list(filter(None, seconds))
    outcome = {
        "rooms": len(rooms),
        "stuck": stuck,
        "ended first": len(rooms) - stuck - len(seconds),
    }
    if seconds:
        outcome |= {"median": statistics.median(seconds), "slowest": max(seconds)}
    after = generator.order("report")
    return outcome | {key: after[key] for key in ("outages", "advanced", "desyncs", "reconnects")}


def _stood_still(room, struck_at):
    """Seconds from the fault to the end of its countdown; None until keys flow.

    If its clock never stopped, it is the longest time between two batches, which is 0.2 s at best.
    """
    if room["at"] is None:
        return None
    again = max(room["at"], room["changed"], struck_at)
    if not (room["ended"] or room["delivered"] > max(again, _now() - _FLOWING_MS)):
        return None
    return (again - struck_at if room["stopped"] else room["gap"]) / 1000


def _now():
    return time.time() * 1000
