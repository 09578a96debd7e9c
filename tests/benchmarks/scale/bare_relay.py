"""The aiohttp peer: it passes every message to the other sockets that came by the same path."""

import asyncio
import sys
from collections import defaultdict

from aiohttp import web

from ludolog.cli.loop import run_fast

rooms = defaultdict(list)


async def relay(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    room = rooms[request.path]
    room.append(socket)
    try:
        async for message in socket:
            for other in room:
                if other is not socket and not other.closed:
                    await other.send_bytes(message.data)
    finally:
        room.remove(socket)
    return socket


async def serve():
    runner = web.ServerRunner(web.Server(relay, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    run_fast(serve())
