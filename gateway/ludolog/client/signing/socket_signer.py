"""When a socket signs its inputs."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, Final

from ludolog.client.signing.inputs import InputLog, Signature
from ludolog.client.signing.notary import Notary
from ludolog.client.signing.spelling import as_input
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.signing import Statements

_EVERY_SECONDS: Final = 3
_MOST_UNSIGNED: Final = 32
_QUIET_SECONDS: Final = 0.5
"""After so long without an input, those before it are signed."""


class SocketSigner:
    def __init__(
        self, notary: Notary, game: GameId, send: Callable[[dict[str, Any]], Awaitable[None]]
    ) -> None:
        self._notary, self._game, self._send = notary, game, send
        self._log = InputLog()
        self._statements: Statements | None = None
        self._due_at = self._quiet_at = 0.0
        self._waiting: asyncio.Task[None] | None = None

    def hear_snapshot(self, commitment: str) -> None:
        """The game may have a new worker, which holds no signature."""
        self._statements = Statements(self._game, bytes.fromhex(commitment), self._notary.player)
        self._due_at = 0
        if self._log.count:
            self._log.unsigned = self._log.unsigned or 1
            self._sign_when_quiet()

    async def hear_trail(self, trail: dict[str, Any]) -> None:
        for signature in [self._sign(end) for end in self._log.follow(trail)]:
            await self._send_alone(signature)

    def add(self, command: dict[str, Any]) -> Signature | None:
        """The signature that should go with this input, if one is due."""
        self._log.add(as_input(kind_of(self._game), command))
        self._sign_when_quiet()
        if (now := time.monotonic()) < self._due_at and self._log.unsigned < _MOST_UNSIGNED:
            return None
        self._due_at = now + _EVERY_SECONDS
        return self._sign()

    async def close(self) -> None:
        if self._waiting:
            self._waiting.cancel()
        if self._log.unsigned:
            await self._send_alone(self._sign())

    def _sign(self, end: int | None = None) -> Signature | None:
        key, statements = self._notary.key, self._statements
        return self._log.sign(key, statements, end) if key and statements else None

    async def _send_alone(self, signature: Signature | None) -> None:
        if signature:
            await self._send({"type": "sign", "signature": signature})

    def _sign_when_quiet(self) -> None:
        self._quiet_at = time.monotonic() + _QUIET_SECONDS
        if self._waiting is None or self._waiting.done():
            self._waiting = asyncio.create_task(self._wait_for_quiet())

    async def _wait_for_quiet(self) -> None:
        while (left := self._quiet_at - time.monotonic()) > 0:
            await self._notary.enter_key()
            await asyncio.sleep(left)
        if self._log.unsigned:
            await self._send_alone(self._sign())
