"""What differs between the versions of the rules."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.log.verify import Sound
from tests.support.duplicate import Sitting
from tests.support.games import GAMES
from tests.support.runs import ADA, BOB


def pause(sitting, ms):
    sitting.send(ADA, "pause")
    sitting.now += ms
    sitting.send(ADA, "resume")


@pytest.mark.parametrize(("rules", "ms"), [(1, 23), (2, 40_023)])
def test_paused_time_counts_in_topping(rules, ms):
    def think_in_a_pause(sitting, who):
        pause(sitting, 40_000)
        sitting.now += 23
        return sitting.top

    sitting = Sitting(rules=rules, table=True, topping=True, seconds=60)
    sitting.finish(answer=think_in_a_pause)
    assert sitting.game.summary.players[0].score.value == ms


@pytest.mark.parametrize(
    ("options", "answered", "ranked"),
    [
        ({"seconds": 60}, False, False),
        ({"seconds": 60}, True, True),
        ({}, False, True),
        ({"seconds": 60, "rules": 1}, False, True),
    ],
)
def test_a_host_who_stops_their_own_clock_is_unranked(options, answered, ranked):
    sitting = Sitting(table=True, **options)
    sitting.send(BOB, "join")
    sitting.send(ADA, "next")
    if answered:
        sitting.send(ADA, "validate")
    pause(sitting, 1000)
    assert [sitting.view(who)["you"]["ranked"] for who in (ADA, BOB)] == [ranked, True]
    sitting.send(ADA, "quit")
    assert isinstance(sitting.verified(), Sound)


@pytest.mark.parametrize("formula", ["joker", "joker-7sur8", "joker-7et8"])
@pytest.mark.parametrize("rack", ["??AEINR", "AEINRST"])
def test_a_typed_joker_rack_holds_one_blank(formula, rack):
    old, new = (Sitting(rules=rules, table=True, typed=True, formula=formula) for rules in (1, 2))
    with pytest.raises(Refusal) as refused:
        new.send(ADA, "next", rack=rack)
    assert (refused.value.code, refused.value.detail) == ("bad_move", {"reason": "one_joker"})
    new.send(ADA, "next", rack="?AEINRS")
    old.send(ADA, "next", rack=rack)
    assert (new.view()["rack"], old.view()["rack"]) == ("?AEINRS", rack)


def test_once_both_blanks_are_on_the_board_a_typed_rack_has_none():
    sitting = Sitting(table=True, typed=True, formula="joker")
    del sitting.game.state.stock.unplayed["?"]
    sitting.send(ADA, "next", rack="AEINRST")
    assert sitting.view()["rack"] == "AEINRST"


@pytest.mark.parametrize(("rules", "listed"), [(1, [ADA, BOB]), (2, [ADA])])
def test_a_guest_who_leaves_a_table_is_not_listed_at_it_until_it_ends(rules, listed):
    sitting = Sitting(rules=rules, table=True)
    for who, kind in [(BOB, "join"), (BOB, "leave"), (ADA, "leave")]:
        sitting.send(who, kind)
    sitting.seal()
    assert [each.player_id for each in sitting.game.summary.players] == listed
    sitting.send(ADA, "quit")
    sitting.seal()
    assert {each.player_id for each in sitting.game.summary.players} == {ADA, BOB}


def test_a_game_opened_under_rules_1_goes_on_under_them():
    sitting = Sitting(rules=1, table=True, topping=True)
    sitting.send(ADA, "next")
    sitting.seal()
    sitting.game = Aggregate.opened_by(decode(sitting.records[0]), GAMES)
    for data in sitting.records:
        sitting.game.follow(data)
    pause(sitting, 40_000)
    sitting.send(ADA, "validate", **sitting.top)
    assert sitting.view()["standings"][0]["ms"] == 0
    assert sitting.game.summary.capacity == 200


def test_in_topping_a_players_clock_runs_with_no_deadline():
    topping, plain = Sitting(topping=True), Sitting()
    runs = topping.game.participation.clock_runs
    assert [runs(each.game.state, ADA) for each in (topping, plain)] == [True, False]
    topping.send(ADA, "validate")
    assert not runs(topping.game.state, ADA)
