"""Wins over one rival count up to a limit each day."""

from datetime import UTC, datetime
from itertools import count

import pytest

from ludolog.contracts.boards import Leaderboard, RankingQuery
from ludolog.contracts.ids import game_id_for
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard.boards import Leaderboards
from ludolog.leaderboard.rivalries import MOST_WINS_A_DAY as MOST

BOARDS = {"tetris": [Leaderboard(board=unit, unit=unit) for unit in ("wins", "rating")]}
MONDAY = int(datetime(2027, 1, 4, tzinfo=UTC).timestamp() * 1000)
DAY = 86_400_000

_numbers = count()


def finish(boards, scores, time, game=None):
    players = [Standing(player_id=who * 16, bot=False, score=score) for who, score in scores]
    summary = Summary(mode="m", status="finished", public=True, capacity=9, players=players)
    boards.fold(game := game or game_id_for("tetris", "a", str(next(_numbers))), time, summary)
    return game


def win(boards, letters, time=MONDAY, board="wins", named=True, game=None):
    """The first beats the others."""
    rivals = [letter * 16 for letter in letters[1:] if named]
    scores = [(letters[0], Score(board=board, value=1, cost=1, rivals=rivals))]
    scores += [(letter, Score(board=board, value=0, cost=1)) for letter in letters[1:]]
    return finish(boards, scores, time, game)


def shown(boards, board="wins", now=MONDAY, **query):
    entries = boards.ranking(RankingQuery(board=board, **query), now).entries
    return {entry.player_id[0]: (entry.score, entry.games) for entry in entries}


@pytest.fixture
def boards():
    return Leaderboards(BOARDS)


@pytest.mark.limit("Wins over one rival that count")
def test_the_limit_is_for_one_winner_over_one_rival(boards):
    for letters in ["ab"] * (MOST + 2) + ["ba", "ac", "abc"]:
        win(boards, letters)
    assert shown(boards) == {"a": (MOST + 2, MOST + 3), "b": (1, MOST + 4), "c": (0, 2)}


def test_more_accomplices_in_each_match_bring_no_more_wins(boards):
    for _ in range(3 * MOST):
        win(boards, "abcd")
    assert shown(boards)["a"] == (MOST, MOST)


def test_wins_that_name_no_rival_as_in_version_1_are_neither_limited_nor_counted_against(boards):
    for named in [False] * 9 + [True] * 9:
        win(boards, "ab", named=named)
    assert shown(boards)["a"][0] == 9 + MOST


def test_the_turn_of_the_day_and_of_the_week(boards):
    # The last but one is from a worker whose clock is a little behind.
    for time in (MONDAY - DAY - 1, MONDAY - 1, MONDAY, MONDAY - 1, MONDAY + DAY - 1):
        for _ in range(MOST + 1):
            win(boards, "ab", time)

    def wins(now):
        return [shown(boards, now=now, period=each)["a"][0] for each in ("day", "week", "all")]

    assert wins(MONDAY - 1) == [MOST, 2 * MOST, 3 * MOST]
    assert wins(MONDAY) == [MOST, MOST, 3 * MOST]
    win(boards, "ab", MONDAY + DAY)
    assert wins(MONDAY + DAY) == [1, MOST + 1, 3 * MOST + 1]


def test_past_the_limit_a_rating_no_longer_rises_and_the_loser_still_loses(boards):
    for _ in range(MOST):
        win(boards, "ab", board="rating")
    before = shown(boards, "rating")
    win(boards, "ab", board="rating")
    after = shown(boards, "rating")
    assert (after["a"], after["b"][1]) == (before["a"], MOST + 1)
    assert after["b"][0] < before["b"][0]


def test_a_ruling_makes_room_for_the_next_win(boards):
    games = [win(boards, "ab") for _ in range(MOST + 2)]
    boards.strike(Ruling(verdict="voided", game=games[0], time=MONDAY))
    win(boards, "ab")
    [entry, _] = boards.ranking(RankingQuery(board="wins"), MONDAY).entries
    assert (entry.score, entry.game_id) == (MOST, games[MOST])
    reports = [boards.ranking(RankingQuery(board="wins", game=game), MONDAY) for game in games]
    assert [each.left_out for each in reports] == ["ruling", *[None] * MOST, "same_rival"]
