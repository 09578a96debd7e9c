"""Many people behind one address, who each do what a page does on opening a table's link."""

import asyncio
import itertools

import msgpack

from tests.support.players import bearer, fresh_name

NAMES_IN_A_REQUEST = 200
NAMES_EVERY_SECONDS = 1


async def fill_hall(http, server, people, password=None):
    """Returns once each has a seat and everyone's name, with the status of every answer.

    All come in the same instant, and nothing is tried twice.
    """
    api, statuses = f"{server.url}/api/v1", []

    async def ask(path, headers=None, body=None):
        method = "POST" if body else "GET"
        async with http.request(method, api + path, headers=headers, json=body) as answer:
            statuses.append(answer.status)
            assert answer.ok, await answer.text()
            return await answer.json() if answer.content_type == "application/json" else None

    async def sign_up():
        for path in ("/server", "/audit/checkpoint", "/audit/key"):
            await ask(path)
        body = {"name": fresh_name()} | ({"password": password} if password else {})
        account = await ask("/auth/register" if password else "/auth/guest", body=body)
        await ask("/me/games", headers := bearer(account["token"]))
        return headers

    options = {"table": True, "host_plays": False}
    table = await ask("/games", await sign_up(), {"game": "duplicate", "options": options})
    game, invitation = table["game_id"], table["view"]["invitation"]

    async def attend():
        headers, seated, named = await sign_up(), set(), set()

        async def follow(socket):
            async for frame in socket:
                message = msgpack.unpackb(frame.data)
                assert message["type"] != "refused", message
                if message["type"] == "snapshot":
                    seated.update(each["player_id"] for each in message["view"]["standings"])

        async with http.ws_connect(f"{api}/ws", headers=headers) as socket:
            watch = {"type": "watch", "game": game, "invitation": invitation}
            await socket.send_bytes(msgpack.packb(watch))
            following = asyncio.create_task(follow(socket))
            join = {"id": "join", "type": "join", "invitation": invitation}
            await ask(f"/games/{game}/commands", headers, join)
            while len(named) < people and not following.done():
                if wanted := list(itertools.islice(seated - named, NAMES_IN_A_REQUEST)):
                    named.update((await ask(f"/players?ids={','.join(wanted)}", headers))["names"])
                await asyncio.sleep(NAMES_EVERY_SECONDS)
            if following.done():
                following.result()
            following.cancel()
        assert len(named) == people

    await asyncio.gather(*(attend() for _ in range(people)))
    return statuses
