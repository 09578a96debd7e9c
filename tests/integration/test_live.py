"""The socket, with nothing but raw messages on the client's side."""

import asyncio
from socket import create_connection

import msgpack
import pytest

from ludolog.contracts.live import LARGEST_MESSAGE
from ludolog.leaderboard.rivalries import MOST_WINS_A_DAY
from ludolog.tetris.engine.keys import Key
from tests.support.players import events_in, exported, records_in, start_duel
from tests.support.waiting import eventually

DROP = Key.HARD_DROP.value


@pytest.fixture
async def duel(server, guest, dial):
    """In its countdown, during which a board may already run 15 frames."""
    ada, bob = await guest(server), await guest(server)
    game = await start_duel(ada, bob)
    ada.socket, bob.socket = await dial(ada), await dial(bob)
    for player in (ada, bob):
        await player.socket.watch(game)
    return ada, bob, game


async def test_keys_reach_the_opponent_and_are_then_confirmed(duel):
    ada, bob, _ = duel
    await ada.socket.keys(0, 0, 5, [Key.LEFT.value])
    relayed = await bob.socket.next("events")
    assert relayed["events"] == [
        {"type": "keys_played", "seat": 0, "start": 0, "end": 5, "keys": [0]}
    ]
    confirmed = await ada.socket.next("confirmed", lambda each: each["seq"] >= relayed["seq"])
    assert confirmed["seq"] == relayed["seq"]


async def test_a_cheat_gains_nothing(duel):
    ada, bob, game = duel
    await ada.socket.keys(1, 0, 5, [DROP] * 20)
    assert (await ada.socket.next("refused"))["code"] == "forbidden"
    await ada.socket.keys(0, 0, 240, [DROP])
    assert (await ada.socket.next("refused"))["code"] == "too_early"
    await ada.socket.keys(0, 0, 5, [DROP], score=9999)
    assert "score" in (await ada.socket.next("refused"))["message"]
    await ada.socket.keys(0, 0, 5, [DROP], checksums=[42])
    assert await ada.socket.event("checksum_differed") == {"type": "checksum_differed", "seat": 0}
    boards = [seat["board"] for seat in (await bob.get(f"/games/{game}"))["view"]["seats"]]
    assert [(b["frame"], b["placed"], b["rows"]) for b in boards] == [(5, 1, 0), (0, 0, 0)]


def nested(depth):
    return b"\x83\xa4type\xa5input\xa5claim\x00\xa7command\x81\xa1a" + b"\x91" * depth + b"\x00"


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b"\xc1",
        b"\x80\x80",
        b"\xdd\xff\xff\xff\xff",
        b"\x81\x90\x00",
        b"\x81\xa1\xff\x00",
        "text",
        nested(900),
        nested(5000),
        b"\x81\xa4type" + b"\x91" * 1010 + b"\x00",
        msgpack.packb([1]),
        msgpack.packb({"type": "win"}),
        msgpack.packb({"type": "watch", "game": "tetris.>"}),
        msgpack.packb({"type": "input", "claim": 0, "command": {"type": "keys", "seat": -1}}),
        msgpack.packb({"type": "input", "claim": 0, "command": {"type": msgpack.ExtType(1, b"")}}),
        msgpack.packb({"type": "input", "claim": 0, "command": {"type": "leave"}}),
    ],
    ids=lambda message: repr(message)[:30],
)
async def test_a_malformed_message_is_refused_and_disturbs_nobody(duel, message):
    ada, bob, _ = duel
    raw = ada.socket.socket
    await (raw.send_str if isinstance(message, str) else raw.send_bytes)(message)
    await bob.socket.keys(1, 0, 5)
    assert (await ada.socket.next("refused"))["code"] == "invalid"
    assert (await bob.socket.event("keys_played"))["seat"] == 1


@pytest.mark.limit("Socket message")
async def test_an_oversized_message_closes_only_its_own_socket(duel):
    ada, bob, _ = duel
    await ada.socket.socket.send_bytes(bytes(LARGEST_MESSAGE))
    assert (await ada.socket.next("refused"))["code"] == "invalid"
    await ada.socket.socket.send_bytes(bytes(LARGEST_MESSAGE + 2))
    assert await ada.socket.closed() == 1009
    await bob.socket.keys(1, 0, 5)
    assert (await bob.socket.event("keys_played"))["seat"] == 1


@pytest.mark.limit("Messages", "Refused messages")
async def test_a_flood_is_refused_and_then_cut_off(duel):
    ada, bob, _ = duel
    for number in range(600):
        await ada.socket.send("ping", at=number)
    assert await ada.socket.closed() == 1008
    assert {"pong", "too_frequent"} <= {m.get("code", m["type"]) for m in ada.socket.heard}
    await bob.socket.keys(1, 0, 5)
    assert (await bob.socket.event("keys_played"))["seat"] == 1


