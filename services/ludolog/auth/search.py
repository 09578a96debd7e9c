"""Finding players by a part of their name. The first search copies all names to memory."""

import asyncio
import heapq
import unicodedata
from contextlib import aclosing
from typing import Final

from ludolog.auth.directory import BUCKET, Directory, StoredAccount
from ludolog.contracts.accounts import Name, Names
from ludolog.contracts.ids import PlayerId
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.store.reader import Stored, read, read_bucket

MOST_FOUND: Final = 20
_STREAM: Final = f"KV_{BUCKET}"
_ACCOUNTS: Final = f"$KV.{BUCKET}.account."


def _plain(name: str) -> str:
    signs = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(each for each in signs if not unicodedata.combining(each)).split())


class NameSearch:
    def __init__(self, node: Node, directory: Directory) -> None:
        self._node = node
        self._directory = directory
        self._names: dict[PlayerId, str] = {}
        self._cursor = 0
        self._following: asyncio.Task[None] | None = None
        self._loaded = asyncio.Event()

    async def find(self, query: Name) -> Names:
        """Names that begin so come first, and short ones before long."""
        self._following = self._following or self._node.tasks.spawn(self._follow())
        await self._loaded.wait()
        part = _plain(query.name)
        hits = (
            (not name.startswith(part), len(name), name, player)
            for player, name in self._names.items()
            if part and part in name
        )
        best = [hit[-1] for hit in heapq.nsmallest(MOST_FOUND, hits)]
        names = await self._directory.names_of(best)
        # Erasing leaves nothing in the stream to follow.
        for player in (each for each in best if names[each] is None):
            self.forget(player)
        return Names(names={player: name for player, name in names.items() if name})

    def forget(self, player: PlayerId) -> None:
        self._names.pop(player, None)

    async def _follow(self) -> None:
        await through_outages(self._load)
        self._loaded.set()
        async with aclosing(read(self._node.bus, _STREAM, f"{_ACCOUNTS}*", self._cursor)) as pages:
            async for page in pages:
                self._note(page)

    async def _load(self) -> None:
        async with aclosing(read_bucket(self._node.bus, _STREAM)) as pages:
            async for page in pages:
                self._note(page)

    def _note(self, page: list[Stored]) -> None:
        for each in page:
            self._cursor = each.sequence
            if each.subject.startswith(_ACCOUNTS):
                account = StoredAccount.read(each.data)
                self._names[account.player_id] = _plain(account.name)
