"""A crowd that follows a tournament as its page does. All but one only count what they get."""

import asyncio
import re
import time
import zlib

import msgpack
from picows import WSListener, WSMsgType, ws_connect

_ARRIVALS_A_SECOND = 100


class Viewer(WSListener):
    def __init__(self, crowd, reads):
        self._crowd, self._reads = crowd, reads

    def on_ws_frame(self, transport, frame):
        self._crowd.bytes += frame.payload_size
        if self._reads and frame.msg_type == WSMsgType.BINARY:
            message = msgpack.unpackb(frame.get_payload_as_bytes())
            for match in message.get("matches", ()):
                if match["status"] == "over":
                    self._crowd.seen_at.setdefault(match["id"], time.monotonic())

    def on_ws_disconnected(self, transport):
        self._crowd.lost += 1


class Crowd:
    def __init__(self):
        self.bytes = self.lost = 0
        self.seen_at = {}
        """When the last to arrive learnt of each result."""
        self._transports = []

    async def arrive(self, http, address, count):
        await asyncio.gather(*(self._come(http, address, n, count) for n in range(1, count + 1)))

    async def _come(self, http, address, number, count):
        await asyncio.sleep(number / _ARRIVALS_A_SECOND)
        async with http.get(address) as whole:
            start = zlib.decompressobj(wbits=31).decompress(await whole.read(), 1024)
        revision = re.search(rb'"revision":(\d+)', start)[1].decode()
        url = f"ws{address.removeprefix('http')}/live?after={revision}"
        transport, _ = await ws_connect(lambda: Viewer(self, reads=number == count), url)
        self._transports.append(transport)

    def leave(self):
        for transport in self._transports:
            transport.disconnect()
