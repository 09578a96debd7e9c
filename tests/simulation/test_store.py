"""Journal, fence, results, packing and trimming, through ten thousand faults."""

import asyncio
from collections import Counter

import pytest
from structlog.testing import capture_logs

from ludolog.runtime.acks import FENCE
from ludolog.store import packer
from ludolog.store.archive import Archive
from ludolog.store.entries import Tails
from ludolog.store.journal import Journal
from ludolog.store.outbox import Outbox
from ludolog.store.stream import Conflict
from tests.simulation.network import FaultyStream
from tests.simulation.world import Broken, simulate

FAULTS = 10_000
SORTS = {
    "crash", "two owners", "lost", "late", "lost ack", "late ack", "undecided", "lost read",
    "deposed leader",
}  # fmt: skip


@pytest.fixture(autouse=True)
def quiet():
    with capture_logs():
        yield


def test_nothing_acknowledged_is_lost_or_doubled(request):
    wanted = FAULTS * (30 if request.config.getoption("--thorough") else 1)
    faults, records, seed = Counter(), 0, 0
    while faults.total() < wanted:
        world = simulate(seed := seed + 1)
        faults += world.network.faults
        records += sum(map(len, world.acknowledged.values()))
    assert {sort for sort, count in faults.items() if count >= 50} == SORTS
    assert records > FAULTS / 4


def test_a_seed_gives_the_same_run_again():
    first, again = (simulate(7, seconds=150) for _ in range(2))
    assert (first.network.faults, first.acknowledged) == (again.network.faults, again.acknowledged)


def unfenced(prefix):
    def patch(real):
        def write(self, key, data, headers):
            if self.subject(key).startswith(prefix):
                headers = {name: value for name, value in headers.items() if name != FENCE}
            return real(self, key, data, headers)

        return write

    return FaultyStream, "_write", patch


def taking_a_conflict_for_success(real):
    async def append(self, key, data, after, headers=None):
        try:
            return await real(self, key, data, after, headers)
        except Conflict:
            tail = await self.readable_tail(key)
            return tail.sequence if tail else after

    return append


def answering_at_once(real):
    def add(self, logged, then, request=None):
        real(self, logged, lambda _: None, request)
        then(True)

    return add


def posting_only_its_own(real):
    async def take_over(self):
        outbox, self._outbox = self._outbox, Outbox(None, 0)
        self._outbox.post = lambda *_: asyncio.sleep(0)
        await real(self)
        self._outbox = outbox

    return take_over


def forgetting_its_progress(real):
    async def progress(self):
        return (0, 0), (await real(self))[1]

    return progress


def packing_in_one_try(real):
    async def add(self, game, segment):
        packing = asyncio.ensure_future(real(self, game, segment))
        packing.add_done_callback(lambda task: task.cancelled() or task.exception())
        try:
            await asyncio.wait([packing], timeout=1)
        finally:
            packing.cancel()

    return add


VARIANTS = {
    "the journal has no fence": unfenced("journal"),
    "the results have no fence": unfenced("results"),
    "the archive has no fence": unfenced("archive"),
    "a conflict counts as success": (FaultyStream, "append", taking_a_conflict_for_success),
    "a record is acknowledged before it is durable": (Journal, "add", answering_at_once),
    "a new owner posts no results that were left": (Journal, "take_over", posting_only_its_own),
    "a new owner posts results again": (Outbox, "_progress", forgetting_its_progress),
    "a pack counts before it is durable": (Archive, "add", packing_in_one_try),
    "the floor passes unpacked records": (Tails, "floor", lambda _: lambda self, last: last + 1),
    "a packed game is forgotten at once": (packer, "REMEMBERED_MS", lambda ms: -ms),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_broken_store_is_caught(variant, monkeypatch):
    owner, name, patch = VARIANTS[variant]
    monkeypatch.setattr(owner, name, patch(getattr(owner, name)))
    with pytest.raises(Broken):  # noqa: PT012  # One of the runs must raise.
        for seed in range(1, 15):
            simulate(seed)
