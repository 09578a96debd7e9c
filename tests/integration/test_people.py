"""Presence, friends, blocks and challenges."""

import asyncio

from tests.support.community import open_room, order, reason_for, relate, seated
from tests.support.players import fresh_name
from tests.support.waiting import eventually


def challenge(client, other):
    return client.post("/challenges", {"game": "tetris", "player_id": other.player_id})


async def doings(socket, *wanted):
    await socket.next("friends", lambda it: [each["doing"] for each in it["friends"]] == [*wanted])


async def test_friends_see_what_each_other_is_doing_unless_one_hides(server, guest, tune_in):
    ada, bob = await guest(server), await guest(server)
    adas, bobs = await tune_in(ada, people=True), await tune_in(bob)
    await relate(ada, "befriend", bob)
    await bobs.next("inbox", lambda it: it["requests"] == [ada.player_id])
    assert (await ada.get("/people"))["friends"] == []
    await relate(bob, "befriend", ada)
    await doings(adas, "online")
    await bobs.send("at", playing=True)
    await doings(adas, "playing")

    queueing = asyncio.create_task(bob.post("/queues/tetris-quick"))
    await doings(adas, "queueing")
    assert (await ada.get("/people"))["queues"]["tetris-quick"] >= 1
    await bob.post("/queues/tetris-quick/leave")
    await queueing

    await bob.post("/me/presence", {"hidden": True})
    await doings(adas, None)
    assert bob.player_id not in [it["player_id"] for it in (await ada.get("/people"))["players"]]
    assert await reason_for(challenge(ada, bob)) == "not_online"
    await bob.post("/me/presence", {"hidden": False})
    await doings(adas, "playing")
    await bobs.socket.close()
    await doings(adas, None)
    await relate(bob, "unfriend", ada)
    assert (await ada.get("/people")).items() >= {"friends": [], "asked": []}.items()


async def test_a_private_room_is_not_given_away_by_presence(server, guest, tune_in):
    ada, bob = await guest(server), await guest(server)
    for public in (False, True):
        await tune_in(bob, room := await open_room(bob, public=public))
        players = {it["player_id"]: it for it in (await ada.get("/people"))["players"]}
        assert players[bob.player_id]["room_id"] == (room if public else None)


async def test_someone_who_hides_is_seen_in_a_room_only_from_inside(server, guest, tune_in):
    ada, shy = await guest(server), await guest(server)
    await shy.post("/me/presence", {"hidden": True})
    await tune_in(shy, room := await open_room(shy, name="Nook", public=True))
    [listed] = [it for it in (await ada.get("/lobby"))["rooms"] if it["room_id"] == room]
    assert listed["people"] == (await ada.get(f"/rooms/{room}"))["people"] == []
    await tune_in(ada, room)
    assert shy.player_id in (await ada.get(f"/rooms/{room}"))["people"]


async def test_a_challenge_reaches_every_page_and_is_declined_or_taken_up(server, guest, tune_in):
    ada, bob = await guest(server), await guest(server)
    assert await reason_for(challenge(ada, bob)) == "not_online"
    pages = [await tune_in(bob) for _ in range(2)]
    room = (await challenge(ada, bob))["room_id"]
    adas = await tune_in(ada, room)
    for page in pages:
        [heard] = (await page.next("inbox", lambda it: it["challenges"]))["challenges"]
        assert (heard["room_id"], heard["player_id"]) == (room, ada.player_id)
    await order(bob, room, "decline")
    await adas.next("room", lambda it: it["room"]["invited"][0]["declined"])
    await pages[1].next("inbox", lambda it: not it["challenges"])

    await order(ada, room, "invite", bob)
    await pages[1].next("inbox", lambda it: it["challenges"])
    await pages[0].send("at", room=room)
    await pages[1].next("inbox", lambda it: not it["challenges"])
    assert seated(await order(bob, room, "join")) == [bob.player_id]


async def test_a_block_ends_a_friendship_and_shuts_every_door(server, guest, tune_in):
    ada, pest = await guest(server), await guest(server)
    await tune_in(ada)
    await relate(ada, "befriend", pest)
    await relate(pest, "befriend", ada)
    room = await open_room(ada, public=True)
    await relate(ada, "block", pest)
    await relate(pest, "befriend", ada)

    own, theirs = await ada.get("/people"), await pest.get("/people")
    assert (own["blocked"], own["requests"], own["friends"]) == ([pest.player_id], [], [])
    assert (theirs["blocked"], theirs["friends"]) == ([], [])
    assert ada.player_id not in [each["player_id"] for each in theirs["players"]]
    assert await reason_for(challenge(pest, ada)) == "not_online"
    assert await reason_for(order(pest, room, "join")) == "barred"
    assert await reason_for(relate(ada, "block", ada)) == "oneself"
    await relate(ada, "unblock", pest)
    assert (await challenge(pest, ada))["invited"][0]["player_id"] == ada.player_id


async def test_a_player_is_found_by_any_part_of_a_name_until_erased(server, guest):
    seeker, zoe = await guest(server), await guest(server, fresh_name("Zoé"))

    async def found():
        return (await seeker.get("/players", search=f"OE {zoe.name[4:10]}"))["names"]

    assert await eventually(found) == {zoe.player_id: zoe.name}
    await zoe.post("/auth/delete")
    assert await found() == {}
