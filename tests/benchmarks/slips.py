"""How soon a slip is answered at an arbitrated table of 200, late in its game. Run it alone."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright

from ludolog.cli.loop import run_fast
from tests.browser.chromium import launch
from tests.browser.club_desk import slip_field
from tests.browser.visitor import Visitor, fresh_name
from tests.support.server import Server
from tests.support.table import Table
from tests.support.waiting import eventually

PLAYERS = 200
CORRECTORS = 3
SLIPS = 150
SECONDS_BETWEEN_SLIPS = 0.15
"""For each corrector. Nobody types so fast, but the default rate of commands allows it."""
DESK_KEYS = "move"
TYPED = 30
KEY_MS = 80
TIME_ECHOES = """() => {
    window.times = [];
    let last = null;
    addEventListener('keydown', ({ key, timeStamp, target }) => {
        if (key === 'Enter' || key === '*') last = { timeStamp, table: parseInt(target.value) };
    }, true);
    new MutationObserver(() => {
        const echo = document.querySelector('.desk-echo');
        const table = Number(echo?.textContent.match(/[0-9]+/));
        if (echo?.dataset.state !== 'done' || table !== last?.table) return;
        const { timeStamp } = last;
        last = null;
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


async def play_up_to_the_last_move(table, on_paper):
    await table.command(table.host, "seat", tables=on_paper)
    for number, turn in enumerate(table.turns, 1):
        await table.open_move()
        await asyncio.gather(
            *(table.command(each, "validate", **table.any_word()) for each in table.players)
        )
        await table.command(table.host, "close")
        placed = {key: turn["placed"][key] for key in ("word", "coord")}
        await table.command(table.host, "place", move=number, **placed)
        for at in range(0, len(on_paper), 10):
            slip = {"move": number, "tables": on_paper[at : at + 10], **table.any_word()}
            await table.command(table.host, "record", **slip)
            await asyncio.sleep(1 / 30)


async def timed(table, who, kind, **fields):
    began = time.perf_counter()
    await table.command(who, kind, keys=DESK_KEYS, **fields)
    return 1000 * (time.perf_counter() - began)


async def correct(table, corrector, on_paper, delay):
    await asyncio.sleep(delay)
    times = []
    for number in range(SLIPS // CORRECTORS):
        slip = {"move": table.move, "tables": [on_paper[number % len(on_paper)]], "replaces": True}
        times.append(await timed(table, corrector, "record", **slip, **table.any_word()))
        await asyncio.sleep(SECONDS_BETWEEN_SLIPS)
    return times


async def appoint_volunteers(table):
    for player in (volunteers := (await table.view(table.host))["volunteers"]):
        await table.command(table.host, "appoint", player=player)
    return volunteers


async def type_slips(server, table, on_paper):
    """At a real desk, from the last key to the frame that shows the slip as entered."""
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        corrector = Visitor(await browser.new_page(locale="en-GB"), server.url)
        await corrector.go(f"game/{table.game}?correct")
        await corrector.give_name(fresh_name("Corrector"))
        await eventually(lambda: appoint_volunteers(table))
        await slip_field(corrector, table.move).focus()
        await corrector.page.evaluate(TIME_ECHOES)
        for count, number in enumerate(on_paper, 1):
            move = table.any_move()
            lines = [f" {move['word'].lower()} {move['coord']}\n", f" {move['score']}\n", "*"]
            await corrector.page.keyboard.type(f"{number}{lines[count % 3]}", delay=KEY_MS)
            await corrector.page.wait_for_function("count => times.length >= count", arg=count)
        return await corrector.page.evaluate("times")


def figures(times):
    return statistics.median(times), sorted(times)[len(times) * 95 // 100], max(times)


async def measure(server, http, players, phones):
    table = await Table(http, server, lean=True).open(phones, arbitration={})
    correctors = [await table.sign_up() for _ in range(CORRECTORS)]
    for each in correctors:
        await table.command(each, "volunteer")
    await appoint_volunteers(table)
    on_paper = list(range(1, players - phones + 1))
    await play_up_to_the_last_move(table, on_paper)
    heard, watchers = set(), [table.host, *correctors, *table.players]
    following = [
        asyncio.create_task(table.follow(each, lambda _, at=at: heard.add(at)))
        for at, each in enumerate(watchers)
    ]

    async def all_follow():
        return len(heard) == len(watchers)

    await eventually(all_follow)
    await asyncio.sleep(2)
    lags = [at * SECONDS_BETWEEN_SLIPS / CORRECTORS for at in range(CORRECTORS)]
    runs = (correct(table, each, on_paper, lag) for each, lag in zip(correctors, lags, strict=True))
    sent = [each for run in await asyncio.gather(*runs) for each in run]
    for number in on_paper[:TYPED]:
        await table.command(table.host, "retract", move=table.move, table=number)
    typed = await type_slips(server, table, on_paper[:TYPED])
    for task in following:
        task.cancel()
    return {"over HTTP": figures(sent), "at the desk": figures(typed)}


async def compare(server):
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        small = {}
        for players, phones in ((TYPED, 0), (PLAYERS, 0), (PLAYERS, PLAYERS - TYPED)):
            print(f"{players} players, {phones} on phones")
            for way, (median, p95, worst) in (await measure(server, http, players, phones)).items():
                print(
                    f"  {way}: median {median:.0f} ms, p95 {p95:.0f} ms, worst {worst:.0f} ms;"
                    f" {median / small.setdefault(way, median):.1f} times a table of {TYPED}"
                )


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            run_fast(compare(server))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
