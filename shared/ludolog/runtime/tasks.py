"""Background tasks whose failure is never silent."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


class Tasks:
    """An error that escapes any of them completes `crashed`, which ends the process."""

    def __init__(self, parent: "Tasks | None" = None) -> None:
        """With a parent, these can be cancelled by themselves and still count among its own."""
        self._parent = parent
        self._running: set[asyncio.Task[Any]] = set()
        self.crashed: asyncio.Future[BaseException] = asyncio.get_running_loop().create_future()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = self._parent.spawn(work) if self._parent else asyncio.create_task(work)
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
