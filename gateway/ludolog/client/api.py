"""The HTTP routes. Answers are the server's JSON, and refusals are raised."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from pathlib import Path
from typing import Final, Self, TypeVar
from urllib.parse import parse_qsl

import aiohttp

from ludolog.client.answers import Json as Json
from ludolog.client.answers import json_of, refusal_of
from ludolog.client.repeating import SAFE_WITH_ID_IN_QUERY, is_safe_to_post_again, will_pass
from ludolog.client.signing.key_file import default_key_file
from ludolog.client.signing.notary import Notary
from ludolog.client.socket import GameSocket
from ludolog.contracts.ids import GAME_PATTERN, PLAYER_PATTERN, GameId, PlayerId, random_id
from ludolog.contracts.refusal import Refusal, malformed

T = TypeVar("T")

_RETRY_SECONDS: Final = 0.3
_LINK: Final = re.compile(rf"(?:^|#/game/)({GAME_PATTERN})(?:/join(?:/([0-9a-f]+))?)?/?$")
_ROOM_LINK: Final = re.compile(rf"(?:/r/|#/room/)({PLAYER_PATTERN})(?:/join)?/?$")
_COMMANDS: Final = re.compile(rf"/(?:games|tournaments)/({GAME_PATTERN})/commands")
_LINE_SECONDS: Final = 1
_TIMEOUT: Final = aiohttp.ClientTimeout(sock_connect=5, sock_read=30)


class Client:
    """One player's connection to a server. Use it with `async with`.

    A request that is safe to repeat is tried again, for `patience` seconds, while the server is
    unreachable, unavailable or says that it is too frequent.

    It signs its commands with a key that it keeps in `key_file`, unless `signs` is false. With
    `promise`, it tells each game that all its player's inputs will be signed.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        patience: float = 30,
        *,
        signs: bool = True,
        promise: bool = False,
        key_file: Path | None = None,
    ) -> None:
        self.url = _ROOM_LINK.sub("", url.strip()).partition("#")[0].rstrip("/")
        self.token = token
        self.player_id: str | None = None
        self._patience = patience
        self._http = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), timeout=_TIMEOUT)
        self._sign_up_ids: dict[tuple[str, str], str] = {}
        self._invitations: dict[str, str] = {}
        self._signs, self._promise, self._key_file = signs, promise, key_file
        self._notaries: dict[str, Notary] = {}
        """By token, which a program may set."""
        self._follow(url)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.close()

    async def guest(self, name: str, invite: str | None = None) -> Json:
        return await self._sign_up("guest", name, {"invite": invite})

    async def register(self, name: str, password: str, invite: str | None = None) -> Json:
        return await self._sign_up("register", name, {"password": password, "invite": invite})

    async def login(self, name: str, password: str) -> Json:
        return await self._sign_in("login", {"name": name, "password": password})

    async def open_game(self, game: str, **options: object) -> Json:
        return await self.post("/games", {"game": game, "options": options, "id": random_id()})

    async def command(self, game_id: str, kind: str, /, **fields: object) -> Json:
        body = {"id": random_id(), "type": kind, **self._invitation_to(game_id), **fields}
        return await self.post(f"/games/{game_id}/commands", body)

    async def join(self, link: str, **fields: object) -> Json:
        """Take a seat by a room's or a game's link, or by the id of a public game."""
        if room := _ROOM_LINK.search(link.strip()):
            return await self._join_room(room[1], fields)
        if (game_id := self._follow(link)) is None:
            raise malformed("That is not a room's link, which has /r/ or #/game/ and an id.")
        return await self.command(game_id, "join", **fields)

    async def _join_room(self, room_id: str, fields: Json) -> Json:
        """If the seats are taken or a match is under way, it waits in line for the next."""
        path, join = f"/rooms/{room_id}", {"id": random_id(), "type": "join", **fields}
        player_id = self.player_id or ((await self.get("/server"))["you"] or {}).get("player_id")
        room = await self.post(f"{path}/commands", join)
        while player_id in room["line"]:
            await asyncio.sleep(_LINE_SECONDS)
            room = await self.get(path)
        if not any(it["player_id"] == player_id for it in (room["match"] or {}).get("players", ())):
            raise Refusal("forbidden", "The room gave no seat.", reason="seatless")
        return await self.get(f"/games/{room['match']['game_id']}")

    async def queue(self, name: str, **seating: object) -> Json:
        """Wait in a queue until there is a match. The answer has its `game_id`."""
        while not (answer := await self.post(f"/queues/{name}", seating))["game_id"]:
            pass
        return answer

    async def rematch(self, game_id: str, **seating: object) -> Json:
        return await self.post(f"/games/{game_id}/rematch", seating)

    def watch(self, game_id: str, invitation: str | None = None) -> GameSocket:
        """A game's link will do for its id, and brings the invitation with it."""
        game_id = self._follow(game_id) or game_id
        if invitation:
            self._invitations[game_id] = invitation
        url, invitation = f"{self.url}/api/v1/ws", self._invitations.get(game_id)
        return GameSocket(self._http, url, self._headers, game_id, invitation, self._notary)

    async def get(self, path: str, **query: str | int | None) -> Json:
        """Any route under /api/v1."""
        query = self._invitation_to(path.removeprefix("/games/")) | query
        return self._note_invitation(await self._request("GET", path, json_of, query))

    async def post(self, path: str, body: Json | None = None) -> Json:
        """Any route under /api/v1."""
        path, _, given = path.partition("?")
        query = dict(parse_qsl(given))
        if path in SAFE_WITH_ID_IN_QUERY:
            query.setdefault("id", random_id())
        body, commanded = body or {}, _COMMANDS.fullmatch(path)

        async def send(signed: Json) -> Json:
            return self._note_invitation(await self._request("POST", path, json_of, query, signed))

        may_sign = (commanded or path == "/games") and "signature" not in body
        if not (may_sign and (notary := await self._notary())):
            return await send(body)
        if commanded:
            return await notary.command(GameId(commanded[1]), body, send)
        return await notary.open_game(body, send)

    async def _notary(self) -> Notary | None:
        if not (self._signs and (token := self.token)):
            return None
        if token not in self._notaries:
            if (you := (await self.get("/server"))["you"]) is None:
                return None
            self._appoint_notary(token, you["player_id"])
        return self._notaries[token]

    def _appoint_notary(self, token: str, player: PlayerId) -> None:
        if self._signs and token not in self._notaries:
            key_file = self._key_file or default_key_file()
            self._notaries = {token: Notary(self._ask_for_notary, player, key_file, self._promise)}

    async def _ask_for_notary(self, path: str, body: Json | None, patient: bool = True) -> Json:
        method = "GET" if body is None else "POST"
        return await self._request(method, path, json_of, {}, body, patient)

    def export(self, **filters: str | int | None) -> AsyncGenerator[bytes, None]:
        """The bytes of an export. The filters are `game`, `player`, `since` and `until`,
        or else `tournament`."""
        return self.download("/export", **filters)

    async def download(self, path: str, **query: str | int | None) -> AsyncGenerator[bytes, None]:
        """The bytes of any route under /api/v1, as they come."""
        async with await self._request("GET", path, _unread, query) as response:
            try:
                async for chunk in response.content.iter_any():
                    yield chunk
            except (aiohttp.ClientError, TimeoutError):
                raise Refusal("unavailable", "The export broke off before its end.") from None

    def _follow(self, link: str) -> str | None:
        """The id of the game that a link leads to. Its invitation is kept."""
        if (found := _LINK.search(link.strip())) is None:
            return None
        if found[2]:
            self._invitations[found[1]] = found[2]
        return found[1]

    def _note_invitation(self, answer: Json) -> Json:
        match answer:
            case {"game_id": str(game_id), "view": {"invitation": str(code)}}:
                self._invitations[game_id] = code
        return answer

    def _invitation_to(self, game_id: str) -> Json:
        return {"invitation": code} if (code := self._invitations.get(game_id)) else {}

    async def _sign_up(self, how: str, name: str, body: Json) -> Json:
        """The id lasts until there is an answer, so that a script can call again after an error."""
        sign_up_id = self._sign_up_ids.setdefault((how, name), random_id())
        account = await self._sign_in(how, {"name": name, **body, "id": sign_up_id})
        self._sign_up_ids.clear()
        return account

    async def _sign_in(self, how: str, body: Json) -> Json:
        account = await self.post(f"/auth/{how}", body)
        self.token, self.player_id = account["token"], account["player_id"]
        self._appoint_notary(account["token"], account["player_id"])
        return account

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def _request(
        self,
        method: str,
        path: str,
        read: Callable[[aiohttp.ClientResponse], Awaitable[T]],
        query: Json,
        body: Json | None = None,
        patient: bool = True,
    ) -> T:
        params = {name: value for name, value in query.items() if value is not None}
        repeatable = body is None or is_safe_to_post_again(path, body, query)
        deadline = time.monotonic() + self._patience * patient
        while True:
            wait, asked = _RETRY_SECONDS, ""
            try:
                response = await self._http.request(
                    method,
                    f"{self.url}/api/v1{path}",
                    json=body,
                    params=params,
                    headers=self._headers,
                )
                if response.ok:
                    return await read(response)
                # A proxy may give a date there.
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    wait = max(wait, int(asked))
                refusal = await refusal_of(response)
            except (aiohttp.ClientError, TimeoutError):
                refusal = Refusal("unavailable", f"No Ludolog server answers at {self.url}.")
            if (
                not will_pass(refusal, repeatable, bool(asked))
                or time.monotonic() + wait > deadline
            ):
                raise refusal
            await asyncio.sleep(wait)


async def _unread(response: aiohttp.ClientResponse) -> aiohttp.ClientResponse:
    return response
