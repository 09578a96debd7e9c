"""Whose token is this? Answers are kept for a few seconds, or while the token has a socket open.

They are dropped when the token dies.
"""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final

from ludolog.contracts.accounts import IDENTIFY, Account, Bearer
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.gateway.cookies import TokenCookie
from ludolog.runtime.bus import Bus

_KEEP_SECONDS: Final = 10


class Identities:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self.cookie = TokenCookie(bus)
        self._known: dict[str, PlayerId] = {}
        self._since = time.monotonic()
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def kept(self, token_hash: str) -> Iterator[None]:
        """The sockets' tokens are checked again in turn, so their requests need not ask."""
        self._sockets[token_hash] += 1
        try:
            yield
        finally:
            self._sockets[token_hash] -= 1
            if not self._sockets[token_hash]:
                del self._sockets[token_hash]

    async def player(self, token_hash: str) -> PlayerId:
        if time.monotonic() - self._since > _KEEP_SECONDS:
            kept = {each: player for each, player in self._known.items() if each in self._sockets}
            self._known, self._since = kept, time.monotonic()
        # Held on to, so that an answer which a revocation overtakes lands in a discarded table.
        known = self._known
        if token_hash not in known:
            account = await self._bus.ask(IDENTIFY, Bearer(token_hash=token_hash))
            known[token_hash] = account.player_id
        return known[token_hash]

    async def account(self, token_hash: str) -> Account | None:
        """As it is now, or None if the token is not alive."""
        try:
            return await self._bus.ask(IDENTIFY, Bearer(token_hash=token_hash))
        except Refusal as refusal:
            if refusal.code != "signed_out":
                raise
            return None

    async def is_dead(self, token_hash: str, if_unknown: bool = False) -> bool:
        try:
            return await self.account(token_hash) is None
        except Refusal as refusal:
            return refusal.code == "banned" or if_unknown

    def revoke(self, token_hashes: Iterable[str]) -> None:
        dead = set(token_hashes)
        self._known = {each: player for each, player in self._known.items() if each not in dead}
