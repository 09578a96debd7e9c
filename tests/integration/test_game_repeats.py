"""Each write to a game, with its first answer lost on the way to the Python client."""

import asyncio

import pytest

from ludolog.client import Client
from tests.support.lossy import lossy_proxy
from tests.support.players import fresh_name, played_room


@pytest.fixture
async def line(stack, http, server):
    return await stack.enter_async_context(lossy_proxy(http, server.url))


@pytest.fixture
async def ada(stack, line):
    client = await stack.enter_async_context(Client(line.url))
    await client.guest(fresh_name())
    return client


async def after_a_loss(line, request):
    line.to_lose, line.statuses = 1, []
    answer = await request
    assert len(line.statuses) >= 2
    assert max(line.statuses) < 300
    return answer


async def unfinished(player):
    return [game["game_id"] for game in (await player.get("/me/games"))["games"]]


async def test_opening_playing_and_ending_each_happen_once(line, ada):
    game = (await after_a_loss(line, ada.open_game("dice")))["game_id"]
    assert await unfinished(ada) == [game]
    await after_a_loss(line, ada.command(game, "bet", number=7, stake=1))
    rolled = await after_a_loss(line, ada.command(game, "roll"))
    assert (rolled["version"], rolled["view"]["rolls"]) == (3, 1)
    assert (await after_a_loss(line, ada.command(game, "quit")))["view"]["status"] == "quit"


async def test_joining_and_leaving_a_private_room_happen_once(line, ada, server, guest):
    room = await (await guest(server)).open_game("tetris", capacity=3)
    game, code = room["game_id"], room["view"]["invitation"]
    joined = await after_a_loss(line, ada.command(game, "join", invitation=code))
    assert len(joined["view"]["seats"]) == 2
    assert len((await after_a_loss(line, ada.command(game, "leave")))["view"]["seats"]) == 1


async def test_a_rematch_seats_its_asker_once(line, ada, server, guest):
    played = await played_room(await guest(server), ada)
    following = await after_a_loss(line, ada.rematch(played))
    assert [seat["player"] for seat in following["view"]["seats"]] == [ada.player_id]
    assert await unfinished(ada) == [following["game_id"]]


async def test_a_queue_gives_the_same_match_again_and_can_be_left_twice(server, guest):
    ada, bob = await guest(server), await guest(server)
    lost, _ = await asyncio.gather(ada.queue("tetris-quick"), bob.queue("tetris-quick"))
    assert [(await ada.queue("tetris-quick"))["game_id"]] == [lost["game_id"]]
    assert await unfinished(ada) == [lost["game_id"]]
    await ada.command(lost["game_id"], "leave")
    assert [await ada.post("/queues/tetris-quick/leave") for _ in range(2)] == [{}, {}]
