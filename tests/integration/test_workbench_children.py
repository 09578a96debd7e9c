"""The caps on the workbench's children, and its queue, with the limits made small."""

import asyncio
import subprocess
import sys
import zlib

import msgspec
import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import Start
from ludolog.runtime.tasks import Tasks
from ludolog.workbench import jobs
from ludolog.workbench.children import send_child
from ludolog.workbench.pipe import Assignment, frame
from tests.support.nets import switches
from tests.support.players import refusal_code

HUGE = zlib.compress(msgspec.json.encode({"net": switches(200)}))


def assignment(task, packed, seconds=60, megabytes=1600):
    return Assignment(
        task=task, packed=packed, seconds=seconds, megabytes=megabytes, largest_answer=10**6
    )


def start(key):
    return Start(packed=HUGE, key=key, named=True)


@pytest.mark.limit("Work on a net")
async def test_a_child_past_its_time_is_ended():
    with pytest.raises(Refusal, match="limit of 1 s"):
        await send_child(assignment("analyse", HUGE, seconds=1))


@pytest.mark.limit("Work on a net")
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_child_past_its_memory_is_ended():
    swollen = zlib.compress(bytes(30 << 20), 1)
    with pytest.raises(Refusal, match="or 45 MB"):
        await send_child(assignment("read", swollen, megabytes=45))


def test_a_child_ends_when_its_service_does():
    command = [sys.executable, "-m", "ludolog.workbench.child"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdin.write(frame(assignment("analyse", HUGE)))
        child.stdin.flush()
        child.stdout.read(1)
        child.stdin.close()
        assert (b"Done" in child.stdout.read(), child.wait()) == (False, 0)


@pytest.mark.limit("Unfinished analyses")
async def test_long_jobs_queue_up_to_a_limit_and_unwatched_ones_are_forgotten(monkeypatch, stack):
    monkeypatch.setattr(jobs, "MOST_UNFINISHED", 2)
    monkeypatch.setattr(jobs, "SHORT_TURN_SECONDS", 0.1)
    tasks = Tasks()
    stack.push_async_callback(tasks.cancel)
    queue = jobs.Jobs("instance", tasks)
    first, second = [await queue.start(start(key)) for key in "ab"]
    assert await refusal_code(queue.start(start("c"))) == "at_capacity"
    assert await queue.start(start("b")) == second
    async with asyncio.timeout(60):
        while (await queue.follow(second)).state != "waiting":
            pass
        await queue.forget(first)
        while (await queue.follow(second)).state != "running":
            pass
    monkeypatch.setattr(jobs, "IDLE_SECONDS", 0.05)
    tasks.spawn(queue.forget_idle())
    assert await refusal_code(queue.follow(second)) == "not_found"
