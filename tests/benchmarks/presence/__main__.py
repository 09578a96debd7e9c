"""What it costs to have a crowd online, and how soon a challenge arrives. Run it alone."""

import asyncio
import statistics
import subprocess
import sys
import time
from pathlib import Path

import aiohttp

from ludolog.cli.loop import run_fast
from tests.benchmarks.presence.crowd import PEOPLE, Crowd
from tests.benchmarks.scale import cores
from tests.benchmarks.scale.servers import Relay, ludolog_server

WARM_UP_SECONDS = 100
"""By then, the sockets of those who do nothing are being pinged."""
WINDOW_SECONDS = 60
CHALLENGES = 200


async def cpu_shares(server):
    pids, began = server.processes() if server else {}, time.monotonic()
    before = {name: cores.cpu_seconds(pid) for name, pid in pids.items()}
    await asyncio.sleep(WINDOW_SECONDS)
    elapsed = time.monotonic() - began
    return {name: (cores.cpu_seconds(pid) - before[name]) / elapsed for name, pid in pids.items()}


async def measure(server, empty=None):
    """Returns the share of a core that the crowd adds, and the challenges' median delay.

    An idle server's cost drifts with the machine, so an `empty` twin is read in the same seconds.
    """
    connector, cookies = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(connector=connector, cookie_jar=cookies) as http:
        crowd = Crowd(http, server.url)
        await crowd.sign_up(befriend=empty is not None)
        async with crowd.online():
            await asyncio.sleep(WARM_UP_SECONDS if empty else 5)
            busy, idle = await asyncio.gather(cpu_shares(server), cpu_shares(empty))
            delays = [1000 * await crowd.challenge() for _ in range(CHALLENGES)]
    added = {name: busy[name] - idle.get(name, 0) for name in busy}
    parts = ", ".join(f"{name} {share:.1%}" for name, share in added.items() if share > 0.001)
    print(f"{server.name}: {sum(idle.values()):.1%} of a core when empty")
    print(f"  {PEOPLE:,} online add {sum(added.values()):.1%} ({parts})")
    print(f"  a challenge: median {statistics.median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    print(f"  messages heard: {dict(crowd.heard)}", flush=True)
    return sum(added.values()), statistics.median(delays)


def main():
    with ludolog_server() as server, ludolog_server() as empty, cores.pinned(cores.LOAD):
        ours = run_fast(measure(server, empty))
    command = [sys.executable, "-P", Path(__file__).with_name("bare_presence.py")]
    with cores.pinned(cores.SERVER):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    with process, cores.pinned(cores.LOAD):
        try:
            theirs = run_fast(measure(Relay("aiohttp", process)))
        finally:
            process.kill()
    print(f"Against aiohttp: CPU {ours[0] / theirs[0]:.2f}x, delay {ours[1] / theirs[1]:.1f}x")


main()
