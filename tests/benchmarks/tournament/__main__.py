"""A Swiss tournament of 1,024 on one core, alone and before 2,000 viewers. Run it alone."""

import argparse
import asyncio
import json
import random
import statistics
import time

import aiohttp

from ludolog.cli.loop import run_fast
from ludolog.contracts.ids import random_id
from tests.benchmarks.scale import cores
from tests.benchmarks.scale.servers import ludolog_server
from tests.benchmarks.tournament import pairing
from tests.benchmarks.tournament.viewers import Crowd
from tests.support.players import bearer, fresh_name
from tests.support.server import ludolog

ENTRANTS = 1024
VIEWERS = 2000
DUELLISTS = 100
ROUND_SECONDS = 30
"""A round's results come in evenly over this time."""
_COUNTDOWN_SECONDS = 6
_AT_ONCE = 16


class Swiss:
    def __init__(self, http, server):
        self._http, self._api = http, f"{server.url}/api/v1"
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._revision, self._matches = 0, {}
        self.ended_at = {}

    async def _post(self, path, account=None, **body):
        headers = account and bearer(account["token"])
        async with self._turns, self._http.post(self._api + path, json=body, headers=headers) as it:
            assert it.ok, await it.text()
            return await it.json()

    def _command(self, path, account, kind):
        return self._post(f"{path}/commands", account, id=random_id(), type=kind)

    async def gather(self):
        joining = (self._post("/auth/guest", name=fresh_name()) for _ in range(ENTRANTS))
        self._accounts = await asyncio.gather(*joining)
        terms = {"game": "tetris", "stages": [{"format": "swiss"}], "capacity": ENTRANTS}
        terms |= {"starts_at": int(time.time() + 3600) * 1000, "grace_seconds": 1500}
        made = await self._post("/tournaments", self._accounts[0], name="Open", terms=terms)
        self._path = f"/tournaments/{made['tournament_id']}"
        self.address = self._api + self._path
        for account in self._accounts:
            await self._command(self._path, account, "enter")

    async def start(self):
        began = time.monotonic()
        await self._command(self._path, self._accounts[0], "start")
        return await self._all_open(1) - began

    async def _all_open(self, number):
        """When a page could first have seen every match of that round open."""
        while True:
            async with self._http.get(self.address, params={"after": self._revision}) as answer:
                changes = await answer.json()
            self._revision = changes["revision"]
            self._matches |= {match["id"]: match for match in changes["matches"]}
            self._open = [
                it for it in self._matches.values() if it["game"] and it["round"] == number
            ]
            if len(self._open) == ENTRANTS // 2:
                self._round = number
                return time.monotonic()
            await asyncio.sleep(0.1)

    async def play_round(self):
        """Each match starts, and its players leave. Gives the seconds until the next round."""

        async def play(match, delay):
            await asyncio.sleep(delay)
            path, pair = f"/games/{match['game']}", [self._accounts[it] for it in match["players"]]
            for account in pair:
                await self._command(path, account, "ready")
            for account in random.sample(pair, 2):
                answer = await self._command(path, account, "leave")
            assert answer["seed"], "the game has not ended"
            self.ended_at[match["id"]] = time.monotonic()

        step = ROUND_SECONDS / len(self._open)
        await asyncio.gather(*(play(match, n * step) for n, match in enumerate(self._open)))
        ended = time.monotonic()
        return await self._all_open(self._round + 1) - ended


async def duels(server, name, during):
    """Real players on the same gateway and worker, from before `during` until after it."""
    seconds = _COUNTDOWN_SECONDS + ROUND_SECONDS + 10
    arguments = ("--url", server.url, "--players", DUELLISTS, "--seconds", seconds, "--json")
    playing = asyncio.create_task(asyncio.to_thread(ludolog, "bots", "tetris", *arguments))
    await asyncio.sleep(_COUNTDOWN_SECONDS)
    outcome, figures = await during, json.loads((await playing).stdout)
    print(
        f"{DUELLISTS} players {name}: p50 {figures['p50_ms']} ms, p99 {figures['p99_ms']} ms,"
        f" worst {figures['max_ms']} ms; their own process's p99 was {figures['own_p99_ms']} ms",
        flush=True,
    )
    return outcome, figures["p99_ms"]


async def measure(server):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        await (swiss := Swiss(http, server)).gather()
        _, alone = await duels(server, "alone", asyncio.sleep(0))
        print(f"Round 1 was open {await swiss.start():.1f} s after the start", flush=True)
        seconds, _ = await duels(server, "beside a round", swiss.play_round())
        print(f"Round 2 was open {seconds:.1f} s after the last game of round 1", flush=True)

        unlimited = aiohttp.TCPConnector(limit=0, force_close=True)
        async with aiohttp.ClientSession(connector=unlimited, auto_decompress=False) as browsers:
            crowd = Crowd()
            await duels(server, "as viewers arrive", crowd.arrive(browsers, swiss.address, VIEWERS))
        crowd.bytes, swiss.ended_at, began = 0, {}, time.monotonic()
        seconds, p99 = await duels(
            server, f"beside a round and {VIEWERS:,} viewers", swiss.play_round()
        )
        lags = [crowd.seen_at[match] - at for match, at in swiss.ended_at.items()]
        print(f"  That p99 is {p99 / alone:.1f}x the one alone")
        print(f"Round 3 was open {seconds:.1f} s after the last game of round 2")
        print(
            f"A viewer saw a result after {statistics.median(lags):.1f} s, at most {max(lags):.1f};"
            f" all got {crowd.bytes / (time.monotonic() - began) / 1e6:.1f} MB/s,"
            f" and {crowd.lost} were cut off"
        )
        crowd.leave()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["pairing", "server"])
    only = parser.parse_args().only
    if only != "server":
        pairing.measure(ENTRANTS)
    if only != "pairing":
        with ludolog_server() as server, cores.pinned(cores.LOAD):
            run_fast(measure(server))


main()
