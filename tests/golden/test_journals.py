"""A data folder with journals, packs and caches, and its backup. Neither may be changed.

The folder's dice worker was killed, so the last records of one run lie only in a journal.
"""

import hashlib
import io
import json
import tarfile
from pathlib import Path

import pytest

from ludolog.audit.notes import Checkpoint, Key
from ludolog.client import Client
from ludolog.log.export import ExportReader
from tests.support.exports import verified
from tests.support.players import exported
from tests.support.server import Server, ludolog

HERE = Path(__file__).parent
FACTS = json.loads((HERE / "facts-1.json").read_text()) | json.loads(
    (HERE / "facts-2.json").read_text()
)


def unpack(folder):
    with tarfile.open(HERE / "data-folder-2.tar.gz") as archive:
        archive.extractall(folder, filter="tar")


def restore(folder):
    ludolog("restore", HERE / "backup-3.ludolog-backup", "--data-dir", folder).check_returncode()


@pytest.mark.parametrize("fill", [unpack, restore])
async def test_it_opens_whole(tmp_path, stack, fill):
    fill((server := Server(tmp_path)).data_dir)
    stack.callback(server.start().stop)
    client = await stack.enter_async_context(Client(server.url))
    await client.login("Player One", FACTS["password"])
    for board, expected in FACTS["leaderboards"].items():
        entries = (await client.get(f"/leaderboards/{board}"))["entries"]
        assert [[e["name"], e["score"], e["game_id"]] for e in entries] == expected
    export = await exported(client)
    assert FACTS["logs"] == {
        log.game: hashlib.sha256(b"".join(log.records)).hexdigest()[:16]
        for log in ExportReader(io.BytesIO(export)).games()
    }
    report = verified(
        export, key=Key.parse(FACTS["key"]), receipt=Checkpoint.parse(FACTS["receipt"])
    )
    assert report.problems == []
    rolled = await client.command(FACTS["running_dice"], "roll")
    assert rolled["view"]["history"][0]["stake"] == 30
