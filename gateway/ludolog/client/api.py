"""The HTTP routes. Answers are the server's JSON, and refusals are raised."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Final, Self

import aiohttp

from ludolog.client.socket import GameSocket
from ludolog.contracts.ids import GAME_PATTERN, random_id
from ludolog.contracts.refusal import Refusal

Json = dict[str, Any]

_RETRY_SECONDS: Final = 0.3
_FROM_A_PROXY: Final = (502, 504)
"""It has lost its gateways for the moment, so the request is worth repeating."""
_LINK: Final = re.compile(rf"(?:^|#/game/)({GAME_PATTERN})(?:/join(?:/([0-9a-f]+))?)?/?$")
_TIMEOUT: Final = aiohttp.ClientTimeout(sock_connect=5, sock_read=30)


class Client:
    """One player's connection to a server. Use it with `async with`.

    A request that is safe to repeat is tried again, for `patience` seconds, while the server is
    unreachable, unavailable or says that it is too frequent.
    """

    def __init__(self, url: str, token: str | None = None, patience: float = 30) -> None:
        self.url = url.strip().partition("#")[0].rstrip("/")
        self.token = token
        self.player_id: str | None = None
        self._patience = patience
        self._http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), timeout=_TIMEOUT)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    async def guest(self, name: str, invite: str | None = None) -> Json:
        return await self._sign_in("guest", {"name": name, "invite": invite})

    async def register(self, name: str, password: str, invite: str | None = None) -> Json:
        body = {"name": name, "password": password, "invite": invite}
        return await self._sign_in("register", body)

    async def login(self, name: str, password: str) -> Json:
        return await self._sign_in("login", {"name": name, "password": password})

    async def open_game(self, game: str, **options: object) -> Json:
        return await self.post("/games", {"game": game, "options": options, "id": random_id()})

    async def command(self, game_id: str, kind: str, /, **fields: object) -> Json:
        body = {"id": random_id(), "type": kind, **fields}
        return await self.post(f"/games/{game_id}/commands", body)

    async def join(self, link: str, **fields: object) -> Json:
        """Take a seat in a room, by its invitation link or, if it is public, its id."""
        if (found := _LINK.search(link.strip())) is None:
            raise Refusal("invalid", "That is not a room's link, which has #/game/ and its id.")
        return await self.command(found[1], "join", **{"invitation": found[2], **fields})

    async def queue(self, name: str, **seating: object) -> Json:
        """Wait in a queue until there is a match. The answer has its `game_id`."""
        while not (answer := await self._post_again(f"/queues/{name}", seating))["game_id"]:
            pass
        return answer

    async def rematch(self, game_id: str, **seating: object) -> Json:
        return await self._post_again(f"/games/{game_id}/rematch", seating)

    def watch(self, game_id: str) -> GameSocket:
        return GameSocket(self._http, f"{self.url}/api/v1/ws", self._headers, game_id)

    async def get(self, path: str, **query: str | int | None) -> Json:
        """Any route under /api/v1."""
        async with self._request("GET", path, query=query) as response:
            return await _json(response)

    async def post(self, path: str, body: Json | None = None) -> Json:
        """Any route under /api/v1. Only a body with an `id` is safe to repeat."""
        async with self._request("POST", path, body=body or {}) as response:
            return await _json(response)

    async def export(self, **filters: str | int | None) -> AsyncIterator[bytes]:
        """The bytes of an export. The filters are `game`, `player`, `since` and `until`."""
        async with self._request("GET", "/export", query=filters) as response:
            try:
                async for chunk in response.content.iter_any():
                    yield chunk
            except (aiohttp.ClientError, TimeoutError):
                raise Refusal("unavailable", "The export broke off before its end.") from None

    async def _post_again(self, path: str, body: Json) -> Json:
        """For the routes that are safe to repeat with no `id`."""
        async with self._request("POST", path, body=body, repeatable=True) as response:
            return await _json(response)

    async def _sign_in(self, how: str, body: Json) -> Json:
        account = await self.post(f"/auth/{how}", body)
        self.token, self.player_id = account["token"], account["player_id"]
        return account

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @asynccontextmanager
    async def _request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        query: Json | None = None,
        repeatable: bool = False,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        params = {name: value for name, value in (query or {}).items() if value is not None}
        repeatable = repeatable or body is None or "id" in body
        deadline = time.monotonic() + self._patience
        while True:
            wait = _RETRY_SECONDS
            try:
                response = await self._http.request(
                    method,
                    f"{self.url}/api/v1{path}",
                    json=body,
                    params=params,
                    headers=self._headers,
                )
                if response.ok:
                    break
                wait = float(response.headers.get("Retry-After", wait))
                refusal = await _refusal(response)
            except (aiohttp.ClientError, TimeoutError):
                refusal = Refusal("unavailable", f"No Ludolog server answers at {self.url}.")
            passing = refusal.code == "too_frequent" or (
                refusal.code == "unavailable" and repeatable
            )
            if not passing or time.monotonic() + wait > deadline:
                raise refusal
            await asyncio.sleep(wait)
        async with response:
            yield response


async def _json(response: aiohttp.ClientResponse) -> Json:
    if response.status == 204:
        return {}
    try:
        answer = await response.json()
    except (aiohttp.ClientError, ValueError):
        answer = None
    if not isinstance(answer, dict):
        raise _foreign(response)
    return answer


async def _refusal(response: aiohttp.ClientResponse) -> Refusal:
    if response.status in _FROM_A_PROXY:
        response.release()
        return _foreign(response)
    answer = await _json(response)
    try:
        error = answer["error"]
        return Refusal(error["code"], error["message"], **(error.get("detail") or {}))
    except (KeyError, TypeError):
        return _foreign(response)


def _foreign(response: aiohttp.ClientResponse) -> Refusal:
    where = response.url.origin()
    return Refusal("unavailable", f"{where} answered {response.status}, but not as Ludolog does.")
