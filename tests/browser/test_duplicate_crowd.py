"""A page at a crowded table, which is sent patches, shows what a freshly loaded one does."""

import asyncio
import re

import aiohttp
import msgpack
from playwright.async_api import expect

from tests.browser.duplicate_desk import enter, figure
from tests.browser.test_duplicate_keeping import second_tab
from tests.browser.visitor import eventually, fresh_name
from tests.support.table import Table

OTHERS = 12


async def shown(visitor):
    return await visitor.page.locator("main").inner_text()


async def agree_with_a_reload(visitor, fresh):
    await fresh.page.reload()
    await expect(figure(fresh, "move")).to_be_visible()

    async def both():
        return await shown(visitor), await shown(fresh)

    await eventually(both, lambda pair: pair[0] == pair[1])


async def test_patches_keep_every_tab_right_also_after_a_reconnect(visit, stack):
    ada, sockets, kinds = await visit(""), [], []
    http = await stack.enter_async_context(aiohttp.ClientSession())
    table = await Table(http, ada, lean=True).open(OTHERS)
    for who in table.players:
        stack.callback(asyncio.create_task(table.follow(who)).cancel)

    def connect(socket):
        def pass_on(data):
            kinds.append(msgpack.unpackb(data)["type"])
            socket.send(data)

        sockets.append(socket)
        socket.connect_to_server().on_message(pass_on)

    await ada.page.route_web_socket(re.compile("/ws$"), connect)
    await ada.page.reload()
    await ada.go(f"game/{table.game}/join")
    await ada.give_name(fresh_name("Ada"))
    await eventually(lambda: table.view(table.host), lambda view: len(view["standings"]) > OTHERS)
    other, fresh = [await second_tab(ada, f"game/{table.game}") for _ in range(2)]

    for move in (1, 2):
        await table.play_move()
        top = table.turns[move - 1]["placed"]
        await expect(ada.page.get_by_role("img", name="has validated")).to_have_count(OTHERS)
        await enter(ada, f"{top['word']} {top['coord']}", "Enter")
        await other.sees(top["word"])
        await agree_with_a_reload(other, fresh)
        await ada.press("Control+Enter")
        await ada.sees("found the top")
        for tab in (ada, other):
            await agree_with_a_reload(tab, fresh)
        assert kinds.count("snapshot") == move
        await sockets[-1].close()
        await eventually(lambda: asyncio.sleep(0, kinds.count("snapshot")), (move + 1).__eq__)
    assert "patch" in kinds
