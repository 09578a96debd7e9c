"""One inbox for all the replies that a process awaits.

nats-py's own way takes the first message for the whole reply. It also makes a random token and a
task's time-out for each request, which a worker with hundreds of games would feel.
"""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from nats.aio.msg import Msg


class Reply:
    def __init__(self, subject: str) -> None:
        self.subject = subject
        self.data: bytes | None = None
        """Empty if nobody listens to the request's subject."""
        self._waiter: asyncio.Future[None] | None = None

    async def wait(self, seconds: float) -> bytes | None:
        """None if it has not come in time. It may be waited for again."""
        if self.data is None:
            loop = asyncio.get_running_loop()
            self._waiter, timer = loop.create_future(), loop.call_later(seconds, self._wake)
            try:
                await self._waiter
            finally:
                timer.cancel()
        return self.data

    def arrive(self, data: bytes) -> None:
        if self.data is None:
            self.data = data
            self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class Replies:
    def __init__(self, inbox: str) -> None:
        self.subjects = f"{inbox}.*"
        self._inbox = inbox
        self._numbers = itertools.count()
        self._awaited: dict[str, Reply] = {}

    @contextmanager
    def expect(self) -> Iterator[Reply]:
        reply = Reply(f"{self._inbox}.{next(self._numbers)}")
        self._awaited[reply.subject] = reply
        try:
            yield reply
        finally:
            del self._awaited[reply.subject]

    def hear(self, message: Msg) -> None:
        if reply := self._awaited.get(message.subject):
            reply.arrive(message.data)
