"""The directory of tournaments through kills, a restart and a restore."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import aiohttp
import pytest

from ludolog.cli.operating.backups import taking
from ludolog.cli.serving.folder import DataFolder
from ludolog.client import Client
from ludolog.runtime import layout
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.tasks import Tasks
from ludolog.tournament.directory.cards import Cards, StoredCard
from tests.integration.test_backups import restored
from tests.support.community import reason_for
from tests.support.exports import verified
from tests.support.meetings import club_game
from tests.support.players import RawSocket, bearer, exported
from tests.support.tournaments import (
    HOUR_MS,
    begin,
    bulletin,
    bulletin_when,
    command,
    create,
    enter,
    heard,
    listed,
    open_matches,
    places,
    play_out,
    status_is,
)
from tests.support.waiting import eventually

__all__ = ["restored"]


@asynccontextmanager
async def bus_of(server):
    bus = Bus(DataFolder(server.data_dir).running_nats_url(), "test", Tasks())
    await bus.connect()
    try:
        await layout.settle(bus, None)
        yield bus
    finally:
        await bus.close()


async def test_tournaments_outlive_their_processes_and_their_server(
    start_server, restored, guest, stack, http, tmp_path, monkeypatch
):
    server = start_server(LUDOLOG_WORKERS="tournament=2", LUDOLOG_PRIVATE="1")
    ada, bob, cy = [await guest(server) for _ in range(3)]
    past = await begin(ada, [ada, bob], name="Past", series="Season", appeal_seconds=0)
    await play_out(past, [ada, bob], status_is("finished"))
    coming = await create(ada, name="Coming", description="Soon", by_invitation=True)
    code = await ada.get(f"/tournaments/{coming}/invitation")
    series = (await bulletin(ada, past))["series"]["series_id"]

    stranger, one = await stack.enter_async_context(Client(server.url)), f"/tournaments/{past}"
    for path in ("/tournaments", f"/series/{series}", one, f"{one}/results", f"{one}/calendar"):
        assert await reason_for(stranger.get(path)) == "signed_out"
    address = f"{server.url}/api/v1/tournaments/{coming}/live"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await http.ws_connect(address)
    opening = http.ws_connect(address, headers=bearer(cy.token))
    socket = RawSocket(await stack.enter_async_context(opening))

    # Both are killed in turn, so one of them is the directory's leader, in the midst of creations.
    made = []
    for pid in server.pids("tournament"):
        creations = [asyncio.create_task(create(bob, name=f"{pid} {n}")) for n in range(8)]
        await asyncio.wait(creations, return_when=asyncio.FIRST_COMPLETED)
        os.kill(pid, signal.SIGKILL)
        made += await asyncio.gather(*creations)
    own = await listed(bob, "/me/tournaments")
    assert (own.keys(), len({card["name"] for card in own.values()})) == (set(made), 16)
    await enter(coming, cy, **code)
    await socket.next("bulletin", lambda it: it.get("entrants"))
    assert heard(socket.heard) == await bulletin(ada, coming) | {"time": 0}
    await cy.post("/auth/logout")
    assert await socket.closed() == 4401

    field = [bob, ada, await guest(server)]
    running = await begin(ada, field, name="Running", series="Season", appeal_seconds=0)
    semi_final = open_matches(await bulletin_when(ada, running, open_matches))
    club = await club_game(ada, {"Anne": 30})
    card = await ada.post("/meetings", {"name": "Club", "series": "Clubs", "game_id": club.game})
    meeting = f"/meetings/{card['meeting_id']}"
    assert await reason_for(stranger.get(meeting)) == "signed_out"
    assert [it["name"] for it in (await ada.get(meeting))["standings"]] == ["Anne"]
    paths = ("/tournaments", "/me/tournaments", f"/series/{series}", f"{one}/results", meeting)

    async def all_that_is_shown(client):
        return [await client.get(path, limit=100) for path in paths]

    before = await all_that_is_shown(ada)

    async def while_play_goes_on(*arguments, read=taking.logs_up_to):
        await play_out(running, field, lambda it: open_matches(it) not in ([], semi_final))
        async for item in read(*arguments):
            yield item

    monkeypatch.setattr(taking, "logs_up_to", while_play_goes_on)
    async with bus_of(server) as bus:
        await taking.back_up(bus, server.data_dir, backup := tmp_path / "backup")

    # What a kill leaves between the storing of a card and the opening of its log.
    async with bus_of(server) as bus:
        orphans = {"tournament-" + "a" * 16: now_ms(), "tournament-" + "b" * 16: now_ms() - HOUR_MS}
        for orphan, time in orphans.items():
            card = StoredCard(creator=ada.player_id, asked_at=time)
            async with Cards(bus).stored.editing(orphan, card):
                pass
    await asyncio.to_thread(server.restart)
    assert await all_that_is_shown(ada) == before
    assert await reason_for(bulletin(ada, min(orphans))) == "no_such_tournament"
    async with bus_of(server) as bus:
        await (stored := Cards(bus).stored).load()
        assert stored.all.keys() == {past, coming, running, *made, min(orphans)}

    await asyncio.to_thread(server.stop)
    url = (await asyncio.to_thread(restored, backup)).url
    for client in field:
        client.url = url
    assert await all_that_is_shown(ada) == before
    assert (await bulletin(ada, coming))["description"] == "Soon"
    assert await ada.get(f"/tournaments/{coming}/invitation") == code
    await command(ada, coming, "cancel")
    assert open_matches(await bulletin(ada, running)) == semi_final
    ended = await play_out(running, field, status_is("finished"))
    assert places(ended) == {each.player_id: place for place, each in enumerate(field, 1)}
    assert verified(await exported(ada)).problems == []

    async def points():
        return [row["points"] for row in (await ada.get(f"/series/{series}"))["table"]] == [4, 4, 1]

    await eventually(points)
