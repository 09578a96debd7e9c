"""Dice and audits on a real server, through the routes and the commands."""

import base64
import json
import os
import shutil
import signal

import pytest

from ludolog.audit import merkle
from ludolog.audit.notes import Checkpoint, Key
from ludolog.client import Client
from tests.support.exports import verified
from tests.support.players import exported, records_in, refusal_code, start_duel, win_at_dice
from tests.support.server import ludolog
from tests.support.waiting import eventually


@pytest.fixture
def text(http):
    async def fetch(server, name):
        async def attempt():
            async with http.get(f"{server.url}/api/v1/audit/{name}") as response:
                return response.ok and await response.text()

        return await eventually(attempt)

    return fetch


async def test_a_dice_win_is_ranked_found_and_proven(server, guest, text):
    ada, bob = await guest(server), await guest(server)
    running, won = await ada.open_game("dice", table="fair"), await win_at_dice(ada)
    assert await refusal_code(bob.get(f"/games/{running['game_id']}")) == "forbidden"
    assert await refusal_code(bob.command(running["game_id"], "quit")) == "forbidden"

    inclusion = await bob.get(f"/audit/games/{won['game_id']}")
    signed = Checkpoint.parse(inclusion["checkpoint"])
    assert signed.is_signed_by(Key.parse((await text(server, "key")).strip()))
    assert inclusion["leaves"][0]["leaf"].endswith(won["commitment"])
    for leaf in inclusion["leaves"]:
        proof = [base64.b64decode(each) for each in leaf["proof"]]
        assert merkle.includes(
            signed.root, signed.size, leaf["index"], leaf["leaf"].encode(), proof
        )

    async def found():
        [player] = (await bob.get("/players", name=ada.name.upper()))["names"]
        return (await bob.get("/games", player=player, kind="dice"))["games"]

    assert [game["game_id"] for game in await eventually(found)] == [won["game_id"]]
    [entry] = (await bob.get("/leaderboards/dice-classic", around=ada.player_id, limit=1))[
        "entries"
    ]
    assert (entry["name"], entry["score"], entry["cost"]) == (ada.name, 1, won["view"]["rolls"])


async def test_an_export_shows_only_the_opening_leaf_of_a_running_game(server, guest):
    ada, bob = await guest(server), await guest(server)
    dice, duel = (await ada.open_game("dice"))["game_id"], await start_duel(ada, bob)
    await ada.command(dice, "bet", number=7, stake=77)
    during = [await exported(bob), await exported(bob, player=ada.player_id)]
    seed = (await ada.command(dice, "quit"))["seed"]
    report = verified(during[0])
    assert report.problems == []
    assert {dice, duel} <= {leaf.game for leaf in report.unfinished}
    assert (during[0].count(dice.encode()), during[0].count(duel.encode())) == (1, 1)
    for secret in (bytes.fromhex(seed), seed.encode()):
        assert not any(secret in export for export in during)
    player = ada.player_id.encode()
    assert during[0].count(player) == during[0].count(b"key " + player) == 1
    assert bytes.fromhex(seed) in await exported(bob, game=dice)


async def test_erasing_an_account_leaves_every_export_valid_and_its_name_nowhere(
    server, guest, text, tmp_path
):
    ada, bob = await guest(server), await guest(server)
    game = (await win_at_dice(ada))["game_id"]
    before, receipt = await exported(bob), Checkpoint.parse(await text(server, "checkpoint"))
    assert ada.name in json.dumps(await bob.get("/games", player=ada.player_id))
    await ada.post("/auth/delete")
    after = await exported(bob)
    assert verified(before).problems == verified(after, receipt=receipt).problems == []
    assert records_in(after)[game] == records_in(before)[game]
    flags = ("--game", game, "-o", tmp_path / "log", "--names", tmp_path / "names")
    assert ludolog("export", "--url", server.url, *flags).returncode == 0
    assert json.loads((tmp_path / "names").read_text()) == {ada.player_id: None}
    pages = [
        await bob.get("/games", player=ada.player_id),
        await bob.get(f"/players/{ada.player_id}"),
        await bob.get("/players", name=ada.name),
        await bob.get("/leaderboards/dice-classic", around=ada.player_id),
    ]
    assert ada.name not in json.dumps(pages)
    assert ada.name.encode() not in before + after


async def test_receipts_outlive_a_killed_sealer_and_a_new_key_but_not_a_rollback(
    start_server, guest, text, tmp_path
):
    server = start_server(LUDOLOG_WORKERS="audit=2")
    ada, receipt, export = await guest(server), tmp_path / "receipt", tmp_path / "export"

    def audit(key, *part):
        ludolog("export", "--url", server.url, "--receipt", receipt, "-o", export, *part)
        return ludolog(
            "verify", export, "--key", key, "--receipt", receipt, "--html", tmp_path / "report"
        )

    first = (await win_at_dice(ada))["game_id"]
    old_key = await text(server, "key")
    server.stop()
    shutil.copytree(server.data_dir, tmp_path / "earlier")
    server.start()
    await win_at_dice(ada)
    receipt.write_text(await text(server, "checkpoint"))
    for pid in server.pids("audit"):
        os.kill(pid, signal.SIGKILL)
    await win_at_dice(ada)

    assert ludolog("audit", "rotate-key", "--data-dir", server.data_dir).returncode == 0
    new_key = await text(server, "key")
    assert "OK: 3 games" in audit(old_key).stdout
    assert ludolog("audit", "retire-keys", LUDOLOG_DATA_DIR=server.data_dir).returncode == 0
    assert "OK: 1 game" in audit(new_key, "--game", first).stdout
    assert "not signed by the key" in audit(old_key).stdout

    server.stop()
    shutil.rmtree(server.data_dir)
    shutil.copytree(tmp_path / "earlier", server.data_dir)
    server.start()
    for _ in range(2):
        await win_at_dice(ada)
    rewritten = audit(old_key)
    assert (rewritten.returncode, "History was rewritten" in rewritten.stdout) == (1, True)
    assert "History was rewritten" in (tmp_path / "report").read_text()

    server.stop()
    (server.data_dir / "audit.key").unlink()
    refused = ludolog("serve", "--data-dir", server.data_dir, "--port", 0)
    assert (refused.returncode, "audit.key is missing" in refused.stderr) == (2, True)


async def test_a_private_server_shows_play_only_to_its_players(
    start_server, guest, stack, text, tmp_path
):
    server = start_server(LUDOLOG_PRIVATE="true")
    ada, stranger = await guest(server), await stack.enter_async_context(Client(server.url))
    game = (await win_at_dice(ada))["game_id"]
    paths = ("/games", f"/games/{game}/log", "/export", "/lobby", "/leaderboards/dice-classic")
    for path in (*paths, "/players", f"/players/{ada.player_id}"):
        assert await refusal_code(stranger.get(path)) == "signed_out"
    assert Checkpoint.parse(await text(server, "checkpoint")).size == 3
    export = ("export", "--url", server.url, "-o", tmp_path / "log")
    assert ludolog(*export).returncode == 2
    assert ludolog(*export, LUDOLOG_TOKEN=ada.token).returncode == 0
