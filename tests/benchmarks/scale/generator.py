"""Runs node/load.ts on the load's core, and gives it orders."""

import json
import math
import select
import subprocess
import sys
from typing import NamedTuple

from tests.benchmarks.scale import cores
from tests.benchmarks.scale.node_programs import bundled

_ANSWER_SECONDS = 180
# Every collection of garbage delays receipts, so they are made rare.
_NODE_OPTIONS = (
    "--single-threaded-gc",
    "--min-semi-space-size=16",
    "--max-semi-space-size=16",
    "--initial-old-space-size=1024",
)


class Rooms(NamedTuple):
    """The fields but the last are explained in node/plan.ts."""

    seats: int
    spectators: int = 0
    cut_within: int | None = None
    turnover: float = 0
    partitions: dict | None = None
    signs: bool = False
    share_in_play: float = 1
    """The rest are counting down or knocked out, so that many more are seated."""

    def needed_for(self, players):
        return math.ceil(players / self.share_in_play / self.seats)


DUELS = Rooms(2, cut_within=90, share_in_play=0.95)
EIGHTS = Rooms(8, cut_within=120, share_in_play=0.9)


class Generator:
    def __init__(self, server, rooms):
        plan = rooms._asdict() | {"server": server.name, "url": server.url}
        node, script = bundled("load")
        command = [node, *_NODE_OPTIONS, script, json.dumps(plan)]
        with cores.pinned(cores.LOAD):
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        self._rooms = rooms
        self._gathered = self._started = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate()

    def order(self, *words):
        print(json.dumps(words), file=self._process.stdin, flush=True)
        if not select.select([self._process.stdout], [], [], _ANSWER_SECONDS)[0]:
            sys.exit(f"The load generator did not finish {words[0]!r} in {_ANSWER_SECONDS} s.")
        answer = self._process.stdout.readline()
        return json.loads(answer) if answer else sys.exit("The load generator failed; see above.")

    def gather(self, players):
        """Sign in and connect enough guests for so many to be in play."""
        more = max(0, self._rooms.needed_for(players) - self._gathered)
        self.order("gather", more)
        self._gathered += more

    def grow_to(self, players, rooms_a_second=100):
        self.gather(players)
        more = self._rooms.needed_for(players) - self._started
        self.order("start", self._started, more, max(1, more / rooms_a_second))
        self._started += more
