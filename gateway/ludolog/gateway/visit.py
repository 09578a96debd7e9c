"""One HTTP request, with what the gateway has for answering it."""

import asyncio
import codecs
from dataclasses import dataclass
from functools import cached_property
from typing import Final, TypeVar
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from pydantic import ValidationError

from ludolog.contracts.accounts import token_hash
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Answer, Call, Message, Request
from ludolog.contracts.refusal import Refusal, invalid
from ludolog.eventlog.store import Store
from ludolog.gateway.identities import Identities
from ludolog.gateway.limits import Limits, Rate
from ludolog.gateway.proxies import client_address
from ludolog.gateway.switchboard import Switchboard
from ludolog.runtime.node import Node

Shape = TypeVar("Shape", bound=Message)

COOKIE: Final = "ludolog_token"
LARGEST_BODY: Final = 16 * 1024
_BODY_SECONDS: Final = 10


@dataclass(frozen=True)
class Gateway:
    node: Node
    services: tuple[str, ...]
    stores: dict[str, Store]
    """By kind of game. The gateway only ever reads them."""
    limits: Limits
    identities: Identities
    switchboard: Switchboard


class Visit:
    def __init__(self, gateway: Gateway, request: web.Request) -> None:
        self.gateway = gateway
        self.request = request
        self.settings = gateway.node.settings
        self.new_cookie: str | None = None
        """A token for the browser to keep, or "" for it to forget its own."""

    async def ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        return await self.gateway.node.bus.ask(call, request)

    @cached_property
    def address(self) -> str:
        return client_address(self.request, self.settings.trusted_proxies)

    def spend(self, rate: Rate, who: str | None = None, cost: int = 1) -> None:
        self.gateway.limits.spend(rate, who or self.address, cost)

    @property
    def _acts(self) -> bool:
        """Whether another site's page could do harm by making a browser send this."""
        writes = self.request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
        return writes or hdrs.UPGRADE in self.request.headers

    def check_origin(self) -> None:
        origin = self.request.headers.get(hdrs.ORIGIN)
        ours = (
            self.request.host.lower(),
            urlsplit(self.settings.public_url or "//-").netloc.lower(),
        )
        if self._acts and origin is not None and origin.lower().partition("://")[2] not in ours:
            raise Refusal("bad_origin", "This request comes from another site's page.")

    @property
    def bearer(self) -> str | None:
        scheme, _, token = self.request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @property
    def offered_token_hash(self) -> str | None:
        vouched = hdrs.ORIGIN in self.request.headers or not self._acts
        token = self.bearer or (self.request.cookies.get(COOKIE) if vouched else None)
        return token_hash(token) if token else None

    @property
    def token_hash(self) -> str:
        if offered := self.offered_token_hash:
            return offered
        if self.request.cookies.get(COOKIE):
            raise Refusal("bad_origin", "Send an Origin header with the cookie, or a bearer token.")
        raise Refusal("signed_out", "Sign in first.")

    async def player(self) -> PlayerId:
        return await self.gateway.identities.player(self.token_hash)

    async def read(self, largest: int) -> bytes:
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                return await self.request.clone(client_max_size=largest).read()
        except web.HTTPRequestEntityTooLarge:
            raise Refusal("too_large", f"A body can have {largest} bytes at most.") from None
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise Refusal("invalid", "The request's body did not arrive whole.") from None

    async def body(self, shape: type[Shape], largest: int) -> Shape:
        data = await self.read(largest)
        try:
            return shape.model_validate_json(data.removeprefix(codecs.BOM_UTF8) or b"{}")
        except ValidationError as error:
            raise invalid(error) from None

    def query(self, shape: type[Shape]) -> Shape:
        given = {k: v for k, v in self.request.query.items() if v and k in shape.model_fields}
        try:
            return shape.model_validate(given, strict=False)
        except ValidationError as error:
            raise invalid(error) from None
