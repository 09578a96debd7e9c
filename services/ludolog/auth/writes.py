"""What the last hour's writes were done to, so that a repeat can be told from a new request.

A write is known by a secret of its sender, of which only a hash is stored. The records are in the
accounts' bucket, as they must outlive the restart of NATS that may have lost the first answer.
"""

import asyncio
from contextlib import suppress
from typing import Final, Literal

import msgpack

from ludolog.contracts.accounts import REPEAT_SECONDS
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Message
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket, hashed_key

Kind = Literal["sign_up", "password", "erasure"]

_SWEEP_SECONDS: Final = 600


class StoredWrite(Message):
    format: Literal[1] = 1
    player_id: PlayerId
    time: int


class RecentWrites:
    def __init__(self, bucket: Bucket) -> None:
        self._bucket = bucket

    async def find(self, kind: Kind, secret: str) -> PlayerId | None:
        found = await self._bucket.get(_key(kind, secret))
        return found and _if_recent(found[0])

    async def note(self, kind: Kind, secret: str, player: PlayerId) -> None:
        await self._bucket.put(_key(kind, secret), _packed(player))

    async def claim(self, kind: Kind, secret: str, player: PlayerId) -> PlayerId:
        """Note the write, unless another with this secret came first. Return the winner's player.

        One whose account is gone has been refused or undone, and does not count.
        """
        key, revision = _key(kind, secret), None
        while not await self._bucket.swap(key, _packed(player), revision):
            data, revision = await self._bucket.get(key) or (None, None)
            first = _if_recent(data) if data else None
            if first and await self._bucket.get(f"account.{first}"):
                return first
        return player

    async def sweep(self) -> None:
        for name in await self._bucket.keys("write"):
            found = await self._bucket.get(f"write.{name}")
            if found and not _if_recent(found[0]):
                await self._bucket.purge(f"write.{name}")

    async def keep_sweeping(self) -> None:
        while True:
            with suppress(*BUS_ERRORS):
                await self.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)


def _key(kind: Kind, secret: str) -> str:
    return f"write.{hashed_key(f'{kind}/{secret}')}"


def _packed(player: PlayerId) -> bytes:
    data: bytes = msgpack.packb(StoredWrite(player_id=player, time=now_ms()).model_dump())
    return data


def _if_recent(data: bytes) -> PlayerId | None:
    write = StoredWrite.model_validate(msgpack.unpackb(data))
    return write.player_id if now_ms() - write.time < REPEAT_SECONDS * 1000 else None
