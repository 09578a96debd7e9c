"""The cluster's three NATS servers, each on a small disk of its own."""

import contextlib
import shlex
from pathlib import Path

import pytest

from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from ludolog.store.stream import Address, Stream
from tests.drills.cluster import NATS, Cluster
from tests.drills.network import Loopback, can_unshare
from tests.support.waiting import eventually

UNSHARED = ["unshare", "--map-root-user", "--mount", "--pid", "--fork", "--kill-child"]


class SmallDisks(Loopback):
    """A server that stops is started again, as Compose would."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def disk_of(self, host):
        return self._folder / "volumes" / host.replace("nats", "store")

    def on(self, host, command):
        if command[0] != "sh":
            return command
        disk = shlex.quote(str(self.disk_of(host)))
        script = f'mount -t tmpfs -o size=64m none {disk} && while :; do "$@"; sleep 0.2; done'
        return [*UNSHARED, "sh", "-c", script, "sh", *command]


@pytest.fixture
def cluster(clusters_can_run, tmp_path):
    if not can_unshare():
        pytest.skip("no mount namespace can be made here")
    with Cluster(tmp_path, SmallDisks(tmp_path), only=NATS) as running:
        yield running


async def test_writes_resume_and_none_is_lost_once_the_full_disks_have_room(cluster, stack):
    await (bus := Bus(cluster.nats_url(), "test", Tasks(), replicas=3)).connect()
    stack.push_async_callback(bus.close)
    await (store := Stream(bus, Address("full", "full"))).open()
    last = await store.append("game", b"before", 0)
    servers = cluster.started
    assert min(each.get(8222, "/jsz")["config"]["max_storage"] for each in servers) > 2**40
    ballasts = [
        Path(f"/proc/{each.process.pid}/root{cluster.network.disk_of(each.name)}/ballast")
        for each in servers
    ]
    for ballast in ballasts:
        with contextlib.suppress(OSError), ballast.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(2**20))

    async def append():
        return await store.append("game", bytes(9000), last)

    appending = bus._tasks.spawn(append())
    await eventually(lambda: any(each.get(8222, "/jsz").get("disabled") for each in servers))
    assert not all(each.is_healthy() for each in servers)
    assert not appending.done()
    for ballast in ballasts:
        ballast.unlink()
    await eventually(appending.done, seconds=120)
    await eventually(lambda: all(each.is_healthy() for each in servers))
    assert [stored.data for stored in await store.survivors("game")] == [b"before", bytes(9000)]
