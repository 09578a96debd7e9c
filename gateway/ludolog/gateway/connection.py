"""One client's socket: where it stands in its game's broadcasts, and its bounded queue."""

import asyncio
import time
from collections import deque
from typing import Final

from aiohttp import WSCloseCode, web

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.live import News, server_message

LONGEST_QUEUE_BYTES: Final = 256 * 1024
_UNREAD_SECONDS: Final = 30

_STALE: Final = server_message("stale")


class Connection:
    def __init__(
        self, number: int, socket: web.WebSocketResponse, player: PlayerId, token_hash: str
    ) -> None:
        self.number = number
        self.player = player
        self.token_hash = token_hash
        self.game: GameId | None = None
        self.in_step = False
        """Whether it has had a snapshot, and every broadcast since."""
        self.game_ended = False
        self.heard_at = self.asked_at = 0.0
        self.queued_bytes = 0
        self._socket = socket
        self._claim = self._seq = 0
        self._told_stale = False
        self._queue: deque[bytes] = deque()
        self._wake = asyncio.Event()
        self._close_code: int | None = None

    def turn_to(self, game: GameId | None) -> None:
        if game != self.game:
            self.game, self._claim = game, 0
        self.in_step = self.game_ended = self._told_stale = False
        self.heard_at = time.monotonic()

    def hear(self, news: int, claim: int, seq: int, payload: bytes, now: float) -> None:
        if claim < self._claim:
            return  # From a worker that has not yet noticed that it was replaced.
        if news in (News.SNAPSHOT, News.LAST_SNAPSHOT):
            self.in_step, self._told_stale = True, False
            self.game_ended = news == News.LAST_SNAPSHOT
        elif not self.in_step:
            return
        elif claim != self._claim or seq != self._seq + (news == News.EVENTS):
            self.fall_behind()
            return
        self._claim, self._seq, self.heard_at = claim, seq, now
        self.send(payload)

    def fall_behind(self) -> None:
        self.in_step = self.game_ended = False
        if not self._told_stale:
            self._told_stale = True
            self.send(_STALE)

    def send(self, message: bytes) -> None:
        if self.queued_bytes > LONGEST_QUEUE_BYTES:
            # A slow reader skips ahead: it gets a snapshot once it has taken what is in the pipe.
            self._queue.clear()
            self.queued_bytes, self._told_stale = 0, False
            self.fall_behind()
            return
        self._queue.append(message)
        self.queued_bytes += len(message)
        self._wake.set()

    def close(self, code: int) -> None:
        """Close once what is queued has been sent."""
        self._close_code = self._close_code or code
        self._wake.set()

    @property
    def closing(self) -> bool:
        return self._close_code is not None

    async def write(self) -> int:
        """Send what is queued until the connection is to close; return the code to close with."""
        try:
            while self._queue or not self.closing:
                await self._wake.wait()
                self._wake.clear()
                async with asyncio.timeout(_UNREAD_SECONDS):
                    await self._drain()
        except (TimeoutError, ConnectionError):
            self.close(WSCloseCode.POLICY_VIOLATION)
        return self._close_code or WSCloseCode.OK

    async def _drain(self) -> None:
        while self._queue:
            message = self._queue.popleft()
            self.queued_bytes -= len(message)
            await self._socket.send_bytes(message)
