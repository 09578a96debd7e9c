"""Collecting cycles by the clock.

Python starts a collection when more has been made than freed. With matches coming and going the two
balance, so young objects pile up unseen, and the collection that comes at last stops every game.

A full collection visits every socket and game, which takes 50 ms for a thousand players. So the
longer one took, the later the next comes, unless objects pile up.
"""

import asyncio
import gc
import random
import sys
import time
from typing import Final

_YOUNG_SECONDS: Final = 0.5
_YOUNG_PER_CENSUS: Final = 10
_LEAST_REST_SECONDS: Final = 60
_REST_PER_PAUSE: Final = 30_000
"""At least half an hour for a pause of 60 ms."""
_MOST_GROWTH: Final = 2


async def collect_garbage() -> None:
    gc.disable()
    # What was imported stays for good, so the collector need never look at it again.
    gc.freeze()
    pause = 0.0
    while True:
        # By chance, or all the processes of a server would pause together.
        rest = max(_LEAST_REST_SECONDS, pause * _REST_PER_PAUSE) * random.uniform(1, 2)
        await _collect_young(until=time.monotonic() + rest)
        began = time.thread_time()
        gc.collect()
        pause = time.thread_time() - began


async def _collect_young(until: float) -> None:
    """It returns early if the number of objects has grown much."""
    blocks = fewest = sys.getallocatedblocks()
    while time.monotonic() < until and blocks < fewest * _MOST_GROWTH:
        for _ in range(_YOUNG_PER_CENSUS):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(0)
        blocks = sys.getallocatedblocks()
        fewest = min(fewest, blocks)
