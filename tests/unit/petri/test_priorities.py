import json

import msgspec
import pytest
from msgspec.structs import replace

from ludolog.petri import (
    BadNet,
    Limits,
    Net,
    NotEnabled,
    TokenGame,
    Transition,
    analyse,
    read_net,
    write_net,
)
from tests.support.nets import check_witnesses, net_of


def test_only_the_highest_priority_among_those_with_their_tokens_may_fire():
    rules = ("low: a -> x", "high: b -> x", "also: b -> y", "top: c -> x")
    game = TokenGame(net_of(*rules, priorities={"high": 1, "also": 1, "top": 7}, a=1, b=1))
    assert game.enabled(game.initial) == ["high", "also"]
    assert [game.is_enabled(game.initial, t) for t in ("low", "also", "top")] == [0, 1, 0]
    with pytest.raises(NotEnabled):
        game.fire(game.initial, "low")
    assert game.play(["also", "low"]) == {"x": 1, "y": 1}


def test_a_transition_held_back_by_a_capacity_or_an_inhibitor_holds_back_no_other():
    rules = ("low: a ->", "fill: -> full", "shy: !a ->")
    net = net_of(*rules, capacities={"full": 1}, priorities={"fill": 1, "shy": 2}, a=1, full=1)
    assert TokenGame(net).enabled({"a": 1, "full": 1}) == ["low"]


@pytest.mark.limit("Parts of a net")
@pytest.mark.parametrize("priority", [-1, 1_000_001, 1.5, "high", None])
def test_a_priority_is_a_whole_number_in_range(priority):
    text = json.dumps({"format": 2, "transitions": [{"id": "t", "priority": priority}]})
    with pytest.raises(BadNet, match="priority") as refused:
        read_net(text.encode())
    assert refused.value.problem == "number"


def test_the_format_is_2_exactly_when_a_net_has_priorities():
    plain = Net(transitions=(Transition("t"),))
    ranked = replace(plain, transitions=(Transition("t", priority=1_000_000),))
    written = [json.loads(write_net(net, "json").text) for net in (plain, ranked)]
    keys = {"id": "t", "name": "", "position": None, "part": None, "basis": None}
    assert [(each["format"], each["transitions"]) for each in written] == [
        (1, [keys]),
        (2, [keys | {"priority": 1_000_000}]),
    ]
    assert json.loads(msgspec.json.encode(ranked))["format"] == 2
    for number in (1, 2):
        read = [read_net(json.dumps(each | {"format": number}).encode()) for each in written]
        assert read == [plain, ranked]


@pytest.mark.usefixtures("either_search")
def test_a_loop_that_a_higher_priority_ends_is_no_proof_of_unboundedness():
    net = net_of("make: -> p", "empty: 9000p ->", priorities={"empty": 1})
    analysis = analyse(net)
    assert (analysis.states, analysis.bounds) == (9001, {"p": 9000})
    assert analysis.verdicts["live"].holds
    assert analyse(net, limits=Limits(states=500)).verdicts["bounded"].holds is None


@pytest.mark.usefixtures("either_search")
@pytest.mark.parametrize(
    ("rules", "bounded"),
    [
        (["arrive: -> queue", "high: queue idle -> busy", "finish: busy -> idle"], False),
        (["make: idle -> idle 2p", "high: idle 51p !52p ->"], False),
        (["make: idle -> idle 2p", "high: idle 51p !53p ->"], None),
        (["go: idle -> busy p", "back: busy -> idle", "high: busy 90p ->"], None),
    ],
)
def test_a_loop_proves_unboundedness_exactly_when_it_is_never_outranked(rules, bounded):
    net = net_of(*rules, priorities={"high": 1}, idle=1)
    early = analyse(net, limits=Limits(states=20))
    assert early.verdicts["bounded"].holds is bounded
    check_witnesses(net, early)
    assert analyse(net, limits=Limits(states=999)).verdicts["bounded"].holds is (bounded is None)


def test_coverability_is_not_trusted_with_priorities_unless_they_are_all_alike():
    rules = ("make: on -> on p", "stop: on -> off")
    ranked = analyse(
        net_of(*rules, priorities={"make": 1}, on=1), {"off": 1}, limits=Limits(states=50)
    )
    assert (ranked.unbounded_places, ranked.dead_transitions) == (["p"], None)
    assert ranked.verdicts["coverable"].holds is None
    alike = analyse(net_of(*rules, priorities={"make": 1, "stop": 1}, on=1))
    assert alike.bounds == {"on": 1, "p": None, "off": 1}
