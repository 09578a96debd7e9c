"""Giving a task to a child process. Cancelling the wait kills the child."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal

import msgspec

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import LARGEST_PACKED
from ludolog.runtime.backlog import Backlog
from ludolog.runtime.settings import PREFIX
from ludolog.workbench.pipe import (
    LENGTH_BYTES,
    Assignment,
    Done,
    Failed,
    News,
    Underway,
    frame,
    past_its_caps,
)

MOST_WAITING: Final = 100
_CLERKS: Final = 2
_CLERK_SECONDS: Final = 6
_CLERK_MEGABYTES: Final = 600
_NEWS: Final[msgspec.msgpack.Decoder[News]] = msgspec.msgpack.Decoder(News)


class Clerks:
    """The children that read, write and check nets, a few at a time."""

    def __init__(self) -> None:
        self._free = asyncio.Semaphore(_CLERKS)
        self._backlog = Backlog(MOST_WAITING)

    async def run(
        self,
        task: Literal["read", "read_skeleton", "write", "keep"],
        packed: bytes,
        argument: str | None = None,
        largest_answer: int = LARGEST_PACKED,
    ) -> Done:
        assignment = Assignment(
            task=task,
            packed=packed,
            argument=argument,
            seconds=_CLERK_SECONDS,
            megabytes=_CLERK_MEGABYTES,
            largest_answer=largest_answer,
        )
        with self._backlog.place():
            async with self._free:
                return await send_child(assignment)


async def send_child(
    assignment: Assignment, hear: Callable[[Underway], None] = lambda _: None
) -> Done:
    settings_aside = {name: v for name, v in os.environ.items() if not name.startswith(PREFIX)}
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "ludolog.workbench.child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=settings_aside | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert child.stdin and child.stdout  # noqa: PT018
    try:
        child.stdin.write(frame(assignment))
        while isinstance(news := await _next_news(child.stdout), Underway):
            hear(news)
    except asyncio.IncompleteReadError:
        if await child.wait() >= 0:
            raise Refusal("internal", "The server failed; its log says why.") from None
        news = past_its_caps(assignment)
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        child.stdin.close()
        await child.wait()
    if isinstance(news, Failed):
        raise Refusal(news.code, news.message, **(news.detail or {}))
    return news


async def _next_news(pipe: asyncio.StreamReader) -> News:
    length = int.from_bytes(await pipe.readexactly(LENGTH_BYTES))
    return _NEWS.decode(await pipe.readexactly(length))
