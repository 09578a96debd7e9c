"""When a batch leaves. Time is counted in turns of the loop, and by a clock that the test moves."""

import asyncio
from types import SimpleNamespace

import pytest

from ludolog.runtime import batches
from ludolog.runtime.batches import Batcher, unbatcher

GATHER_SECONDS = 0.02


class Scene:
    def __init__(self):
        self.now, self.sent = 0.0, []
        self.batcher = Batcher(self, GATHER_SECONDS)

    async def publish(self, subject, data, reply):
        self.sent.append((self.now, len(unbatcher(int)(data))))

    def doze(self, seconds):
        self.now += seconds

    async def delay_of(self, count):
        """Seconds until so many items have left together; None if they wait for a timer."""
        added_at, self.sent = self.now, []
        for item in range(count):
            self.batcher.add("live", item)
        for _ in range(20):
            await asyncio.sleep(0)
        return self.sent[0][0] - added_at if self.sent else None


@pytest.fixture
async def scene(monkeypatch):
    scene = Scene()
    clock = SimpleNamespace(monotonic=lambda: scene.now, sleep=scene.doze)
    monkeypatch.setattr(batches, "time", clock)
    running = asyncio.create_task(scene.batcher.run())
    yield scene
    running.cancel()


async def test_the_items_of_twenty_players_wait_for_no_timer(scene):
    for _ in range(150):
        scene.now += 0.02
        assert [await scene.delay_of(1), await scene.delay_of(1)] == [0, 0]


async def test_a_busy_batcher_gathers_until_it_is_quiet_again(scene):
    delays = [await scene.delay_of(600) for _ in range(20)]
    assert delays[-1] == pytest.approx(GATHER_SECONDS) == max(delays)
    scene.now += 5
    assert [await scene.delay_of(1) for _ in range(3)] == [0, 0, 0]
