"""One account's key, and the signing of its requests. Whatever cannot be signed goes unsigned."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, Protocol

from cachetools import LRUCache
from nacl.signing import SigningKey

from ludolog.client.answers import Json
from ludolog.client.signing.key_file import key_for
from ludolog.client.signing.spelling import tidied
from ludolog.contracts.ids import GameId, PlayerId, kind_of, random_id
from ludolog.contracts.packing import UNPACK_ERRORS, pack
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import Statements, linked
from ludolog.log.record import command_hash

_ENTERING_SECONDS: Final = 2
_SECONDS_BETWEEN_ENTRIES: Final = 3
_MOST_TRIES: Final = 5
_MOST_GAMES: Final = 1000
_NOT_THE_COMMANDS: Final = ("id", "invitation", "verbatim")

Send = Callable[[Json], Awaitable[Json]]


class Server(Protocol):
    async def __call__(self, path: str, body: Json | None, patient: bool = True) -> Json:
        """A GET if there is no body."""


@dataclass
class _Game:
    terms: Json | None = None
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Each request is signed on the digest that the one before has left."""


class Notary:
    def __init__(self, server: Server, player: PlayerId, key_file: Path, promise: bool) -> None:
        self.player = player
        self._server, self._promise = server, promise
        self._key = key_for(player, key_file)
        self._public = bytes(self._key.verify_key).hex()
        self._is_entered = False
        self._next_entry_at = 0.0
        self._entering = asyncio.Lock()
        self._games = LRUCache[str, _Game](_MOST_GAMES)

    @property
    def key(self) -> SigningKey | None:
        """Once the ledger has it."""
        return self._key if self._is_entered else None

    async def enter_key(self) -> bool:
        async with self._entering:
            if not self._is_entered and time.monotonic() >= self._next_entry_at:
                began = time.monotonic()
                with suppress(Refusal, TimeoutError):
                    async with asyncio.timeout(_ENTERING_SECONDS):
                        keys = (await self._server("/me/keys", {"key": self._public}, False))[
                            "keys"
                        ]
                    standing = [each["key"] for each in keys if not each["withdrawn"]]
                    self._is_entered = self._public in standing
                # Play waits for these attempts, so they may take only a small share of its time.
                wait = max(_SECONDS_BETWEEN_ENTRIES, 10 * (time.monotonic() - began))
                self._next_entry_at = 0 if self._is_entered else began + wait
        return self._is_entered

    async def open_game(self, body: Json, send: Send) -> Json:
        body = {**body, "id": body.get("id") or random_id()}
        future = {"game": body.get("game"), "id": body["id"]}
        command = {"type": "open", "options": body.get("options", {})}
        answer = await self._sign_and_send(
            game := _Game(), lambda: self._server("/commitments", future), command, body, send
        )
        if game.terms and game.terms["commitment"] == answer["commitment"]:
            self._games[answer["game_id"]] = game
        return answer

    async def command(self, game_id: GameId, body: Json, send: Send) -> Json:
        if not isinstance(body.get("type"), str) or not isinstance(body.get("id"), str):
            return await send(body)
        apart = {key: body[key] for key in _NOT_THE_COMMANDS if key in body}
        fields = {"type": body["type"]} | {key: it for key, it in body.items() if key not in apart}
        if not body.get("verbatim") and (tidy := tidied(kind_of(game_id), fields)):
            fields, apart = tidy, apart | {"verbatim": True}
        game, path = self._games.setdefault(game_id, _Game()), _terms_path(game_id, body)
        async with game.turn:
            return await self._sign_and_send(
                game, lambda: self._server(path, None), fields, fields | apart, send
            )

    async def sit_down(self, game_id: GameId, invitation: str | None) -> None:
        """Before watching, since a game may start as soon as its players watch."""
        game = self._games.setdefault(game_id, _Game())
        if game.terms and not game.terms["contributes"]:
            return
        try:
            terms = await self._server(
                _terms_path(game_id, {"invitation": invitation}), None, False
            )
            if terms["seated"] and await self.enter_key() and terms["contributes"]:
                path = f"/games/{game_id}/contribution"
                await self._server(path, self._contribution(terms), False)
        except Refusal as refusal:
            self._note(refusal)

    def _note(self, refusal: Refusal) -> bool:
        """Whether signing again may help. A restore can take a key out of the ledger."""
        reason = (refusal.detail or {}).get("reason")
        self._is_entered &= reason != "unknown_key"
        return reason in ("signature_mismatch", "unknown_key")

    async def _sign_and_send(
        self, game: _Game, ask: Callable[[], Awaitable[Json]], command: Json, body: Json, send: Send
    ) -> Json:
        for _ in range(_MOST_TRIES):
            terms, game.terms = game.terms or await _terms(ask), None
            try:
                sent = pack(command)
            except UNPACK_ERRORS:
                break
            if terms is None or not await self.enter_key():
                break
            digest = linked(bytes.fromhex(terms["digest"]), sent)
            try:
                answer = await send(
                    body | {"signature": self._signature(terms, body["id"], digest)}
                )
            except Refusal as refusal:
                if self._note(refusal):
                    continue
                game.terms = terms
                raise
            game.terms = terms | {"digest": digest.hex(), "contributes": False}
            return answer
        return await send(body)

    def _statements(self, terms: Json) -> Statements:
        return Statements(terms["game_id"], bytes.fromhex(terms["commitment"]), self.player)

    def _signature(self, terms: Json, request_id: str, digest: bytes) -> Json:
        command_id = command_hash(terms["game_id"], self.player, request_id)
        statement = self._statements(terms).request(command_id, digest)
        return {
            "key": self._public,
            "value": self._key.sign(statement).signature.hex(),
            "contribution": self._contribution(terms) if terms["contributes"] else None,
        }

    def _contribution(self, terms: Json) -> Json:
        value = self._key.sign(self._statements(terms).contribution(self._promise)).signature
        return {"key": self._public, "promise": self._promise, "value": value.hex()}


def _terms_path(game_id: GameId, body: Json) -> str:
    code = body.get("invitation")
    query = f"?invitation={code}" if isinstance(code, str) and code.isalnum() else ""
    return f"/games/{game_id}/signing{query}"


async def _terms(ask: Callable[[], Awaitable[Json]]) -> Json | None:
    """If they are refused, the request itself will be, and in better words."""
    try:
        return await ask()
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise
        return None
