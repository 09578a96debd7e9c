"""The live socket for one game. It reconnects by itself, as the browser's does."""

import asyncio
import contextlib
import random
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Any, Final

import aiohttp
import msgpack

from ludolog.client.signing.notary import Notary
from ludolog.client.signing.socket_signer import SocketSigner
from ludolog.contracts.ids import GameId, is_game_id
from ludolog.contracts.live import CLOSE_SIGNED_OUT
from ludolog.contracts.refusal import Refusal

_SILENCE_SECONDS: Final = 4
_REDIAL_SECONDS: Final = (0.2, 0.7)
_UNAUTHORISED: Final = 401


class GameSocket:
    def __init__(
        self,
        http: aiohttp.ClientSession,
        url: str,
        headers: dict[str, str],
        game_id: str,
        invitation: str | None,
        notary: Callable[[], Awaitable[Notary | None]],
    ) -> None:
        self._http = http
        self._url = url
        self._headers = headers
        self._watch = {"type": "watch", "game": game_id, "invitation": invitation}
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._claim = 0
        self._game, self._invitation, self._notary = GameId(game_id), invitation, notary
        self._signer: SocketSigner | None = None

    async def messages(self) -> AsyncGenerator[dict[str, Any], None]:
        """The server's messages, up to the game's last snapshot.

        A lost connection shows as a `stale` message, and a snapshot follows once it is back.
        """
        if not self._signer and is_game_id(self._game) and (notary := await self._notary()):
            await notary.sit_down(self._game, self._invitation)
            self._signer = SocketSigner(notary, self._game, self._send)
        while True:
            is_sent_on = False
            try:
                async with self._http.ws_connect(
                    self._url,
                    headers=self._headers,
                    timeout=aiohttp.ClientWSTimeout(ws_receive=_SILENCE_SECONDS, ws_close=1),
                ) as self._socket:
                    async with contextlib.aclosing(self._heard(self._socket)) as heard:
                        async for message in heard:
                            yield message
                            if message["type"] == "snapshot" and message["seed"]:
                                return
                    signed_out = self._socket.close_code == CLOSE_SIGNED_OUT
                    is_sent_on = self._socket.close_code == aiohttp.WSCloseCode.GOING_AWAY
            except aiohttp.WSServerHandshakeError as error:
                signed_out = error.status == _UNAUTHORISED
            except (aiohttp.ClientError, TimeoutError):
                signed_out = False
            if signed_out:
                raise Refusal("signed_out", "The token is not valid.")
            yield {"type": "stale"}
            await asyncio.sleep(0 if is_sent_on else random.uniform(*_REDIAL_SECONDS))

    async def _heard(
        self, socket: aiohttp.ClientWebSocketResponse
    ) -> AsyncGenerator[dict[str, Any], None]:
        await self.ask_for_snapshot()
        try:
            async for frame in socket:
                if frame.type is not aiohttp.WSMsgType.BINARY:
                    break
                message = self._note(msgpack.unpackb(frame.data))
                if self._signer and message["type"] == "trail":
                    await self._signer.hear_trail(message)
                else:
                    yield message
        finally:
            if self._signer:
                await self._signer.close()

    def _note(self, message: dict[str, Any]) -> dict[str, Any]:
        if message["type"] == "snapshot":
            self._claim = message["claim"]
            if self._signer:
                self._signer.hear_snapshot(message["commitment"])
        elif message["type"] == "refused" and message.get("ends_watch"):
            raise Refusal(message["code"], message["message"], **message.get("detail", {}))
        return message

    async def send(self, command: dict[str, Any]) -> None:
        """Send a real-time command. While the connection is down it is dropped."""
        message = {"type": "input", "claim": self._claim, "command": command}
        is_up = self._socket is not None and not self._socket.closed
        if is_up and self._signer and (signature := self._signer.add(command)):
            message["signature"] = signature
        await self._send(message)

    async def ask_for_snapshot(self) -> None:
        await self._send(self._watch)

    async def _send(self, message: dict[str, Any]) -> None:
        if self._socket and not self._socket.closed:
            with contextlib.suppress(ConnectionError):
                await self._socket.send_bytes(msgpack.packb(message))
