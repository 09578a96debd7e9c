"""One HTTP request, with what the gateway has for answering it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, TypeVar
from urllib.parse import urlsplit

from aiohttp import hdrs, web
from pydantic import ValidationError

from ludolog.contracts.accounts import Account, account_changed, token_hash
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.message import Answer, Call, Message, Request
from ludolog.contracts.refusal import Refusal, invalid
from ludolog.gateway.cookies import COOKIE, COOKIE_SECONDS, is_over_https, set_cookie
from ludolog.gateway.hub import SocketHub
from ludolog.gateway.identities import Identities
from ludolog.gateway.limits import Limits, Rate
from ludolog.gateway.news import NewsHub
from ludolog.gateway.policy import KnownPolicy
from ludolog.gateway.proxies import client_address
from ludolog.gateway.tournaments.hub import BulletinHub
from ludolog.runtime.node import Node
from ludolog.sdk.plugin import Plugins
from ludolog.store.events import EventStore

Shape = TypeVar("Shape", bound=Message)

SHOWN_PLAYER: Final = "Ludolog-Player"
"""The header in which a page names the account that it shows."""
NOBODY: Final = "none"
LARGEST_BODY: Final = 16 * 1024
_BODY_SECONDS: Final = 10


@dataclass(frozen=True)
class Gateway:
    node: Node
    services: tuple[str, ...]
    games: Plugins
    limits: Limits
    identities: Identities
    hub: SocketHub
    news: NewsHub
    bulletins: BulletinHub
    policy: KnownPolicy = field(default_factory=KnownPolicy)
    _stores: dict[str, EventStore] = field(default_factory=dict)

    def store_of(self, game: GameId) -> EventStore:
        """The gateway only ever reads it. The ledger may name a kind that has been uninstalled."""
        if (kind := kind_of(game)) not in self._stores:
            self._stores[kind] = EventStore(self.node.bus, kind)
        return self._stores[kind]


class RequestContext:
    def __init__(self, gateway: Gateway, request: web.Request) -> None:
        self.gateway = gateway
        self.request = request
        self.settings = gateway.node.settings
        self._cookie = gateway.identities.cookie
        self._new_cookie: tuple[str, int] | None = None

    async def ask(self, call: Call[Request, Answer], request: Request) -> Answer:
        return await self.gateway.node.bus.ask(call, request)

    async def ask_owner(
        self, call: Call[Request, Answer], game: GameId, request: Request
    ) -> Answer:
        return await self.gateway.node.bus.ask_owner(call, game, request)

    async def relay_owner(
        self, call: Call[Request, Answer], game: GameId, request: Request
    ) -> web.Response:
        bus = self.gateway.node.bus
        return web.json_response(text=await bus.ask_for_json(bus.to_owner(call, game), request))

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

    async def learn_cookie_name(self) -> None:
        """If auth is away, only a route that goes on to read the token is refused."""
        if self._cookie.needs_name(self.request):
            with suppress(Refusal):
                await self._cookie.name()

    @property
    def cookie_token(self) -> str | None:
        """Unless a bearer token stands in for it, or another site may have had it sent."""
        vouched = hdrs.ORIGIN in self.request.headers or not self._acts
        return self._cookie.read(self.request) if vouched and not self.bearer else None

    @property
    def offered_token_hash(self) -> str | None:
        token = self.bearer or self.cookie_token
        return token_hash(token) if token else None

    @property
    def token_hash(self) -> str:
        if offered := self.offered_token_hash:
            return offered
        if self._cookie.read(self.request):
            raise Refusal("bad_origin", "Send an Origin header with the cookie, or a bearer token.")
        raise Refusal("signed_out", "Sign in first.")

    def shows_another_than(self, player: PlayerId | None) -> bool:
        """Tabs share the cookie, so one of them may not know yet whose it has become."""
        return self.request.headers.get(SHOWN_PLAYER) not in (None, player or NOBODY)

    async def player(self) -> PlayerId:
        """The one for whom this request acts."""
        player = await self.gateway.identities.player(self.token_hash)
        if self.shows_another_than(player):
            raise account_changed()
        return player

    async def player_if_alive(self) -> PlayerId | None:
        """None for a token that is banned, or dead as in the repeat of a write that ended it."""
        try:
            return await self.player()
        except Refusal as refusal:
            if refusal.code not in ("signed_out", "banned") or not self.offered_token_hash:
                raise
            return None

    async def account(self) -> Account | None:
        """Whose token it is, whatever the page shows. Refuses one that is banned for a time."""
        offered = self.offered_token_hash
        return await self.gateway.identities.account(offered) if offered else None

    def keep_token(self, token: str, seconds: int = COOKIE_SECONDS) -> None:
        """Have the browser keep this in its cookie."""
        self._new_cookie = token, seconds

    async def update_cookie(self, response: web.Response) -> None:
        if self._new_cookie is None:
            return
        secure = is_over_https(self.request, self.settings.public_url)
        set_cookie(response, await self._cookie.name(), *self._new_cookie, secure)
        # Only a token that works here shows that a cookie of the common name is ours to remove.
        common = self.request.cookies.get(COOKIE)
        if common and not await self.gateway.identities.is_dead(token_hash(common), True):
            set_cookie(response, COOKIE, "", 0, secure)

    async def read(self, largest: int) -> bytes:
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                return await self.request.clone(client_max_size=largest).read()
        except web.HTTPRequestEntityTooLarge:
            message = f"A body can have {largest} bytes at most."
            raise Refusal("too_large", message, reason="body_too_large", most=largest) from None
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            message = "The request's body did not arrive whole."
            raise Refusal("invalid", message, reason="body_cut_short") from None

    def query(self, shape: type[Shape]) -> Shape:
        given = {k: v for k, v in self.request.query.items() if v and k in shape.model_fields}
        try:
            return shape.model_validate(given, strict=False)
        except ValidationError as error:
            raise invalid(error) from None
