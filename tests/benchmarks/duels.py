"""Start-up time, then bots in duels on a real server. Run it alone: docs/performance.md."""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

from ludolog.cli.registry import PROCESSES
from tests.support.server import Server, ludolog


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def restart_seconds(server):
    server.stop()
    return round(timed(server.start)[1], 2)


def measure(server, folder, players, seconds):
    pids = {name: server.pids(name)[0] for name in ("nats", *PROCESSES)}
    before = {name: cpu_seconds(pid) for name, pid in pids.items()}
    plan = ("--url", server.url, "--players", players, "--seconds", seconds, "--json")
    played, elapsed = timed(lambda: ludolog("bots", "tetris", *plan, timeout=seconds + 120))
    tally = json.loads(played.stdout)
    load = {
        name: round((cpu_seconds(pid) - before[name]) / elapsed, 3) for name, pid in pids.items()
    }
    ludolog("export", "--url", server.url, "-o", folder / "export")
    verdict, verifying = timed(lambda: ludolog("verify", folder / "export", "--json", timeout=600))
    return {
        "bots": tally | {"games": len(tally["games"])},
        "share_of_a_core": load,
        "verify": json.loads(verdict.stdout) | {"seconds": round(verifying, 2)},
        "export_bytes": (folder / "export").stat().st_size,
        "later_starts_seconds": [restart_seconds(server) for _ in range(3)],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    plan = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            print(json.dumps(measure(server, Path(folder), plan.players, plan.seconds), indent=2))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
