"""Elimination brackets against npm's brackets-manager, with the same upsets in both."""

import json
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.support.events import Event


def ours(entrants, format, strengths):  # noqa: A002
    event, played, losses = (
        Event([{"format": format, "third_place": True}], entrants),
        [],
        Counter(),
    )
    while matches := event.open_matches():
        for match, pair in matches.items():
            loser, winner = sorted(pair, key=lambda it: strengths[it][losses[it]])
            event.win(match, winner)
            played.append([winner, loser])
            losses[loser] += 1
    return played, dict(event.t.standings)


def tiers(places):
    """It numbers shared places 1, 2, 3, 3, 4, and we number them 1, 2, 3, 3, 5."""
    return [{it for it in places if places[it] == at} for at in sorted(set(places.values()))]


@pytest.mark.parametrize("format_", ["single", "double"])
def test_the_same_players_meet_and_end_in_the_same_places(format_, request):
    sizes = range(3, 131) if request.config.getoption("thorough") else [*range(3, 19), 27, 33, 70]
    chance = random.Random(0)
    cases = [
        {
            "entrants": entrants,
            "format": format_,
            "strengths": [[chance.random(), chance.random()] for _ in range(entrants)],
        }
        for entrants in sizes
    ]
    script = Path(__file__).with_name("brackets_manager.mjs")
    printed = subprocess.check_output(["node", script], input=json.dumps(cases).encode())
    for case, theirs in zip(cases, json.loads(printed), strict=True):
        played, places = ours(**case)
        assert sorted(played) == sorted(theirs["played"]), case["entrants"]
        assert tiers(places) == tiers(dict(theirs["ranks"])), case["entrants"]
