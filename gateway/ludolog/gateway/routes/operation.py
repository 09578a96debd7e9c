import asyncio
import contextlib
import hmac
import ipaddress
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Final

import msgpack
from aiohttp import hdrs, web
from nats.aio.msg import Msg
from prometheus_client import Metric, generate_latest
from prometheus_client.parser import text_string_to_metric_families

from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.context import Gateway, RequestContext
from ludolog.gateway.routing import Routes
from ludolog.runtime import metrics
from ludolog.runtime.node import Node
from ludolog.runtime.peers import METRICS_SUBJECT

route = Routes()

_GATHER_SECONDS: Final = 1


class Health(Message):
    services: list[str]


@route("GET", "/healthz")
async def check_health(context: RequestContext) -> Health:
    """Succeeds while every service can serve and NATS takes their writes."""
    node, services = context.gateway.node, context.gateway.services
    if missing := [
        s
        for s in services
        if not (node.bus.connected and node.peers.can_serve(s, node.bus.partitions))
    ]:
        raise Refusal("unavailable", f"Not ready: {', '.join(missing)}.")
    if streams := sorted({fault.stream for fault in node.peers.write_faults()}):
        raise Refusal("unavailable", f"NATS cannot write to {', '.join(streams)}.")
    return Health(services=list(services))


@route("GET", "/metrics", media_type="text/plain")
async def show_metrics(context: RequestContext) -> web.StreamResponse:
    """The metrics of every process, for Prometheus. From loopback, or with the metrics token."""
    if not (_is_local(context.request) or _has_metrics_token(context)):
        message = "Metrics are for loopback, or for the bearer of their token."
        raise Refusal("forbidden", message, reason="malformed")
    text = generate_latest(_Gathered(await _gather(context.gateway.node)))
    return web.Response(body=text, content_type="text/plain", charset="utf-8")


def offer_metrics(gateway: Gateway) -> None:
    """These are worked out only when someone asks."""
    connections = gateway.hub.connections
    metrics.PLAYERS.set_function(lambda: len({each.player for each in connections if each.player}))
    for name in gateway.services:
        metrics.SERVICE_UP.labels(name).set_function(
            partial(gateway.node.peers.can_serve, name, gateway.node.bus.partitions)
        )


def _is_local(request: web.Request) -> bool:
    relayed = any(h in request.headers for h in (hdrs.FORWARDED, hdrs.X_FORWARDED_FOR, "X-Real-IP"))
    return not relayed and ipaddress.ip_address(request.remote or "0.0.0.0").is_loopback


def _has_metrics_token(context: RequestContext) -> bool:
    token, offered = context.settings.metrics_token, (context.bearer or "").encode(errors="replace")
    return token is not None and hmac.compare_digest(offered, token.encode())


async def _gather(node: Node) -> list[tuple[str, str, str]]:
    arrived: asyncio.Queue[Msg] = asyncio.Queue()
    inbox, reports = node.bus.client.new_inbox(), []
    listener = await node.bus.listen(inbox, arrived.put_nowait)
    try:
        await node.bus.publish(METRICS_SUBJECT, b"", inbox)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_GATHER_SECONDS):
                for _ in node.peers.alive():
                    reports.append(msgpack.unpackb((await arrived.get()).data))
    finally:
        await node.bus.forget(listener)
    return reports


@dataclass
class _Gathered:
    """The processes' reports as one set of families, each sample labelled with its process."""

    reports: list[tuple[str, str, str]]

    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for service, instance, text in self.reports:
            for family in text_string_to_metric_families(text):
                for sample in family.samples:
                    sample.labels.update(service=service, process=instance)
                if families.setdefault(family.name, family) is not family:
                    families[family.name].samples += family.samples
        return families.values()
