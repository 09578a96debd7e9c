"""Large rooms, chat and load shedding, on real sockets."""

import asyncio
import socket

import aiohttp
import msgpack
import pytest

from ludolog.client import Client, Refusal
from tests.support.players import RawSocket, bearer, start_duel
from tests.support.waiting import eventually


def seats_heard(messages):
    events = [event for message in messages for event in message.get("events", ())]
    return {event["seat"] for event in events if event["type"] == "keys_played"}


async def test_a_spectator_follows_three_boards_and_glances_at_the_rest(server, guest, dial):
    ada = await guest(server)
    room = await ada.open_game("tetris", capacity=12, bots=["expert"] * 11, ready=True)
    player, viewer = await dial(ada), await dial(await guest(server))
    own = await player.watch(room["game_id"])
    assert [part["seat"] for part in own["focus"]] == [0, 1, 2, 3]
    assert {seat["board"] for seat in own["view"]["seats"]} == {None}
    await viewer.send(
        "watch", game=room["game_id"], on=[7, 9], invitation=own["view"]["invitation"]
    )
    await viewer.next("glance", lambda news: all(len(each) > 1 for each in news["glance"][1:]))
    assert seats_heard(viewer.heard) == {7, 9}

    await viewer.send("focus", on=[4])
    [part] = (await viewer.next("focus"))["focus"]
    viewer.heard.clear()
    played = await viewer.event("keys_played")
    assert (played["seat"], played["start"]) == (4, part["board"]["frame"])
    await viewer.next("glance")
    assert seats_heard(viewer.heard) == {4}
    await viewer.send("focus", on=[1, 2, 3, 4])
    assert "on: " in (await viewer.next("refused"))["message"]
    await ada.command(room["game_id"], "leave")


async def test_a_crowd_in_a_waiting_room_learns_of_every_seat(server, guest, dial):
    ada, *others = [await guest(server) for _ in range(12)]
    game = (await ada.open_game("tetris", capacity=100, public=True))["game_id"]
    sockets = [await dial(player) for player in others]
    await asyncio.gather(*(each.watch(game) for each in sockets))
    await asyncio.gather(*(player.command(game, "join") for player in others))
    for each in sockets:
        await each.next("snapshot", lambda shown: len(shown["view"]["seats"]) == 12)
    await ada.command(game, "leave")


@pytest.mark.limit("Chat message")
async def test_chat_reaches_the_games_watchers_as_one_line_and_is_limited(server, guest, dial):
    ada, bob = await guest(server), await guest(server)
    game, other = await start_duel(ada, bob), await start_duel(bob, ada)
    speaker, listener, elsewhere = await dial(ada), await dial(bob), await dial(bob)
    await asyncio.gather(speaker.watch(game), listener.watch(game), elsewhere.watch(other))
    await speaker.send("chat", text=" <b>bien\x1b\njoué</b> ")
    said = await listener.next("chat")
    assert (said["player_id"], said["text"]) == (ada.player_id, "<b>bien joué</b>")
    for text in (" \n", "x" * 201):
        await speaker.send("chat", text=text)
        assert (await speaker.next("refused"))["message"].startswith("text: ")
    for _ in range(8):
        await speaker.send("chat", text="spam")
    assert (await speaker.next("refused"))["code"] == "too_frequent"
    await elsewhere.send("chat", text="only this")
    assert (await elsewhere.next("chat"))["text"] == "only this"


async def test_a_spectator_who_stops_reading_skips_ahead(server, guest, dial):
    ada, idler = await guest(server), await guest(server)
    game = (await ada.open_game("tetris", capacity=100, public=True, bots=["easy"] * 99))["game_id"]

    def narrow(address):
        pipe = socket.socket(*address[:3])
        pipe.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        return pipe

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=narrow)) as http:
        slow = RawSocket(
            await http.ws_connect(f"{server.url}/api/v1/ws", headers=bearer(idler.token))
        )
        await slow.watch(game)
        transport = slow.socket._response.connection.transport
        transport.pause_reading()
        changes = 100
        for _ in range(changes):
            await ada.command(game, "ready", ready=False)
        transport.resume_reading()
        await slow.next("stale")
        assert (await slow.next("snapshot"))["version"] == changes + 1
    assert sum(len(msgpack.packb(each)) for each in slow.heard) < 600_000
    await ada.command(game, "leave")


@pytest.mark.limit("Seats in use on a worker")
async def test_a_full_worker_refuses_new_games_and_plays_on(start_server, guest, dial):
    server = start_server(LUDOLOG_MAX_SEATS=2)
    ada, bob = await guest(server), await guest(server)
    game, player = await start_duel(ada, bob), await dial(ada)
    await player.watch(game)

    async def is_full():
        try:
            await bob.open_game("tetris")
        except Refusal as refusal:
            return refusal

    refusal = await eventually(is_full)
    assert (refusal.code, refusal.message[:18]) == ("at_capacity", "The server is full")
    await player.send("input", claim=0, command={"type": "aim", "at": "weakest"})
    await player.event("aimed")
    await player.socket.close()

    async def has_room():
        return not await is_full()

    await eventually(has_room)


@pytest.mark.limit("Bots and empty seats in those games", "Chat of a player")
async def test_a_player_gains_no_chat_by_reconnecting_and_no_army_of_bots(
    start_server, guest, dial
):
    server = start_server(LUDOLOG_RATE_LIMITS="on")
    ada = await guest(server)
    rooms = [await ada.open_game("tetris", capacity=100) for _ in range(2)]
    async with Client(server.url, ada.token, patience=0) as impatient:
        with pytest.raises(Refusal, match="too many bots and empty seats"):
            await impatient.open_game("tetris")
    for outcome in ("chat", "refused"):
        socket = await dial(ada)
        await socket.watch(rooms[0]["game_id"])
        for number in range(5):
            await socket.send("chat", text=str(number))
        answer = await socket.next(outcome, lambda message: message.get("text", "4") == "4")
    assert "chat messages" in answer["message"]
