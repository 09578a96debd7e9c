"""A whole server on a disk that fails: damaged files, and no room left."""

import contextlib
import json
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from ludolog.client import Refusal
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from tests.drills.network import can_unshare
from tests.support.exports import verified
from tests.support.history import listed
from tests.support.nats import Nats
from tests.support.players import events_in, exported, fresh_name, records_in, win_at_dice
from tests.support.server import LUDOLOG, Server, ludolog, wait_for
from tests.support.waiting import eventually


async def played(player, bets=3):
    game = (await player.open_game("dice"))["game_id"]
    for _ in range(bets):
        await player.command(game, "bet", number=7, stake=1)
    return game


def block_of(server):
    [file] = server.data_dir.glob("**/ludolog_archive_dice/msgs/*.blk")
    return file


async def packed(server, player, game):
    await player.command(game, "quit")
    await eventually(
        lambda: any(
            game.encode() in it.read_bytes()
            for it in server.data_dir.glob("**/ludolog_archive_dice/msgs/*.blk")
        )
    )
    return game


async def test_a_flipped_bit_names_its_game_and_the_others_go_on(start_server, guest):
    ada = await guest(server := start_server())
    harmed, whole = [await packed(server, ada, await played(ada)) for _ in range(2)]
    other = await played(ada)
    server.stop()
    data = bytearray(block_of(server).read_bytes())
    data[data.index(f"archive.dice.{harmed}".encode()) + 150] ^= 4
    block_of(server).write_bytes(data)
    server.start()
    with pytest.raises(Refusal, match=f"The log of {harmed} is damaged at record 0"):
        await ada.get(f"/games/{harmed}")
    assert harmed in server.log
    assert (await ada.get(f"/games/{whole}"))["view"]["status"] == "quit"
    assert (await ada.command(other, "quit"))["view"]["status"] == "quit"
    assert {problem.game for problem in verified(await exported(ada)).problems} == {harmed}


async def test_a_cut_tail_is_reported_and_verify_names_the_game(start_server, guest):
    ada = await guest(server := start_server())
    await packed(server, ada, await played(ada))
    other, game = await played(ada), await packed(server, ada, await played(ada))
    await ada.get(f"/audit/games/{game}")
    server.stop()
    os.truncate(block_of(server), block_of(server).stat().st_size - 20)
    server.start()
    assert (await ada.command(other, "quit"))["view"]["status"] == "quit"
    doctor = ludolog("doctor", "--data-dir", server.data_dir)
    assert (doctor.returncode, "has lost 1 of its messages" in doctor.stdout) == (1, True)
    assert {problem.game for problem in verified(await exported(ada)).problems} == {game}


@pytest.fixture
def on_a_small_disk(tmp_path, each_nats):
    """A server with a file system of its own, and the way to that from outside."""
    if not can_unshare():
        pytest.skip("no mount namespace can be made here")
    (disk := tmp_path / "data").mkdir()
    inside = f'mount -t tmpfs -o size=200m none {shlex.quote(str(disk))} && exec "$0" "$@"'
    command = shlex.join(["unshare", "--map-root-user", "--mount", "sh", "-c", inside, LUDOLOG])
    (program := tmp_path / "ludolog").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o755)
    server = Server(tmp_path, program, LUDOLOG_NATS_SERVER=each_nats.path).start()
    yield server, Path(f"/proc/{server.process.pid}/root{disk}")
    server.stop()


def finding(check, *flags):
    found = json.loads(ludolog("doctor", "--json", *flags).stdout)["findings"]
    [wanted] = [each for each in found if each["check"] == check]
    return wanted["level"], wanted["message"]


async def store_mebibytes(url, count):
    await (bus := Bus(url, "test", Tasks())).connect()
    await (bucket := Bucket(bus, "ballast")).make()
    for number in range(2 * count):
        await bucket.put(str(number), bytes(2**19))
    await bus.close()


