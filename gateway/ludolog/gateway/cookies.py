"""The cookie that holds a browser's token.

A browser sends a cookie to every port of its host, so each server has a name of its own for it.
"""

from typing import Final
from urllib.parse import urlsplit

from aiohttp import hdrs, web

from ludolog.contracts.accounts import SERVER_ID
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import unavailable
from ludolog.runtime.bus import Bus

COOKIE: Final = "ludolog_token"
"""How every server's name for it starts. A cookie of just this name is read for want of our own,
but it may be another server's."""
COOKIE_SECONDS: Final = 400 * 24 * 60 * 60


class TokenCookie:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._name: str | None = None

    async def name(self) -> str:
        """The accounts' store holds it, so all gateways agree, also after a restart or restore."""
        if self._name is None:
            self._name = f"{COOKIE}_{(await self._bus.ask(SERVER_ID, Empty())).id}"
        return self._name

    def needs_name(self, request: web.Request) -> bool:
        return self._name is None and any(each.startswith(f"{COOKIE}_") for each in request.cookies)

    def read(self, request: web.Request) -> str | None:
        if self.needs_name(request):
            raise unavailable()
        return request.cookies.get(self._name or COOKIE) or request.cookies.get(COOKIE) or None


def set_cookie(response: web.Response, name: str, token: str, seconds: int, secure: bool) -> None:
    response.set_cookie(
        name, token, max_age=seconds, httponly=True, samesite="Lax", secure=secure or None
    )


def is_over_https(request: web.Request, public_url: str | None) -> bool:
    """Over plain HTTP, as on a LAN, a browser would refuse a Secure cookie."""
    page = request.headers.get(hdrs.ORIGIN) or request.headers.get(hdrs.REFERER)
    if page is None and urlsplit(public_url or "").netloc.lower() == request.host.lower():
        page = public_url
    return (page or "").startswith("https:")
