"""Gives each request an id, and times it."""

import re
import time
from typing import Final

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from ludolog.contracts.ids import random_id
from ludolog.gateway.proxies import is_from_proxy
from ludolog.gateway.routing import GATEWAY
from ludolog.runtime import metrics, tracing

log = structlog.get_logger()

REQUEST_ID: Final = "X-Request-Id"
_PLAIN_ID: Final = re.compile(r"[A-Za-z0-9_-]{8,64}")


@web.middleware
async def observe(request: web.Request, handler: Handler) -> web.StreamResponse:
    tracing.current.set(_proxys_id(request) or random_id())
    started = time.monotonic()
    response = await handler(request)
    seconds, resource = time.monotonic() - started, request.match_info.route.resource
    # Labels come from our own routes, so that no client can invent new series.
    route = f"{request.method} {resource.canonical or '/'}" if resource else "unknown"
    if not response.prepared:  # A socket or a download lasts as long as its client likes.
        metrics.REQUEST_SECONDS.labels(route).observe(seconds)
    log.debug("served", route=route, status=response.status, ms=round(seconds * 1000, 1))
    return response


async def add_request_id(_: web.Request, response: web.StreamResponse) -> None:
    if request_id := tracing.current.get():
        response.headers[REQUEST_ID] = request_id


def _proxys_id(request: web.Request) -> str | None:
    offered = request.headers.get(REQUEST_ID, "")
    trusted = request.app[GATEWAY].node.settings.trusted_proxies
    return offered if is_from_proxy(request, trusted) and _PLAIN_ID.fullmatch(offered) else None
