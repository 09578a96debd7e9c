"""Opening a tournament's match with no tournament, and watching with no account."""

from ludolog.cli.serving.folder import DataFolder
from ludolog.contracts import games
from ludolog.contracts.ids import random_id
from ludolog.runtime import layout
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from tests.support.players import RawSocket
from tests.support.waiting import eventually


async def convene(server, players, delay_seconds, kind="tetris", bots=(), **options):
    """Returns the game's id."""
    fixture = {"tournament": f"tournament-{random_id()}", "grace_seconds": 1500}
    seats = [*({"player": each.player_id} for each in players), *bots]
    command = {
        "type": "convene",
        "options": {"public": True, "capacity": len(seats), **options},
        "seats": seats,
        "host": None,
        "closed": True,
        "fixture": fixture | {"delay_seconds": delay_seconds},
    }
    opening = games.Arrangement(game=f"{kind}-{random_id()}", command=command)
    bus = Bus(DataFolder(server.data_dir).running_nats_url(), "test", tasks := Tasks())
    await bus.connect()
    await layout.settle(bus, None)
    await eventually(lambda: bus.ask_owner(games.ARRANGE, opening.game, opening))
    await tasks.cancel()
    await bus.close()
    return opening.game


async def look_in(stack, http, url, **headers):
    """A socket of `GET /watch`."""
    opening = http.ws_connect(f"{url}/api/v1/watch", headers=headers)
    socket = RawSocket(await stack.enter_async_context(opening))
    assert (await socket.next("hello"))["player_id"] is None
    return socket
