"""Whose token is this? Answers are kept for a few seconds, and dropped when the token dies."""

import time
from collections.abc import Iterable
from typing import Final

from ludolog.contracts.accounts import IDENTIFY, Bearer
from ludolog.contracts.ids import PlayerId
from ludolog.runtime.bus import Bus

_KEEP_SECONDS: Final = 10


class Identities:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._known: dict[str, PlayerId] = {}
        self._since = time.monotonic()

    async def player(self, token_hash: str) -> PlayerId:
        if time.monotonic() - self._since > _KEEP_SECONDS:
            self._known, self._since = {}, time.monotonic()
        # Held on to, so that an answer which a revocation overtakes lands in a discarded table.
        known = self._known
        if token_hash not in known:
            account = await self._bus.ask(IDENTIFY, Bearer(token_hash=token_hash))
            known[token_hash] = account.player_id
        return known[token_hash]

    def revoke(self, token_hashes: Iterable[str]) -> None:
        dead = set(token_hashes)
        self._known = {each: player for each, player in self._known.items() if each not in dead}
