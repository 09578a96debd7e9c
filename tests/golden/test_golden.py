"""Samples of every stored format. Each must open in every later release, so none may be changed."""

import hashlib
import json
import tarfile
from pathlib import Path

from ludolog.audit.merkle import Tree
from ludolog.audit.notes import Checkpoint
from ludolog.client import Client
from ludolog.contracts.ids import kind_of
from ludolog.dice.tables import throw
from ludolog.leaderboard.boards import Leaderboards
from ludolog.sdk.draws import Draws, commitment
from ludolog.tetris.dealing import bag
from tests.support.exports import KEY, ORIGIN, SIGNER, verified
from tests.support.games import BOARDS
from tests.support.players import events_in, exported, records_in
from tests.support.server import Server, ludolog

HERE = Path(__file__).parent
FACTS = json.loads((HERE / "facts-1.json").read_text())
VECTORS = json.loads((HERE / "vectors.json").read_text())
EXPORT, RECEIPT = HERE / "export-1.ludolog", HERE / "receipt-1.txt"


def test_the_export_verifies():
    outcome = ludolog("verify", EXPORT, "--key", FACTS["key"], "--receipt", RECEIPT, "--json")
    report = json.loads(outcome.stdout)
    assert (outcome.returncode, report["problems"]) == (0, [])
    assert (report["games"], report["inputs"]) == (FACTS["games"], FACTS["inputs"])
    assert ludolog("replay", EXPORT).returncode == 0


def test_the_export_has_every_mode_an_attack_and_a_takeover():
    logs = records_in(EXPORT.read_bytes()).values()
    modes = {"classic", "sprint", "ultra", "marathon", "race", "versus", "fair"}
    assert {records[0].summary.mode for records in logs} == modes
    assert any(event["type"] == "garbage_sent" for records in logs for event in events_in(records))
    assert any(records[-1].claim for records in logs)


def test_rounds_teams_aims_and_a_forfeit_verify_and_give_the_same_ratings():
    export, boards = (HERE / "rooms-1.ludolog").read_bytes(), Leaderboards(BOARDS)
    assert verified(export).problems == []
    logs = records_in(export)
    commands = {step[2]["type"] for log in logs.values() for record in log for step in record.steps}
    assert commands >= {"arrange", "recover", "remove_player", "set_team", "aim", "forfeit"}
    for game, records in logs.items():
        boards.fold(game, records[-1].time, records[-1].summary)
    assert [entry[1] for entry in boards.standings("tetris-ranked").entries] == [1137, 926]


def test_duplicate_games_of_every_source_verify():
    export = (HERE / "duplicate-1.ludolog").read_bytes()
    assert verified(export).problems == []
    endings = [records[-1].summary for records in records_in(export).values()]
    assert {each.mode for each in endings} == {
        "joker-7et8", "topping", "sheet", "numbered", "typed"
    }  # fmt: skip


def test_all_four_games_a_profile_a_void_and_a_restore_verify():
    report = verified((HERE / "restored-1.ludolog").read_bytes())
    assert (report.problems, report.ongoing, len(report.restorations)) == ([], 1, 1)
    assert {kind_of(each.ended.game) for each in report.results} == set(BOARDS)
    assert [ruling.verdict for ruling in report.rulings] == ["voided", "unranked"]


async def test_the_data_folder_opens_whole(tmp_path):
    server = Server(tmp_path)
    with tarfile.open(HERE / "data-folder-1.tar.gz") as archive:
        archive.extractall(server.data_dir, filter="tar")
    server.start()
    try:
        async with Client(server.url) as one, Client(server.url, FACTS["guest_token"]) as two:
            await one.login("Player One", FACTS["password"])
            for board, expected in FACTS["leaderboards"].items():
                entries = (await one.get(f"/leaderboards/{board}"))["entries"]
                assert [[e["name"], e["score"], e["game_id"]] for e in entries] == expected
            assert records_in(await exported(one)) == records_in(EXPORT.read_bytes())
            rolled = await two.command(FACTS["running_dice"], "roll")
            assert rolled["view"]["history"][0]["stake"] == 25
            room = await one.get(f"/games/{FACTS['waiting_room']}")
            joined = await two.command(
                room["game_id"], "join", invitation=room["view"]["invitation"]
            )
            assert len(joined["view"]["seats"]) == 2
            report = verified(await exported(one), receipt=Checkpoint.parse(RECEIPT.read_text()))
            assert (report.problems, str(report.key)) == ([], FACTS["key"])
    finally:
        server.stop()


def test_the_vectors_of_chance():
    seed = bytes.fromhex(VECTORS["seed"])
    assert commitment(seed).hex() == VECTORS["commitment"]
    for case in VECTORS["draws"]:
        draws = Draws(seed, case["purpose"])
        assert [draws.below(case["below"]) for _ in case["numbers"]] == case["numbers"]
    for case in VECTORS["bags"]:
        dealt = [bag(seed, case["number"], coloured) for coloured in (False, True)]
        assert dealt == [case["modern"], case["classic"]]
    for case in VECTORS["rolls"]:
        hashed = hashlib.sha256(case["client_seed"].encode()).hexdigest()
        assert throw(seed, case["roll"], hashed) == case["dice"]


def test_the_vectors_of_the_ledger():
    tree = Tree()
    for leaf in VECTORS["leaves"]:
        tree.append(leaf.encode())
    assert [tree.root(size).hex() for size in range(8)] == VECTORS["roots"]
    for case in VECTORS["inclusion"]:
        assert [h.hex() for h in tree.inclusion(case["index"], case["size"])] == case["proof"]
    for case in VECTORS["consistency"]:
        assert [h.hex() for h in tree.consistency(case["old"], case["size"])] == case["proof"]
    assert Checkpoint(ORIGIN, 7, tree.root(7)).signed([SIGNER]) == VECTORS["checkpoint"]
    assert str(KEY) == VECTORS["key"]
    assert VECTORS["checkpoint"] in (HERE.parents[1] / "docs/audit.md").read_text()
