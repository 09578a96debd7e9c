"""An operator installs a game, uninstalls it and installs it again, on one data folder."""

import json
import signal
from contextlib import asynccontextmanager

import pytest

from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from tests.support import tournaments
from tests.support.players import exported, records_in, refusal_code, win_at_dice
from tests.support.plugins import installed
from tests.support.scaffolded import KIND, play_out, ranked_on, scaffolded, start_match
from tests.support.server import Server, ludolog


def restart(server, **env):
    server.env = {"LUDOLOG_RATE_LIMITS": "off"} | env
    server.restart()


@asynccontextmanager
async def its_bucket(server):
    """As a game with a service of its own may keep."""
    bus = Bus((server.data_dir / "nats.url").read_text().strip(), "test", Tasks())
    await bus.connect()
    await (bucket := Bucket(bus, f"ludolog_{KIND}")).open()
    yield bucket
    await bus.close()


def check_verify_lacks_it(export, tmp_path):
    (file := tmp_path / "export.ludolog").write_bytes(export)
    lacking = ludolog("verify", file, "--json")
    assert lacking.returncode == 2, lacking.stdout
    assert all(f"ludolog-{KIND}" in it["message"] for it in json.loads(lacking.stdout)["problems"])


def ids(listed):
    return {each["game_id"] for each in listed["games"]}


async def test_nothing_of_a_game_is_lost_while_it_is_uninstalled(
    start_server, guest, stack, tmp_path
):
    server, game = start_server(), scaffolded(tmp_path)
    data_dir = ("--data-dir", server.data_dir)
    ada, bob = await guest(server), await guest(server)
    dice = (await win_at_dice(ada))["game_id"]

    restart(server, **game)
    winner = await play_out(won := await start_match(ada, bob), ada, bob)
    assert await ranked_on(ada, "wins", won) == [winner.player_id]
    await play_out(voided := await start_match(ada, bob), ada, bob)
    unfinished = await start_match(ada, bob)
    public = (await bob.open_game(KIND, public=True))["game_id"]
    async with its_bucket(server) as bucket:
        await bucket.put("key", b"value")
    with_boards = await exported(ada)
    assert ids(await ada.get("/lobby")) == {public}
    server.kill("audit", signal.SIGSTOP)
    await ada.command(unsealed := await start_match(ada, bob), "leave")
    server.kill("audit")
    ended = {won, voided, unsealed}

    restart(server)
    assert ludolog("doctor", *data_dir).returncode == 0
    assert KIND not in json.dumps([await ada.get(it) for it in ("/leaderboards", "/lobby")])
    assert await refusal_code(ada.get(f"/games/{unfinished}")) == "not_found"
    assert ids(await ada.get("/me/games")) == {unfinished}
    assert ids(await ada.get(f"/players/{ada.player_id}")) == {dice, *ended}
    assert ids(await ada.get("/games", kind=KIND)) == ended
    assert len((await ada.get(f"/audit/games/{unsealed}"))["leaves"]) == 2
    assert ludolog("admin", "void", voided, "--yes", *data_dir).returncode == 0
    whole = await exported(ada)
    assert set(records_in(whole)) == {dice, *ended}
    assert set(records_in(await exported(ada, player=bob.player_id))) == ended
    assert set(records_in(await exported(ada, game=won))) == {won}
    for export in (with_boards, whole):
        check_verify_lacks_it(export, tmp_path)

    copy, backup = Server(tmp_path), tmp_path / "backup"
    assert ludolog("backup", "-o", backup, *data_dir).returncode == 0
    assert ludolog("restore", backup, "--data-dir", copy.data_dir).returncode == 0
    server.stop()
    copy.port = server.port
    stack.callback(copy.start().stop)
    assert set(records_in(await exported(ada))) == {dice, *ended}
    copy.stop()

    for again in (server, copy):
        restart(again, **game)
        assert winner.player_id in await ranked_on(ada, "wins", won)
        assert (await ada.get(f"/leaderboards/{KIND}-wins", game=voided))["left_out"] == "ruling"
        await play_out(unfinished, ada, bob)
        async with its_bucket(again) as bucket:
            assert (await bucket.get("key"))[0] == b"value"
        (file := tmp_path / "export.ludolog").write_bytes(await exported(ada))
        verdict = json.loads(ludolog("verify", file, "--json", **game).stdout)
        assert (verdict["problems"], verdict["games"]) == ([], 5)
        again.stop()
    assert "Traceback" not in copy.log


