import random
from collections import Counter
from functools import cache

from tests.support.events import Event, player


def can_avoid_repeats(players, met):
    """By trying every pairing. With an odd number, anyone may have the bye."""

    @cache
    def pairs_up(left):
        first, *rest = left or [None]
        return not left or any(
            frozenset((first, other)) not in met
            and pairs_up(tuple(it for it in rest if it != other))
            for other in rest
        )

    return pairs_up((*players, *["bye"][: len(players) % 2]))


def test_no_pairing_repeats_while_another_is_possible():
    forced = 0
    for seed in range(160):
        chance = random.Random(seed)
        entrants = chance.choice([*range(2, 13), 20])
        event, met = Event([{"format": "swiss", "rounds": 15}], entrants, seed), set()
        while matches := event.open_matches():
            pairs = set(map(frozenset, matches.values()))
            if pairs & met:
                forced += 1
                assert not can_avoid_repeats(event.t.with_status("playing"), met), seed
            met |= pairs
            if chance.random() < 0.25:
                event.send("withdraw", by=player(chance.choice(event.t.with_status("playing"))))
            for match, pair in matches.items():
                event.win(match, chance.choice(pair))
    assert forced > 10


def test_a_large_field_has_no_repeat_and_no_second_bye_and_meets_by_points():
    event, chance = Event([{"format": "swiss", "rounds": 9}], 129), random.Random(0)
    met, gaps = Counter(), Counter()
    while matches := event.open_matches():
        points = {row[0]: row[2] for row in event.bulletin()["tables"][0][0]}
        for match, (one, other) in matches.items():
            gaps[abs(points[one] - points[other])] += 1
            event.win(match, chance.choice([one, other]))
    met.update(frozenset(match.players) for match in event.t.stages[0].matches.values())
    assert (len(met), max(met.values())) == (9 * 65, 1)
    assert gaps[0] > 0.9 * gaps.total()
    assert max(gaps) <= 2


def test_the_top_half_meets_the_bottom_half_and_the_last_seed_has_the_bye():
    event = Event([{"format": "swiss"}], 7)
    assert list(event.open_matches().values()) == [[0, 3], [1, 4], [2, 5]]
    bye = event.bulletin()["matches"][-1]
    assert (bye["players"], bye["how"]) == ([6], "bye")


def test_buchholz_and_then_sonneborn_berger_break_ties():
    event = Event([{"format": "swiss", "rounds": 2}], 6)
    for winners in ([0, 1, 2], [0, 2, 3]):
        for match, pair in event.open_matches().items():
            event.win(match, next((it for it in pair if it in winners), pair[0]))
    played = [match.players for match in event.t.stages[0].matches.values()]
    assert played == [[0, 3], [1, 4], [2, 5], [0, 1], [2, 3], [4, 5]]
    assert event.bulletin()["tables"][0][0] == [
        [0, 1, 2, 2, 0, 0, 1, 1],
        [2, 2, 2, 2, 0, 0, 0, 0],
        [1, 3, 1, 1, 0, 1, 3, 1],
        [4, 4, 1, 1, 0, 1, 1, 0],
        [3, 5, 0, 0, 0, 2, 4, 0],
        [5, 6, 0, 0, 0, 2, 3, 0],
    ]
