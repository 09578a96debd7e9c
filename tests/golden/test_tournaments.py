"""A whole export with a cup of three stages, whose final was corrected, and a timed contest."""

import json
from pathlib import Path

from tests.support.server import ludolog

EXPORT = Path(__file__).parent / "tournaments-1.ludolog"


def test_the_tournaments_verify_with_the_same_standings(tmp_path):
    outcome = ludolog("verify", EXPORT, "--json", "--html", page := tmp_path / "report.html")
    report = json.loads(outcome.stdout)
    assert (outcome.returncode, report["problems"], report["games"]) == (0, [], 17)
    cup, contest = report["tournaments"]
    assert [it["format"] for it in cup["terms"]["stages"]] == ["swiss", "round-robin", "double"]
    assert [it["entrant"] for it in cup["standings"]] == [1, 0, 2, 3, 4]
    assert [(it["type"], it["match"]) for it in cup["rulings"]] == [("corrected", "3-final-1-1")]
    assert [it["place"] for it in contest["standings"]] == [1, 1, 3]
    assert [it["fate"] for it in contest["lapsed"]] == ["running"]
    for shown in ("Buchholz", "Lower bracket", "3-final-1-1 · by a ruling", "Attempts"):
        assert shown in page.read_text()


def test_they_are_retold_event_by_event():
    told = ludolog("replay", EXPORT)
    assert (told.returncode, "ruled verdict=corrected" in told.stdout) == (0, True)
