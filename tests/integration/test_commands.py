"""export, verify, replay, perft and bots, as an auditor would run them."""

import csv
import json
import subprocess
from datetime import UTC, datetime

import pytest

from ludolog.cli.serving.network import usable_port
from tests.support.players import records_in
from tests.support.server import LUDOLOG, Server, ludolog


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, because on the shared one other tests' matches end at any moment."""
    own = Server(tmp_path_factory.mktemp("server")).start()
    yield own
    own.stop()


@pytest.fixture(scope="module")
def played(server, tmp_path_factory):
    """The bots' tally, and an export of their games."""
    since, file = datetime.now(UTC).isoformat(), tmp_path_factory.mktemp("export") / "games"
    plan = ("--players", 7, "--room-size", 3, "--seconds", 9, "--pps", 4)
    tally = json.loads(ludolog("bots", "tetris", "--url", server.url, *plan, "--json").stdout)
    done = ludolog("export", "--url", server.url, "--since", since, "-o", file)
    assert (done.returncode, done.stdout) == (0, "")
    return tally, file


def test_verify_counts_what_the_bots_counted(played):
    tally, file = played
    outcome = ludolog("verify", file, "--json")
    assert (tally["lost_inputs"], tally["desyncs"], len(tally["games"])) == (0, 0, 3)
    assert tally["max_ms"] >= tally["p99_ms"] > 0 < tally["inputs"]
    assert tally["own_max_ms"] >= tally["own_p99_ms"] >= 0 < tally["own_cpu"]
    assert outcome.returncode == 0
    expected = {"ok": True, "games": 3, "inputs": tally["inputs"], "problems": [], "whole": False}
    assert json.loads(outcome.stdout).items() >= expected.items()


def test_export_by_game_player_and_time_with_the_names_apart(played, server, tmp_path):
    game, records = next(iter(records_in(played[1].read_bytes()).items()))
    player, file = records[0].steps[0][1], tmp_path / "part"

    def export(*flags):
        done = ludolog("export", "--url", f"{server.url}/#/lobby", *flags, "-o", file)
        assert done.returncode == 0, done.stderr
        return list(records_in(file.read_bytes()))

    assert export("--until", "2020-01-01") == []
    assert export("--player", player) == [game]
    assert export("--game", game, "--names", tmp_path / "names") == [game]
    name = json.loads((tmp_path / "names").read_text())[player]
    assert name.startswith("Bot ")
    assert name.encode() not in file.read_bytes()


def test_a_failed_export_keeps_the_file_that_was_there(server, tmp_path):
    (file := tmp_path / "kept").write_text("precious")
    for flags, cause in [
        (["--url", server.url, "--game", "tetris-nothing"], "no such game"),
        (["--url", server.url, "--since", "last week"], "is not a time"),
        (["--url", "ftp://x"], "not a server's address"),
        (["--url", f"127.0.0.1:{usable_port('127.0.0.1')}"], "No Ludolog server answers"),
    ]:
        outcome = ludolog("export", *flags, "-o", file)
        assert (outcome.returncode, cause in outcome.stderr) == (2, True), outcome.stderr
    assert (file.read_text(), list(tmp_path.iterdir())) == ("precious", [file])
    unwritable = ludolog("export", "--url", server.url, "-o", tmp_path / "no" / "folder")
    assert unwritable.stderr.startswith("Cannot write")


def test_damage_is_status_1_and_other_files_are_status_2(played, tmp_path):
    data = bytearray(played[1].read_bytes())
    data[data.index(b"room_opened")] ^= 1
    (tmp_path / "changed").write_bytes(data)
    outcome = ludolog("verify", tmp_path / "changed", "--json")
    [problem] = json.loads(outcome.stdout)["problems"]
    assert (outcome.returncode, problem["record"]) == (1, 0)
    assert problem["game"] in played[0]["games"]
    assert ludolog("replay", tmp_path / "changed").returncode == 1
    for command in ("verify", "replay"):
        for path in (__file__, tmp_path, tmp_path / "missing"):
            outcome = ludolog(command, path)
            assert (outcome.returncode, len(outcome.stderr.splitlines())) == (2, 1)


def test_replay(played):
    tally, file = played
    game = tally["games"][0]
    with file.open("rb") as piped:
        lines = ludolog("replay", "-", "--game", game, "--json", stdin=piped).stdout.splitlines()
    events = [json.loads(line) for line in lines]
    assert {event["game"] for event in events} == {game}
    assert (events[0]["type"], events[-1]["type"]) == ("room_opened", "game_finished")
    text = ludolog("replay", file, "--game", game).stdout
    assert "hard_drop@" in text
    assert "---seat 1---" in text
    assert ludolog("replay", file, "--game", "tetris-other").returncode == 2


def test_replay_as_csv_and_up_to_a_step(played):
    tally, file = played
    game = tally["games"][0]
    rows = list(
        csv.DictReader(ludolog("replay", file, "--game", game, "--csv").stdout.splitlines())
    )
    assert (rows[0]["type"], json.loads(rows[0]["details"])["mode"]) == ("room_opened", "versus")
    row = [each for each in rows if each["type"] == "keys_played"][30]
    shown = ludolog("replay", file, "--game", game, "--step", row["step"]).stdout
    assert f"frame {json.loads(row['details'])['end']} " in shown.partition("---seat 0")[2].replace(
        "\n", " "
    )
    assert f"\n{int(row['step']) + 1:6} " not in shown
    assert "@" in shown.partition("|")[2]


def test_replay_into_a_pipe_that_closes_says_nothing(played):
    command = ["sh", "-c", '"$0" replay "$1" --json | head -n 1', LUDOLOG, played[1]]
    outcome = subprocess.run(command, capture_output=True, text=True)
    assert (len(outcome.stdout.splitlines()), outcome.stderr) == (1, "")


def test_perft():
    assert ludolog("tetris", "perft", "tiol", "--depth", 2).stdout == "600\n"
    for queue, cause in (("TX", "'X' is not a piece"), ("T", "the queue has 1")):
        outcome = ludolog("tetris", "perft", queue, "--depth", 2)
        assert (outcome.returncode, cause in outcome.stderr) == (2, True)
