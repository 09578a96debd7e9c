"""Watching with no account, and the delay that a tournament's match can have."""

import asyncio
import re
from types import SimpleNamespace

import aiohttp
import pytest

from ludolog.runtime.clock import now_ms
from ludolog.tetris.match import evolve
from ludolog.tetris.rules import TETRIS
from ludolog.tetris.view import mirror
from tests.support.community import reason_for, say
from tests.support.players import bearer, events_in, exported, played_room, records_in
from tests.support.waiting import eventually
from tests.support.watching import convene, look_in

DELAY_MS = 2000


async def refusal_of(socket, kind, **fields):
    await socket.send(kind, **fields)
    refused = await socket.next("refused")
    return refused.get("detail", {}).get("reason", refused["code"])


async def all_heard(socket):
    """A socket's answers come in order, so nothing that was sent before is still on its way."""
    await socket.send("ping", at=0)
    await socket.next("pong")
    return socket.heard


def of_type(messages, *kinds):
    return [message for message in messages if message["type"] in kinds]


def is_playing(snapshot):
    return snapshot["view"]["status"] == "playing"


async def test_someone_with_no_account_only_watches(server, guest, dial, stack, http):
    async def players_counted():
        text = await (await http.get(f"{server.url}/metrics")).text()
        return sum(map(float, re.findall(r"^ludolog_players\b.* (\S+)$", text, re.MULTILINE)))

    ada, bob = await guest(server), await guest(server)
    game = (await ada.open_game("tetris", public=True, ready=True))["game_id"]
    hidden = await ada.open_game("tetris")
    await (own := await dial(ada)).watch(game)
    before = await players_counted()
    # On this socket a token counts for nothing, even that of a player.
    stranger = await look_in(stack, http, server.url, **bearer(ada.token))
    assert "delay" not in await stranger.watch(game)
    assert 1 <= await players_counted() <= before

    await bob.command(game, "join", ready=True)
    await stranger.next("snapshot", is_playing)
    await own.next("snapshot", is_playing)
    await own.keys(0, 0, 1)
    assert (await stranger.event("keys_played"))["seat"] == 0
    keys = {"type": "keys", "seat": 0, "start": 1, "end": 2, "keys": [], "checksums": [], "seen": 0}
    assert await refusal_of(stranger, "input", claim=0, command=keys) == "signed_out"
    assert await refusal_of(stranger, "chat", text="Hello") == "signed_out"
    await say(own, "Between us")
    assert of_type(await all_heard(stranger), "chat") == []
    assert [line["text"] for line in of_type(own.heard, "chat")] == ["Between us"]

    code = hidden["view"]["invitation"]
    for shown in (None, code[:-1]):
        link = {"game": hidden["game_id"], "invitation": shown}
        assert await refusal_of(stranger, "watch", **link) == "private"
    seen = await stranger.watch(hidden["game_id"], invitation=code)
    assert [seat["player"] for seat in seen["view"]["seats"]] == [ada.player_id]
    await own.watch(hidden["game_id"])
    await say(own, "Still between us")
    assert of_type(await all_heard(stranger), "chat") == []
    assert await refusal_of(stranger, "chat", text="Hello") == "signed_out"
    assert await refusal_of(stranger, "input", claim=0, command={"type": "join"}) == "signed_out"
    assert await refusal_of(stranger, "watch", game="tetris-" + "a" * 16) == "no_such_game"
    table = await ada.open_game("duplicate", table=True, public=True)
    assert (await stranger.watch(table["game_id"], patches=True))["view"]["you"] is None
    for path in ("ws", f"games/{game}"):
        assert (await http.get(f"{server.url}/api/v1/{path}")).status == 401
    await ada.command(table["game_id"], "quit")
    await ada.command(hidden["game_id"], "leave")
    await bob.command(game, "leave")


async def test_no_route_shows_a_spectator_what_the_delay_hides(server, guest, dial, stack, http):
    """The whole match is played well within its delay."""
    ada, bob, quitter, fan = [await guest(server) for _ in range(4)]
    game = await convene(server, [ada, bob, quitter], 600, first_to=2)
    opening = await fan.get(f"/games/{game}")
    adas, bobs, quitters, fans = [await dial(each) for each in (ada, bob, quitter, fan)]
    behind = [quitters, fans, await look_in(stack, http, server.url)]
    for socket in (adas, bobs, *behind):
        await socket.watch(game)
    await quitter.command(game, "leave")
    await quitters.next("snapshot", lambda snapshot: "delay" in snapshot)
    del quitters.heard[:-1]

    async def check_that_nothing_shows():
        for client in (fan, quitter):
            assert await client.get(f"/games/{game}") == opening
            for command in ("join", "ready", "leave", "start"):
                assert await reason_for(client.command(game, command)) == "seatless"
            assert await reason_for(client.rematch(game)) == "rematch_not_yours"
        assert await refusal_of(fans, "input", claim=9, command={"type": "pause"}) == "seatless"
        # An input that follows a watch at once still reaches the live game.
        hasty = await dial(fan)
        await hasty.send("watch", game=game)
        assert await refusal_of(hasty, "input", claim=9, command={"type": "pause"}) == "seatless"
        for socket in (*behind, hasty):
            await socket.watch(game)
            heard = await all_heard(socket)
            for snapshot in of_type(heard, "snapshot"):
                assert {key: snapshot[key] for key in opening} == opening
                assert snapshot["delay"] == 600_000
            assert of_type(heard, "events", "glance", "focus") == []
            assert {line["player_id"] for line in of_type(heard, "chat")} <= {fan.player_id}

    for player in (ada, bob):
        await player.command(game, "ready")
    assert "delay" not in await adas.next("snapshot", is_playing)
    await bobs.top_out(1)
    await adas.keys(0, 0, 2)
    await adas.next("snapshot", lambda snapshot: snapshot["view"]["rounds"] == [0])
    assert (await bob.get(f"/games/{game}"))["view"]["rounds"] == [0]
    await say(adas, "One up")
    await say(fans, "Good luck")
    await bobs.next("chat", lambda line: line["text"] == "Good luck")
    await check_that_nothing_shows()
    # Results are folded in order, so the lobby has the round once it has a later game.
    await ada.get("/leaderboards/tetris-versus", game=await played_room(fan, quitter))
    [listed] = [each for each in (await fan.get("/lobby"))["games"] if each["game_id"] == game]
    assert [each["stats"] for each in listed["players"]] == [None, None]

    await bob.command(game, "leave")
    await adas.keys(0, 0, 2)
    assert (await adas.next("snapshot", lambda snapshot: snapshot["seed"]))["view"]["results"]
    await check_that_nothing_shows()


