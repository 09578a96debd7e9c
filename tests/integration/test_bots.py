"""The manual's example bot and the TBP adapter, as processes, on a real server."""

import asyncio
import json
import re
import sys
from pathlib import Path

import pytest

from tests.support import tbp_bot
from tests.support.exports import verified
from tests.support.players import events_in, exported, records_in
from tests.support.server import LUDOLOG, clean_environment
from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs/bots.md"
TINY = (sys.executable, tbp_bot.__file__)


@pytest.fixture
async def launch():
    started = []

    async def start(*command):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        started.append(
            await asyncio.create_subprocess_exec(*command, env=clean_environment(), **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.wait()


def link_to(server, room):
    return f"{server.url}/#/game/{room['game_id']}/join/{room['view']['invitation']}"


async def seen(client, game, wanted):
    async def look():
        view = (await client.get(f"/games/{game}"))["view"]
        return view["status"] == "playing" and wanted(view)

    await eventually(look)


async def plays_two_rounds(server, guest, dial, start_bot):
    """Against someone who tops out as soon as the bot has cleared a row."""
    ada = await guest(server)
    room = await ada.open_game("tetris", first_to=2, ready=True)
    game, socket = room["game_id"], await dial(ada)
    bot = await start_bot(link_to(server, room))
    for done in range(2):
        await seen(ada, game, lambda view, done=done: len(view["rounds"]) == done)
        await seen(ada, game, lambda view: view["seats"][1]["board"]["rows"])
        while len((view := (await socket.watch(game))["view"])["rounds"]) == done:
            await socket.top_out(0, view["seats"][0]["board"]["frame"])
            await asyncio.sleep(0.4)
    said, complaints = await bot.communicate()
    assert bot.returncode == 0, complaints
    export = await exported(ada, game=game)
    assert verified(export).problems == []
    assert {"type": "checksum_differed", "seat": 1} not in events_in(records_in(export)[game])
    return said.decode()


async def test_the_example_bot_and_a_tbp_bot_each_win_two_rounds(server, guest, dial, launch):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.S)[1]
    assert len(example.splitlines()) <= 30
    tbp = (LUDOLOG, "bots", "tbp", "--pps", "6", "--json", "--join")
    by_example, by_tbp = await asyncio.gather(
        plays_two_rounds(server, guest, dial, lambda at: launch(sys.executable, "-c", example, at)),
        plays_two_rounds(server, guest, dial, lambda at: launch(*tbp, at, *TINY)),
    )
    assert by_example == "Place 1\n"
    result = json.loads(by_tbp)["result"]
    assert (result["place"], result["unranked"]) == (1, "bot")


async def test_a_tbp_bot_that_crashes_in_its_own_room_gives_the_game_up(server, guest, launch):
    bot = await launch(LUDOLOG, "bots", "tbp", "--url", server.url, *TINY, "crash")
    ada, link = await guest(server), (await bot.stderr.readline()).decode().split()[-1]
    game = (await ada.join(link, ready=True))["game_id"]
    said, complaints = await bot.communicate()
    assert (bot.returncode, said) == (1, b"")
    assert complaints == b"The bot ended with status 3 before it sent 'suggestion'.\n"
    board = (await ada.get(f"/games/{game}"))["view"]["seats"][0]["board"]
    assert board["outcome"] == "left"
