"""Waiting out a restart of NATS or of a service, for work that is safe to repeat."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.runtime.bus import BUS_ERRORS

T = TypeVar("T")

_RETRY_SECONDS: Final = 0.2


async def through_outages(attempt: Callable[[], Awaitable[T]], seconds: float = math.inf) -> T:
    """Refuses as `unavailable` if an attempt still fails after so long."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return await attempt()
        except (Refusal, *BUS_ERRORS) as error:
            if isinstance(error, Refusal) and error.code != "unavailable":
                raise
            if time.monotonic() > deadline:
                raise unavailable() from error
        await asyncio.sleep(_RETRY_SECONDS)
