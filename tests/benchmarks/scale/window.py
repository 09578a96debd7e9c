"""One measurement: what the generator saw, and what the server spent, over the same seconds."""

import os
import time

from tests.benchmarks.scale import cores

WARM_UP_SECONDS = 5
"""The last room's countdown, and a little more."""
SMOOTH_P99_MS = 100

_BUSY_GENERATOR = 0.9
_LAGGING_GENERATOR_MS = 25
_BUSY_STRANGERS = 0.1
_FAULTS = ("desyncs", "outages", "advanced", "stale", "reconnects")


def measure(server, generator, seconds, warm_up=WARM_UP_SECONDS):
    time.sleep(warm_up)
    pids = server.processes()
    for name, pid in pids.items():
        assert os.sched_getaffinity(pid) == {cores.SERVER}, f"{name} has left its core"
    generator.order("reset")
    started_at, before = time.monotonic(), _clocks(pids)
    time.sleep(seconds)
    elapsed, after = time.monotonic() - started_at, _clocks(pids)
    seen = generator.order("report")
    cpu = {name: (after[name] - before[name]) / elapsed for name in after}
    server_idle, load_idle = cpu.pop(cores.SERVER), cpu.pop(cores.LOAD)
    total, rate = sum(cpu.values()), seen["messages"] / seen["seconds"]
    figures = seen | {
        "messages_a_second": rate,
        "cpu": cpu,
        "server_cpu": total,
        "cpu_us_per_message": 1e6 * total / rate if rate else None,
        "resident_kib": {name: cores.resident_kib(pid) for name, pid in pids.items()},
        "other_cpu": max(0, 1 - server_idle - total, 1 - load_idle - seen["generator_cpu"]),
    }
    return figures | {"faults": _faults(seen), "warnings": list(_warnings(figures))}


def is_smooth(figures):
    p99 = figures["p99_ms"]
    return p99 is not None and p99 <= SMOOTH_P99_MS and not figures["faults"]


def generator_is_limit(figures):
    busy = figures["generator_cpu"] > _BUSY_GENERATOR
    return busy or figures["generator_lag_p99_ms"] > _LAGGING_GENERATOR_MS


def _clocks(pids):
    idle = {core: cores.idle_seconds(core) for core in (cores.SERVER, cores.LOAD)}
    return idle | {name: cores.cpu_seconds(pid) for name, pid in pids.items()}


def _faults(seen):
    # A batch that is sent as its match ends is refused, and harms nobody.
    refusals = {code: n for code, n in seen["refusals"].items() if code != "game_over"}
    return {name: seen[name] for name in _FAULTS if seen[name]} | refusals


def _warnings(figures):
    if generator_is_limit(figures):
        yield (
            f"THE GENERATOR IS THE LIMIT: it used {figures['generator_cpu']:.0%} of its core, and "
            f"ran {figures['generator_lag_p99_ms']:.0f} ms late at p99. The delays include that."
        )
    if figures["other_cpu"] > _BUSY_STRANGERS:
        yield f"Other programs, the kernel or the host took {figures['other_cpu']:.0%} of a core."
