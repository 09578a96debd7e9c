"""Reloads, crashes and slow lines."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.proof import line
from tests.browser.proxy import proxy
from tests.browser.rooms import meet
from tests.browser.visitor import READ_WELL
from tests.support.server import wait_for

# How many animation frames pass between the next key and a change in the columns that are drawn on.
COUNT_FRAMES = f"""canvas => {{
    const read = {READ_WELL};
    const columns = () => read(canvas).map(row => row.indexOf('#')).filter(x => x >= 0).join();
    window.framesToShow = new Promise(resolve => addEventListener('keydown', () => {{
        const before = columns();
        const look = frames => requestAnimationFrame(() =>
            columns() === before ? look(frames + 1) : resolve(frames));
        look(1);
    }}, {{ once: true }}));
}}"""
# A gateway can be back so soon that polling for the curtain would miss it.
NOTE_THE_CURTAIN = """() => {
    window.curtain = new Promise(resolve => new MutationObserver(() => {
        const shown = document.querySelector('.curtain');
        if (shown) resolve(shown.textContent);
    }).observe(document.body, { childList: true, subtree: true }));
}"""


async def test_a_key_shows_on_the_next_frame_over_a_slow_line_and_under_a_prefix(visit, server):
    async with proxy(server.url, one_way_seconds=0.1) as url:
        visitor = await visit(url=url)
        await visitor.start("Play a bot")
        frames = []
        for key in ["ArrowLeft", "ArrowRight"] * 5:
            await visitor.canvas().evaluate(COUNT_FRAMES)
            await visitor.press(key)
            frames.append(await visitor.page.evaluate("framesToShow"))
        assert frames == [1] * 10

        await visitor.press("Space")
        await visitor.board_when(lambda board: board["placed"] == 1)
        await visitor.sees_board_as_served(0)
        await visitor.page.close()


async def test_the_seat_survives_a_reload_and_a_second_tab(visit):
    visitor = await visit()
    await visitor.start("Play a bot")
    await visitor.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 1)

    await visitor.page.reload()
    await expect(visitor.own_field).to_contain_text(visitor.name)
    await visitor.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 2)

    second = await visitor.page.context.new_page()
    await second.goto(visitor.page.url)
    await visitor.sees("This game is open in another tab.")
    await expect(second.locator(".nameplate.yours")).to_be_visible()
    await second.keyboard.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 3)

    await visitor.button("Continue here").click()
    await second.close()
    await expect(visitor.own_field).to_be_visible()
    await expect(visitor.page.locator(".curtain")).to_be_hidden()
    await visitor.press("Space")
    await visitor.board_when(lambda board: board["placed"] == 4)
    await visitor.sees_board_as_served(0)


async def test_a_match_plays_on_while_its_gateway_is_replaced(visit):
    (host, guest), sockets, may_connect = await meet(visit), [], asyncio.Event()

    async def connect(socket):
        sockets.append(socket)
        await may_connect.wait()
        socket.connect_to_server()

    may_connect.set()
    await host.page.route_web_socket(re.compile("/ws$"), connect)
    await host.page.reload()
    await host.wait_until_running(after_frame=(await host.board())["frame"] + 30)
    await expect(host.page.locator(".curtain")).to_be_hidden()
    may_connect.clear()
    await sockets[-1].close(code=1001)
    await host.press("Space")
    may_connect.set()
    await host.board_when(lambda board: board["placed"] == 1)
    await guest.sees_board_as_served(0)
    assert len(sockets) == 2


async def test_a_match_outlives_the_gateway_its_worker_and_nats(visit, start_server):
    server = start_server()
    host, guest = await meet(visit, url=server.url)
    for visitor in (host, guest):
        visitor.expect_outage()

    for drops, victim in enumerate(["gateway", "tetris", "nats"], 1):
        await host.page.evaluate(NOTE_THE_CURTAIN)
        server.kill(victim)
        said = await host.page.evaluate("curtain")
        assert victim != "gateway" or "Reconnecting…" in said
        await asyncio.to_thread(wait_for, server.is_healthy)
        await expect(host.page.locator(".curtain")).to_be_hidden()
        await host.wait_until_running(after_frame=(await host.board())["frame"] + 60)
        await host.press("Space")
        await host.board_when(lambda board, drops=drops: board["placed"] == drops)
        await guest.sees_board_as_served(0)

    await host.top_out()
    await guest.sees("Victory!")
    for visitor in (host, guest):
        await expect(line(visitor)).to_contain_text("The log holds exactly your")
