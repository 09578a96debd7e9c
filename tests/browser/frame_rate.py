"""Frames a second against 99 bots. Run it alone: python -m tests.browser.frame_rate

Each room is played twice: by the page as it is, and by one that neither has a key nor signs.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from itertools import pairwise, product
from pathlib import Path

from playwright.async_api import async_playwright

from ludolog.tetris.view import mirror
from tests.browser.chromium import launch
from tests.browser.rooms import create_room, keys_for
from tests.browser.visitor import PHONE, Visitor
from tests.support.server import Server

DEVICES = {
    "desktop": {"viewport": {"width": 1366, "height": 768}},
    "phone": PHONE | {"device_scale_factor": 2},
}
SECONDS_A_PIECE = 0.5
PIECES_A_TARGET = 4
LATE_MS = 25

# A page whose database never opens gets no key, and so plays unsigned.
WITHHOLD_KEY = """const open = indexedDB.open.bind(indexedDB);
indexedDB.open = (name, ...more) => name.includes('signing') ? {} : open(name, ...more);"""

NOTE_FRAMES = """() => {
    window.frameTimes = [];
    window.signatureTimes = [];
    new PerformanceObserver(seen => signatureTimes.push(
        ...seen.getEntriesByName('signature').map(({ duration }) => duration),
    )).observe({ type: 'measure' });
    requestAnimationFrame(function note(time) {
        frameTimes.push(time);
        requestAnimationFrame(note);
    });
}"""


async def seconds_spent(devtools):
    metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
    return {metric["name"]: metric["value"] for metric in metrics}


async def play(visitor, seconds):
    """Boards are read around the page, so that reading them costs it nothing."""
    address = f"{visitor.url}/api/v1/games/{visitor.game_id}"
    loop, pieces = asyncio.get_running_loop(), 0
    end = loop.time() + seconds
    while loop.time() < end:
        view = (await (await visitor.page.request.get(address)).json())["view"]
        board = mirror(view | {"seats": view["seats"][:1]}).boards[0]
        if board.outcome:
            break
        pieces += 1
        await visitor.press(*keys_for(board), *["KeyE"] * (pieces % PIECES_A_TARGET == 0))
        await asyncio.sleep(SECONDS_A_PIECE)


async def measure(browser, url, device, opponents, seconds, signs):
    context = await browser.new_context(locale="en-GB", **DEVICES[device])
    if not signs:
        await context.add_init_script(WITHHOLD_KEY)
    visitor = Visitor(await context.new_page(), url)
    await visitor.go("lobby")
    await create_room(visitor, opponents + 1, bots=opponents, **{"Bot strength": "Medium"})
    await visitor.button("Start now").click()
    await visitor.wait_until_running()

    devtools = await context.new_cdp_session(visitor.page)
    await devtools.send("Performance.enable")
    await visitor.page.evaluate(NOTE_FRAMES)
    before = await seconds_spent(devtools)
    await play(visitor, seconds)
    after, times = await seconds_spent(devtools), await visitor.page.evaluate("frameTimes")
    signatures = await visitor.page.evaluate("signatureTimes")
    assert bool(signatures) == signs
    seats = (await visitor.view())["seats"]
    await visitor.top_out()
    await context.close()

    gaps = [later - earlier for earlier, later in pairwise(times)]

    def ms_a_frame(name):
        return round(1000 * (after[name] - before[name]) / len(gaps), 2)

    return {
        "device": device,
        "opponents": opponents,
        "signatures": len(signatures),
        "median_signature_ms": round(statistics.median(signatures), 2) if signs else None,
        "longest_signature_ms": round(max(signatures), 2) if signs else None,
        "in_play_at_end": sum(seat["place"] is None for seat in seats),
        "seconds": round(sum(gaps) / 1000, 1),
        "frames_a_second": round(1000 / statistics.mean(gaps), 1),
        "late_frames": sum(gap > LATE_MS for gap in gaps),
        "longest_frame_ms": round(max(gaps), 1),
        "script_ms_a_frame": ms_a_frame("ScriptDuration"),
        "main_thread_ms_a_frame": ms_a_frame("TaskDuration"),
    }


async def run(url, seconds):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for device, signs in product(DEVICES, (True, False)):
            duel = await measure(browser, url, device, 1, seconds, signs)
            crowd = await measure(browser, url, device, 99, seconds, signs)
            ratio = crowd["script_ms_a_frame"] / duel["script_ms_a_frame"]
            print(json.dumps(duel))
            print(json.dumps(crowd | {"script_against_duel": round(ratio, 2)}), flush=True)
        await browser.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="of play in each room")
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder)).start()
        try:
            asyncio.run(run(server.url, seconds))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
