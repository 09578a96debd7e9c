import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.boards import Leaderboard, RankingQuery
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.leaderboard.ratings import Skill, after_match
from ludolog.leaderboard.service import Results
from ludolog.projections.tables import Database
from tests.support.cached import reopened, settled

BOARDS = {"tetris": [Leaderboard(board="ranked", unit="rating")]}
DAY = 86_400_000
SKILL = st.builds(Skill, st.integers(0, 60_000), st.integers(500, 8333))
DUELS = st.lists(st.permutations("abcd").map(lambda letters: letters[:2]), max_size=20)


def play(results, duels, time=0, values=(1, 0)):
    for duel in duels:
        players = [
            Standing(player_id=letter * 16, bot=False, score=Score(board="ranked", value=value))
            for letter, value in zip(duel, values, strict=True)
        ]
        summary = Summary(mode="m", status="finished", public=True, capacity=2, players=players)
        results.fold("tetris-x", time, summary)
    return results


def shown(results, now=0, **query):
    entries = results.leaderboards.ranking(RankingQuery(board="ranked", **query), now).entries
    return [(entry.player_id[0], entry.score, entry.games) for entry in entries]


def by_the_manual(skill, rival, won):
    """The formula of docs/tetris.md, which old exports rely on whatever OpenSkill's version."""
    own, other = ((each.sigma / 1000) ** 2 + (25 / 300) ** 2 for each in (skill, rival))
    c = math.sqrt(own + other + 2 * (25 / 6) ** 2)
    p = 1 / (1 + math.exp((rival.mu - skill.mu) / 1000 / c))
    sigma = math.sqrt(own * (1 - own**1.5 / c**3 * p * (1 - p)))
    return Skill(
        round(skill.mu + 1000 * own / c * (won - p)), min(skill.sigma, round(1000 * sigma))
    )


@given(SKILL, SKILL)
def test_a_duel_follows_the_documented_formula(winner, loser):
    expected = [by_the_manual(winner, loser, 1), by_the_manual(loser, winner, 0)]
    assert after_match([winner, loser], [0, 1]) == expected
    assert expected[0].rating >= winner.rating


@pytest.mark.parametrize(("duel", "values"), [("ab", (1, 0)), ("ba", (0, 1))])
def test_the_first_duel_of_two_newcomers(duel, values):
    assert shown(play(Results(BOARDS), [duel], values=values)) == [("a", 1137, 1), ("b", 926, 1)]


def test_the_board_shows_the_latest_rating_and_the_order_of_duels_matters():
    one, other = (shown(play(Results(BOARDS), duels)) for duels in (["ab", "ba"], ["ba", "ab"]))
    assert [line[0] for line in one + other] == ["b", "a", "a", "b"]
    assert one[1][1] < 1137


def test_a_draw_counts_as_a_game_and_moves_nobody():
    results = play(play(Results(BOARDS), ["ab"]), ["ac"], values=(0, 0))
    assert shown(results) == [("a", 1137, 2), ("c", 1000, 1), ("b", 926, 1)]


def test_a_day_lists_those_who_played_in_it_with_the_ratings_that_they_brought():
    results = play(play(Results(BOARDS), ["ab"]), ["ac"], time=DAY)
    ever = {letter: rating for letter, rating, _ in shown(results)}
    assert shown(results, DAY, period="day") == [("a", ever["a"], 1), ("c", ever["c"], 1)]
    today = results.leaderboards.ranking(RankingQuery(board="ranked", period="day"), DAY).entries
    assert [entry.change for entry in today] == [ever["a"] - 1137, ever["c"] - 1000]
    assert ever["a"] > 1137


@settings(max_examples=30)
@given(DUELS, DUELS)
def test_going_on_from_a_file_equals_rebuilding(before, after):
    play(settled(Results(BOARDS, database := Database())), before)
    resumed = Results(BOARDS, reopened(database))
    assert shown(play(resumed, after)) == shown(play(Results(BOARDS), before + after))
