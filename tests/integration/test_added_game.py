"""A game for three that Ludolog has never heard of, on a real server."""

import asyncio
from contextlib import aclosing

from ludolog.client import Client
from tests.support.players import fresh_name
from tests.support.plugins import installed
from tests.support.server import ludolog
from tests.support.waiting import eventually


async def test_three_meet_in_its_ranked_queue_are_rated_and_play_again(
    start_server, stack, tmp_path
):
    env = installed(tmp_path / "site", "climb3", "tests.support.climbing:FOR_THREE")
    server = start_server(**env)
    clients = [await stack.enter_async_context(Client(server.url)) for _ in range(3)]
    for client in clients:
        await client.register(fresh_name(), "a long password")
    assert (await clients[0].get("/server"))["games"][-1] == "climb3"

    [game] = {
        it["game_id"] for it in await asyncio.gather(*(c.queue("climb3-ranked") for c in clients))
    }
    for client in clients:
        messages = await stack.enter_async_context(aclosing(client.watch(game).messages()))
        await anext(messages)

    async def started():
        view = (await clients[0].get(f"/games/{game}"))["view"]
        return view["game"] and view

    view = await eventually(started)
    by_id = {client.player_id: client for client in clients}
    seated = [by_id[seat["player"]] for seat in view["seats"]]
    while (seat := view["to_move"]) is not None:
        view = (await seated[seat].command(game, "climb", by=1 + (seat == 1)))["view"]
    assert [seat["place"] for seat in view["seats"]] == [2, 1, 3]

    ranking = await clients[0].get("/leaderboards/climb3-ranked", game=game)
    order = [seated[seat].player_id for seat in (1, 0, 2)]
    assert [entry["player_id"] for entry in ranking["entries"]] == order
    again = [await client.post(f"/games/{game}/rematch") for client in clients]
    assert (len({it["game_id"] for it in again}), len(again[-1]["view"]["seats"])) == (1, 3)

    export = tmp_path / "all.ludolog"
    assert ludolog("export", "--url", server.url, "-o", export).returncode == 0
    assert ludolog("verify", export, **env).returncode == 0
    lacking = ludolog("verify", export)
    assert (lacking.returncode, "ludolog-climb3" in lacking.stdout) == (2, True)
