"""Background tasks whose failure is never silent."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


class Tasks:
    """An error that escapes any of them completes `crashed`, which ends the process."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self.crashed: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self.crashed.done():
            self.crashed.set_result(error)

    async def cancel(self) -> None:
        while self._running:
            await cancel(*self._running)
            await asyncio.sleep(0)  # For the callbacks that strike them off.


async def side_by_side(*works: Coroutine[Any, Any, object]) -> None:
    """Until all have ended, or one raises. None outlives this call."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        await asyncio.gather(*tasks)
    finally:
        await cancel(*tasks)


async def cancel(*tasks: asyncio.Task[Any]) -> None:
    """Again and again until they have ended, because nats-py can swallow a cancellation."""
    interrupted: asyncio.CancelledError | None = None
    while running := [task for task in tasks if task.cancel()]:
        try:
            await asyncio.wait(running, timeout=0.1)
        except asyncio.CancelledError as error:
            interrupted = error
    if interrupted:
        raise interrupted
