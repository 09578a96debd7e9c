"""Lasting rooms, friends and moderation, through their routes."""

import pytest

from ludolog.contracts.refusal import Refusal
from tests.support.waiting import eventually


async def reason_for(attempt):
    with pytest.raises(Refusal) as refused:
        await attempt
    return (refused.value.detail or {}).get("reason", refused.value.code)


async def open_room(host, **terms):
    return (await host.post("/rooms", {"game": "tetris", **terms}))["room_id"]


def order(client, room, kind, other=None, **fields):
    about = {"player": other.player_id} if other else {}
    return client.post(f"/rooms/{room}/commands", {"type": kind, **about, **fields})


def relate(client, kind, other):
    return client.post(f"/people/{other.player_id}", {"type": kind})


def act(moderator, kind, other=None, **fields):
    about = {"player_id": other.player_id} if other else {}
    return moderator.post("/moderation/acts", {"type": kind, **about, **fields})


def seated(room):
    return [each["player_id"] for each in room["match"]["players"]]


async def room_when(client, room, holds):
    async def look():
        shown = await client.get(f"/rooms/{room}")
        return shown["match"] and holds(shown) and shown

    return await eventually(look)


async def play_match(host, room, winner, *losers):
    """Returns the match's id, and the room once it waits for the next."""
    shown = await order(host, room, "start")
    game = shown["match"]["game_id"]
    await win(game, seated(shown).index(winner.player_id), winner, *losers)
    return game, await room_when(host, room, lambda it: it["last"] == game and _is_reseated(it))


def _is_reseated(room):
    """The line is served one seat at a time, and a look can fall in between."""
    match, line = room["match"], set(room["line"])
    has_room = len(match["players"]) < match["capacity"]
    return match["game_id"] != room["last"] and not (line & {*seated(room)} or (line and has_room))


async def win(game, seat, winner, *losers):
    """A fall counts once the winner's board has passed its frame."""
    for loser in losers:
        await loser.command(game, "leave")
    await winner.command(game, "keys", seat=seat, start=0, end=1, keys=[], checksums=[], seen=0)


async def say(socket, text):
    """Returns the line as it was heard, or else the reason why it was refused."""
    await socket.send("chat", text=text)
    answer = await socket.next(("chat", "refused"), lambda it: it.get("text", text) == text)
    return answer if answer["type"] == "chat" else answer["detail"]["reason"]
