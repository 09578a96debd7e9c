"""The connection to NATS. It never gives up, and its listeners never wait."""

import asyncio
import contextlib
import time
import zlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final

import msgpack
import nats.errors
import structlog
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js import JetStreamContext

from ludolog.contracts.ids import GameId, kind_of, partition_of, random_id
from ludolog.contracts.message import Answer, Call, Request
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.runtime import payloads, tracing
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.replies import Replies
from ludolog.runtime.servers import OLDEST_NATS, server_urls, too_old, without_credentials
from ludolog.runtime.settings import DEFAULT_PARTITIONS
from ludolog.runtime.tasks import Tasks
from ludolog.runtime.write_faults import WriteFaults

log = structlog.get_logger()

BUS_ERRORS: Final = (nats.errors.Error, TimeoutError)
"""The bus or the store did not answer, or not as it should; a later try may succeed."""

CALL_SECONDS: Final = 8
STORE_SECONDS: Final = 2
_FIRST_DIAL_SECONDS: Final = 5
_MOST_ANSWERS_UNDER_WAY: Final = 2000
_REPEAT_WARNING_SECONDS: Final = 1
_AS_JSON: Final = "Ludolog-Json"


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
        self.partitions = DEFAULT_PARTITIONS
        """Into how many each kind's games are divided. The store's layout says so."""
        self._servers = server_urls(url)
        self._name = name
        # So that a user of NATS can be kept from reading the answers meant for another.
        self._inbox_prefix = f"_INBOX.{name}"
        self._tasks = tasks
        self.replies = Replies(f"{self._inbox_prefix}.{random_id()}")
        self.write_faults = WriteFaults()
        self.disconnections = 0
        self._listeners = {Listener(self.replies.subjects, "", self.replies.hear)}
        self._warned_at: dict[str, float] = {}
        self._under_way = 0
        self._closing = False
        self._dial_failures: set[str] = set()
        """Each cause, since a server that is down or hangs up must not hide a wrong password."""
        self.client = Client()

    @property
    def connected(self) -> bool:
        return self.client.is_connected

    @property
    def server_version(self) -> tuple[int, ...]:
        version = self.client.connected_server_version
        return version.major, version.minor, version.patch

    @property
    def _room(self) -> int:
        """For the payload of one message."""
        return self.client.max_payload - payloads.HEADER_ROOM

    @property
    def jetstream(self) -> JetStreamContext:
        return self.client.jetstream(timeout=STORE_SECONDS)

    async def connect(self) -> None:
        try:
            async with asyncio.timeout(_FIRST_DIAL_SECONDS):
                await self._dial()
        except (*BUS_ERRORS, OSError, ValueError):
            address = ", ".join(map(without_credentials, self._servers)) or "the address given"
            cause = "; ".join(sorted(self._dial_failures - {""})) or "no answer"
            raise Fatal(f"Cannot use the NATS server at {address}: {cause}.") from None
        if (version := self.server_version) < OLDEST_NATS:
            await self.close()
            raise Fatal(too_old("The NATS server", version))

    async def _dial(self) -> None:
        dialler = asyncio.current_task()

        async def on_error(error: Exception) -> None:
            # The client tries for ever, and its `wait_for` loses a cancellation that comes just as
            # an attempt ends.
            if dialler and dialler is asyncio.current_task() and dialler.cancelling():
                raise asyncio.CancelledError
            await self._on_error(error)

        self.client = Client()
        await self.client.connect(
            self._servers,
            name=self._name,
            inbox_prefix=self._inbox_prefix,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.2,  # type: ignore[arg-type]  # Declared int, used as seconds.
            ping_interval=2,
            error_cb=on_error,
            disconnected_cb=self._on_disconnected,
            closed_cb=self._on_closed,
        )
        dialler = None
        for listener in list(self._listeners):
            await self._subscribe(listener)

    async def _on_error(self, error: Exception) -> None:
        if not self.connected:
            self._dial_failures.add(reason(error) if isinstance(error, OSError) else str(error))
        (log.warning if self.connected else log.debug)("bus error", error=repr(error))

    async def _on_disconnected(self) -> None:
        self.disconnections += 1
        self.write_faults.clear()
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

    def _warn(self, event: str, **facts: object) -> None:
        """An outage would give the same warning thousands of times a second."""
        now = time.monotonic()
        if is_due := now >= self._warned_at.get(event, 0) + _REPEAT_WARNING_SECONDS:
            self._warned_at[event] = now
        (log.warning if is_due else log.debug)(event, **facts)

    async def publish(self, subject: str, data: bytes, reply: str = "") -> None:
        """At most once. While the bus is down nothing is kept: live news would arrive stale."""
        if not self.connected:
            return
        try:
            if len(data) <= self._room:
                await self.client.publish(subject, data, reply)
            else:
                for chunk, headers in payloads.chunks(data, self._room):
                    await self.client.publish(subject, chunk, reply, headers)
        except BUS_ERRORS as error:
            self._warn("a message was not sent", subject=subject, size=len(data), cause=str(error))

    async def listen(self, subject: str, hear: Callable[[Msg], None], queue: str = "") -> Listener:
        """`hear` cannot await, because a listener that falls behind loses messages."""
        listener = Listener(subject, queue, hear)
        self._listeners.add(listener)
        if not self.client.is_closed:
            await self._subscribe(listener)
        return listener

    async def _subscribe(self, listener: Listener) -> None:
        assembly = payloads.Assembly()

        async def deliver(message: Msg) -> None:
            try:
                if whole := assembly.whole(message):
                    listener.hear(whole)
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

    async def _request(self, subject: str, data: bytes, headers: dict[str, str] | None) -> bytes:
        if len(data) > self._room:
            data = await asyncio.to_thread(zlib.compress, data)
            headers = {payloads.COMPRESSED: "1", **(headers or {})}
            if len(data) > self._room:
                log.error("a request is too large for NATS", subject=subject, size=len(data))
                raise _failed()
        with self.replies.expect() as reply:
            try:
                await self.client.publish(subject, data, reply.subject, headers)
            except BUS_ERRORS as error:
                self._warn("a request was not sent", subject=subject, cause=str(error))
                raise unavailable() from None
            if (said := await reply.wait(CALL_SECONDS)) is None:
                self._warn("a request was not answered in time", subject=subject)
        if not said:
            raise unavailable()
        return said

    async def ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        return call.answer.model_validate(await self._ask(call, request, tracing.as_headers()))

    async def ask_for_json(self, call: Call[Request, Answer], request: Request) -> str:
        """For one who only passes the answer on, and need not take a large one apart."""
        text: str = await self._ask(call, request, {_AS_JSON: "1", **(tracing.as_headers() or {})})
        return text

    async def _ask(
        self, call: Call[Request, Answer], request: Request, headers: dict[str, str] | None
    ) -> Any:
        if not self.connected:
            raise unavailable()
        said = await self._request(call.subject, msgpack.packb(request.model_dump()), headers)
        refusal, answer = msgpack.unpackb(said, strict_map_key=False)
        if refusal:
            code, message, detail = refusal
            raise Refusal(code, message, **(detail or {}))
        return answer

    async def ask_owner(
        self, call: Call[Request, Answer], game: GameId, request: Request
    ) -> Answer:
        return await self.ask(self.to_owner(call, game), request)

    def to_owner(self, call: Call[Request, Answer], game: GameId) -> Call[Request, Answer]:
        return call.at(kind_of(game), partition_of(game, self.partitions))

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

        async def outcome(message: Msg) -> bytes:
            if self._under_way > _MOST_ANSWERS_UNDER_WAY:
                raise unavailable()
            try:
                request = msgpack.unpackb(payloads.decompressed(message))
                async with asyncio.timeout(CALL_SECONDS):
                    answer = await respond(call.request.model_validate(request))
                as_json = _AS_JSON in (message.headers or ())
                dump = answer.model_dump_json if as_json else answer.model_dump
                data = msgpack.packb((None, dump()))
            except BUS_ERRORS as error:
                self._warn("a call could not be served", subject=call.subject, cause=repr(error))
                raise unavailable() from None
            except Refusal:
                raise
            except Exception:
                log.exception("a call failed", subject=call.subject)
                raise _failed() from None
            if len(data) > payloads.LARGEST_PAYLOAD:
                log.error("an answer is too large", subject=call.subject, size=len(data))
                raise _failed()
            return data

        async def reply(message: Msg) -> None:
            self._under_way += 1
            tracing.resume(message.headers)
            try:
                data = await outcome(message)
                log.debug("answered", subject=call.subject)
            except Refusal as refusal:
                log.debug("refused", subject=call.subject, code=refusal.code)
                data = msgpack.packb(((refusal.code, refusal.message, refusal.detail), None))
            finally:
                self._under_way -= 1
            if not self.connected:
                self._warn("an answer was lost with the bus", subject=call.subject)
            await self.publish(message.reply, data)

        def hear(message: Msg) -> None:
            self._tasks.spawn(reply(message))

        return await self.listen(call.subject, hear, queue)


def _failed() -> Refusal:
    return Refusal("internal", "The server failed; its log says why.")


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
