"""A reverse proxy on loopback that serves the gateway under a prefix, over a slow line."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

PREFIX = "/games"
_PASSED_ON = ("Host", "Origin", "Cookie", "Content-Type", "Ludolog-Player", "Referer")
_PASSED_BACK = ("Content-Type", "Set-Cookie", "Content-Security-Policy")


def _only(names, headers):
    return {name: headers[name] for name in names if name in headers}


async def _carry(source, sink, delay):
    """Every message takes `delay` seconds, and none waits for the one before."""
    loop, line = asyncio.get_running_loop(), asyncio.Queue()

    async def take():
        async for message in source:
            line.put_nowait((loop.time() + delay, message.data))
        line.put_nowait(None)

    taking = asyncio.create_task(take())
    try:
        while item := await line.get():
            await asyncio.sleep(item[0] - loop.time())
            await sink.send_bytes(item[1])
    except ConnectionError:
        pass
    finally:
        taking.cancel()
        await sink.close()


@asynccontextmanager
async def proxy(upstream, one_way_seconds, port=0):
    """Yields the address at which the gateway now seems to be."""

    async def relay(request):
        url = upstream + request.raw_path.removeprefix(PREFIX)
        headers = _only(_PASSED_ON, request.headers)
        if request.path.endswith(("/ws", "/news")):
            async with session.ws_connect(url, headers=headers) as back:
                front = web.WebSocketResponse()
                await front.prepare(request)
                await asyncio.gather(
                    _carry(front, back, one_way_seconds), _carry(back, front, one_way_seconds)
                )
                return front
        await asyncio.sleep(2 * one_way_seconds)
        body = await request.read() or None
        async with session.request(request.method, url, headers=headers, data=body) as answer:
            headers = _only(_PASSED_BACK, answer.headers)
            return web.Response(status=answer.status, headers=headers, body=await answer.read())

    app = web.Application()
    app.router.add_route("*", PREFIX + "/{rest:.*}", relay)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        try:
            yield f"http://127.0.0.1:{runner.addresses[0][1]}{PREFIX}"
        finally:
            await runner.cleanup()
