"""A data folder of format 1, upgraded by processes that die or race."""

import asyncio
import contextlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

from ludolog.contracts.ids import kind_of
from ludolog.log.segment import LOST
from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import all_streams
from ludolog.runtime.tasks import Tasks, cancel
from ludolog.store import importer
from ludolog.store.events import EventStore, stored_kinds
from ludolog.store.stream import Address, Stream
from ludolog.store.upgrade import upgrade
from tests.support.hosting import has_an_owner
from tests.support.nats import Nats
from tests.support.server import LUDOLOG, Server, ludolog, wait_for

GOLDEN = Path(__file__).parents[1] / "golden"
FACTS = json.loads((GOLDEN / "facts-1.json").read_text())


def unpack_into(folder):
    with tarfile.open(GOLDEN / "data-folder-1.tar.gz") as archive:
        archive.extractall(folder, filter="tar")
    return folder


@pytest.fixture
def old_store(tmp_path, stack, each_nats):
    async def start(name="old", change=lambda folder: None):
        change(folder := unpack_into(tmp_path / name))
        stack.callback((nats := Nats(folder, each_nats).start()).kill)
        await (bus := Bus(nats.url, "test", Tasks())).connect()
        stack.push_async_callback(bus.close)
        return bus, nats

    return start


def quietly(bus, partitions=None):
    return upgrade(bus, partitions, lambda *_: None)


async def old_logs(bus):
    logs = {}
    for kind in ("dice", "tetris"):
        async for page in Stream(bus, Address(f"ludolog_log_{kind}", f"log.{kind}")).read_to_now():
            for each in page:
                logs.setdefault(each.subject.split(".")[-1], []).append(each.data)
    return logs


async def contents(bus, games):
    """All that the new streams hold of these games."""
    stores = {kind: EventStore(bus, kind) for kind in await stored_kinds(bus)}
    return {
        "logs": {game: await stores[kind_of(game)].records(game) for game in games},
        "owned": {game for game in games if await has_an_owner(stores[kind_of(game)], game)},
        "results": {
            kind: [each.data async for page in it.results.stream.read_to_now() for each in page]
            for kind, it in stores.items()
        },
        "streams": {each.config.name for each in await all_streams(bus)},
    }


async def test_an_upgrade_that_is_cut_off_again_and_again_gives_the_same_store(
    old_store, monkeypatch
):
    calm, _ = await old_store("calm")
    logs = await old_logs(calm)
    assert (await quietly(calm), await quietly(calm)) == (True, False)
    expected = await contents(calm, logs)
    assert expected["logs"] == logs
    assert expected["owned"] == {FACTS["running_dice"], FACTS["waiting_room"]}
    assert {name for name in expected["streams"] if "_log_" in name} == {"ludolog_log_ledger"}

    monkeypatch.setattr(importer, "_AT_ONCE", 3)
    monkeypatch.setattr(importer, "_MOST_HELD_BYTES", 20_000)
    bus, _ = await old_store("stormy")
    for cuts in range(1, 1000):
        limit, upgrading = (
            bus.client.stats["out_msgs"] + 3 * cuts,
            asyncio.create_task(quietly(bus)),
        )
        while not upgrading.done() and bus.client.stats["out_msgs"] < limit:
            await asyncio.sleep(0)
        await cancel(upgrading)
        if not upgrading.cancelled():
            break
    upgrading.result()
    assert cuts > 15
    assert await contents(bus, logs) == expected


async def test_two_upgrades_at_once_do_no_harm_and_the_partitions_can_be_chosen(old_store, stack):
    bus, nats = await old_store()
    logs = await old_logs(bus)
    command = ["upgrade", "--nats-url", nats.url, "--partitions", 5]
    outcomes = await asyncio.gather(*(asyncio.to_thread(ludolog, *command) for _ in range(2)))
    assert [each.returncode for each in outcomes] == [0, 0], outcomes
    bus.partitions = 5
    found = await contents(bus, logs)
    assert (found["logs"], len(found["owned"])) == (logs, 2)
    assert all(len(set(results)) == len(results) for results in found["results"].values())


async def test_a_damaged_last_record_stays_known_as_lost(old_store):
    def harm(folder):
        [block] = folder.glob("**/ludolog_log_dice/msgs/*.blk")
        data = bytearray(block.read_bytes())
        data[data.rindex(f"log.dice.{FACTS['running_dice']}".encode()) + 100] ^= 4
        block.write_bytes(data)

    bus, _ = await old_store(change=harm)
    await quietly(bus)
    assert (await EventStore(bus, "dice").archive.read(FACTS["running_dice"])).records[-1] == LOST


async def test_an_old_stream_that_has_vanished_stops_the_upgrade(old_store):
    bus, _ = await old_store(change=lambda it: shutil.rmtree(next(it.rglob("ludolog_log_tetris"))))
    with pytest.raises(Fatal, match="ludolog_log_tetris has vanished"):
        await quietly(bus)


def test_serve_shows_its_progress_once_and_an_old_release_would_refuse_the_folder(tmp_path):
    unpack_into((server := Server(tmp_path)).data_dir)
    server.start().restart()
    server.stop()
    lines = server.log.splitlines()
    assert lines.count("The store is upgraded.") == 1
    assert any(line.startswith("Upgrading the logs of tetris: ") for line in lines)
    assert json.loads((server.data_dir / "ludolog.json").read_text()) == {"format": 2}


def test_services_that_are_run_one_by_one_wait_for_the_audit_service(tmp_path):
    nats = Nats(unpack_into(tmp_path)).start()
    with contextlib.ExitStack() as stack:
        stack.callback(nats.kill)

        def run(name):
            flags = ["--nats-url", nats.url, "--data-dir", tmp_path, "--log-level", "debug"]
            with (log := tmp_path / f"{name}.log").open("w") as file:
                process = subprocess.Popen([LUDOLOG, "run", name, *flags], stderr=file)
            stack.enter_context(process)
            stack.callback(process.kill)
            return log

        dice = run("dice")
        wait_for(lambda: "waiting until" in dice.read_text())
        assert "started" not in dice.read_text()
        audit = run("audit")
        wait_for(lambda: all("started" in log.read_text() for log in (dice, audit)))
        assert "The store is upgraded." in audit.read_text()
