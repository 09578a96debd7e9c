"""One client's socket, from the moment that aiohttp has shaken hands.

aiohttp's own reading and sending wake a task for each message, and make a system call for each.
Here a packet is handled as it arrives, and whatever has gathered for the client leaves in one.
"""

import asyncio
import time
from collections.abc import Callable
from socket import SO_SNDBUF, SOL_SOCKET
from typing import Final, cast

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import server_message
from ludolog.gateway.frames import CLOSE, PING, BadFrame, FrameReader, answer_to_close, framed

LONGEST_BACKLOG_BYTES: Final = 256 * 1024
BEATS_UNTIL_PING: Final = 2
_KERNEL_BYTES: Final = 32 * 1024
_GOODBYE_SECONDS: Final = 1.5
_STALE: Final = framed(server_message("stale"))


class Connection:
    """An asyncio protocol, though a compiled class cannot inherit from that."""

    def __init__(
        self, number: int, transport: asyncio.Transport, player: PlayerId, token_hash: str
    ) -> None:
        self.number = number
        self.player = player
        self.token_hash = token_hash
        self.wanted_parts = b""
        self.takes_patches = False
        self.invitation: str | None = None
        self.gathered = b""
        """Frames that wait for the next `flush`."""
        self.flushed_at = 0.0
        self.choked_at: float | None = None
        """Since when the client has been too far behind to be sent anything."""
        self.silent_beats = 0
        self.beats_until_ping = BEATS_UNTIL_PING
        self.closing = False
        self._transport = transport
        self._frames: FrameReader | None = None
        self._ended, self._lost = asyncio.Event(), asyncio.Event()

    # Its life.

    async def serve(self, hear: Callable[[int, bytes], None]) -> None:
        """Take the transport over, and pass on what comes until either side says goodbye."""
        transport, self._frames = self._transport, FrameReader(hear)
        self._http = transport.get_protocol()
        transport.set_protocol(cast(asyncio.Protocol, self))
        # Left to itself, the kernel would keep megabytes more for a client that does not read.
        transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, _KERNEL_BYTES)
        await self._ended.wait()

    def close(self, code: int) -> None:
        if not self.closing:
            self.gathered += framed(code.to_bytes(2), CLOSE)
            self.flush(time.monotonic())
            self._end()

    def _end(self) -> None:
        self.closing = True
        self._ended.set()

    def hear_goodbye(self, payload: bytes) -> None:
        self.close(answer_to_close(payload))
        self._transport.close()

    async def hang_up(self) -> None:
        """Hanging up before the client's goodbye could cost it the close code."""
        timer = asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.abort)
        await self._lost.wait()
        timer.cancel()

    def abort(self) -> None:
        self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._frames = None
        self._end()
        self._lost.set()
        self._http.connection_lost(error)

    def eof_received(self) -> None:
        """The transport then closes."""

    def pause_writing(self) -> None:
        """`flush` looks at the backlog itself."""

    def resume_writing(self) -> None:
        """And the hub asks whether it has drained."""

    # Reading.

    def data_received(self, data: bytes) -> None:
        self.silent_beats = 0
        try:
            if (frames := self._frames) is not None:
                frames.feed(data)
        except BadFrame as fault:
            self._frames = None
            self.close(fault.code)
            self._transport.pause_reading()

    # Sending.

    def send(self, message: bytes) -> None:
        self.send_frame(framed(message))

    def say_stale(self) -> None:
        self.send_frame(_STALE)

    def ping(self) -> None:
        self.send_frame(framed(b"", PING))

    def send_frame(self, frame: bytes) -> None:
        self.gathered += frame
        self.flush(time.monotonic())

    def flush(self, now: float) -> None:
        frames, self.gathered, self.flushed_at = self.gathered, b"", now
        transport = self._transport
        if self.choked_at or self.closing or transport.is_closing():
            return
        if transport.get_write_buffer_size() > LONGEST_BACKLOG_BYTES:
            # A slow reader skips ahead: it gets a snapshot once it has taken what is in the pipe.
            frames, self.choked_at = _STALE, now
        transport.write(frames)

    @property
    def drained(self) -> bool:
        return self._transport.is_closing() or not self._transport.get_write_buffer_size()
