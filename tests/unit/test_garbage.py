"""When full collections come, by a clock that the test moves."""

import asyncio
import gc
import sys
import weakref
from types import SimpleNamespace

import pytest

from ludolog.runtime import garbage


class Cycle:
    def __init__(self, objects=0):
        self.itself, self.ballast = self, [object() for _ in range(objects)]


class Process:
    """Its full collections seem to take `pause` seconds."""

    def __init__(self):
        self.now = self.cpu = self.pause = 0.0
        self.collected_at = []

    async def sleep(self, seconds):
        self.now += seconds
        await asyncio.sleep(0)

    def note(self, phase, info):
        if phase == "stop" and info["generation"]:
            self.cpu += self.pause
            self.collected_at.append(self.now)

    async def run_for(self, seconds):
        until = self.now + seconds
        while self.now < until:
            await asyncio.sleep(0)


@pytest.fixture
async def process(monkeypatch):
    process = Process()
    clock = SimpleNamespace(monotonic=lambda: process.now, thread_time=lambda: process.cpu)
    monkeypatch.setattr(garbage, "time", clock)
    monkeypatch.setattr(garbage, "asyncio", process)
    gc.callbacks.append(process.note)
    collecting = asyncio.create_task(garbage.collect_garbage())
    await asyncio.sleep(0)
    yield process
    collecting.cancel()
    gc.callbacks.remove(process.note)
    gc.unfreeze()
    gc.enable()


async def test_an_old_cycle_is_soon_collected_where_that_is_quick(process):
    cycle = Cycle()
    await process.run_for(2)
    alive = weakref.ref(cycle)
    del cycle
    await process.run_for(130)
    assert alive() is None


async def test_a_long_pause_is_not_repeated_for_half_an_hour(process):
    process.pause = 0.06
    await process.run_for(1800)
    assert len(process.collected_at) == 1


async def test_old_cycles_do_not_pile_up_meanwhile(process):
    process.pause = 0.06
    await process.run_for(130)
    most = before = sys.getallocatedblocks()
    for _ in range(50):
        cycle = Cycle(objects=before // 20)
        await process.run_for(5)
        del cycle
        most = max(most, sys.getallocatedblocks())
    assert most < 2.3 * before
