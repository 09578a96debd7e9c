"""Queues, ratings and rematches, through real gateways."""

import asyncio
import contextlib
import json
import os
import signal

import pytest

from ludolog.client import Refusal
from tests.support.players import events_in, exported, finished, played_room, records_in
from tests.support.server import ludolog
from tests.support.waiting import eventually

QUICK, RANKED = "tetris-quick", "tetris-ranked"


async def view_of(client, game):
    return (await client.get(f"/games/{game}"))["view"]


def seated(view):
    return sorted(seat["player"] for seat in view["seats"] if seat["player"])


async def meet(queue, *clients):
    (game,) = {each["game_id"] for each in await asyncio.gather(*(c.queue(queue) for c in clients))}
    return game


async def watch_until_playing(dial, game, *clients):
    watching = [await dial(client) for client in clients]
    for socket in watching:
        await socket.send("watch", game=game)
    for socket in watching:
        await socket.next("snapshot", lambda message: message["view"]["status"] == "playing")
    return watching


async def refusal(request):
    with pytest.raises(Refusal) as caught:
        await request
    return caught.value


async def test_ranked_duels_across_gateways_outlive_a_matchmaker_and_are_rated_once(
    start_server, another_gateway, member, dial, tmp_path
):
    server = start_server(LUDOLOG_WORKERS="matchmaker=2")
    ada, bob = await member(server.url), await member(await another_gateway(server))
    assert await ada.post(f"/queues/{RANKED}") == {"game_id": None, "waiting": 1}
    waiting = asyncio.create_task(ada.queue(RANKED, handling={"das": 7}))
    for pid in server.pids("matchmaker"):
        os.kill(pid, signal.SIGKILL)
    game = (await bob.queue(RANKED))["game_id"]
    assert (await waiting)["game_id"] == game
    assert await meet(RANKED, ada, ada, bob) == game, "an answer that was lost is given again"
    view = await view_of(ada, game)
    assert (view["rated"], view["first_to"], view["public"]) == (True, 3, True)
    das = {seat["player"]: seat["handling"]["das"] for seat in view["seats"]}
    assert das == {ada.player_id: 7, bob.player_id: 10}

    # Bob loses every round on its first frame, and his socket closes with the last of them.
    winner, loser = await watch_until_playing(dial, game, ada, bob)
    seat = [each["player"] for each in view["seats"]].index(bob.player_id)
    for lost in range(3):
        frame = await loser.clear_a_row(game, seat)
        await loser.top_out(seat, frame)
        if lost == 2:
            await loser.socket.close()
        await winner.keys(1 - seat, 0, frame + 1)
        await winner.next("snapshot", lambda m, lost=lost: len(m["view"]["rounds"]) > lost)
    assert (await refusal(bob.command(game, "leave"))).code == "game_over"
    kinds = [event["type"] for event in events_in(records_in(await exported(ada))[game])]
    assert kinds.count("game_finished") == 1

    async def ratings():
        entries = (await bob.get(f"/leaderboards/{RANKED}"))["entries"]
        return [(entry["player_id"], entry["score"], entry["games"]) for entry in entries]

    assert await eventually(ratings) == [(ada.player_id, 1137, 1), (bob.player_id, 926, 1)]

    second = await meet(RANKED, ada, bob)
    assert second != game
    await watch_until_playing(dial, second, bob, ada)
    await ada.command(second, "leave")
    assert {each["unranked"] for each in await finished(bob, second)} == {None, "walkover"}
    (tmp_path / "all").write_bytes(await exported(ada))
    report = json.loads(ludolog("verify", tmp_path / "all", "--json").stdout)
    recomputed = [(each["player_id"], each["score"]) for each in report["leaderboards"][RANKED]]
    assert (report["problems"], recomputed) == ([], [line[:2] for line in await ratings()])
    assert dict(recomputed)[ada.player_id] < 1137, "she left without playing"
    assert dict(recomputed)[bob.player_id] == 926, "and he gains nothing by that"
    assert not (await ada.rematch(second))["view"]["rated"]


