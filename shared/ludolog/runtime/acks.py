"""Publishing to a stream, and waiting for the acknowledgement.

nats-py's own way makes a random token, a task's time-out and a dataclass for each message, which a
worker with hundreds of games would feel.
"""

import asyncio
import itertools
from typing import Any

import msgspec
from nats.aio.msg import Msg
from nats.js.errors import APIError, NoStreamResponseError

from ludolog.runtime.bus import STORE_SECONDS, Bus


class _Ack(msgspec.Struct):
    seq: int = 0
    error: dict[str, Any] | None = None


_read_ack = msgspec.json.Decoder(_Ack).decode


class Acks:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._inbox: str | None = None
        self._numbers = itertools.count()
        self._awaited: dict[str, asyncio.Future[bytes]] = {}

    async def publish(self, subject: str, data: bytes, headers: dict[str, str]) -> int:
        """The message's sequence in its stream. Raises one of BUS_ERRORS."""
        if self._inbox is None:
            self._inbox = self._bus.client.new_inbox()
            await self._bus.listen(f"{self._inbox}.*", self._hear)
        reply, loop = f"{self._inbox}.{next(self._numbers)}", asyncio.get_running_loop()
        answer = self._awaited[reply] = loop.create_future()
        timer = loop.call_later(STORE_SECONDS, _give_up, answer)
        try:
            await self._bus.client.publish(subject, data, reply, headers)
            if not (said := await answer):
                raise NoStreamResponseError
        finally:
            timer.cancel()
            del self._awaited[reply]
        if (ack := _read_ack(said)).error:
            raise APIError.from_error(ack.error)
        return ack.seq

    def _hear(self, message: Msg) -> None:
        if (answer := self._awaited.get(message.subject)) and not answer.done():
            answer.set_result(message.data)


def _give_up(answer: asyncio.Future[bytes]) -> None:
    if not answer.done():
        answer.set_exception(TimeoutError())
