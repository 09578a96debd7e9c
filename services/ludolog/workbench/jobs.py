"""Analyses under way.

One at a time may run long. While it does, each other job gets a short turn beside it, so that a
small net never waits for a large one; if that is not enough, it joins the queue for a long turn.
"""

import asyncio
import time
from contextlib import suppress
from typing import Final

import msgspec

from ludolog.contracts.ids import random_id
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import (
    LARGEST_PACKED,
    Failure,
    Job,
    JobId,
    Progress,
    Start,
    no_such_job,
)
from ludolog.runtime.tasks import Tasks, cancel
from ludolog.workbench.children import send_child
from ludolog.workbench.pipe import Assignment, Underway

MOST_UNFINISHED: Final = 50
MOST_KEPT: Final = 200
IDLE_SECONDS: Final = 30

_POLL_SECONDS: Final = 0.5
SHORT_TURN_SECONDS: Final = 3
# Well above the analysis's own limits, at which it stops by itself and answers "undecided".
_HARD_SECONDS: Final = 90
_HARD_MEGABYTES: Final = 1600


class _Analysis:
    work: asyncio.Task[None]

    def __init__(self, job_id: str, key: str) -> None:
        self.job = Job(job_id=job_id, state="waiting", progress=None, result=None, error=None)
        self.started = self.job
        self.key = key
        self.followed = False
        self.asked_at = time.monotonic()

    def update(self, state: str, **more: object) -> None:
        self.job = self.job.model_copy(update={"state": state, "progress": None, **more})

    async def run(self, assignment: Assignment) -> None:
        self.update("running")
        try:
            self.update("done", result=(await send_child(assignment, self._hear)).packed)
        except Refusal as refusal:
            error = Failure(code=refusal.code, message=refusal.message, detail=refusal.detail)
            self.update("failed", error=error)

    def _hear(self, news: Underway) -> None:
        self.update("running", progress=Progress(**msgspec.structs.asdict(news)))


class Jobs:
    def __init__(self, instance: str, tasks: Tasks) -> None:
        self._instance, self._tasks = instance, tasks
        self._analyses: dict[str, _Analysis] = {}
        self._long_turn, self._short_turn = asyncio.Lock(), asyncio.Lock()

    async def start(self, request: Start) -> Job:
        for earlier in self._analyses.values():
            if earlier.key == request.key and (request.named or not earlier.followed):
                earlier.asked_at = time.monotonic()
                return earlier.started
        finished = [job_id for job_id, each in self._analyses.items() if each.work.done()]
        if len(self._analyses) - len(finished) >= MOST_UNFINISHED:
            message = "Too many analyses are waiting. Try again soon."
            raise Refusal("at_capacity", message, reason="too_many_analyses")
        if len(self._analyses) >= MOST_KEPT:
            del self._analyses[finished[0]]
        assignment = Assignment(
            task="analyse",
            packed=request.packed,
            seconds=_HARD_SECONDS,
            megabytes=_HARD_MEGABYTES,
            largest_answer=LARGEST_PACKED,
        )
        analysis = _Analysis(f"{self._instance}-{random_id()}", request.key)
        analysis.work = self._tasks.spawn(self._take_turns(analysis, assignment))
        self._analyses[analysis.job.job_id] = analysis
        return analysis.job

    async def _take_turns(self, analysis: _Analysis, assignment: Assignment) -> None:
        if self._long_turn.locked():
            with suppress(TimeoutError):
                async with self._short_turn, asyncio.timeout(SHORT_TURN_SECONDS):
                    await analysis.run(assignment)
                    return
            analysis.update("waiting")
        async with self._long_turn:
            await analysis.run(assignment)

    async def follow(self, request: JobId) -> Job:
        if (analysis := self._analyses.get(request.job_id)) is None:
            raise no_such_job()
        analysis.followed, analysis.asked_at = True, time.monotonic()
        await asyncio.wait([analysis.work], timeout=_POLL_SECONDS)
        if request.job_id not in self._analyses:
            raise no_such_job()
        return analysis.job

    async def forget(self, request: JobId) -> Empty:
        if analysis := self._analyses.pop(request.job_id, None):
            await cancel(analysis.work)
        return Empty()

    async def forget_idle(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            for job_id, analysis in list(self._analyses.items()):
                if time.monotonic() - analysis.asked_at > IDLE_SECONDS:
                    await self.forget(JobId(job_id=job_id))
