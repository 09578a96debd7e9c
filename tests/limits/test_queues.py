"""What may wait in a server."""

import asyncio
from collections import Counter

import pytest

from ludolog.client import Client, Refusal
from tests.support.players import fresh_name
from tests.support.waiting import eventually

QUICK = "/queues/tetris-quick"


@pytest.mark.limit("Players in the queues", "Place in a queue")
async def test_a_full_queue_has_room_again_when_a_player_stops_asking(lowered, guest, stack):
    server = lowered({"matchmaker.tickets.MOST_WAITING": 1})
    ada, bob = await guest(server), await guest(server)
    bob = await stack.enter_async_context(Client(server.url, bob.token, patience=0))
    assert await ada.post(QUICK) == {"game_id": None, "waiting": 1}
    asking = asyncio.create_task(ada.post(QUICK))
    refusals = []

    async def is_let_in():
        try:
            return await bob.post(QUICK)
        except Refusal as refusal:
            refusals.append(refusal.code)

    assert await eventually(is_let_in) == {"game_id": None, "waiting": 1}
    assert set(refusals) == {"at_capacity"}
    await asking


@pytest.mark.limit("Work waiting in a service")
@pytest.mark.parametrize(
    ("bound", "path", "body"),
    [
        ("auth.passwords._MOST_WAITING", "/auth/register", {"password": "a long password"}),
        ("workbench.children.MOST_WAITING", "/workbench/read", {}),
        ("duplicate.solver_service.service.MOST_WAITING", "/duplicate/sheets", {}),
    ],
)
async def test_work_past_the_line_is_sent_away(lowered, guest, http, bound, path, body):
    ada = await guest(server := lowered({bound: 2}))
    await eventually(lambda: ada.get("/duplicate/lexicons/fr/anagrams", rack="AB"), 120)

    async def status():
        url, headers = f"{server.url}/api/v1{path}", {"Authorization": f"Bearer {ada.token}"}
        sent = {"name": fresh_name(), **body}
        async with http.post(url, json=sent, headers=None if body else headers) as answer:
            return answer.status

    async def some_are_sent_away():
        statuses = Counter(await asyncio.gather(*(status() for _ in range(40))))
        return 0 < statuses[503] < 40

    await eventually(some_are_sent_away)
    assert await status() != 503


@pytest.mark.limit("Lobby")
async def test_the_lobby(new_caller):
    caller, room = await new_caller(), {"game": "tetris", "options": {"public": True}}
    opened = [(await caller.ask("POST", "/games", json=room))[1]["game_id"] for _ in range(25)]

    async def shown():
        games = [each["game_id"] for each in (await caller.ask("GET", "/lobby"))[1]["games"]]
        return opened[-1] in games and games

    assert len(await eventually(shown)) == 24
