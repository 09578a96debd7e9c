"""A tournament's match before its start, which is the same in Tetris and in a turn-based game."""

import itertools

import pytest

from ludolog.contracts.ids import game_id_for
from ludolog.log.aggregate import Aggregate
from ludolog.log.export import GameLog
from ludolog.log.verify import verify_game
from ludolog.sdk import Refusal
from ludolog.sdk.capabilities import Timers
from ludolog.sdk.seats import GRACE_AFTER_OUTAGE_SECONDS, MOST_SEATINGS, UNREADY_MS
from ludolog.tetris.pilot import Pilot
from tests.support.climbing import CLIMBING, FOR_THREE
from tests.support.games import GAMES
from tests.support.runs import ADA, BOB, CY, NOON, Played

GRACE_MS = 180_000
FIXTURE = {"tournament": "tournament-" + "a" * 16, "grace_seconds": 180, "delay_seconds": 0}
DAN = "d" * 16


class Fixture(Played):
    """A player of None is one of the server's bots."""

    def __init__(self, plugin, *players, first_to=1):
        rules, versus = plugin.rules_for("convene"), plugin.disciplines[0]
        self.game = Aggregate(game_id_for(plugin.kind, ADA, "1"), plugin, rules, bytes(32))
        self.now, self.events, self.records = NOON, [], []
        self.referee = rules.capability(Timers).referee()
        options = versus.options(len(players), first_to)
        options |= {} if any(players) else versus.rehearsal
        seats = [{"player": player} if player else dict(versus.bot) for player in players]
        terms = {"options": options, "seats": seats, "host": None, "closed": False}
        self.send(None, "convene", **terms, fixture=FIXTURE)

    def play(self, actor, command):
        events = super().play(actor, command)
        self.seal()
        return events

    def wait(self, ms=0, present=(ADA, BOB, CY, DAN)):
        """The host asks the referee again after each of its commands."""
        self.now += ms
        while not self.game.ended:
            if not (command := next(self.referee.due(self.game.state, self.now, {*present}), None)):
                break
            self.play(None, command)

    def refusal(self, actor, kind, **fields):
        with pytest.raises(Refusal) as refused:
            self.send(actor, kind, **fields)
        return refused.value.detail["reason"]

    @property
    def view(self):
        return self.game.rules.view(self.game.state, None)

    @property
    def standing(self):
        """Once the match has ended, as its verified log has it."""
        summary = self.game.summary
        if self.game.ended:
            log = GameLog(self.game.id, self.records)
            assert verify_game(log, {self.game.plugin.kind: self.game.plugin}).summary == summary
        return summary.status, [each.player_id for each in summary.players]


@pytest.fixture(params=[GAMES["tetris"], CLIMBING], ids=["tetris", "turns"])
def plugin(request):
    return request.param


@pytest.fixture
def duel(plugin):
    return Fixture(plugin, ADA, BOB)


def test_seats_are_kept_until_the_last_moment_and_it_starts_when_all_are_ready(duel):
    assert (duel.view["fixture"], duel.view["ready_by"]) == (FIXTURE, NOON + GRACE_MS)
    duel.send(ADA, "ready")
    duel.wait(GRACE_MS - 1, present=[ADA])
    assert duel.standing == ("waiting", [ADA, BOB])
    duel.send(BOB, "ready")
    assert (duel.standing, duel.view["forfeits"]) == (("playing", [ADA, BOB]), {})


def test_whoever_is_there_but_not_ready_in_time_loses_by_walkover(duel):
    duel.send(BOB, "ready")
    duel.wait(GRACE_MS)
    assert (duel.standing, duel.view["forfeits"]) == (("abandoned", [BOB]), {ADA: "late"})


def test_a_double_no_show_leaves_nobody_seated(duel):
    duel.wait(GRACE_MS, present=[])
    assert duel.standing == ("abandoned", [])
    assert duel.view["forfeits"] == {ADA: "late", BOB: "late"}


def test_giving_up_is_a_walkover_at_once(duel):
    duel.send(ADA, "leave")
    duel.wait(present=[])
    assert (duel.standing, duel.view["forfeits"]) == (("abandoned", [BOB]), {ADA: "gave_up"})


