"""The same play under each version of the rules. Version 1 abandoned games that now wait."""

from pathlib import Path

import pytest

from ludolog.contracts.boards import RankingQuery
from ludolog.leaderboard.boards import Leaderboards
from tests.support.exports import verified
from tests.support.games import BOARDS
from tests.support.players import records_in
from tests.support.runs import ADA, BOB


def folded(name, version):
    """How each log of a sample ends, and the boards that they make."""
    export = (Path(__file__).parent / f"{name}-{version}.ludolog").read_bytes()
    assert verified(export).problems == []
    boards, statuses = Leaderboards(BOARDS), []
    for game, records in records_in(export).items():
        assert records[0].opening.rules == version
        boards.fold(game, records[-1].time, records[-1].summary)
        statuses.append(records[-1].summary.status)
    return statuses, boards


@pytest.mark.parametrize(
    ("version", "abandoned", "board"), [(1, 2, [(ADA, 495), (BOB, 25)]), (2, 0, [(ADA, 505)])]
)
def test_tower_defense(version, abandoned, board):
    statuses, boards = folded("tower-defense", version)
    assert (statuses.count("abandoned"), statuses.count("ongoing")) == (abandoned, 2)
    assert [entry[:2] for entry in boards.standings("towerdefense-hold").entries] == board


@pytest.mark.parametrize(("version", "second_run"), [(1, "abandoned"), (2, "finished")])
def test_dice(version, second_run):
    statuses, boards = folded("dice", version)
    assert statuses == ["finished", second_run]
    [line] = boards.ranking(RankingQuery(board="dice-classic"), 0).entries
    assert (line.player_id, line.score, line.cost) == (ADA, 1, 5)
