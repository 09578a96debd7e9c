"""The connection to NATS. It never gives up, and its listeners never wait."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Final

import msgpack
import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js import JetStreamContext

from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.runtime import tracing
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.servers import server_urls, without_credentials
from ludolog.runtime.tasks import Tasks

log = structlog.get_logger()

BUS_ERRORS: Final = (nats.errors.Error, TimeoutError)
"""The bus or the store did not answer, or not as it should; a later try may succeed."""

CALL_SECONDS: Final = 8
STORE_SECONDS: Final = 2
_FIRST_DIAL_SECONDS: Final = 5
_MOST_ANSWERS_UNDER_WAY: Final = 2000


@dataclass(eq=False)
class Listener:
    subject: str
    queue: str
    hear: Callable[[Msg], None]
    subscription: Subscription | None = None


class Bus:
    def __init__(self, url: str, name: str, tasks: Tasks, replicas: int = 1) -> None:
        self.replicas = replicas
        """How many servers hold each stream and bucket."""
        self._servers = server_urls(url)
        self._name = name
        self._tasks = tasks
        self._listeners: set[Listener] = set()
        self._under_way = 0
        self._closing = False
        self._last_error: Exception | None = None
        self.client = Client()

    @property
    def connected(self) -> bool:
        return self.client.is_connected

    @property
    def jetstream(self) -> JetStreamContext:
        return self.client.jetstream(timeout=STORE_SECONDS)

    async def connect(self) -> None:
        try:
            async with asyncio.timeout(_FIRST_DIAL_SECONDS):
                await self._dial()
        except (*BUS_ERRORS, OSError, ValueError):
            address = ", ".join(map(without_credentials, self._servers)) or "the address given"
            error = self._last_error
            cause = reason(error) if isinstance(error, OSError) else error or "no answer"
            raise Fatal(f"Cannot use the NATS server at {address}: {cause}.") from None

    async def _dial(self) -> None:
        self.client = Client()
        await self.client.connect(
            self._servers,
            name=self._name,
            # So that a user of NATS can be kept from reading the answers meant for another.
            inbox_prefix=f"_INBOX.{self._name}",
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.2,  # type: ignore[arg-type]  # Declared int, used as seconds.
            ping_interval=2,
            error_cb=self._on_error,
            disconnected_cb=self._on_disconnected,
            closed_cb=self._on_closed,
        )
        for listener in list(self._listeners):
            await self._subscribe(listener)

    async def _on_error(self, error: Exception) -> None:
        self._last_error = error
        (log.warning if self.connected else log.debug)("bus error", error=repr(error))

    async def _on_disconnected(self) -> None:
        if not self._closing:
            log.warning("lost the bus; reconnecting")

    async def _on_closed(self) -> None:
        # The client closes for good after a protocol error.
        if not self._closing:
            self._tasks.spawn(self._dial())

    async def close(self) -> None:
        self._closing = True
        with contextlib.suppress(*BUS_ERRORS, OSError):
            async with asyncio.timeout(STORE_SECONDS):
                await self.client.close()

    async def publish(self, subject: str, data: bytes, reply: str = "") -> None:
        """At most once. While the bus is down nothing is kept: live news would arrive stale."""
        if self.connected:
            with contextlib.suppress(*BUS_ERRORS):
                await self.client.publish(subject, data, reply)

    async def listen(self, subject: str, hear: Callable[[Msg], None], queue: str = "") -> Listener:
        """`hear` cannot await, because a listener that falls behind loses messages."""
        listener = Listener(subject, queue, hear)
        self._listeners.add(listener)
        if not self.client.is_closed:
            await self._subscribe(listener)
        return listener

    async def _subscribe(self, listener: Listener) -> None:
        async def deliver(message: Msg) -> None:
            try:
                listener.hear(message)
            except Exception:
                log.exception("a message could not be handled", subject=message.subject)

        listener.subscription = await self.client.subscribe(
            listener.subject, listener.queue, deliver
        )

    async def forget(self, listener: Listener) -> None:
        self._listeners.discard(listener)
        if listener.subscription:
            with contextlib.suppress(*BUS_ERRORS):
                await listener.subscription.unsubscribe()

    async def ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        if not self.connected:
            raise unavailable()
        try:
            data, headers = msgpack.packb(request.model_dump()), tracing.as_headers()
            reply = await self.client.request(call.subject, data, CALL_SECONDS, headers=headers)
        except BUS_ERRORS:
            raise unavailable() from None
        refusal, answer = msgpack.unpackb(reply.data)
        if refusal:
            code, message, detail = refusal
            raise Refusal(code, message, **(detail or {}))
        return call.answer.model_validate(answer)

    async def answer_alone(
        self, call: Call[Request, Answer], respond: Callable[[Request], Awaitable[Answer]]
    ) -> Listener:
        """For a lease's holder. In a queue, a frozen forerunner would swallow half the calls."""
        return await self.answer(call, respond, queue="")

    async def forget_all(self, listeners: Iterable[Listener]) -> None:
        for listener in listeners:
            await self.forget(listener)

    async def answer(
        self,
        call: Call[Request, Answer],
        respond: Callable[[Request], Awaitable[Answer]],
        queue: str = "answer",
    ) -> Listener:
        """Share the answering of a call with all who offer to; each runs in its own task."""

        async def outcome(data: bytes) -> Answer:
            if self._under_way > _MOST_ANSWERS_UNDER_WAY:
                raise unavailable()
            try:
                async with asyncio.timeout(CALL_SECONDS):
                    return await respond(call.request.model_validate(msgpack.unpackb(data)))
            except BUS_ERRORS:
                raise unavailable() from None
            except Refusal:
                raise
            except Exception:
                log.exception("a call failed", subject=call.subject)
                raise Refusal("internal", "The server failed; its log says why.") from None

        async def reply(message: Msg) -> None:
            self._under_way += 1
            tracing.resume(message.headers)
            try:
                data = msgpack.packb((None, (await outcome(message.data)).model_dump()))
                log.debug("answered", subject=call.subject)
            except Refusal as refusal:
                log.debug("refused", subject=call.subject, code=refusal.code)
                data = msgpack.packb(((refusal.code, refusal.message, refusal.detail), None))
            finally:
                self._under_way -= 1
            await self.publish(message.reply, data)

        def hear(message: Msg) -> None:
            self._tasks.spawn(reply(message))

        return await self.listen(call.subject, hear, queue)


async def check_usable(url: str) -> None:
    """Raises Fatal unless a NATS server with JetStream answers there."""
    bus = Bus(url, "ludolog-check", Tasks())
    await bus.connect()
    try:
        await bus.jetstream.account_info()
    except BUS_ERRORS:
        raise Fatal("The NATS server has no JetStream; start it with --jetstream.") from None
    finally:
        await bus.close()