async def test_quick_play_seats_those_who_stay_and_fills_the_room_with_bots(server, guest, dial):
    ada, bob, leaver, vanisher = [await guest(server) for _ in range(4)]
    await vanisher.post(f"/queues/{QUICK}")
    meeting = asyncio.create_task(meet(QUICK, ada, bob, bob))
    # The room closes 4 s after Ada came. By then the vanisher's poll is too old, but not this one.
    await asyncio.sleep(0.5)
    poll = asyncio.create_task(leaver.post(f"/queues/{QUICK}"))
    while not poll.done():
        await leaver.post(f"/queues/{QUICK}/leave")
    view = await view_of(ada, game := await meeting)
    assert seated(view) == sorted([ada.player_id, bob.player_id])
    assert (len(view["seats"]), view["public"], view["rated"]) == (4, True, False)

    await watch_until_playing(dial, game, ada, bob)
    await ada.command(game, "leave")
    assert await ada.post(f"/queues/{QUICK}") == {"game_id": None, "waiting": 1}
    assert (await bob.post(f"/queues/{QUICK}"))["game_id"] == game
    await ada.post(f"/queues/{QUICK}/leave")
    await bob.command(game, "leave")


async def test_queues_refuse_in_clear_words(server, guest, member):
    visitor, ada = await guest(server), await member(server.url)
    for request, code, words in [
        (visitor.queue(RANKED), "forbidden", "Add a password"),
        (ada.queue(RANKED, bot=True), "forbidden", "Bots cannot"),
        (ada.queue("chess"), "not_found", QUICK),
        (ada.queue("%ff"), "not_found", QUICK),
        (ada.queue(QUICK, handling={"das": 10**30}), "invalid", "das"),
        (ada.queue(QUICK, handling={"speed": 1}), "invalid", "speed"),
    ]:
        refused = await refusal(request)
        assert (refused.code, words in refused.message) == (code, True), refused.message

    polls = [asyncio.create_task(ada.post(f"/queues/{queue}")) for queue in (QUICK, RANKED)]
    assert "another queue" in (await refusal(next(asyncio.as_completed(polls)))).message
    for queue in (QUICK, RANKED):
        await ada.post(f"/queues/{queue}/leave")
    await asyncio.wait(polls)


async def test_all_who_ask_at_once_meet_in_one_rematch_and_watchers_are_told(server, guest, dial):
    *players, late = [await guest(server) for _ in range(5)]
    old = await played_room(*players, late, capacity=8, teams=2, bots=["easy"])
    watcher = await dial(late)
    await watcher.watch(old)
    answers = await asyncio.gather(*(each.rematch(old) for each in players * 2))
    (game,) = {answer["game_id"] for answer in answers}
    view = await view_of(players[0], game)
    assert seated(view) == sorted(each.player_id for each in players)
    assert (view["status"], view["capacity"], view["teams"]) == ("waiting", 8, 2)
    assert [seat["strength"] for seat in view["seats"] if seat["bot"]] == ["easy"]
    notices = [await watcher.next("rematch") for _ in answers]
    assert {(n["game_id"], n["player_id"]) for n in notices} == {(game, p) for p in seated(view)}

    for each in players:
        await each.command(game, "ready")
    assert "started without you" in (await refusal(late.rematch(old))).message
    assert (await players[0].rematch(old))["view"]["status"] == "playing"
    for each in players:
        with contextlib.suppress(Refusal):
            await each.command(game, "leave")


async def test_a_duels_rematch_starts_when_both_ask_also_after_one_was_given_up(server, guest):
    ada, bob, stranger = [await guest(server) for _ in range(3)]
    old = await played_room(ada, bob, first_to=2, handling={"arr": 0})
    given_up = (await bob.rematch(old))["game_id"]
    await bob.command(given_up, "leave")
    opened, joined = await ada.rematch(old), await bob.rematch(old, handling={"arr": 5})
    assert given_up != opened["game_id"] == joined["game_id"]
    assert (joined["view"]["status"], joined["view"]["first_to"]) == ("playing", 2)
    assert [seat["handling"]["arr"] for seat in joined["view"]["seats"]] == [0, 5]

    solo, dice = await ada.open_game("tetris", mode="sprint"), await ada.open_game("dice")
    for client, game, code in [
        (stranger, old, "forbidden"),
        (ada, opened["game_id"], "wrong_state"),
        (ada, solo["game_id"], "wrong_state"),
        (ada, dice["game_id"], "wrong_state"),
        (ada, "tetris-" + "a" * 16, "not_found"),
    ]:
        assert (await refusal(client.rematch(game))).code == code
    await ada.command(opened["game_id"], "leave")
