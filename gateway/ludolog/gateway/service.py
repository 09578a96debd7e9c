"""Puts the gateway together, and opens its port."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from functools import cache
from itertools import compress
from pathlib import Path
from typing import Final

import msgpack
from aiohttp import WSCloseCode, web
from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger

from ludolog.contracts.accounts import REVOKED
from ludolog.contracts.live import CLOSE_SIGNED_OUT
from ludolog.gateway.context import Gateway
from ludolog.gateway.hub import SocketHub
from ludolog.gateway.identities import Identities
from ludolog.gateway.limits import Limits
from ludolog.gateway.news import NewsHub
from ludolog.gateway.observing import add_request_id, observe
from ludolog.gateway.openapi import describe
from ludolog.gateway.pages import add_pages
from ludolog.gateway.responses import add_headers, answer_refusals
from ludolog.gateway.routes import (
    accounts,
    audit,
    boards,
    bulletins,
    exports,
    games,
    live,
    matchmaking,
    moderation,
    nets,
    operation,
    people,
    rooms,
    seasons,
    server,
    signing,
    tournaments,
)
from ludolog.gateway.routing import API, GATEWAY, Route
from ludolog.gateway.tournaments.hub import BulletinHub
from ludolog.runtime.fatal import cannot_listen
from ludolog.runtime.node import Node
from ludolog.runtime.peers import beat_subject
from ludolog.runtime.plugins import code_of
from ludolog.sdk.plugin import Plugins

_SECTIONS: Final = (
    server,
    accounts,
    boards,
    games,
    signing,
    matchmaking,
    rooms,
    tournaments,
    seasons,
    bulletins,
    people,
    moderation,
    nets,
    exports,
    audit,
    live,
    operation,
)
LONGEST_LINE: Final = 8190
MOST_HEADERS: Final = 128
IDLE_SECONDS: Final = 75
"""Longer than nginx keeps an idle connection, so that it never writes to one that is closing."""
_RECHECKED_AT_ONCE: Final = 50
_RECHECK_SECONDS: Final = 10
_SHUTDOWN_SECONDS: Final = 2


@asynccontextmanager
async def gateway_service(
    services: Sequence[str], plugins: Plugins, pages: Path, node: Node
) -> AsyncIterator[None]:
    gateway = Gateway(
        node,
        tuple(services),
        plugins,
        Limits(enforced=node.settings.rate_limits == "on"),
        Identities(node.bus),
        SocketHub(node),
        NewsHub(node),
        BulletinHub(node),
    )
    await gateway.hub.start()
    await gateway.news.start()
    await node.bus.listen(beat_subject("*"), node.peers.hear)
    await node.bus.listen(REVOKED, lambda news: _revoke(gateway, set(msgpack.unpackb(news.data))))
    node.tasks.spawn(_recheck_tokens(gateway))
    operation.offer_metrics(gateway)
    runner = _runner(_application(gateway, pages))
    await runner.setup()
    try:
        await _listen(runner, node)
        yield
    finally:
        await runner.cleanup()


def _runner(application: web.Application) -> web.AppRunner:
    server_logger.addFilter(_is_our_fault)
    return web.AppRunner(
        application,
        access_log=None,
        shutdown_timeout=_SHUTDOWN_SECONDS,
        keepalive_timeout=IDLE_SECONDS,
        max_line_size=LONGEST_LINE,
        max_field_size=LONGEST_LINE,
        max_headers=MOST_HEADERS,
    )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for each malformed request, so anyone could fill the log."""
    theirs = (HttpProcessingError, web.RequestPayloadError)
    return not (record.exc_info and isinstance(record.exc_info[1], theirs))


def all_routes(plugins: Plugins) -> list[Route]:
    added = [code_of(each.kind, each.routes) for each in plugins.values() if each.routes]
    sections = [*(module.route for module in _SECTIONS), *added]
    return [route for section in sections for route in section.declared]


def _application(gateway: Gateway, pages: Path) -> web.Application:
    app = web.Application(middlewares=[observe, answer_refusals])
    app[GATEWAY] = gateway
    routes = all_routes(gateway.games)
    description = cache(lambda: describe(routes))

    async def show_openapi(_: web.Request) -> web.Response:
        return web.json_response(description())

    async def close_sockets(_: web.Application) -> None:
        await gateway.hub.stop(WSCloseCode.GOING_AWAY)

    for route in routes:
        app.router.add_route(route.method, route.path, route.serve)
    app.router.add_get(f"{API}/openapi.json", show_openapi)
    add_pages(app, pages, gateway.games)
    app.on_response_prepare.append(add_headers)
    app.on_response_prepare.append(add_request_id)
    app.on_shutdown.append(close_sockets)
    return app


async def _listen(runner: web.AppRunner, node: Node) -> None:
    settings = node.settings
    shared = settings.workers.get(node.service, 1) > 1
    try:
        await web.TCPSite(
            runner, settings.listen_host, settings.port, backlog=1024, reuse_port=shared or None
        ).start()
    except OSError as error:
        raise cannot_listen(settings.listen_host, settings.port, error) from None


def _revoke(gateway: Gateway, dead: Collection[str]) -> None:
    gateway.identities.revoke(dead)
    for connection in gateway.hub.connections:
        if connection.token_hash in dead:
            connection.close(CLOSE_SIGNED_OUT)


async def _recheck_tokens(gateway: Gateway) -> None:
    """News of a revocation is lost if the bus is down just then, so go round the sockets too."""
    while True:
        tokens = list({each.token_hash for each in gateway.hub.connections if each.token_hash})
        for start in range(0, len(tokens) or 1, _RECHECKED_AT_ONCE):
            some = tokens[start : start + _RECHECKED_AT_ONCE]
            verdicts = await asyncio.gather(*map(gateway.identities.is_dead, some))
            if dead := set(compress(some, verdicts)):
                _revoke(gateway, dead)
            await asyncio.sleep(_RECHECK_SECONDS)