async def test_an_added_game_has_tournaments_which_wait_while_it_is_uninstalled(
    start_server, guest, tmp_path
):
    server = start_server(**(game := scaffolded(tmp_path)))
    ada, bob = await guest(server), await guest(server)
    stage = {"format": "single", "first_to": 2}
    cup = await tournaments.begin(ada, [ada, bob], stage, game=KIND, appeal_seconds=0)
    later = await tournaments.create(ada, game=KIND)
    await tournaments.enter(later, ada, bob)

    async def play_game(number):
        def is_open(shown):
            return [it for it in tournaments.open_matches(shown) if len(it["games"]) == number]

        [match] = is_open(await tournaments.bulletin_when(ada, cup, is_open))
        for player in (ada, bob):
            await player.command(match["game"], "ready")
        return await play_out(match["game"], ada, bob)

    winners = [await play_game(0)]
    restart(server)
    assert await refusal_code(tournaments.command(ada, later, "start")) == "wrong_state"
    await tournaments.command(ada, later, "cancel")
    restart(server, **game)
    while winners.count(winners[-1]) < 2:
        winners.append(await play_game(len(winners)))
    ended = await tournaments.bulletin_when(ada, cup, tournaments.status_is("finished"))
    assert ended["matches"][0]["wins"] == [winners.count(ada), winners.count(bob)]
    assert tournaments.places(ended)[winners[-1].player_id] == 1

    export = await exported(ada, tournament=cup)
    (file := tmp_path / "cup.ludolog").write_bytes(export)
    verdict = json.loads(ludolog("verify", file, "--json", **game).stdout)
    assert (verdict["problems"], verdict["games"]) == ([], len(winners))
    check_verify_lacks_it(export, tmp_path)


CLIMB = """
from dataclasses import replace
from tests.support.climbing import FOR_THREE
PLUGIN = replace(FOR_THREE, boards=(), queues=(), disciplines=(), {})
"""


@pytest.mark.parametrize(
    ("kind", "source", "cause"),
    [
        ("broken", "import nowhere", "ModuleNotFoundError: No module named 'nowhere'"),
        ("broken", "\nraise ValueError('two\\nlines')", "ValueError: two lines (added.py, line 2)"),
        ("broken", "raise SystemExit", "SystemExit"),
        ("dice", CLIMB.format("kind='dice'"), "The name dice belongs to"),
        ("admin", CLIMB.format("kind='admin'"), "The name admin belongs to"),
        ("climb3", CLIMB.format("services={'solver': 'a:b'}"), "The name solver belongs to"),
        ("climb3", CLIMB.format("services={'climb3': 'nowhere:b'}"), "No module named 'nowhere'"),
        ("climb3", CLIMB.format("commands={'climb3': 'nowhere:b'}"), "No module named 'nowhere'"),
    ],
    ids=range(8),
)
def test_a_game_that_cannot_be_loaded_stops_serve_with_one_line(tmp_path, kind, source, cause):
    (tmp_path / "added.py").write_text(source)
    game = installed(tmp_path / "site", kind, "added:PLUGIN", tmp_path)
    stopped = ludolog("serve", "--port", 0, "--data-dir", tmp_path / "data", **game)
    [line] = stopped.stderr.splitlines()
    assert (stopped.returncode, stopped.stdout) == (2, "")
    assert f"from the package ludolog-{kind}," in line
    assert cause in line
