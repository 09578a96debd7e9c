"""Any solver process can take any call. All work is done in threads, whose kernels free the GIL."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Final

import structlog

from ludolog.contracts.message import Answer, Call, Empty, Request
from ludolog.duplicate.contracts import calls, uploads
from ludolog.duplicate.solver.readiness import is_compiled
from ludolog.duplicate.solver_service import warming
from ludolog.duplicate.solver_service.adding import Adding
from ludolog.duplicate.solver_service.answers import Answers
from ludolog.duplicate.words.shelf import Shelf
from ludolog.runtime.backlog import Backlog
from ludolog.runtime.node import Node
from ludolog.sdk import Refusal

log = structlog.get_logger()

MOST_WAITING: Final = 200


class Line:
    """One thread, and a bounded line of calls for it."""

    def __init__(self, node: Node, ready: asyncio.Event | None = None) -> None:
        self._node = node
        self._ready = ready
        self._thread = ThreadPoolExecutor(1)
        self._backlog = Backlog(MOST_WAITING)

    async def serve(self, call: Call[Request, Answer], work: Callable[[Request], Answer]) -> None:
        async def respond(request: Request) -> Answer:
            if self._ready and not self._ready.is_set():
                cause = "The word solver is compiling, which it does once. Try again in a moment."
                raise Refusal("unavailable", cause, reason="compiling")
            with self._backlog.place():
                return await asyncio.wrap_future(self._thread.submit(work, request))

        await self._node.bus.answer(call, respond)


@asynccontextmanager
async def solver_service(node: Node) -> AsyncIterator[None]:
    answers, compiled = Answers(Shelf(node.settings.data_dir)), asyncio.Event()
    if is_compiled():
        compiled.set()
    else:
        node.tasks.spawn(_compile(compiled))

    def list_lexicons(_: Empty) -> calls.Lexicons:
        return calls.Lexicons(lexicons=answers.lexicons(), compiling=not compiled.is_set())

    # Games have a line of their own, so that no number of questions can hold them up.
    games, searches, reading = Line(node, compiled), Line(node, compiled), Line(node)
    await games.serve(calls.DEAL, answers.deal)
    await searches.serve(calls.NUMBERED, answers.numbered_game)
    await searches.serve(calls.SOLVE, answers.solve)
    await searches.serve(calls.ANAGRAMS, answers.anagrams)
    await searches.serve(calls.SHEET, answers.sheet)
    await reading.serve(calls.LEXICONS, list_lexicons)
    await reading.serve(calls.CHECK, answers.check)
    await reading.serve(calls.WORD_LIST, answers.word_list)
    await reading.serve(calls.DOWNLOAD, answers.download)
    adding, storing = Adding(node.settings.data_dir), Line(node)
    await storing.serve(uploads.CONSIDER, adding.consider)
    await storing.serve(uploads.STORE, adding.store)
    yield


async def _compile(compiled: asyncio.Event) -> None:
    """In a process of its own: the compiler holds the GIL, and cannot be interrupted."""
    log.info("compiling the word solver in the background; duplicate games wait for it, once")
    started = time.monotonic()
    child = await asyncio.create_subprocess_exec(sys.executable, "-P", "-m", warming.__name__)
    try:
        if await child.wait():
            log.warning("the word solver did not compile ahead; the first game will try again")
        else:
            log.info("the word solver is ready", seconds=round(time.monotonic() - started))
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    compiled.set()
