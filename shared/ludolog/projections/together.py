"""Loops that stand and fall together."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from ludolog.runtime.tasks import cancel


async def together(*work: Coroutine[Any, Any, object]) -> None:
    """Until one of them ends or fails. The others are then cancelled."""
    tasks = [*map(asyncio.create_task, work)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        await cancel(*tasks)
        errors = {task: task.exception() for task in tasks if not task.cancelled()}
    for task in done:
        if error := errors.get(task):
            raise error
