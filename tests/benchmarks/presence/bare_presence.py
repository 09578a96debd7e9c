"""The peer: one aiohttp process that tells each change to the 20 friends, and stores nothing."""

import asyncio
import itertools
import socket
from contextlib import suppress

import msgpack
import uvloop
from aiohttp import web

numbers, sockets = itertools.count(), {}


async def tell(number, **message):
    with suppress(KeyError, ConnectionError):
        await sockets[number].send_bytes(msgpack.packb(message))


async def sign_up(request):
    return web.json_response(dict.fromkeys(("token", "player_id"), str(next(numbers))))


async def challenge(request):
    await tell(int((await request.json())["player_id"]), type="inbox", challenges=[1])
    return web.json_response({})


async def news(request):
    own = int(request.headers["Authorization"].split()[1])
    await (connection := web.WebSocketResponse(compress=False, heartbeat=20)).prepare(request)
    sockets[own] = connection
    async for frame in connection:
        if (message := msgpack.unpackb(frame.data))["type"] == "ping":
            await tell(own, type="pong")
        else:
            for friend in {*range(own - 10, own + 11)} - {own}:
                await tell(friend, type="friend", player_id=own, playing=message["playing"])
    return connection


async def serve():
    app = web.Application()
    app.router.add_post("/api/v1/auth/guest", sign_up)
    app.router.add_post("/api/v1/challenges", challenge)
    app.router.add_get("/api/v1/news", news)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.SockSite(runner, listener := socket.create_server(("127.0.0.1", 0))).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


uvloop.run(serve())
