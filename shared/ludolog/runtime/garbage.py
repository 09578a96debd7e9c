"""Collecting cycles by the clock.

Python starts a collection when more has been made than freed. With matches coming and going the two
balance, so young objects pile up unseen, and the collection that comes at last stops every game.
"""

import asyncio
import gc
import itertools
from typing import Final

_YOUNG_SECONDS: Final = 0.5
_YOUNG_PER_FULL: Final = 240


async def collect_garbage() -> None:
    gc.disable()
    # What was imported stays for good, so the collector need never look at it again.
    gc.freeze()
    for turn in itertools.count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(0 if turn % _YOUNG_PER_FULL else 2)
