"""Which keys the ledger has for which players. A log may hold no other."""

import asyncio
from typing import Final

from cachetools import TTLCache

from ludolog.contracts import signing
from ludolog.contracts.refusal import Refusal
from ludolog.log.signing.notes import Signer
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.tasks import Tasks

_MOST_KNOWN: Final = 50_000
_KNOWN_SECONDS: Final = 600
"""A key that is withdrawn may start signing in a game for so much longer."""
_ASKING_SECONDS: Final = 1


class PlayerKeys:
    def __init__(self, bus: Bus, tasks: Tasks) -> None:
        self._bus, self._tasks = bus, tasks
        self._known = TTLCache[Signer, bool](_MOST_KNOWN, _KNOWN_SECONDS)
        self._asked = TTLCache[str, bool](_MOST_KNOWN, _ASKING_SECONDS)

    def knows(self, signer: Signer) -> bool:
        """Without waiting. If it does not, it asks, and may know the next time."""
        if signer in self._known:
            return True
        if signer.player not in self._asked:
            self._asked[signer.player] = True
            self._tasks.spawn(self.is_entered(signer))
        return False

    async def is_entered(self, signer: Signer) -> bool | None:
        """None if the audit service does not answer, for which no game waits."""
        if signer in self._known:
            return True
        try:
            async with asyncio.timeout(_ASKING_SECONDS):
                answer = await self._bus.ask(signing.KEYS, signing.KeyQuery(player=signer.player))
        except (Refusal, *BUS_ERRORS):
            return None
        if any(each.key == signer.key.hex() and not each.withdrawn for each in answer.keys):
            self._known[signer] = True
        return signer in self._known
