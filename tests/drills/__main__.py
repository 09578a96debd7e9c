"""Fault drills on the cluster of deploy/cluster, as docs/cluster.md describes them."""

import argparse
import asyncio
import json
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.drills.checks import CHECKS
from tests.drills.cluster import Cluster
from tests.drills.drill import Drill
from tests.drills.network import UNSHARED, Loopback, Namespaces, can_unshare
from tests.drills.report import figures
from tests.support.nginx import NGINX

_SPARE_SECONDS = 600


def arguments():
    parser = argparse.ArgumentParser("python -m tests.drills", description=__doc__)
    add = parser.add_argument
    add("--faults", type=int, default=200, help="stop after so many")
    add("--seconds", type=float, default=3600, help="or after so long")
    add("--at-once", type=int, nargs="+", default=[1, 2, 3], help="how many a round may have")
    add("--longest", type=float, default=9, help="seconds that a fault may last")
    add("--bots", type=int, default=2, help="for each game")
    add("--double", nargs="*", default=["audit", "dice", "leaderboard"], help="run two of these")
    add("--seed", type=int, default=0, help="chooses the faults")
    add("--folder", type=Path, help="an empty one, for the stores, logs and evidence")
    add("--network", choices=["loopback", "unshared"], help=argparse.SUPPRESS)
    return parser.parse_args()


def say(text):
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


def main():
    asked = arguments()
    if NGINX is None:
        sys.exit("The drills need nginx. On Debian: sudo apt-get install nginx")
    if asked.network is None and can_unshare():
        again = [sys.executable, "-m", "tests.drills", *sys.argv[1:], "--network", "unshared"]
        os.execvp(UNSHARED[0], [*UNSHARED, *again])
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Told to stop."))
    network = Namespaces() if asked.network == "unshared" else Loopback()
    folder = (asked.folder or Path(tempfile.mkdtemp(prefix="ludolog-drill-"))).absolute()
    say(
        f"logs in {folder}" + ("" if network.has_links else "; no namespaces, so no link will fail")
    )
    with Cluster(folder, network, scale=dict.fromkeys(asked.double, 2)) as cluster:
        drill = Drill(cluster, asked.seed, asked.bots, say)
        running = drill.run(asked.faults, asked.at_once, asked.longest, asked.seconds)
        asyncio.run(asyncio.wait_for(running, asked.seconds + _SPARE_SECONDS))
    drill.evidence.save(folder)
    complaints = {check.__name__: sorted(set(check(drill.evidence))) for check in CHECKS}
    print(json.dumps({**figures(drill), "complaints": complaints}, indent=2))
    sys.exit(any(complaints.values()))


main()
