"""The largest page of the largest games is more than one message of NATS can hold."""

import msgpack

from ludolog.contracts.ids import game_id_for
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from ludolog.store.importer import Importer
from tests.support.history import listed
from tests.support.matches import Room
from tests.support.runs import ADA


def finished_room():
    room = Room.started(players=100)
    for seat in range(100):
        if not room.game.ended:
            room.top_out(seat, 0)
    room.seal()
    return room


async def test_a_page_of_100_games_of_100_seats(start_server, guest, stack):
    ada = await guest(server := start_server())
    await (bus := Bus((server.data_dir / "nats.url").read_text(), "test", Tasks())).connect()
    stack.push_async_callback(bus.close)
    importer, room = Importer(EventStore(bus, "tetris")), finished_room()
    games = [game_id_for("tetris", ADA, str(number)) for number in range(100)]
    for game in games:
        for data in room.records:
            renamed = data.replace(room.game.id.encode(), game.encode())
            await importer.add_record(game, renamed, has_summary=True)
    await importer.finish([])
    page = await listed(ada, 100, limit=100)
    assert {game["game_id"]: len(game["players"]) for game in page["games"]} == dict.fromkeys(
        games, 100
    )
    assert len(msgpack.packb(page)) > bus.client.max_payload
