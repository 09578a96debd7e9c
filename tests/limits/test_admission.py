"""What one player, and all of them, may have the workers take on."""

import asyncio

import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.waiting import eventually


async def opening(caller, game, **options):
    """The game's id, or the reason for its refusal."""
    _, answer = await caller.ask("POST", "/games", json={"game": game, "options": options})
    return answer.get("game_id") or answer["error"].get("detail", {}).get("reason")


async def command(caller, game, kind, **fields):
    body = {"id": f"{kind} {fields}", "type": kind, **fields}
    _, answer = await caller.ask("POST", f"/games/{game}/commands", json=body)
    return answer


@pytest.mark.limit("Unfinished games of a player")
async def test_saved_games_count_although_no_worker_holds_them(server, caller):
    games = [await eventually(lambda: opening(caller, "duplicate")) for _ in range(30)]
    assert len((await caller.ask("GET", "/me/games"))[1]["games"]) == 30
    await asyncio.sleep(0.5)
    server.kill("duplicate")

    async def outcome():
        reason = await opening(caller, "duplicate")
        return reason != "too_fast" and reason

    assert await eventually(outcome) == "too_many_games"
    await command(caller, games[0], "quit")
    assert (await eventually(outcome)).startswith("duplicate-")


@pytest.mark.limit("Bots on a worker")
async def test_bots_are_weighed_before_they_play(new_caller):
    hosts = [await new_caller() for _ in range(8)]

    def open_room(host, bots):
        return eventually(lambda: opening(host, "tetris", capacity=100, bots=["expert"] * bots))

    rooms = await asyncio.gather(*(open_room(host, 99) for host in hosts[:6]))
    assert rooms.count("too_many_bots") == 4
    small = await open_room(hosts[6], 1)
    refusal = (await command(hosts[6], small, "add_bot", strength="expert", count=98))["error"]
    assert (refusal["code"], refusal["detail"]) == ("at_capacity", {"reason": "too_many_bots"})

    for host, room in zip(hosts, [*rooms, small], strict=False):
        await command(host, room, "leave")
    assert "view" in await command(hosts[7], await open_room(hosts[7], 99), "leave")


async def test_a_room_that_only_waits_holds_nothing_back_and_is_weighed_at_its_start(
    lowered, guest
):
    server = lowered({"host.quotas._PROMISE_SECONDS": 0})
    ada = await guest(server)
    rooms = [await ada.open_game("tetris", capacity=100, bots=["expert"] * 99) for _ in range(3)]
    for room in rooms[:2]:
        await ada.command(room["game_id"], "start")
    for start in ("start", "ready"):
        with pytest.raises(Refusal, match="all the bots that it can"):
            await ada.command(rooms[2]["game_id"], start)
    await ada.command(rooms[0]["game_id"], "leave")
    await eventually(lambda: _has_ended(ada, rooms[0]))
    assert (await ada.command(rooms[2]["game_id"], "start"))["view"]["status"] == "playing"


async def _has_ended(player, game):
    return (await player.get(f"/games/{game['game_id']}"))["seed"]
