"""Backing up a running server, and going on from the backup."""

import asyncio
import gzip
import io
import json
from pathlib import Path

import msgspec
import pytest

from ludolog.audit.notes import Checkpoint, Key
from ludolog.cli.operating.backups.file import BackupReader, BackupWriter, Leaves, Piece
from ludolog.client import Client
from tests.integration.test_duplicate import thinking
from tests.support.defense_tab import Tab
from tests.support.exports import verified
from tests.support.nets import net_of
from tests.support.players import exported, records_in, refusal_code, win_at_dice
from tests.support.server import Server, ludolog

GOLDEN = Path(__file__).parents[1] / "golden"
BACKUP = (GOLDEN / "backup-1.ludolog-backup").read_bytes()
PASSWORD = "a long password"


@pytest.fixture
def restored(tmp_path_factory):
    servers = []

    def start(backup):
        servers.append(server := Server(tmp_path_factory.mktemp("restored")))
        outcome = ludolog("restore", backup, "--data-dir", server.data_dir)
        assert outcome.returncode == 0, outcome.stderr
        return server.start()

    yield start
    for server in servers:
        server.stop_and_check()


async def back_up(server, file):
    outcome = await asyncio.to_thread(ludolog, "backup", "--data-dir", server.data_dir, "-o", file)
    assert outcome.returncode == 0, outcome.stderr
    assert file.stat().st_mode & 0o077 == 0
    return file


async def receipt_of(client):
    return Checkpoint.parse((await client.get("/audit/restorations"))["checkpoint"])


async def test_a_restored_server_has_everything_and_owns_up_to_what_it_lost(
    start_server, restored, stack, guest, tmp_path
):
    old = start_server()
    (words := tmp_path / "club.txt").write_text("CHAT\nCHIEN\n")
    ludolog("duplicate", "lexicon", "add", "club", words, "--data-dir", old.data_dir)
    ada = await stack.enter_async_context(Client(old.url))
    await ada.register("Ada", PASSWORD)
    await ada.post("/nets", msgspec.to_builtins(net_of("t: off -> on", off=1)))
    tab = await Tab(ada).register()
    won, running = await win_at_dice(ada), await ada.open_game("dice")
    board = f"/leaderboards/dice-classic?game={won['game_id']}"
    kept = [board, "/nets", "/duplicate/lexicons", f"/games/{tab.id}"]
    early, export = await receipt_of(ada), await exported(ada)
    before = [await ada.get(path) for path in kept]
    backup = await back_up(old, tmp_path / "backup")
    lost = await win_at_dice(ada)
    late = await receipt_of(ada)

    new = restored(backup)
    ada = await stack.enter_async_context(Client(new.url, ada.token))
    assert [await ada.get(path) for path in kept] == before
    await ada.login("Ada", PASSWORD)
    friend, code = await guest(new), running["view"]["invitation"]
    assert await friend.get(f"/games/{running['game_id']}", invitation=code)
    await win_at_dice(ada, running)
    after, key = await exported(ada), Key.parse(str(verified(export).key))
    report = verified(after, key=key, receipt=early)
    assert report.problems == []
    assert report.checkpoint.origin != early.origin
    assert [(each.origin, each.root) for each in report.restorations] == [
        (early.origin, early.root)
    ]
    assert [(each.verdict, each.game) for each in report.rulings] == [
        ("unranked", running["game_id"])
    ]
    assert lost["game_id"] not in records_in(after)
    assert records_in(after)[won["game_id"]] == records_in(export)[won["game_id"]]
    assert await ada.get(kept[0]) == before[0]
    [problem] = verified(after, key=key, receipt=late).problems
    assert "what was played after that backup has been lost" in problem.message


async def test_a_backup_amid_play_is_consistent_and_can_be_backed_up_again(
    start_server, restored, guest, tmp_path
):
    server = start_server()
    acknowledged = []

    async def gamble(player):
        while True:
            game = (await player.open_game("dice"))["game_id"]
            await player.command(game, "quit")
            acknowledged.append(game)

    gamblers = [asyncio.create_task(gamble(await guest(server))) for _ in range(4)]
    while len(acknowledged) < 20:
        await asyncio.sleep(0.05)
    due = set(acknowledged)
    backup = await back_up(server, tmp_path / "first")
    for task in gamblers:
        task.cancel()
    await asyncio.wait(gamblers)
    again = await back_up(restored(backup), tmp_path / "second")
    export = await exported(await guest(restored(again)))
    report = verified(export)
    assert (report.problems, len(report.restorations)) == ([], 2)
    assert due <= set(records_in(export)) < set(acknowledged)