@pytest.mark.parametrize("path", ["ws", "news"])
async def test_a_page_that_leaves_amid_the_handshake_is_no_failure(server, guest, dial, path):
    client, logged = await guest(server), len(server.log)
    lines = [
        f"GET /api/v1/{path} HTTP/1.1",
        "Host: x",
        "Connection: Upgrade",
        "Upgrade: websocket",
        "Sec-WebSocket-Version: 13",
        f"Sec-WebSocket-Key: {'A' * 22}==",
        f"Authorization: Bearer {client.token}",
    ]
    # It is gone while the gateway still asks whose token this is.
    with create_connection(("127.0.0.1", server.port)) as leaver:
        leaver.sendall("\r\n".join([*lines, "\r\n"]).encode())
    await dial(client, path)
    assert "failed" not in server.log[logged:]


async def test_watching_no_game(server, guest, dial):
    socket = await dial(await guest(server))
    await socket.keys(0, 0, 5)
    assert (await socket.next("refused"))["code"] == "wrong_state"
    for game in ("tetris-" + "a" * 16, "chess-" + "a" * 16):
        await socket.send("watch", game=game)
        assert (await socket.next("refused"))["code"] == "not_found"


async def test_viewers_who_arrive_amid_moves_see_no_gap_and_no_repeat(server, guest, dial):
    ada = await guest(server)
    game = (await ada.open_game("tetris", mode="sprint"))["game_id"]
    player, viewers = await dial(ada), [await dial(await guest(server)) for _ in range(14)]
    code = (await player.watch(game))["view"]["invitation"]

    async def follow(viewer):
        frame = (await viewer.watch(game, invitation=code))["view"]["seats"][0]["board"]["frame"]
        first = frame
        while frame < 15:
            played = await viewer.event("keys_played")
            assert played["start"] == frame
            frame = played["end"]
        return first

    following = []
    for frame, viewer in enumerate([*viewers, None]):
        if viewer:
            following.append(asyncio.create_task(follow(viewer)))
        await player.keys(0, frame, frame + 1)
        await player.event("keys_played")
    assert len(set(await asyncio.gather(*following))) > 1


async def test_a_reload_keeps_the_seat_when_the_old_socket_closes_later(duel, dial):
    ada, bob, game = duel
    reloaded = await dial(ada)
    await reloaded.watch(game)
    await ada.socket.socket.close()
    await reloaded.keys(0, 0, 5)
    for socket in (reloaded, bob.socket):
        assert (await socket.event("keys_played"))["seat"] == 0


async def test_closing_the_losers_socket_on_the_last_frame_gives_one_result(duel):
    ada, bob, game = duel
    frame = await ada.socket.clear_a_row(game, 0)
    await bob.socket.keys(1, 0, frame + 1)
    await ada.socket.top_out(0, frame)
    await ada.socket.socket.close()
    last = await bob.socket.next("snapshot", lambda snapshot: snapshot["seed"])
    assert [result["place"] for result in last["view"]["results"]] == [2, 1]
    logged = events_in(records_in(await exported(bob, game=game))[game])
    assert [event["type"] for event in logged].count("game_finished") == 1

    async def entry(player):
        board = await player.get("/leaderboards/tetris-versus", around=player.player_id, limit=1)
        return [e for e in board["entries"] if e["player_id"] == player.player_id]

    for player, wins in ((ada, 0), (bob, 1)):
        [found] = await eventually(lambda player=player: entry(player))
        assert (found["score"], found["games"]) == (wins, 1)
        assert (found["name"], found["game_id"]) == (player.name, game)
    history = await ada.get(f"/players/{ada.player_id}")
    assert [(p["name"], p["place"]) for p in history["games"][0]["players"]] == [
        (ada.name, 2),
        (bob.name, 1),
    ]


async def test_the_servers_bot_plays_and_a_silent_player_is_advanced(server, guest, dial):
    ada = await guest(server)
    game = (await ada.open_game("tetris", bots=["hard"], ready=True))["game_id"]
    socket = await dial(ada)
    await socket.watch(game)
    assert (await socket.event("board_advanced"))["seat"] == 0
    assert (await ada.get(f"/games/{game}"))["view"]["seats"][1]["board"]["placed"] >= 2
    assert (await ada.command(game, "leave"))["version"] > 5
    last = await socket.next("snapshot", lambda snapshot: snapshot["seed"])
    assert [result["unranked"] for result in last["view"]["results"]] == ["only_bots", "bot"]


async def test_a_leaderboard_says_which_win_over_one_rival_was_one_too_many(server, guest, dial):
    ada, bob = await guest(server), await guest(server)
    reports = []
    for _ in range(MOST_WINS_A_DAY + 1):
        game, winner, loser = await start_duel(ada, bob), await dial(ada), await dial(bob)
        frame = await loser.clear_a_row(game, 1)
        await bob.command(game, "leave")
        await winner.watch(game)
        await winner.keys(0, 0, frame + 1)
        await winner.next("snapshot", lambda snapshot: snapshot["seed"])
        query = {"around": ada.player_id, "limit": 1, "game": game}
        reports.append(await ada.get("/leaderboards/tetris-versus", **query))
    days = {report["entries"][0]["time"] // 86_400_000 for report in reports}
    if len(days) > 1:
        pytest.skip("midnight came between the matches")
    assert [report["left_out"] for report in reports] == [None] * MOST_WINS_A_DAY + ["same_rival"]
    assert reports[-1]["entries"][0]["score"] == MOST_WINS_A_DAY
