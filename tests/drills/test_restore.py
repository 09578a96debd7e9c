"""The backup of a single server, restored into three."""

from pathlib import Path

from tests.support.exports import verified
from tests.support.players import exported, win_at_dice
from tests.support.server import Server, ludolog

BACKUP = Path(__file__).parents[1] / "golden" / "backup-1.ludolog-backup"


async def test_a_cluster_carries_on_from_a_backup(servers, tmp_path, guest):
    cluster = {"LUDOLOG_NATS_URL": servers.nats_url(), "LUDOLOG_REPLICAS": 3}
    server = Server(tmp_path, **cluster)
    restored = ludolog("restore", BACKUP, "--data-dir", server.data_dir, **cluster)
    assert restored.returncode == 0, restored.stderr
    server.start()
    try:
        before = verified(await exported(ada := await guest(server)))
        await win_at_dice(ada)
        after = verified(await exported(ada))
    finally:
        server.stop()
    assert after.problems == []
    assert len(after.restorations) == 2, "the backup has one of its own"
    assert after.games > before.games > 0
