"""Every format, with random results, no-shows, withdrawals and rulings."""

import random
from contextlib import suppress

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.log.verify import Sound, verify_game
from ludolog.tournament import commands
from ludolog.tournament.bulletin import bulletin
from ludolog.tournament.rules.games import lapses_at
from tests.support.events import GAMES, Event, player

TOP_CUT = {"format": "single", "final_first_to": 2, "discipline": "series"}
FORMATS = {
    "single": [{"format": "single", "third_place": True}],
    "double": [{"format": "double"}],
    "round-robin": [{"format": "round-robin"}],
    "swiss": [{"format": "swiss"}],
    "arena": [{"format": "arena", "seconds": 40}],
    "heats": [{"format": "heats", "heat_size": 5}],
    "groups-and-cut": [{"format": "round-robin", "groups": 8, "advance": 16}, TOP_CUT],
    "swiss-and-cut": [{"format": "swiss", "rounds": 3, "advance": 4}, {"format": "double"}],
    "contest-and-cut": [
        {"format": "contest", "discipline": "solo", "seconds": 30, "attempts": 2, "advance": 8},
        TOP_CUT,
    ],
}
SAMPLE = [*range(2, 19), 31, 32, 33, 47, 64, 65, 130]


def end_a_game(event, chance):
    call = chance.choice(list(event.t.calls.values()))
    if (due := lapses_at(event.t, call)) is not None and event.now >= due:
        event.play(commands.Lapse(call.game))
        return
    seated = [it for it in call.seats if chance.random() > 0.03]
    is_played = chance.random() > 0.03 and len(seated) >= min(2, len(call.seats))
    merits = {it: chance.randrange(12) for it in seated}
    places = {it: 1 + sum(other < merits[it] for other in merits.values()) for it in seated}
    event.end(call, places if is_played else dict.fromkeys(seated), chance.randrange(50))


def overrule(event, chance):
    if not (matches := [it for stage in event.t.stages for it in stage.matches.values()]):
        return
    match = chance.choice(matches)
    places = chance.sample(range(1, len(match.players) + 1), len(match.players))
    type_, fields = chance.choice([("replay", {}), ("correct", {"places": places})])
    try:
        event.rule(type_, match.id, **fields)
    except Refusal as refusal:
        event.rule(type_, match.id, undoes=int(refusal.detail.get("count", 0)), **fields)


def meddle(event, chance, entrants):
    someone = player(chance.randrange(entrants))
    act = chance.choice(["withdraw", "withdraw", "enter", "disqualify", "pause", "overrule"])
    with suppress(Refusal):
        if act == "overrule":
            overrule(event, chance)
        elif act == "disqualify":
            event.send(act, player=someone)
        elif act == "pause":
            event.send(act)
        else:
            event.send(act, by=someone)


def follow(page, event):
    """As a page does, from changes alone."""
    changes = event.bulletin(page.get("revision", 0))
    known = page["matches"] if changes["since"] else {}
    page |= changes | {"matches": known | {it["id"]: it for it in changes["matches"]}}


def play(stages, entrants):
    chance, page = random.Random(entrants), {}
    event = Event(stages, entrants, seed=entrants, seeding="draw", grace_seconds=5)
    t, slips = event.t, 12
    for step in range(20 * entrants * entrants + 500):
        if t.status == "concluded":
            follow(page, event)
            return event, page
        seats = [it for call in t.calls.values() for it in call.seats]
        assert len(seats) == len(set(seats)), "Somebody is in two games at once."
        if slips and chance.random() < 3 / (entrants + 10):
            slips -= 1
            meddle(event, chance, entrants)
        elif t.paused_at and chance.random() < 0.3:
            event.send("resume")
        elif t.stages[-1].terms.format == "contest" and chance.random() < 0.6:
            with suppress(Refusal):
                event.send("attempt", by=player(chance.randrange(entrants)))
        elif t.calls:
            end_a_game(event, chance)
        if not t.calls or step % entrants == 0:
            event.wait(3)
            follow(page, event)
    pytest.fail(f"It did not end with {entrants} entrants.")


@pytest.mark.parametrize("name", FORMATS)
def test_it_ends_with_everyone_placed_and_its_log_verifies(name, request):
    for entrants in range(2, 131) if request.config.getoption("thorough") else SAMPLE:
        event, page = play(FORMATS[name], entrants)
        t = event.t
        assert sorted(it for it, _ in t.standings) == list(range(entrants))
        places = [place for _, place in t.standings if place]
        assert places == sorted(places)
        assert all(it == 1 + places.index(it) or it == places[0] == 2 for it in places)
        assert {it for it, place in t.standings if not place} == {*t.with_status("disqualified")}

        whole = event.bulletin()
        whole["matches"] = {it["id"]: it for it in whole["matches"]}
        assert page | {"since": 0} == whole

        event.send("finish")
        if entrants < 20:
            assert isinstance(verify_game(event.as_log(), GAMES), Sound)
            recovered = Aggregate.opened_by(decode(event.records[0]), GAMES)
            for record in event.records:
                recovered.follow(record)
            assert bulletin(recovered.state, 0) == bulletin(t, 0)
