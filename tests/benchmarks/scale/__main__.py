"""Tetris at scale, with the server on one core and the load on another: docs/performance.md."""

import argparse
import inspect
import json
import os
import resource
import signal
import sys
import time

from rich.console import Console

from tests.benchmarks.scale import cores, servers
from tests.benchmarks.scale.parts import (
    capacity,
    duels,
    eights,
    hundred,
    overload,
    recovery,
    signing,
    soak,
    workers,
)
from tests.benchmarks.scale.report import show_findings, show_goals

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (duels, capacity, eights, hundred, recovery, workers, overload, signing, soak)
}
DEFAULT_PARTS = [name for name in PARTS if name != "soak"]


def whole_number(least, most):
    def read(text):
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return read


def read_arguments():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks.scale",
        description=__doc__,
        epilog="\n".join(f"{name:10}{part.__doc__}" for name, part in PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all but soak")
    parser.add_argument("--players", type=whole_number(2, 15_000), help="how many are in play")
    parser.add_argument("--step", type=whole_number(2, 5000), help="players added in capacity")
    parser.add_argument("--seconds", type=whole_number(1, 3600), help="the length of a window")
    parser.add_argument(
        "--server", action="append", choices=servers.NAMES, help="in duels and eights, only this"
    )
    parser.add_argument(
        "--fault",
        dest="faults",
        action="append",
        choices=[*recovery.FAULTS, "all"],
        help="in recovery, this in place of standby and restart",
    )
    parser.add_argument("--peer", help="in capacity and signing, another release's ludolog program")
    parser.add_argument("--json", action="store_true", help="print JSON; tables go to stderr")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - PARTS.keys():
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    if cores.SERVER == cores.LOAD:
        parser.error("it takes two cores: one for the server and one for the load")
    return arguments


def main():
    arguments = read_arguments()
    os.sched_setaffinity(0, {cores.LOAD})
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # An exit, unlike the default action, stops the servers on its way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    given = vars(arguments) | {"servers": arguments.server or servers.NAMES}
    console = Console(stderr=arguments.json, width=160, highlight=False, markup=False)
    results = {}
    for name in arguments.parts or DEFAULT_PARTS:
        run, started_at = PARTS[name].run, time.monotonic()
        wanted = inspect.signature(run).parameters
        results[name] = run(**{key: v for key, v in given.items() if v and key in wanted})
        show_findings(console, f"{name} ({time.monotonic() - started_at:.0f} s)", results[name])
    if goals := [goal for findings in results.values() for goal in findings.goals]:
        show_goals(console, goals)
    if arguments.json:
        print(json.dumps({name: each.as_json() for name, each in results.items()}, indent=2))


if __name__ == "__main__":
    main()
