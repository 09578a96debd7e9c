"""The witness over HTTP. It has a thread of its own, so that checking games never delays it."""

import asyncio
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Final

from aiohttp import web

from ludolog.audit.witness_protocol import ADD_CHECKPOINT, LARGEST_BODY, SIZE_TYPE
from ludolog.cli.monitoring.witness import Witness
from ludolog.gateway.limits import Limits, Rate, TooFrequent
from ludolog.runtime.fatal import Fatal, cannot_listen

CHECKPOINTS: Final = Rate("checkpoints from this address", 100, 10)
BODY_SECONDS: Final = 10
_IDLE_SECONDS: Final = 75


def _application(witness: Witness) -> web.Application:
    limits = Limits(enforced=True)

    async def add_checkpoint(request: web.Request) -> web.Response:
        try:
            limits.spend(CHECKPOINTS, request.remote or "")
            async with asyncio.timeout(BODY_SECONDS):
                body = await request.read()
            status, text = witness.add_checkpoint(body)
        except TooFrequent as refusal:
            wait = {"Retry-After": str(refusal.retry_after)}
            raise web.HTTPTooManyRequests(headers=wait, text=f"{refusal}\n") from None
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise web.HTTPRequestTimeout from None
        except Fatal as error:
            print(error, file=sys.stderr, flush=True)
            raise web.HTTPServiceUnavailable from None
        if status == HTTPStatus.CONFLICT:
            return web.Response(status=status, body=text.encode(), content_type=SIZE_TYPE)
        return web.Response(status=status, text=text)

    async def show_checkpoint(request: web.Request) -> web.Response:
        if (note := witness.latest(request.match_info["origin_hash"])) is None:
            raise web.HTTPNotFound
        return web.Response(text=note)

    async def show_key(_: web.Request) -> web.Response:
        return web.Response(text=f"{witness.key}\n")

    application = web.Application(client_max_size=LARGEST_BODY)
    application.router.add_post(ADD_CHECKPOINT, add_checkpoint)
    application.router.add_get("/{origin_hash}/checkpoint", show_checkpoint)
    application.router.add_get("/", show_key)
    return application


@contextmanager
def serving(witness: Witness, host: str, port: int) -> Iterator[int]:
    """Gives the port, which for 0 is a free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise cannot_listen(host, port, error, "--witness-port") from None
    loop = asyncio.new_event_loop()
    runner = web.AppRunner(
        _application(witness), access_log=None, shutdown_timeout=1, keepalive_timeout=_IDLE_SECONDS
    )
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.SockSite(runner, listener).start())
    (thread := threading.Thread(target=loop.run_forever, daemon=True)).start()
    try:
        yield listener.getsockname()[1]
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
