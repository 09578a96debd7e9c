"""Our WebSocket framing against picows: a server's CPU for an echo, and memory for a socket.

Each is a bare server on uvloop, on a core of its own. The sockets take turns to send a message
of the size of a batch of keys, so each is as cold as it is in a gateway.
"""

import asyncio
import os
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import picows

from ludolog.cli.loop import run_fast
from ludolog.gateway import frames
from ludolog.gateway.connection import Connection
from tests.benchmarks.scale import cores

SOCKETS, AT_ONCE, ROUNDS, TRIES = 900, 100, 40, 7
MESSAGE = bytes(range(90))
MASK = b"mask"
FRAME = (
    bytes([0x82, 0x80 | len(MESSAGE)])
    + MASK
    + bytes(byte ^ MASK[at % 4] for at, byte in enumerate(MESSAGE))
)
HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class OurEcho(asyncio.Protocol):
    """It stands where aiohttp does, and hands the socket over after the handshake."""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, handshake):
        connection = Connection(0, self.transport, "", "")
        self.serving = asyncio.create_task(connection.serve(lambda _, data: connection.send(data)))
        asyncio.get_running_loop().call_soon(self.transport.write, b"HTTP/1.1 101 \r\n\r\n")


class PicowsEcho(picows.WSListener):
    def on_ws_frame(self, transport, frame):
        transport.send(frame.msg_type, frame.get_payload_as_bytes())


async def serve(name):
    if name == "ours":
        server = await asyncio.get_running_loop().create_server(OurEcho, "127.0.0.1", 0)
    else:
        server = await picows.ws_create_server(
            lambda _: PicowsEcho(), "127.0.0.1", 0, read_buffer_init_size=2048
        )
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


class Echo:
    def __init__(self, name, stack):
        command = [sys.executable, "-m", __spec__.name, name]
        with cores.pinned(cores.SERVER):
            server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._pid = stack.enter_context(server).pid
        address = ("127.0.0.1", int(server.stdout.readline()))
        empty = cores.resident_kib(self._pid)
        self._sockets = []
        for _ in range(SOCKETS):
            self._sockets.append(each := stack.enter_context(socket.create_connection(address)))
            each.sendall(HANDSHAKE)
            assert each.recv(1000).startswith(b"HTTP/1.1 101")
        self.microseconds()
        self.kb_a_socket = 1.024 * (cores.resident_kib(self._pid) - empty) / SOCKETS

    def microseconds(self):
        before = self._nanoseconds()
        for first in [*range(0, SOCKETS, AT_ONCE)] * ROUNDS:
            some = self._sockets[first : first + AT_ONCE]
            for each in some:
                each.sendall(FRAME)
            for each in some:
                assert each.recv(1000) == frames.framed(MESSAGE)
        return (self._nanoseconds() - before) / 1000 / SOCKETS / ROUNDS

    def _nanoseconds(self):
        time.sleep(0.01)
        return int(Path(f"/proc/{self._pid}/schedstat").read_text().split()[0])


def main():
    os.sched_setaffinity(0, {cores.LOAD})
    with ExitStack() as stack:
        echoes = {name: Echo(name, stack) for name in ("ours", "picows")}
        tries = [[echo.microseconds() for echo in echoes.values()] for _ in range(TRIES)]
    print(f"Ours is {'interpreted' if frames.__file__.endswith('.py') else 'compiled'}.")
    for (name, echo), costs in zip(echoes.items(), zip(*tries, strict=True), strict=True):
        print(f"{name:7}{statistics.median(costs):5.1f} µs an echo, {echo.kb_a_socket:.1f} KB")
    print(f"CPU against picows: {statistics.median(ours / theirs for ours, theirs in tries):.2f}")


if __name__ == "__main__":
    run_fast(serve(sys.argv[1])) if sys.argv[1:] else main()
