from datetime import UTC, datetime
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.boards import EndedQuery, Leaderboard, ProfileQuery, RankingQuery, Search
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard.service import Results
from ludolog.projections.tables import Database
from tests.support.cached import reopened, settled

BOARDS = {
    "tetris": [Leaderboard(board=unit, unit=unit) for unit in ("points", "ms", "wins")],
    "dice": [Leaderboard(board="winners", unit="wins", winners_only=True)],
}
DAY = 86_400_000
MONDAY = int(datetime(2027, 1, 4, tzinfo=UTC).timestamp() * 1000)


def player(letter):
    return letter * 16


def finish(results, letter, value, board="points", time=MONDAY, game="tetris-x", cost=1):
    score = Score(board=board, value=value, cost=cost * (board == "wins"))
    standing = Standing(player_id=player(letter), bot=False, place=1, score=score)
    summary = Summary(mode="m", status="finished", public=False, capacity=1, players=[standing])
    results.fold(game, time, summary)


def entries(results, board="points", now=MONDAY, **query):
    return results.leaderboards.ranking(RankingQuery(board=board, **query), now).entries


def order(*arguments, **query):
    return "".join(entry.player_id[0] for entry in entries(*arguments, **query))


@pytest.fixture
def results():
    return Results(BOARDS)


def test_a_players_best_counts_and_an_equal_score_ranks_by_who_was_first(results):
    for game, (letter, value) in enumerate([("b", 5), ("a", 5), ("c", 9), ("b", 5), ("c", 1)]):
        finish(results, letter, value, game=f"tetris-{game}")
    assert [(e.rank, e.player_id[0], e.score, e.games, e.game_id) for e in entries(results)] == [
        (1, "c", 9, 2, "tetris-2"),
        (2, "b", 5, 2, "tetris-0"),
        (3, "a", 5, 1, "tetris-1"),
    ]


def test_the_shortest_time_is_best(results):
    for letter, value in [("a", 900), ("b", 700), ("a", 800)]:
        finish(results, letter, value, "ms")
    assert [entry.score for entry in entries(results, "ms")] == [700, 800]


def test_wins_add_up_fewer_games_break_a_tie_and_the_link_is_the_latest_win(results):
    for game, (letter, won) in enumerate([("a", 1), ("a", 0), ("b", 1), ("c", 0)]):
        finish(results, letter, won, "wins", game=f"tetris-{game}")
    assert order(results, "wins") == "bac"
    assert [entry.game_id[-1] for entry in entries(results, "wins")] == ["2", "0", "3"]


def test_a_result_that_changes_no_total_does_not_lose_a_tie(results):
    for letter in "ab":
        finish(results, letter, 1, "wins")
    finish(results, "a", 0, "wins", cost=0)
    assert order(results, "wins") == "ab"


def test_a_board_of_winners_hides_the_rest_but_remembers_them(results):
    for letter, won in [("a", 0), ("b", 1), ("c", 0)]:
        finish(results, letter, won, "winners")
    assert order(results, "winners") == order(results, "winners", around=player("c")) == "b"
    finish(results, "a", 1, "winners")
    assert [(e.player_id[0], e.games) for e in entries(results, "winners")] == [("b", 1), ("a", 2)]


@pytest.mark.parametrize(
    ("letter", "expected"),
    [("a", "abc"), ("b", "abc"), ("d", "cde"), ("e", "def"), ("g", "efg"), ("z", "efg")],
    ids=["first", "second", "a tie", "the other of the tie", "last", "unranked"],
)
def test_around(results, letter, expected):
    for each, value in zip("abcdefg", [90, 80, 70, 60, 60, 50, 40], strict=True):
        finish(results, each, value)
    assert order(results, around=player(letter), limit=3) == expected
    assert order(results, offset=5, limit=3) == "fg"


def test_days_are_utc_and_weeks_start_on_monday(results):
    finish(results, "a", 3, time=MONDAY - 1)
    finish(results, "b", 2, time=MONDAY)
    finish(results, "c", 1, time=MONDAY + DAY)
    shown = [order(results, now=MONDAY + DAY, period=each) for each in ("day", "week", "all")]
    assert shown == ["c", "bc", "abc"]
    assert order(results, now=MONDAY + 7 * DAY, period="week") == ""


def test_history_is_newest_first_and_exports_can_be_filtered(results):
    for day, letter in enumerate("aaba"):
        finish(results, letter, 1, time=MONDAY + day * DAY, game=f"tetris-{day}")
    total, page = results.catalogue.history(ProfileQuery(player_id=player("a"), offset=1))
    assert (total, [game.game_id for game in page]) == (3, ["tetris-1", "tetris-0"])
    query = EndedQuery(
        kind="tetris", player=player("a"), since=MONDAY + DAY, until=MONDAY + 3 * DAY
    )
    assert results.catalogue.ended(query).games == ["tetris-1"]


RESULT = st.tuples(
    st.sampled_from("abcdef"),
    st.integers(0, 3),
    st.sampled_from(["points", "ms", "wins"]),
    st.integers(MONDAY, MONDAY + DAY + 5),
)


@settings(max_examples=30)
@given(st.lists(RESULT, max_size=30), st.lists(RESULT, max_size=30))
def test_going_on_from_a_file_equals_rebuilding(before, after):
    rebuilt, live = Results(BOARDS), settled(Results(BOARDS, database := Database()))
    for result in before:
        finish(rebuilt, *result)
        finish(live, *result)
    resumed = Results(BOARDS, reopened(database))
    for result in after:
        finish(rebuilt, *result)
        finish(resumed, *result)
    for board, period in product(["points", "ms", "wins"], ["day", "week", "all"]):
        assert entries(resumed, board, period=period) == entries(rebuilt, board, period=period)
    query = ProfileQuery(player_id=player("a"), limit=99)
    assert resumed.catalogue.history(query) == rebuilt.catalogue.history(query)


@given(
    st.lists(st.tuples(st.sampled_from("ab"), st.sampled_from(list(BOARDS))), max_size=20),
    st.builds(
        Search,
        player=st.sampled_from([None, player("a")]),
        kind=st.sampled_from([None, *BOARDS]),
        since=st.none() | st.integers(0, 23),
        until=st.none() | st.integers(0, 23),
        offset=st.integers(0, 6),
        limit=st.integers(1, 6),
    ),
)
def test_a_search_counts_and_pages_what_passes_its_filters(games, query):
    results, wanted = Results(BOARDS), []
    for number, (letter, kind) in enumerate(games):
        finish(results, letter, 1, time=(time := number * 7 % 23), game=f"{kind}-{number}")
        is_in_time = (query.since or 0) <= time < (99 if query.until is None else query.until)
        if is_in_time and query.player in (None, player(letter)) and query.kind in (None, kind):
            wanted.append((time, f"{kind}-{number}"))
    found = results.catalogue.search(query)
    assert found.total == len(wanted)
    page = sorted(wanted, reverse=True)[query.offset :][: query.limit]
    assert [(each.time, each.game_id) for each in found.games] == page
