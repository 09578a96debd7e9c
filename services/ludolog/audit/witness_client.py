"""Asking one witness to cosign a checkpoint. Nothing that it answers is believed unchecked."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Final

import aiohttp

from ludolog.audit.cosignatures import Cosignature, FalseCosignature, WitnessKey
from ludolog.audit.notes import Checkpoint
from ludolog.audit.witness_protocol import ADD_CHECKPOINT, LARGEST_BODY, AddCheckpoint, size_in

ANSWER_SECONDS: Final = 10
_MOST_CONFLICTS: Final = 3
_ANOTHER_HISTORY: Final = "It refuses the checkpoint, since it has cosigned another history."

Prove = Callable[[int, int], Awaitable[list[bytes]]]
"""The consistency proof from one size of the ledger to another."""


class NotCosigned(Exception):
    """Its text says why, to the operator. It never quotes the witness."""


@asynccontextmanager
async def witness_session() -> AsyncIterator[aiohttp.ClientSession]:
    async with aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(), headers={"Accept-Encoding": "identity"}
    ) as http:
        yield http


class WitnessClient:
    def __init__(self, http: aiohttp.ClientSession, key: WitnessKey, url: str, prove: Prove):
        self.key = key
        self._http = http
        self._url = url.rstrip("/") + ADD_CHECKPOINT
        self._prove = prove

    async def cosign(self, checkpoint: Checkpoint, old: int) -> Cosignature:
        """`old` is a guess at the size that it cosigned last. Raises NotCosigned."""
        for _ in range(_MOST_CONFLICTS):
            proof = await self._prove(old, checkpoint.size)
            status, answer = await self._post(AddCheckpoint(old, proof, checkpoint.note))
            if status == HTTPStatus.OK:
                return self._cosignature(checkpoint, answer)
            if status != HTTPStatus.CONFLICT or (size := size_in(answer)) is None:
                raise NotCosigned(_refusal(status, checkpoint))
            if size == old:  # Earlier versions of the protocol say this for two roots of one size.
                raise NotCosigned(_ANOTHER_HISTORY)
            if size > checkpoint.size:
                raise NotCosigned(
                    f"It has cosigned {size:,} leaves, and the ledger has only {checkpoint.size:,}."
                    " Was the data folder put back without `ludolog restore`?"
                )
            old = size
        raise NotCosigned("Its size keeps changing. Does another server sign under this origin?")

    async def _post(self, request: AddCheckpoint) -> tuple[int, str]:
        body = bytearray()
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._http.post(
                    self._url, data=bytes(request), allow_redirects=False, auto_decompress=False
                ) as response,
            ):
                async for chunk in response.content.iter_any():
                    if len(body := body + chunk) > LARGEST_BODY:
                        raise NotCosigned(f"Its answer is over {LARGEST_BODY // 1024} KiB long.")
        except TimeoutError:
            raise NotCosigned(f"It did not answer within {ANSWER_SECONDS} s.") from None
        except aiohttp.ClientSSLError:
            raise NotCosigned("Its TLS certificate or handshake is not accepted.") from None
        except (aiohttp.ClientConnectorError, UnicodeError, aiohttp.InvalidURL):
            raise NotCosigned("It cannot be reached.") from None
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError):
            raise NotCosigned("Its answer broke off, or is not HTTP.") from None
        return response.status, body.decode(errors="replace")

    def _cosignature(self, checkpoint: Checkpoint, answer: str) -> Cosignature:
        try:
            found = self.key.cosignature(checkpoint, answer)
        except FalseCosignature:
            raise NotCosigned("Its cosignature is false.") from None
        if found is None:
            raise NotCosigned("Its answer has no cosignature by the key in the setting.")
        return found


def _refusal(status: int, checkpoint: Checkpoint) -> str:
    advice = "Give its operator the key from /api/v1/audit/key."
    match status:
        case HTTPStatus.NOT_FOUND:
            return f"It does not know the ledger {checkpoint.origin}, or its URL is wrong. {advice}"
        case HTTPStatus.FORBIDDEN:
            return f"It does not trust this server's key. {advice}"
        case HTTPStatus.UNPROCESSABLE_ENTITY:
            return _ANOTHER_HISTORY
    return f"It answers with the status {status}, and no cosignature."
