"""Help from the server's own solver, and what a stranger can learn of a game."""

import asyncio
import json

import pytest

from ludolog.contracts.refusal import Refusal
from tests.integration.test_duplicate import play_out, thinking
from tests.support.duplicate import top_of
from tests.support.players import bearer, exported, refusal_code
from tests.support.server import ludolog
from tests.support.waiting import eventually

FRENCH = "/duplicate/lexicons/fr"


async def opened(player, **options):
    game = (await player.open_game("duplicate", **options))["game_id"]
    return game, await thinking(player, game)


async def is_compared(player, game):
    return (await player.get(f"/games/{game}"))["view"]["you"]["compared"]


def solve(player, view, query=""):
    return player.post(f"/duplicate/solve{query}", {"board": view["board"], "rack": view["rack"]})


async def test_each_way_to_ask_about_ones_own_rack_is_an_aid(server, guest, http):
    def cue(view):
        return {"rack": view["rack"], **top_of(view)}

    async def check_sheet(player, view):
        url, line = f"{server.url}/api/v1/duplicate/sheets", "1;{rack};{word};{coord}\n"
        sheet = line.format(**cue(view))
        async with http.post(url, data=sheet, headers=bearer(player.token)) as answer:
            assert answer.status == 200, await answer.text()

    async def type_rack(player, view):
        table = (await player.open_game("duplicate", table=True, typed=True))["game_id"]
        await player.command(table, "next", rack=view["rack"])
        await thinking(player, table)

    async def try_out(ask):
        ada, bob = await guest(server), await guest(server)
        game, view = await opened(ada, competition=True)
        await ask(bob, view)
        before = await is_compared(ada, game)
        await ask(ada, view)
        return before, await is_compared(ada, game)

    ways = [
        solve,
        lambda player, view: player.get(f"{FRENCH}/anagrams", rack=view["rack"][::-1].lower()),
        lambda player, view: player.get(f"{FRENCH}/check", word=top_of(view)["word"]),
        check_sheet,
        lambda player, view: opened(player, sheet=[cue(view)]),
        type_rack,
    ]
    assert await asyncio.gather(*map(try_out, ways)) == [(True, False)] * len(ways)


async def test_a_cautious_question_is_refused_and_one_about_a_closed_move_is_free(server, guest):
    ada = await guest(server)
    game, first = await opened(ada, number=1)
    for ask in (
        solve(ada, first, "?keep_ranking=true"),
        ada.get(f"{FRENCH}/games/1", keep_ranking="true"),
    ):
        with pytest.raises(Refusal) as refused:
            await ask
        assert refused.value.detail == {"reason": "would_be_aid"}
    await ada.command(game, "validate")
    await ada.command(game, "next")
    assert (await solve(ada, first))["moves"][0]["word"] == "FIXER"
    await ada.get(f"{FRENCH}/games/2")
    assert await is_compared(ada, game)
    await ada.get(f"{FRENCH}/games/1")
    assert not await is_compared(ada, game)


async def test_leaving_a_table_to_ask_the_solver_does_not_help(server, guest):
    host, ada = await guest(server), await guest(server)
    table = await host.open_game("duplicate", table=True)
    game, code = table["game_id"], table["view"]["invitation"]
    await ada.command(game, "join", invitation=code)
    await ada.command(game, "leave")
    assert (await ada.get("/me/games"))["games"] == []
    await host.command(game, "next")
    await solve(ada, await thinking(host, game))
    assert not (await ada.command(game, "join", invitation=code))["view"]["you"]["ranked"]
    assert await is_compared(host, game)


async def test_a_second_look_at_a_numbered_game_is_foreknowledge(server, guest):
    ada, host, bob = [await guest(server) for _ in range(3)]
    first, _ = await opened(ada, number=3)
    assert await is_compared(ada, first)
    await opened(ada, number=3)
    assert not await is_compared(ada, first)

    await bob.get(f"{FRENCH}/games/3")
    table = await host.open_game("duplicate", number=3, table=True, host_plays=False)
    await bob.command(table["game_id"], "join", invitation=table["view"]["invitation"])

    async def is_found_out():
        return not await is_compared(bob, table["game_id"])

    await eventually(is_found_out)
    await host.command(table["game_id"], "next")
    await thinking(host, table["game_id"])
    await host.command(table["game_id"], "quit")
    assert not (await opened(host, number=3))[1]["you"]["compared"]


async def test_a_download_outlasts_a_restart_and_verify_agrees_with_the_boards(
    start_server, guest, tmp_path
):
    server = start_server()
    ada, bob = await guest(server), await guest(server)
    await ada.get(f"{FRENCH}/games/7")
    free, view = await opened(ada)
    await solve(ada, view)
    server.stop()
    server.start()

    async def play_both(player, game):
        await play_out(player, game)
        await play_out(player, (await opened(player, number=7))[0])
        (line,) = (await player.get("/duplicate/history"))["numbered"]
        return line["first"]["percent"], line["rank"]

    honest, _ = await opened(bob)
    played = await asyncio.gather(play_both(ada, free), play_both(bob, honest))
    assert played == [(10_000, None), (10_000, 1)]
    entries = (await ada.get("/leaderboards/duplicate-normal", game=honest))["entries"]
    assert [entry["game_id"] for entry in entries] == [honest]
    (export := tmp_path / "all.ludolog").write_bytes(await exported(ada))
    report = json.loads(ludolog("verify", export, "--json").stdout)
    assert (report["problems"], report["games"]) == ([], 4)
    assert [each["game_id"] for each in report["leaderboards"]["duplicate-normal"]] == [honest]


@pytest.mark.parametrize("table", [False, True])
async def test_the_id_of_a_running_game_gives_a_stranger_nothing(server, guest, dial, table):
    ada, eve = await guest(server), await guest(server)
    game = (await ada.open_game("duplicate", table=table))["game_id"]
    for kind in ("join", "next", "use_aids", "quit"):
        assert await refusal_code(eve.command(game, kind)) == "forbidden"
    assert await refusal_code(eve.get(f"/games/{game}")) == "forbidden"
    for path in (f"/games/{game}/log", f"/games/{game}/film"):
        assert await refusal_code(eve.get(path)) in ("wrong_state", "not_found")
    socket = await dial(eve)
    await socket.send("watch", game=game)
    assert (await socket.next("refused"))["detail"] == {"reason": "private"}
    listings = [await eve.get(path) for path in ("/lobby", "/me/games", "/duplicate/history")]
    assert game not in repr([listings, socket.heard])
