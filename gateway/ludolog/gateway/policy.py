"""What moderators have set for the whole server, which every page asks for as it opens."""

import asyncio
import math
import time
from contextlib import suppress
from typing import Final

from ludolog.contracts.message import Empty
from ludolog.contracts.moderation import POLICY, Policy
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import Bus

_FRESH_SECONDS: Final = 1


class KnownPolicy:
    def __init__(self) -> None:
        self._policy = Policy()
        self._asked_at = -math.inf

    async def latest(self, bus: Bus) -> Policy:
        """As of a moment ago or, while auth is away, as it was last."""
        if time.monotonic() - self._asked_at > _FRESH_SECONDS:
            self._asked_at = time.monotonic()
            with suppress(Refusal, TimeoutError):
                async with asyncio.timeout(_FRESH_SECONDS):
                    self._policy = await bus.ask(POLICY, Empty())
        return self._policy
