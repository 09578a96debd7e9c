"""Real bots play on while real processes are killed, frozen and restarted."""

import asyncio
import json
import os
import signal

import aiohttp
import pytest

from ludolog.client import Client
from tests.support.exports import verified
from tests.support.players import bearer, events_in, exported, records_in, start_duel
from tests.support.server import LUDOLOG, ludolog
from tests.support.waiting import eventually


async def counted(http, server, metric):
    try:
        async with http.get(f"{server.url}/metrics") as response:
            lines = (await response.text()).splitlines()
    except OSError:
        return 0
    return sum(float(line.split()[-1]) for line in lines if line.startswith(metric))


async def kill(server, name, number=signal.SIGKILL):
    pid = server.kill(name, number)
    await eventually(lambda: server.pids(name) not in ([], [pid]))


async def stop_slowly(server, name):
    """A socket that never says goodbye, like a sleeping tab's, holds a clean stop up."""
    async with Client(server.url) as idler, aiohttp.ClientSession() as http:
        await idler.guest("Idler")
        async with http.ws_connect(f"{server.url}/api/v1/ws", headers=bearer(idler.token)):
            await kill(server, name, signal.SIGTERM)


async def hand_over(server, name):
    """One worker is told to stop, and the one that replaces it takes its share back."""
    await kill(server, name, signal.SIGTERM)


async def freeze_past_the_lease(server, name):
    pid = server.kill(name, signal.SIGSTOP)
    await asyncio.sleep(5)
    os.kill(pid, signal.SIGCONT)


@pytest.mark.parametrize(
    ("fault", "name", "workers", "room_size"),
    [
        (kill, "tetris", "", 6),
        (kill, "gateway", "", 2),
        (stop_slowly, "gateway", "", 2),
        (kill, "nats", "", 2),
        (freeze_past_the_lease, "tetris", "tetris=2", 2),
        (hand_over, "tetris", "tetris=2,gateway=2", 2),
    ],
)
async def test_matches_survive(start_server, http, guest, fault, name, workers, room_size):
    server = start_server(LUDOLOG_WORKERS=workers)
    bots = await asyncio.create_subprocess_exec(
        *(LUDOLOG, "bots", "tetris", "--url", server.url, "--players", "24" if workers else "12"),
        *("--room-size", str(room_size), "--seconds", "14", "--json"),
        stdout=asyncio.subprocess.PIPE,
    )

    async def under_way():
        return await counted(http, server, "ludolog_steps_total") > 100

    await eventually(under_way)
    await fault(server, name)
    tally = json.loads((await bots.communicate())[0])
    assert (tally["lost_inputs"], tally["desyncs"], bots.returncode) == (0, 0, 0)

    export = await exported(await guest(server))
    report, logs = verified(export), records_in(export)
    assert (report.problems, report.inputs) == ([], tally["inputs"])
    assert sorted(logs) == sorted(tally["games"])
    kinds = [[event["type"] for event in events_in(records)] for records in logs.values()]
    assert all(each.count("game_finished") == 1 for each in kinds)
    assert not any("board_advanced" in each for each in kinds), "nobody was charged for the outage"
    # Players who are back before their gateway is missed need no stop.
    if fault is hand_over:
        assert await counted(http, server, "ludolog_handovers_total")
    elif name != "gateway":
        assert sum("clock_stopped" in each for each in kinds) >= (1 if workers else 12 // room_size)


async def test_results_and_a_running_match_are_still_there_after_a_restart(
    start_server, guest, dial, tmp_path
):
    server = start_server()
    ada, bob = await guest(server, "Ada"), await guest(server, "Bob")
    finished, running = await start_duel(ada, bob), await start_duel(bob, ada)
    socket = await dial(ada)
    await socket.watch(finished)
    await socket.keys(0, 0, await (await dial(bob)).clear_a_row(finished, 1) + 1)
    while (await socket.event("keys_played"))["seat"] != 0:
        pass
    await bob.command(finished, "leave")
    await socket.watch(running)
    await socket.keys(1, 0, 7, [6])
    seq = (await socket.next("events"))["seq"]
    await socket.next("confirmed", lambda message: message["seq"] >= seq)
    board = await ada.get("/leaderboards/tetris-versus", game=finished)
    assert [(entry["name"], entry["score"]) for entry in board["entries"]] == [
        ("Ada", 1),
        ("Bob", 0),
    ]

    server.restart()
    assert await ada.get("/leaderboards/tetris-versus", game=finished) == board
    sockets = [await dial(ada), await dial(bob)]
    view = (await sockets[0].watch(running))["view"]
    await sockets[1].watch(running)
    assert (view["clock"]["stopped"], view["seats"][1]["board"]["placed"]) == ("outage", 1)
    assert (await sockets[0].event("clock_started"))["frame"] >= 7

    assert ludolog("export", "--url", server.url, "-o", tmp_path / "all").returncode == 0
    server.stop()
    verdict = ludolog("verify", tmp_path / "all")
    assert verdict.returncode == 0
    assert f"{running}  opened " in verdict.stdout
    assert verdict.stdout.startswith(f"{finished}  versus, finished: 1. {ada.player_id}")
    assert "OK: 1 game and " in verdict.stdout
