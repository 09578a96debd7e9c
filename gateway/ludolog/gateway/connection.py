"""The sending side of one client's socket.

Frames go straight to the transport. aiohttp's own `send_bytes` would need a task for each socket,
and a system call for each message; here, whatever has gathered leaves in one.
"""

import asyncio
import struct
import time
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import server_message

LONGEST_BACKLOG_BYTES: Final = 256 * 1024
_KERNEL_BYTES: Final = 32 * 1024
_BINARY: Final = 0x82
_SHORT_HEADERS: Final = [bytes((_BINARY, length)) for length in range(126)]


def framed(message: bytes) -> bytes:
    """As one binary WebSocket frame from a server (RFC 6455, section 5.2)."""
    if (length := len(message)) < len(_SHORT_HEADERS):
        return _SHORT_HEADERS[length] + message
    if length < 2**16:
        return struct.pack("!BBH", _BINARY, 126, length) + message
    return struct.pack("!BBQ", _BINARY, 127, length) + message


_STALE: Final = framed(server_message("stale"))


class Connection:
    def __init__(
        self, number: int, transport: asyncio.Transport, player: PlayerId, token_hash: str
    ) -> None:
        self.number = number
        self.player = player
        self.token_hash = token_hash
        self.wanted_parts = b""
        self.gathered = b""
        """Frames that wait for the next `flush`."""
        self.flushed_at = 0.0
        self.choked_at: float | None = None
        """Since when the client has been too far behind to be sent anything."""
        self.close_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._transport = transport
        # Left to itself, the kernel would keep megabytes more for a client that does not read.
        if socket := transport.get_extra_info("socket"):
            socket.setsockopt(SOL_SOCKET, SO_SNDBUF, _KERNEL_BYTES)

    def send(self, message: bytes) -> None:
        self.gathered += framed(message)
        self.flush(time.monotonic())

    def flush(self, now: float) -> None:
        frames, self.gathered, self.flushed_at = self.gathered, b"", now
        transport = self._transport
        if self.choked_at or transport.is_closing():
            return
        if transport.get_write_buffer_size() > LONGEST_BACKLOG_BYTES:
            # A slow reader skips ahead: it gets a snapshot once it has taken what is in the pipe.
            frames, self.choked_at = _STALE, now
        transport.write(frames)

    def say_stale(self) -> None:
        self.gathered += _STALE
        self.flush(time.monotonic())

    @property
    def drained(self) -> bool:
        return self._transport.is_closing() or not self._transport.get_write_buffer_size()

    def close(self, code: int) -> None:
        if not self.close_code.done():
            self.close_code.set_result(code)

    def abort(self) -> None:
        self._transport.abort()
