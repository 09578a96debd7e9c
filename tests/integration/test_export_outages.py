"""An export that has begun, while the processes that it reads from restart."""

from types import SimpleNamespace

import pytest

from ludolog.contracts.boards import GameFilter
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import exporter
from ludolog.log.export import ExportWriter, GameLog
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from tests.support.exports import verified
from tests.support.players import records_in, win_at_dice
from tests.support.server import wait_for


@pytest.fixture
async def exporting(start_server, guest, stack):
    """Over HTTP, buffers would take so small an export whole before any fault."""
    ada = await guest(server := start_server())
    games = {(await win_at_dice(ada))["game_id"] for _ in range(2)}
    await (bus := Bus((server.data_dir / "nats.url").read_text(), "test", Tasks())).connect()
    stack.push_async_callback(bus.close)
    store, node = EventStore(bus, "dice"), SimpleNamespace(bus=bus)
    gateway = SimpleNamespace(node=node, games=["dice"], store_of=lambda _: store)
    return server, exporter.Exporter(gateway), games


async def test_it_arrives_whole(exporting):
    server, source, games = exporting

    async def written(export, victim, struck_after=None):
        (header, items), writer = export, ExportWriter()
        data = writer.start(header)
        if not struck_after:
            server.kill(victim)
        async for item in items:
            data += writer.add(item)
            if struck_after and isinstance(item, struck_after):
                struck_after = None
                server.kill(victim)
        wait_for(server.is_healthy)
        return data + writer.end()

    for export in (
        await written(await source.part(source.ended(GameFilter()), None), "leaderboard"),
        await written(await source.whole(), "audit"),
        await written(await source.whole(), "nats", struck_after=GameLog),
    ):
        assert verified(export).problems == []
        assert records_in(export).keys() >= games


async def test_it_is_given_up_if_the_outage_lasts(exporting, monkeypatch):
    server, source, _ = exporting
    _, items = await source.whole()
    server.stop()
    monkeypatch.setattr(exporter, "OUTAGE_SECONDS", 0.5)
    monkeypatch.setattr("ludolog.runtime.bus.CALL_SECONDS", 0.2)
    with pytest.raises(Refusal, match="cannot answer"):
        [item async for item in items]
