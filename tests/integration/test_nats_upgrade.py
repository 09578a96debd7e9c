"""A store that an older nats-server made opens whole in the one that `serve` fetches."""

import json
import tarfile
from pathlib import Path

from ludolog.cli.serving.nats_program import RELEASE, fetched
from ludolog.client import Client
from tests.support.exports import verified
from tests.support.history import listed
from tests.support.nats_versions import VERSIONS
from tests.support.players import exported, records_in, win_at_dice
from tests.support.server import Server

GOLDEN = Path(__file__).parents[1] / "golden"


async def test_a_store_of_2_10_opens_in_2_15_and_in_2_10_again(start_server, guest):
    old, new = (fetched(VERSIONS[name]) for name in ("2.10", "2.15"))
    assert (old.version[:2], new.version >= (2, 15)) == ((2, 10), True)
    ada = await guest(server := start_server(LUDOLOG_NATS_SERVER=old.path))
    for ended, program in enumerate((new, old), 1):
        await win_at_dice(ada)
        running = (await ada.open_game("dice"))["game_id"]
        await ada.command(running, "bet", number=7, stake=25)
        logs, history = records_in(await exported(ada)), await listed(ada, ended)
        server.env["LUDOLOG_NATS_SERVER"] = program.path
        server.restart()
        assert server.children()[server.pids("nats")[0]].startswith(str(program.path))
        assert records_in(await exported(ada)) == logs
        assert await ada.get("/games") == history
        assert (await ada.command(running, "roll"))["view"]["history"][0]["stake"] == 25
    assert verified(await exported(ada)).problems == []
    assert "rebuilding" not in server.log


async def test_a_store_of_2_9_opens(tmp_path):
    facts = json.loads((GOLDEN / "facts-1-nats-2.9.json").read_text())
    server = Server(tmp_path, LUDOLOG_NATS_SERVER=fetched(RELEASE).path)
    with tarfile.open(GOLDEN / "data-folder-1-nats-2.9.tar.gz") as archive:
        archive.extractall(server.data_dir, filter="tar")
    server.start()
    try:
        async with Client(server.url, facts["guest_token"]) as player:
            export = await exported(player)
            assert verified(export).problems == []
            assert {game: len(log) for game, log in records_in(export).items()} == facts["ended"]
            rolled = await player.command(facts["running_dice"], "roll")
            assert rolled["view"]["history"][0]["stake"] == 25
    finally:
        server.stop()