async def test_the_golden_backup_opens_whole(restored, stack):
    facts = json.loads((GOLDEN / "backup-1.json").read_text())
    server = restored(GOLDEN / "backup-1.ludolog-backup")
    client = await stack.enter_async_context(Client(server.url))
    await client.login(facts["name"], facts["password"])
    export = await exported(client)
    assert records_in(export) == records_in((GOLDEN / "restored-1.ludolog").read_bytes())
    assert verified(export, key=Key.parse(facts["key"])).problems == []
    for board, expected in facts["leaderboards"].items():
        entries = (await client.get(f"/leaderboards/{board}"))["entries"]
        assert [[e["name"], e["score"], e["game_id"]] for e in entries] == expected
    assert [net["name"] for net in (await client.get("/nets"))["nets"]] == facts["nets"]
    assert (await (await Tab(client).open()).look())["coins"] == facts["coins"]
    assert (await client.get("/duplicate/lexicons/club/check", word="CHAT"))["valid"]


async def test_the_golden_backup_of_format_2_keeps_links_and_sightings(restored, stack, guest):
    facts = json.loads((GOLDEN / "backup-2.json").read_text())
    server = restored(GOLDEN / "backup-2.ludolog-backup")
    owner, friend = await stack.enter_async_context(Client(server.url)), await guest(server)
    await owner.login(facts["name"], facts["password"])
    assert [net["name"] for net in (await owner.get("/nets"))["nets"]] == facts["nets"]
    private = f"/games/{facts['private_game']}"
    assert await refusal_code(friend.get(private)) == "forbidden"
    assert await friend.get(private, invitation=facts["invitation"])
    for player, is_compared in ((owner, False), (friend, True)):
        game = (await player.open_game("duplicate", number=facts["downloaded"]))["game_id"]
        assert (await thinking(player, game))["you"]["compared"] is is_compared


def rewritten(change):
    reader, writer = BackupReader(io.BytesIO(BACKUP)), BackupWriter()
    start = writer.start(reader.header)
    return (
        start + b"".join(map(writer.add, filter(None, map(change, reader.items())))) + writer.end()
    )


def escaping(item):
    return item.model_copy(update={"path": "../key"}) if isinstance(item, Piece) else item


def a_leaf_short(item):
    return Leaves(leaves=item.leaves[:-1]) if isinstance(item, Leaves) else item


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (lambda: BACKUP[:-1], "cut off"),
        (lambda: BACKUP[:5000] + bytes([BACKUP[5000] ^ 1]) + BACKUP[5001:], "checksum fails"),
        (lambda: gzip.compress(BACKUP), "Unpack it first"),
        ((GOLDEN / "export-1.ludolog").read_bytes, "it is no backup"),
        (lambda: rewritten(escaping), "which no game here keeps"),
        (lambda: rewritten(a_leaf_short), "not that of its checkpoint"),
        (lambda: rewritten(lambda item: None if isinstance(item, Piece) else item), "no audit key"),
    ],
)
def test_a_bad_backup_is_named_and_nothing_is_written(tmp_path, contents, cause):
    (file := tmp_path / "backup").write_bytes(contents())
    outcome = ludolog("restore", file, "--data-dir", tmp_path / "data")
    assert (outcome.returncode, list(tmp_path.iterdir())) == (2, [file])
    assert cause in outcome.stderr


def test_nothing_is_restored_over_data(server, tmp_path):
    def refusal(*where):
        outcome = ludolog("restore", GOLDEN / "backup-1.ludolog-backup", "--data-dir", *where)
        assert outcome.returncode == 2
        return outcome.stderr

    assert "is running" in refusal(server.data_dir)
    nats_url = (server.data_dir / "nats.url").read_text()
    assert "streams already" in refusal(tmp_path, "--nats-url", nats_url)
    (tmp_path / "notes.txt").write_text("mine")
    assert "it has notes.txt" in refusal(tmp_path)
    assert {each.name for each in tmp_path.iterdir()} == {"notes.txt", "serve.lock"}