async def test_a_restart_on_a_half_full_disk_keeps_writing(on_a_small_disk, guest):
    server, disk = on_a_small_disk
    await store_mebibytes((disk / "nats.url").read_text(), 100)
    old = server.kill("nats", signal.SIGTERM)
    wait_for(lambda: server.pids("nats") not in ([], [old]) and server.is_healthy())
    await played(await guest(server))
    assert finding("writes", "--nats-url", (disk / "nats.url").read_text())[0] == "ok"


async def test_doctor_and_health_tell_of_an_outside_nats_that_is_at_its_limit(
    start_server, tmp_path, guest
):
    nats, config = Nats(tmp_path), tmp_path / "nats.conf"
    config.write_text(config.read_text().replace("1000TB", "8MB"))
    try:
        server = start_server(LUDOLOG_NATS_URL=nats.start().url)
        ada = await guest(server)
        await store_mebibytes(nats.url, 2)
        config.write_text(config.read_text().replace("8MB", "1MB"))
        nats.restart()
        wait_for(server.is_healthy)
        level, message = finding("writes", "--nats-url", nats.url)
        assert (level, "max_file_store" in message) == ("problem", True)
        ada._patience = 0
        with pytest.raises(Refusal):
            await played(ada)
        wait_for(lambda: not server.is_healthy())
        server.stop()
    finally:
        nats.kill()


async def test_a_full_disk_loses_nothing_and_play_goes_on_once_there_is_room(
    on_a_small_disk, guest, http
):
    server, disk = on_a_small_disk
    ada = await guest(server)
    game, patience, bets = await played(ada, bets=0), ada._patience, 0
    with contextlib.suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
        while True:
            ballast.write(bytes(2**20))
    ada._patience = 0
    with pytest.raises(Refusal, match="disk is full"):
        await played(ada)
    for _ in range(50):
        signed_up = await http.post(f"{server.url}/api/v1/auth/guest", json={"name": fresh_name()})
        if not signed_up.ok:
            break
    assert signed_up.status == 503
    with pytest.raises(Refusal, match="cannot answer"):  # noqa: PT012  # The loop is what raises.
        while bets < 50:
            await ada.command(game, "bet", number=7, stake=1)
            bets += 1
    health = await http.get(f"{server.url}/healthz")
    assert (health.status, "ludolog_journal_dice" in await health.text()) == (503, True)
    assert finding("writes", "--nats-url", (disk / "nats.url").read_text())[0] == "problem"

    (disk / "ballast").unlink()
    ada._patience = patience
    wait_for(server.is_healthy)
    await eventually(lambda: ada.command(game, "quit"))
    await played(await guest(server))
    export = await exported(ada)
    assert verified(export).problems == []
    logged = [event["type"] for event in events_in(records_in(export)[game])]
    assert logged.count("bet_placed") - bets in (0, 1), "only the unanswered bet is in doubt"


async def test_a_flipped_bit_in_every_cache_has_the_boards_rebuilt(start_server, guest):
    ada = await guest(server := start_server())
    await win_at_dice(ada)
    before = await listed(ada, 1)
    server.stop()
    game = before["games"][0]["game_id"].encode()
    for file in server.data_dir.glob("cache/*.sqlite"):
        file.write_bytes(file.read_bytes().replace(game, game[:-1] + bytes([game[-1] ^ 4])))
    server.start()
    assert await ada.get("/games") == before
    assert verified(await exported(ada)).problems == []
    assert server.log.count("rebuilding from the logs") == 2, "the boards and the ledger"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_process_that_cannot_finish_starting_still_stops(tmp_path, number):
    """With --replicas it waits half a minute for a leader, which a NATS without JetStream lacks."""
    nats, config = Nats(tmp_path), tmp_path / "nats.conf"
    config.write_text(re.sub("jetstream .*", "", config.read_text()))
    flags = ["--nats-url", nats.start().url, "--replicas", "3", "--data-dir", tmp_path]
    with subprocess.Popen([LUDOLOG, "run", "leaderboard", *flags]) as process:
        try:
            wait_for(lambda: nats.monitor("varz")["in_msgs"])
            process.send_signal(number)
            assert process.wait(20) == 0
        finally:
            process.kill()
            nats.kill()