def test_leaving_the_page_costs_the_readiness_and_not_the_seat(duel):
    duel.send(ADA, "ready")
    duel.wait()
    duel.wait(UNREADY_MS + 1, present=[BOB])
    duel.send(BOB, "ready")
    duel.wait(GRACE_MS - UNREADY_MS - 2, present=[BOB])
    assert duel.standing == ("waiting", [ADA, BOB])
    assert [seat["ready"] for seat in duel.view["seats"]] == [False, True]


def test_a_heat_starts_without_its_absentees_and_nobody_takes_their_seats(plugin):
    heat = Fixture(plugin, ADA, BOB, CY, DAN)
    heat.send(DAN, "leave")
    assert heat.refusal(DAN, "join") == heat.refusal("e" * 16, "join") == "seats_closed"
    heat.send(ADA, "ready")
    heat.send(CY, "ready")
    heat.wait(GRACE_MS - 1)
    assert heat.standing == ("waiting", [ADA, BOB, CY])
    heat.wait(1)
    assert heat.standing == ("playing", [ADA, CY])
    assert heat.view["forfeits"] == {BOB: "late", DAN: "gave_up"}


def test_a_game_for_three_is_called_off_with_two():
    match = Fixture(FOR_THREE, ADA, BOB, CY)
    match.send(ADA, "ready")
    match.send(CY, "ready")
    match.wait(GRACE_MS)
    assert match.standing == ("abandoned", [ADA, CY])


def test_an_outage_renews_the_grace(duel):
    duel.send(ADA, "ready")
    duel.now += GRACE_MS + 5000
    assert not list(duel.referee.on_outage(duel.game.state, duel.now))
    duel.wait(GRACE_AFTER_OUTAGE_SECONDS * 1000 - 1)
    assert duel.standing == ("waiting", [ADA, BOB])
    duel.wait(1)
    assert duel.standing == ("abandoned", [ADA])


def test_nobody_is_host(plugin):
    heat = Fixture(plugin, ADA, BOB, CY)
    heat.send(CY, "leave")
    for kind, fields in {"start": {}, "add_bot": {}, "remove_player": {"player": BOB}}.items():
        assert heat.refusal(ADA, kind, **fields) == "room_host_only"


def test_the_server_cannot_rig_the_seats_or_the_start(duel):
    duel.send(ADA, "ready")
    duel.now += GRACE_MS - 1
    for kind, fields in {
        "unseat": {"seat": 1},
        "start": {},
        "dismiss": {"player": BOB},
        "admit": {"seat": {"player": BOB, "ready": True}},
        "govern": {"host": ADA, "closed": False},
    }.items():
        assert duel.refusal(None, kind, **fields) == "malformed"
    duel.now += 1
    assert duel.refusal(None, "unseat", seat=0) == "malformed"
    assert duel.send(None, "unseat", seat=1) == [{"type": "seat_left", "seat": 1, "late": True}]


def test_using_up_the_changes_of_seats_wins_no_walkover(duel):
    while duel.game.state.seatings < MOST_SEATINGS:
        duel.send(ADA, "ready")
    assert duel.refusal(ADA, "ready") == "seats_changed_often"
    duel.send(BOB, "ready")
    assert duel.standing == ("playing", [ADA, BOB])


def test_a_match_can_be_called_off_in_play(duel):
    duel.send(ADA, "ready")
    duel.send(BOB, "ready")
    duel.send(None, "call_off")
    assert (duel.standing, duel.view["forfeits"]) == (("abandoned", [ADA, BOB]), {})


@pytest.mark.parametrize(("bots", "first_to"), [(2, 1), (2, 2), (4, 1)])
def test_bots_alone_start_at_once_and_play_until_one_has_won(plugin, bots, first_to, monkeypatch):
    seeds = itertools.count()
    monkeypatch.setattr("ludolog.tetris.referee.Pilot", lambda style: Pilot(style, next(seeds)))
    match = Fixture(plugin, *[None] * bots, first_to=first_to)
    match.wait(present=[])
    assert match.standing == ("playing", [None] * bots)
    while not match.game.ended and match.now < NOON + 600_000:
        match.wait(200, present=[])
    assert match.standing[0] == "finished"
    players = match.game.summary.players
    (winner,) = [each for each in players if each.place == 1]
    if plugin.disciplines[0].plays_rounds:
        assert sorted(each.place for each in players) == list(range(1, bots + 1))
        assert winner.stats.get("rounds", 1) == first_to
