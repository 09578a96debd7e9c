"""The three servers, each started afresh on the server's core."""

import os
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from ludolog.cli.registry import processes
from tests.benchmarks.scale import cores
from tests.benchmarks.scale.node_programs import bundled
from tests.support.server import LUDOLOG, Server

NAMES = ("ludolog", "colyseus", "aiohttp")


class Ludolog(Server):
    name = "ludolog"

    def processes(self):
        """Process ids by name."""
        found = {"serve": self.process.pid}
        for name in ("nats", *processes()):
            pids = self.pids(name)
            found |= {f"{name} {n}" if pids[1:] else name: pid for n, pid in enumerate(pids, 1)}
        return found

    def partitions(self):
        """How many each Tetris worker owns, by its instance."""
        with urllib.request.urlopen(f"{self.url}/metrics", timeout=30) as answer:
            families = text_string_to_metric_families(answer.read().decode())
        return {
            sample.labels["process"]: int(sample.value)
            for family in families
            for sample in family.samples
            if sample.name == "ludolog_partitions" and sample.labels["service"] == "tetris"
        }

    def check_durable(self):
        kind = subprocess.check_output(["stat", "-fc", "%T", self.data_dir], text=True).strip()
        if kind in ("tmpfs", "ramfs"):
            sys.exit("Temporary files are in memory, where fsync is free. Set TMPDIR to a disk.")


class Relay:
    def __init__(self, name, process):
        self.name = name
        self.url = process.stdout.readline().strip()
        self._pid = process.pid
        if not self.url:
            sys.exit(f"The {name} relay did not start.")

    def processes(self):
        return {self.name: self._pid}


@contextmanager
def ludolog_server(workers=1, service="tetris", program=LUDOLOG):
    with tempfile.TemporaryDirectory(prefix="ludolog-scale-") as folder:
        server = Ludolog(Path(folder), program, LUDOLOG_WORKERS=f"{service}={workers}")
        try:
            with cores.pinned(cores.SERVER):
                server.start()
            server.check_durable()
            yield server
        finally:
            server.stop()


@contextmanager
def relay_server(name):
    script = Path(__file__).with_name("bare_relay.py")
    command = bundled("colyseus") if name == "colyseus" else [sys.executable, "-P", script]
    env = os.environ | {"NODE_ENV": "production"}
    with cores.pinned(cores.SERVER):
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env
        )
    with process:
        try:
            yield Relay(name, process)
        finally:
            process.kill()


def named_server(name):
    return ludolog_server() if name == "ludolog" else relay_server(name)
