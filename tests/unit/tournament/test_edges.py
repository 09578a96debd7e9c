"""The limits that the rules of a tournament keep."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.tournament.formats import arena
from ludolog.tournament.rules import entries
from ludolog.tournament.terms import Stage
from tests.support.events import NOON, Event, player

SINGLE = {"format": "single"}
DAY_MS = 86_400_000


def reason_for(attempt, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        attempt(*arguments, **fields)
    return refused.value.detail["reason"]


@pytest.mark.limit("Settings of a tournament")
@pytest.mark.parametrize(
    ("setting", "least", "most"),
    [
        *(("capacity", 2, 2000), ("check_in_minutes", 0, 1440), ("grace_seconds", 5, 1500)),
        *(("delay_seconds", 0, 600), ("appeal_seconds", 0, 86_400), ("bots", 0, 16)),
        *(("first_to", 1, 15), ("final_first_to", 1, 15), ("groups", 1, 256), ("rounds", 1, 15)),
        *(("seconds", 10, 31 * 86_400), ("attempts", 1, 20), ("heat_size", 3, 100)),
    ],
)
def test_each_setting_has_its_range(setting, least, most):
    def announce(value):
        if setting in Stage.__struct_fields__:
            return Event([SINGLE | {setting: value}])
        return Event([SINGLE], **{setting: value})

    for edge, beyond in ((least, least - 1), (most, most + 1)):
        announce(edge)
        assert reason_for(announce, beyond) == "bad_field"


@pytest.mark.limit(
    "Stages", "Time until the start", "Length of an arena", "Matches of a round robin or an arena"
)
def test_terms_that_ask_too_much(monkeypatch):
    cut = {"format": "swiss", "advance": 4}
    Event([cut, cut, SINGLE], starts_at=NOON + 366 * DAY_MS)
    assert reason_for(Event, [cut, cut, cut, SINGLE]) == "bad_field"
    assert reason_for(Event, [SINGLE], starts_at=NOON + 366 * DAY_MS + 1) == "start_is_far"
    assert reason_for(Event, [{"format": "arena", "seconds": 12 * 3600 + 1}]) == "arena_too_long"
    Event([{"format": "round-robin"}], capacity=200)
    assert reason_for(Event, [{"format": "round-robin"}], capacity=201) == "too_many_matches"
    monkeypatch.setattr(arena, "MOST_MATCHES", 5)
    event = Event([{"format": "arena", "seconds": 12 * 3600}], 4)
    for _ in range(10):
        event.wait(60)
        event.play_out()
    assert len(event.t.stages[0].matches) == 5


@pytest.mark.limit("Entrants", "Entries of a tournament", "Changes of an entry")
def test_entries(monkeypatch):
    assert entries.MOST_NAMED == 4000
    full = Event([SINGLE], 2000, start=False)
    assert reason_for(full.send, "enter", by=player(2000)) == "tournament_full"
    monkeypatch.setattr(entries, "MOST_NAMED", 3)
    event = Event([SINGLE], 3, start=False)
    event.send("withdraw", by=player(0))
    assert reason_for(event.send, "enter", by=player(3)) == "tournament_full"
    event = Event([SINGLE])
    for _ in range(51):
        event.send("enter", by=player(0))
        event.send("withdraw", by=player(0))
    assert reason_for(event.send, "enter", by=player(0)) == "entry_changed_often"


@pytest.mark.limit("Organisers", "Acts of the organisers", "Pause of a tournament")
def test_organisers():
    event = Event([SINGLE], 2)
    for number in range(19):
        event.send("appoint", player=player(number))
    assert reason_for(event.send, "appoint", player=player(19)) == "too_many_organisers"
    event.send("pause")
    event.wait(24 * 3600 - 1)
    assert event.bulletin()["paused"]
    event.wait(1)
    assert not event.bulletin()["paused"]
    for _ in range(5000 - event.t.orders):
        event.send("feature", match=None)
    assert reason_for(event.send, "pause") == "too_many_acts"
    event.send("cancel")
    assert event.t.status == "cancelled"
