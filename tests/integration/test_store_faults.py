"""A whole server on a disk that fails: damaged files, and no room left."""

import contextlib
import os
import shlex
from pathlib import Path

import pytest

from ludolog.client import Refusal
from tests.drills.network import can_unshare
from tests.support.exports import verified
from tests.support.players import events_in, exported, records_in
from tests.support.server import LUDOLOG, Server, ludolog
from tests.support.waiting import eventually


async def played(player, bets=3):
    game = (await player.open_game("dice"))["game_id"]
    for _ in range(bets):
        await player.command(game, "bet", number=7, stake=1)
    return game


def block_of(server):
    [file] = server.data_dir.glob("**/ludolog_log_dice/msgs/*.blk")
    return file


def flip_a_bit(file, game, record):
    data, at = bytearray(file.read_bytes()), 0
    for _ in range(record + 1):
        at = data.index(f"log.dice.{game}".encode(), at + 1)
    data[at + 100] ^= 4
    file.write_bytes(data)


async def test_a_flipped_bit_names_its_game_and_the_others_go_on(start_server, guest):
    ada = await guest(server := start_server())
    *harmed, other = [await played(ada) for _ in range(4)]
    server.stop()
    for game, record in zip(harmed, (0, 2, 3), strict=True):
        flip_a_bit(block_of(server), game, record)
    server.start()
    for game, place in zip(harmed, ("record 0", "record 2", "its last record"), strict=True):
        with pytest.raises(Refusal, match=f"The log of {game} is damaged at {place}"):
            await ada.get(f"/games/{game}")
        assert game in server.log
    assert (await ada.command(other, "quit"))["view"]["status"] == "quit"


async def test_a_cut_tail_is_reported_and_verify_names_the_game(start_server, guest):
    ada = await guest(server := start_server())
    other, game = await played(ada), await played(ada)
    await ada.command(game, "quit")
    await ada.get(f"/audit/games/{game}")
    server.stop()
    os.truncate(block_of(server), block_of(server).stat().st_size - 20)
    server.start()
    assert (await ada.command(other, "quit"))["view"]["status"] == "quit"
    doctor = ludolog("doctor", "--data-dir", server.data_dir)
    assert (doctor.returncode, "has lost 1 of its records" in doctor.stdout) == (1, True)
    assert {problem.game for problem in verified(await exported(ada)).problems} == {game}


@pytest.fixture
def on_a_small_disk(tmp_path):
    """A server with a file system of its own, and the way to that from outside."""
    if not can_unshare():
        pytest.skip("no mount namespace can be made here")
    (disk := tmp_path / "data").mkdir()
    inside = f'mount -t tmpfs -o size=200m none {shlex.quote(str(disk))} && exec "$0" "$@"'
    command = shlex.join(["unshare", "--map-root-user", "--mount", "sh", "-c", inside, LUDOLOG])
    (program := tmp_path / "ludolog").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o755)
    server = Server(tmp_path, program).start()
    yield server, Path(f"/proc/{server.process.pid}/root{disk}")
    server.stop()


async def test_a_full_disk_loses_nothing_and_play_goes_on_once_there_is_room(
    on_a_small_disk, guest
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
    with pytest.raises(Refusal, match="cannot answer"):  # noqa: PT012  # The loop is what raises.
        while bets < 50:
            await ada.command(game, "bet", number=7, stake=1)
            bets += 1

    (disk / "ballast").unlink()
    ada._patience = patience
    await eventually(lambda: ada.command(game, "quit"))
    export = await exported(ada)
    assert verified(export).problems == []
    logged = [event["type"] for event in events_in(records_in(export)[game])]
    assert logged.count("bet_placed") - bets in (0, 1), "only the unanswered bet is in doubt"
