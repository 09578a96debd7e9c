from functools import partial
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.matchmaker.pairing import Candidate, by_arrival, by_rating
from ludolog.tetris.matchmaking import QUEUES

duels, gatherings = partial(by_rating, size=2), partial(by_arrival, sizes=QUEUES[0].players)
CANDIDATES = st.lists(st.tuples(st.integers(0, 10), st.integers(0, 3000)), max_size=12).map(
    lambda rows: [Candidate(since, f"p{n}", rating) for n, (since, rating) in enumerate(rows)]
)


def names(groups):
    return sorted("".join(sorted(each.player for each in group)) for group in groups)


def test_the_nearest_ratings_meet():
    waiting = [Candidate(0, "a", 1000), Candidate(0, "b", 1080), Candidate(0, "c", 1100)]
    assert names(duels(waiting, 0)) == ["bc"]


def test_among_equals_the_latest_to_come_is_left_over():
    waiting = [Candidate(since, name, 1000) for since, name in [(2, "a"), (0, "b"), (1, "c")]]
    assert names(duels(waiting, 2)) == ["bc"]


@pytest.mark.parametrize(("now", "expected"), [(9.9, []), (10, ["ab"])])
def test_the_window_widens_with_the_longer_wait(now, expected):
    assert names(duels([Candidate(0, "a", 1000), Candidate(9, "b", 1600)], now)) == expected


@given(CANDIDATES)
def test_nobody_is_paired_twice_and_nobody_who_fits_is_left_waiting(waiting):
    def fit(one, other):
        return abs(one.rating - other.rating) <= 100 + 50 * (10 - min(one.since, other.since))

    while pairs := duels(waiting, 10):
        for pair in pairs:
            assert fit(*pair)
            for each in pair:
                waiting.remove(each)
    assert not any(fit(*pair) for pair in combinations(waiting, 2))


@pytest.mark.parametrize(("now", "expected"), [(3.9, []), (4, ["ab"])])
def test_quick_play_takes_all_who_came_within_four_seconds_of_the_first(now, expected):
    assert names(gatherings([Candidate(3.8, "b"), Candidate(0, "a")], now)) == expected


def test_a_full_room_does_not_wait_and_the_latest_are_left_for_the_next():
    waiting = [Candidate(n / 1000, f"p{n}") for n in range(230)]
    assert gatherings(waiting[::-1], 1) == [waiting[:100], waiting[100:200]]


@pytest.mark.parametrize(("players", "bots"), [(1, 3), (3, 1), (4, 0), (100, 0)])
def test_bots_fill_quick_play_to_four_seats(players, bots):
    options = QUEUES[0].options(players)
    assert (len(options["bots"]), options["capacity"]) == (bots, players + bots)


def test_a_game_for_three_waits_for_a_third_and_takes_the_closest():
    ratings = {"a": 1000, "b": 1020, "c": 1500, "d": 1090}
    waiting = [Candidate(0, name, rating) for name, rating in ratings.items()]
    assert names(by_rating(waiting, 0, 3)) == ["abd"]
    assert by_rating(waiting[:2], 60, 3) == by_arrival(waiting[:2], 60, range(3, 6)) == []
    assert names(by_arrival(waiting, 60, range(3, 6))) == ["abcd"]
