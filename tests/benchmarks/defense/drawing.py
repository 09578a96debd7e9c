"""Frames a second in Chromium, with 300 enemies on the field and the player running and firing."""

import asyncio
import statistics
from itertools import cycle, islice, pairwise

from playwright.async_api import async_playwright

from tests.benchmarks.defense.servers import besieged_server
from tests.benchmarks.scale import cores
from tests.browser.chromium import launch
from tests.browser.defense_post import Post
from tests.browser.frame_rate import DEVICES, LATE_MS, NOTE_FRAMES, seconds_spent
from tests.browser.visitor import Visitor

ENEMIES = 300
_SECONDS = 20


async def _play(browser, url, device):
    context = await browser.new_context(locale="en-GB", **DEVICES[device])
    visitor = Visitor(await context.new_page(), url)
    post, keyboard = Post(visitor), visitor.page.keyboard
    await visitor.go("")
    await post.enlist()
    await post.click("Play", "Hold")
    await post.start()
    await post.frame_when(lambda frame: len(frame["enemies"]) >= 8 * ENEMIES)

    devtools = await context.new_cdp_session(visitor.page)
    await devtools.send("Performance.enable")
    await visitor.page.evaluate(NOTE_FRAMES)
    before = await seconds_spent(devtools)
    await keyboard.down("Space")
    for key in islice(cycle("wasd"), _SECONDS):
        await keyboard.press(key, delay=1000)
    after, times = await seconds_spent(devtools), await visitor.page.evaluate("frameTimes")
    await context.close()
    gaps = [later - earlier for earlier, later in pairwise(times)]
    script = after["ScriptDuration"] - before["ScriptDuration"]
    return {
        "device": device,
        "enemies": len(post.frame["enemies"]) // 8,
        "frames_a_second": round(1000 / statistics.mean(gaps), 1),
        "late_frames": sum(gap > LATE_MS for gap in gaps),
        "script_ms_a_frame": round(1000 * script / len(gaps), 2),
    }


async def _on_each_device(url):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for device in DEVICES:
            print(await _play(browser, url, device), flush=True)
        await browser.close()


def measure():
    with besieged_server(ENEMIES, *cores.ALL) as server:
        asyncio.run(_on_each_device(server.url))
