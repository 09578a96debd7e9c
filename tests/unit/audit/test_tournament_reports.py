"""What an audit says of tournaments. Their games are made up, so no file here can prove them."""

import io
from typing import get_args

import pytest

from ludolog.cli.auditing import brackets, files, tournaments
from ludolog.log.export import ExportReader
from ludolog.log.outcome import outcome_of
from ludolog.log.verify import verify_game
from ludolog.runtime.fatal import Fatal
from ludolog.tournament.events import Verdict
from ludolog.tournament.terms import Format
from tests.fuzz.samples import GOLDEN
from tests.support.events import BOSS, Event, player
from tests.support.exports import Operator, log_of, report_page, verified
from tests.support.forgery import forged
from tests.support.games import GAMES
from tests.support.runs import dice_run


def audited(*events):
    return verified(Operator(*(event.as_log() for event in events)).whole())


def played_out(stage, entrants, **terms):
    event = Event([stage], entrants, **terms)
    event.wait(3)
    event.play_out()
    event.wait(3600)
    event.wait(3600)
    return event


def test_every_format_and_ruling_has_its_words():
    assert set(tournaments.FORMAT_NAMES) == set(get_args(Format))
    assert set(tournaments._DEEDS) == set(get_args(Verdict))


@pytest.mark.parametrize("format_", sorted(set(get_args(Format)) - {"contest"}))
def test_the_report_draws_every_match(format_):
    event = played_out({"format": format_, "heat_size": 4}, 7)
    page = report_page("file", audited(event), {player(1): "Ada"})
    matches = event.bulletin()["matches"]
    assert page.count('<div class="match') == len(matches) > 2
    assert all(match["id"] in page for match in matches)
    assert ("Ada ✓" in page, "This tournament is NOT proven" in page) == (True, True)


@pytest.mark.limit("Matches drawn in a report")
def test_a_report_of_many_tournaments_draws_only_the_first(monkeypatch):
    monkeypatch.setattr(brackets, "MOST_DRAWN", 3)
    events = [played_out({"format": "single"}, 4, seed=seed) for seed in range(2)]
    page = report_page("file", audited(*events), {})
    assert (page.count("<h3>Standings"), page.count('<div class="match')) == (2, 3)
    assert "Export this tournament by itself" in page


def test_a_cancelled_tournament_has_rulings_and_no_standings():
    event = Event([{"format": "double"}], 3, seeding="draw")
    event.send("disqualify", player=player(1))
    event.send("cancel")
    for call in list(event.t.calls.values()):
        event.end(call, {})
    report = audited(event)
    [account] = tournaments.accounts_of(report, {})
    assert ", cancelled on " in account.description()
    assert list(account.standings()) == []
    assert [sentence for _, sentence in account.rulings()] == [
        f"{BOSS} disqualified {player(1)}. Unsigned, at {event.id}@6.",
        f"{BOSS} cancelled the tournament. Unsigned, at {event.id}@7.",
    ]
    assert "not played" in report_page("file", report, {})


def test_ratings_are_said_to_be_the_servers_word():
    event = Event([{"format": "single"}], 2, seeding="rating")
    event.send("rate", by=None, ratings=[1000, 1200])
    event.play_out()
    event.send("finish")
    [account] = tournaments.accounts_of(audited(event), {})
    assert "ratings that are the server's word" in " ".join(account.as_json()["notes"])


def test_a_game_whose_rules_are_lacking_leaves_its_tournament_unchecked_and_not_wrong():
    event = played_out({"format": "single"}, 2)
    [game] = event.t.credited

    def from_a_later_release(records):
        records[0]["opening"]["rules"] = 99
        for record in records:
            record["game"] = game

    later, _ = forged(dice_run(), from_a_later_release)
    report = verified(Operator(event.as_log(), later._replace(game=game)).whole())
    assert [problem.unchecked for problem in report.problems] == [True, True]
    assert "could not be checked" in report.problems[1].message


def test_an_audit_keeps_no_outcome_of_a_game_that_a_player_or_a_queue_opened():
    """Those are nearly all of a large export."""
    attempt = dice_run()
    own, _ = forged(attempt, lambda records: records[0].update(command_id=bytes(32)))
    rooms = ExportReader(io.BytesIO((GOLDEN / "rooms-1.ludolog").read_bytes())).games()
    queued = next(log for log in rooms if outcome_of(log.records).opening["type"] == "arrange")
    kept = [verify_game(log, GAMES).outcome_digest for log in (log_of(attempt), own, queued)]
    assert kept == [outcome_of(attempt.records).digest(), None, None]


@pytest.mark.limit("File of names")
def test_names_that_cannot_be_read_are_refused_with_the_cause(tmp_path):
    (file := tmp_path / "names.json").write_text('["Ada"]')
    with pytest.raises(Fatal, match=r"not a list of names.*Expected `object`"):
        files.read_names(file)
    with file.open("wb") as opened:
        opened.truncate(files.LARGEST_NAMES + 1)
    with pytest.raises(Fatal, match="too large for a list of names"):
        files.read_names(file)
