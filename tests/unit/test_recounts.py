"""A board that is counted again in steps, while games and rulings go on coming."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.boards import Leaderboard, RankingQuery
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard import board, rivalries
from ludolog.leaderboard.boards import Leaderboards
from ludolog.projections import ranked
from ludolog.projections.tables import Database
from tests.support.cached import reopened, settled

UNITS = ["wins", "rating"]
BOARDS = {"dice": [Leaderboard(board=unit, unit=unit) for unit in UNITS]}
DAY = 86_400_000


@pytest.fixture(scope="module", autouse=True)
def _small_steps():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(board, "STEP", 2)
        patch.setattr(ranked, "BLOCK", 2)
        patch.setattr(rivalries, "MOST_WINS_A_DAY", 1)
        yield


def game(number):
    return "dice-" + chr(97 + number // 26) * 8 + chr(97 + number % 26) * 8


def duel(boards, number, letters="ab", unit="wins"):
    winner, loser = (letter * 16 for letter in letters[:2])
    players = [
        Standing(player_id=winner, bot=False, score=Score(board=unit, value=1, rivals=[loser])),
        Standing(player_id=loser, bot=False, score=Score(board=unit, value=0, cost=1)),
    ]
    summary = Summary(mode="m", status="finished", public=True, capacity=2, players=players)
    boards.fold(game(number), number * DAY // 8, summary)


def shown(boards, now):
    periods = ("day", "week", "all")
    queries = [RankingQuery(board=unit, period=period) for unit in UNITS for period in periods]
    return [boards.ranking(query, now) for query in queries]


def rows_in(database):
    database.commit()
    counted = "SELECT count(*) FROM {}".format
    return [database.sql.execute(counted(name)).fetchone() for name in ("players", "left_out")]


TURN = st.tuples(
    st.permutations("abcde"),
    st.sampled_from(UNITS),
    st.none() | st.integers(0, 30),
    st.integers(0, 12),
    st.booleans(),
)


@settings(max_examples=30)
@given(st.lists(TURN, min_size=10, max_size=30))
def test_it_ends_as_if_the_struck_games_had_never_been_played(turns):
    live, struck = settled(Leaderboards(BOARDS, database := Database())), set()
    for number, (letters, unit, victim, steps, restart) in enumerate(turns):
        duel(live, number, letters, unit)
        if victim is not None:
            struck.add(victim)
            live.strike(Ruling("voided", game(victim), 0))
        for _ in range(steps):
            live.work()
        if restart:
            live = Leaderboards(BOARDS, database := reopened(database))
        assert live.can_answer
    clean = Leaderboards(BOARDS, other := Database())
    for number, (letters, unit, *_) in enumerate(turns):
        if number not in struck:
            duel(clean, number, letters, unit)
    now = (len(turns) - 1) * DAY // 8
    assert shown(settled(live), now) == shown(settled(clean), now)
    assert rows_in(database) == rows_in(other), "old counts are swept away"


def test_meanwhile_the_old_count_goes_on_and_exports_get_the_last_true_standings():
    boards = settled(Leaderboards(BOARDS, Database()))
    for number, letters in enumerate(["ab", "ac", "ad"]):
        duel(boards, number, letters)
    before = boards.standings("wins")
    boards.strike(Ruling("voided", game(0), 0))
    duel(boards, 3, "ae")
    assert boards.ranking(RankingQuery(board="wins"), 0).entries[0].score == 4
    assert boards.standings("wins") == before
    after = settled(boards).standings("wins")
    assert (after.games, after.rulings, after.entries[0][1]) == (4, 1, 3)
