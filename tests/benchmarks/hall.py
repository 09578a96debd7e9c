"""A full hall behind one address, under default limits. Run it alone."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp

from ludolog.cli.loop import run_fast
from tests.support.hall import fill_hall
from tests.support.server import Server

PEOPLE = 230


async def measure(server, password):
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        await asyncio.sleep(5)
        began = time.monotonic()
        statuses = Counter(await fill_hall(http, server, PEOPLE, password))
    how = "with passwords" if password else "as guests"
    print(f"{PEOPLE} people {how}: {time.monotonic() - began:.1f} s, answers {dict(statuses)}")


def main():
    for password in (None, "a long password"):
        with tempfile.TemporaryDirectory() as folder:
            server = Server(Path(folder), LUDOLOG_RATE_LIMITS="on").start()
            try:
                run_fast(measure(server, password))
            finally:
                server.stop()


if __name__ == "__main__":
    main()