async def listen_to_the_end(socket):
    """Each message, with when it came."""
    heard = []
    while not (heard and heard[-1][1].get("seed")):
        message = await socket.next(("snapshot", "events", "chat", "glance", "stale"))
        heard.append((now_ms(), message))
    return heard


async def test_the_delayed_picture_is_the_log_played_late_through_a_crash(
    start_server, guest, dial, another_gateway, stack, http
):
    """On a private server, where this socket too needs a token."""
    server = start_server(LUDOLOG_PRIVATE="true")
    ada, bob, fan = [await guest(server) for _ in range(3)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await look_in(stack, http, server.url)
    over = await played_room(ada, bob)
    code = (await ada.get(f"/games/{over}"))["view"]["invitation"]
    stranger = await look_in(stack, http, server.url, **bearer(fan.token))
    others = [await guest(server) for _ in range(2)]
    game = await convene(server, [ada, bob, *others], DELAY_MS // 1000, bots=[{"strength": "hard"}])
    adas, *rest = [await dial(each) for each in (ada, bob, *others)]
    fans = await dial(SimpleNamespace(url=await another_gateway(server), token=fan.token))
    for socket in (adas, fans, stranger, *rest):
        await socket.watch(game, on=[4])
    hearing = [asyncio.create_task(listen_to_the_end(each)) for each in (fans, stranger)]
    for player in (ada, bob, *others):
        await player.command(game, "ready")

    def has_seen_play(since):
        return any(
            message["time"] > since and "keys_played" in str(message["events"])
            for message in of_type(stranger.heard, "events")
        )

    await eventually(lambda: has_seen_play(0))
    line = await say(adas, "Watch this")
    await eventually(lambda: of_type(fans.heard, "chat"))
    server.kill("tetris")
    killed_at = now_ms()
    await eventually(lambda: has_seen_play(killed_at))
    asked = await fan.get(f"/games/{game}"), now_ms()
    for player in (ada, bob, *others):
        await player.command(game, "leave")
    heard = await asyncio.gather(*hearing)

    records = records_in(await exported(ada, game=game))[game]
    steps = [step for record in records for step in record.steps]
    logged = {(time, str(event)) for time, _, _, events in steps for event in events}
    assert steps[asked[0]["version"] - 1][0] <= asked[1] - DELAY_MS
    for came, message in (each for of_one in heard for each in of_one):
        assert message.get("time", 0) <= came - DELAY_MS
        if message["type"] == "snapshot" and message["version"] > 1:
            assert steps[message["version"] - 1][0] <= came - DELAY_MS
        for event in message.get("events", ()):
            assert event["type"] in ("board_left", "knocked_out") or (
                (message["time"], str(event)) in logged
            )
    assert of_type(fans.heard, "chat") == [line]
    assert of_type(stranger.heard, "glance")
    assert heard[1][-1][1]["view"]["results"] == events_in(records)[-1]["results"]
    check_that_events_lead_from_snapshot_to_snapshot(stranger.heard)

    assert await refusal_of(stranger, "watch", game=over) == "private_over"
    # Since the crash it is in no worker's memory.
    assert (await stranger.watch(over, invitation=code))["seed"]
    await fan.post("/auth/logout")
    assert await stranger.closed() == 4401


def check_that_events_lead_from_snapshot_to_snapshot(heard):
    """For the board in focus, from the first snapshot after the crash to the last of all."""
    *earlier, last = of_type(heard, "snapshot")
    match = mirror(earlier[-1]["view"], earlier[-1]["focus"])
    followed = 0
    for message in of_type(heard[heard.index(earlier[-1]) :], "events"):
        for event in message["events"]:
            if event["type"] == "keys_played":
                assert (event["seat"], event["start"]) == (4, match.boards[4].frame)
                followed += 1
            evolve(match, TETRIS.event_types.parse(event))
    assert followed
    assert last["focus"][0]["board"]["frame"] >= match.boards[4].frame
