"""The bucket of rosters, as further processes of the duplicate service share it."""

import asyncio
from functools import partial

import pytest

from ludolog.duplicate.contracts.roster import EntryChanges, RosterChanges
from ludolog.duplicate.roster.codes import Codes
from ludolog.duplicate.roster.erasing import Eraser
from ludolog.duplicate.roster.store import RosterStore
from ludolog.duplicate.roster.stored import BUCKET
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from tests.support.club import Club


@pytest.fixture
async def bus(server, stack):
    connected = Bus((server.data_dir / "nats.url").read_text().strip(), "test", tasks := Tasks())
    await connected.connect()
    stack.push_async_callback(connected.close)
    stack.push_async_callback(tasks.cancel)
    return connected


async def test_processes_that_write_at_once_lose_nothing_and_keep_no_history(server, guest, bus):
    club = await Club.open(await guest(server), *["Old"] * 8)

    def rename(table, roster, view):
        entry = EntryChanges(table=table, name=f"New {table}")
        roster.change(RosterChanges(players=[entry]), view["standings"])

    stores = {table: RosterStore(bus, Bucket(bus, BUCKET)) for table in range(1, 9)}
    await asyncio.gather(*(it.update(club.game, partial(rename, n)) for n, it in stores.items()))
    assert await club.names() == {table: f"New {table}" for table in stores}
    subject = f"$KV.{BUCKET}.roster.{club.game}"
    held = await bus.jetstream.stream_info(f"KV_{BUCKET}", subjects_filter=subject)
    assert held.state.subjects == {subject: 1}
    await club.act("quit")


async def test_a_sweep_clears_what_a_closed_tab_and_an_ended_game_leave(server, guest, bus):
    ended, running = [await Club.open(await guest(server), "Gone", "Kept") for _ in range(2)]
    dead, alive = [(await each.read())["code"] for each in (ended, running)]
    await ended.act("quit")
    await running.act("unseat", table=1)

    store = RosterStore(bus, bucket := Bucket(bus, BUCKET))
    assert running.arbiter.player_id in await Eraser(store, Codes(bus, bucket)).sweep()
    assert [it.name for it in (await store.get(running.game)).people.values()] == ["Kept"]
    assert {dead, alive} & set(await bucket.keys("code")) == {alive}
    assert {ended.game, running.game} & set(await bucket.keys("table")) == {running.game}
    await running.act("quit")
