"""A whole export with a cup of three stages, whose final was corrected, and a timed contest.

Beside it is what a server has stored in its directory of another tournament.
"""

import base64
import json
from pathlib import Path

import msgspec

from ludolog.contracts.packing import as_message
from ludolog.tournament.directory.cards import StoredCard
from ludolog.tournament.directory.listing import Listing
from ludolog.tournament.directory.meetings.stored import StoredMeeting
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


def test_a_card_and_a_listing_are_read_as_they_were_stored():
    stored = json.loads(EXPORT.with_name("directory-1.json").read_text())
    card, listing = (
        msgspec.msgpack.decode(base64.b64decode(stored[bucket]), type=shape)
        for bucket, shape in (("ludolog_tournaments", StoredCard), ("ludolog_listings", Listing))
    )
    assert (card.text("name"), card.series.name) == ("Coupe d’hiver", "Saison 1")
    assert (card.series.series_id, card.invitation) == (stored["series"], stored["invitation"])
    assert (listing.status, listing.terms.stages[0].format) == ("finished", "swiss")
    assert (listing.organisers[0], sorted(listing.places().values())) == (card.creator, [1, 2])


def test_a_meeting_is_read_as_it_was_stored():
    data = EXPORT.with_name("meeting-1.msgpack").read_bytes()
    meeting = msgspec.msgpack.decode(data, type=StoredMeeting, dec_hook=as_message)
    assert (meeting.text("name"), meeting.series.name) == ("Mardi d’hiver", "Saison 1")
    final, running = meeting.games.values()
    assert (final.status, final.par, meeting.time, running) == ("final", 912, final.time, None)
    totals = [(it.seat, it.table, it.player_id, it.total) for it in final.totals]
    assert totals == [(2, 501, "soilhaer5qhfuzbf", 870), (1, 7, None, 655)]


def test_they_are_retold_event_by_event():
    told = ludolog("replay", EXPORT)
    assert (told.returncode, "ruled verdict=corrected" in told.stdout) == (0, True)
