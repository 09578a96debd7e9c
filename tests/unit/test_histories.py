"""A player's history with filters, their figures over time, and their record against each rival."""

import pytest

from ludolog.contracts.boards import HistoryQuery, Leaderboard, ProfileQuery
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard.service import Results
from tests.support.runs import ADA, BOB, CY, NOON

BOARDS = {"tetris": [Leaderboard(board="ranked", unit="rating")], "dice": []}
GAMES = [
    ("tetris-0", "versus", {ADA: 1, BOB: 2}),
    ("tetris-1", "versus", {ADA: 2, BOB: 1}),
    ("tetris-2", "versus", {ADA: 1, BOB: 1}),
    ("tetris-3", "versus", {ADA: 1, CY: 2}),
    ("tetris-4", "versus", {ADA: 3, BOB: 1, CY: 2}),
    ("tetris-5", "sprint", {ADA: 1}),
    ("dice-6", "classic", {ADA: 1}),
]


@pytest.fixture
def results():
    results = Results(BOARDS)
    for number, (game, mode, places) in enumerate(GAMES):
        players = [
            Standing(
                player_id=player,
                bot=False,
                place=place,
                stats={"pieces": number},
                score=Score(board="ranked", value=int(place == 1), cost=1) if number < 2 else None,
            )
            for player, place in places.items()
        ]
        summary = Summary(mode=mode, status="finished", public=False, capacity=3, players=players)
        results.fold(game, NOON + number, summary)
    return results


@pytest.mark.parametrize(
    ("wanted", "games"),
    [
        ({}, "6543210"),
        ({"kind": "dice"}, "6"),
        ({"kind": "tetris", "mode": "sprint"}, "5"),
        ({"result": "won"}, "30"),
        ({"result": "lost"}, "41"),
        ({"rival": BOB}, "210"),
        ({"rival": BOB, "result": "lost"}, "1"),
    ],
)
def test_a_history_can_be_filtered(results, wanted, games):
    total, page = results.catalogue.history(ProfileQuery(player_id=ADA, **wanted))
    assert (total, "".join(each.game_id[-1] for each in page)) == (len(games), games)


def test_only_duels_count_head_to_head(results):
    rivals = results.rivals(HistoryQuery(player_id=ADA)).rivals
    assert [(it.player_id, it.won, it.lost, it.drawn) for it in rivals] == [
        (BOB, 1, 1, 1),
        (CY, 1, 0, 0),
    ]


def test_progress_is_oldest_first(results):
    progress = results.progress(HistoryQuery(player_id=ADA, kind="tetris", mode="versus"))
    assert [each.stats["pieces"] for each in progress.games] == [0, 1, 2, 3, 4]
    won, lost = progress.ratings["ranked"]
    assert (won.game_id, lost.game_id, won.rating > lost.rating) == ("tetris-0", "tetris-1", True)
