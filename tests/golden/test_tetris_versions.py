"""Samples of Tetris under each version of its rules. None of them may be changed."""

import base64
import json
from pathlib import Path

from ludolog.contracts.packing import plain
from ludolog.log import snapshot
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.record import decode
from ludolog.log.verify import verify_game
from ludolog.sdk.seats import Leave
from ludolog.tetris.rules import TETRIS_1
from tests.support.exports import verified
from tests.support.games import GAMES, answer_of
from tests.support.players import events_in, records_in
from tests.support.runs import ADA, BOB

HERE = Path(__file__).parent


def test_an_export_of_both_versions_verifies_with_the_boards_that_it_had():
    export = (HERE / "tetris-2.ludolog").read_bytes()
    report, logs = verified(export), records_in(export).values()
    assert (report.problems, report.boards_compared) == ([], 7)
    assert {records[0].opening.rules for records in logs} == {1, 2}
    endings = [events_in(records)[-1]["results"] for records in logs]
    assert {each["unranked"] for ending in endings for each in ending} >= {
        "walkover",
        "interrupted",
    }
    [versus] = [board for board in report.leaderboards if board.board == "tetris-versus"]
    # One walkover of version 1, then five of the six wins of version 2.
    assert [entry[:2] for entry in versus.entries] == [(ADA, 6), (BOB, 0)]


def test_an_export_of_version_3_verifies():
    """A room's match under custom rules and handicaps, teams in rounds, and a dig race."""
    export = (HERE / "tetris-3.ludolog").read_bytes()
    report, logs = verified(export), records_in(export).values()
    assert (report.problems, {records[0].opening.rules for records in logs}) == ([], {3})
    endings = [events_in(records)[-1]["results"] for records in logs]
    assert [[each["stats"].get("rounds") for each in ending] for ending in endings] == [
        [3, 1],
        [2, 1, 2, 1],
        [None],
    ]
    assert endings[2][0]["score"] == {"board": "tetris-dig", "value": 14666, "cost": 0}


def test_a_running_match_of_version_1_goes_on_under_version_1():
    sample = json.loads((HERE / "tetris-running-1.json").read_text())
    records = list(map(base64.b64decode, sample["records"]))
    assert snapshot.restore(base64.b64decode(sample["snapshot"]), records, GAMES["tetris"]) is None
    replayed = Aggregate.opened_by(decode(records[0]), GAMES)
    for record in records:
        replayed.follow(record)
    game = snapshot.restore(snapshot.take(replayed), records, GAMES["tetris"])
    assert (game.rules, answer_of(game, ADA).view["rules"]) == (TETRIS_1, 1)
    game.play(game.time, BOB, Leave())
    records.append(game.seal(game.time).data)
    winner = verify_game(GameLog(game.id, records), GAMES).summary.players[0]
    assert plain(winner.score) == {"board": "tetris-versus", "value": 1, "cost": 1}
