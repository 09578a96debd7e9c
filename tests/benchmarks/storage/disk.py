"""What a key event of an ended duel costs on disk, with the load of the `duels` benchmark."""

import json
import time

from ludolog.store import packer, upkeep
from tests.benchmarks.scale.generator import DUELS, Generator
from tests.benchmarks.scale.servers import ludolog_server
from tests.support.server import ludolog, wait_for

PARTS = {
    "archive": "store/**/ludolog_archive_tetris",
    "results": "store/**/ludolog_results_tetris",
    "ledger": "store/**/ludolog_log_ledger",
    "journals": "store/**/ludolog_journal_tetris_*",
    "caches": "cache",
}


def sizes(folder):
    return {
        name: sum(
            file.stat().st_size
            for part in folder.glob(pattern)
            for file in part.rglob("*")
            if file.is_file()
        )
        for name, pattern in PARTS.items()
    }


def verified(server):
    path = server.data_dir.with_name("export")
    ludolog("export", "--url", server.url, "-o", path, timeout=600).check_returncode()
    (checked := ludolog("verify", path, "--json", timeout=600)).check_returncode()
    return json.loads(checked.stdout)


def run(players, seconds, signs):
    with ludolog_server() as server:
        server.restart()
        before = sizes(server.data_dir)
        with Generator(server, DUELS._replace(signs=signs)) as generator:
            generator.grow_to(players)
            time.sleep(seconds)
        # The matches whose players have gone end by themselves.
        wait_for(lambda: not verified(server)["unfinished"], seconds=600, every=10)
        time.sleep(packer.ROUND_SECONDS + 2 * upkeep.ROUND_SECONDS)
        verdict = verified(server)
        server.stop()
        after = sizes(server.data_dir)
    print("{games:,} duels, {inputs:,} key events, {signed_inputs:,} signed".format(**verdict))
    for name, size in after.items():
        print(f"{name:>9}: {(size - before[name]) / verdict['inputs']:5.2f} B, {size:>12,} in all")
    print(
        f"{'total':>9}: {(sum(after.values()) - sum(before.values())) / verdict['inputs']:5.2f} B"
    )
