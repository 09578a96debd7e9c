"""Rooms, friends, chat and reports: how many, and for how long."""

import asyncio

import pytest

from tests.support.community import (
    act,
    open_room,
    order,
    play_match,
    reason_for,
    relate,
    room_when,
    say,
    seated,
)
from tests.support.waiting import eventually

A_MOMENT_IN_DAYS = 2 / 86_400


@pytest.mark.limit("Name of a room", "Rooms that a player hosts", "Settings of an account", "Note")
async def test_what_one_player_can_keep(caller):
    async def refusal(path, **body):
        return (await caller.ask("POST", path, json=body))[1].get("error")

    assert "60" in (await refusal("/rooms", game="tetris", name="x" * 61))["message"]
    assert "200" in (await refusal("/reports", line_id="x", note="x" * 201))["message"]
    assert not await refusal("/rooms", game="tetris")
    for _ in range(20):
        assert not await refusal("/rooms", game="tetris", name="x" * 60)
    assert (await refusal("/rooms", game="tetris"))["detail"]["reason"] == "too_many_rooms"
    assert not await refusal("/me/settings", settings={"one": {"text": "x" * 16_000}})
    too_much = await refusal("/me/settings", settings={"two": {"text": "x" * 400}})
    assert too_much["detail"]["reason"] == "settings_too_large"


@pytest.mark.limit(
    "Rooms", "People in a room", "Lists of a room", "Friends and blocks", "Open reports",
    "Lines of a room's chat", "Break between matches", "Challenge or invitation",
    "Code for another device",
)  # fmt: skip
async def test_lists_fill_and_offers_lapse(lowered, guest, tune_in, dial):
    server = lowered(
        {
            "matchmaker.rooms.lifetime.MOST_ROOMS": 1,
            "matchmaker.rooms.attendance.MOST_PEOPLE": 3,
            "matchmaker.rooms.state.LONGEST_LIST": 3,
            "matchmaker.rooms.conductor.BREAK_MS": 300,
            "matchmaker.rooms.commands.INVITATION_MS": 1000,
            "matchmaker.relations.MOST_RELATIONS": 1,
            "matchmaker.chat.KEPT_LINES": 2,
            "auth.casebook.MOST_OPEN_REPORTS": 1,
            "auth.codes.TRANSFER_MINUTES": 0,
        }
    )
    ada, bob, cy, dan, eve = [await guest(server) for _ in range(5)]
    room = await open_room(ada, name="Club", auto_start=True, options={"capacity": 3})
    assert await reason_for(open_room(bob)) == "rooms_full"
    adas, *_ = [await tune_in(each, room) for each in (ada, bob, cy)]
    dans = await tune_in(dan)
    await dans.send("at", room=room)
    assert (await dans.next("turned_away"))["detail"]["reason"] == "room_crowded"

    await order(ada, room, "invite", dan)
    await dans.next("inbox", lambda it: it["challenges"])
    await dans.next("inbox", lambda it: not it["challenges"])

    for player in (ada, bob, cy):
        await order(player, room, "join")
    await play_match(ada, room, ada, bob, cy)
    for player in (ada, bob):
        await order(player, room, "join", ready=True)
    shown = await room_when(ada, room, lambda it: it["match"]["status"] == "playing")
    assert seated(shown) == [ada.player_id, bob.player_id]

    for text in "123":
        await say(adas, text)
    await (again := await dial(ada, "news")).send("at", room=room)
    assert [line["text"] for line in (await again.next("lines"))["lines"]] == ["2", "3"]
    for other in (bob, cy, dan):
        await order(ada, room, "mute", other)
    assert await reason_for(order(ada, room, "mute", eve)) == "room_list_full"
    for kind, first in (("befriend", bob), ("block", cy)):
        await relate(ada, kind, first)
        assert await reason_for(relate(ada, kind, dan)) == "too_many_relations"
    await ada.post("/reports", {"player_id": bob.player_id})
    assert await reason_for(ada.post("/reports", {"player_id": cy.player_id})) == "too_many_reports"
    code = (await ada.post("/auth/codes", {"kind": "transfer"}))["code"]
    assert await reason_for(ada.post("/auth/redeem", {"code": code})) == "bad_code"


@pytest.mark.limit("Life of an unused room", "Life of a line of chat", "Life of reports and acts")
async def test_what_is_old_is_deleted(lowered, guest, moderator, tune_in):
    server = lowered(
        {
            "matchmaker.service._EXPIRY_SECONDS": 0.2,
            "matchmaker.rooms.lifetime.UNNAMED_DAYS": A_MOMENT_IN_DAYS,
            "matchmaker.chat.KEPT_DAYS": A_MOMENT_IN_DAYS,
            "auth.casebook._DAY_MS": 10,
        }
    )
    mod, ada = await moderator(server), await guest(server)
    named, unnamed, in_use = [await open_room(ada, name=name) for name in ("Club", "", "")]
    adas = await tune_in(ada, in_use)
    await mod.post("/reports", {"line_id": (await say(adas, "Hello"))["line_id"]})
    await act(mod, "mute", ada, minutes=1)

    async def is_forgotten():
        pages = [mod.get(f"/moderation/{page}") for page in ("reports", "acts")]
        return [each["total"] for each in await asyncio.gather(*pages)] == [0, 0]

    await adas.next("lines", lambda it: not it["lines"])
    await eventually(is_forgotten)
    assert await reason_for(ada.get(f"/rooms/{unnamed}")) == "no_such_room"
    assert {each["room_id"] for each in (await ada.get("/me/rooms"))["rooms"]} == {named, in_use}
