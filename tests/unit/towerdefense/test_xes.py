"""Our firing sequences and our net, as pm4py reads them."""

import pytest

from ludolog.cli.auditing.replay import write_xes
from ludolog.petri import example, write_net
from tests.support.defense import PlayedProfile
from tests.support.exports import Operator, log_of

pytestmark = pytest.mark.filterwarnings("ignore")


def two_visits():
    profile = PlayedProfile().register().fire("t14", "t16")
    profile.play_level()
    profile.go_shopping()
    profile.order("restart")
    profile.fire("t1", "t14", "t18").start("t26").defend(ticks=700).order("give_up")
    profile.take_back()
    profile.fire("t96")
    return Operator(*map(log_of, [*profile.rounds, profile])).whole()


def test_pm4py_replays_our_xes_on_our_pnml_with_a_full_fit(tmp_path, capsys):
    from pm4py.algo.conformance.tokenreplay.variants import token_replay
    from pm4py.objects.log.importer.xes.variants.iterparse import import_from_string
    from pm4py.objects.log.obj import EventLog, Trace
    from pm4py.objects.petri_net.importer.variants.pnml import import_net_from_string
    from pm4py.objects.petri_net.obj import Marking

    (export := tmp_path / "export").write_bytes(two_visits())
    capsys.readouterr()
    assert write_xes(export, None)
    traces = import_from_string(capsys.readouterr().out.encode())
    net = import_net_from_string(write_net(example("tower-defense"), "pnml").text.encode())[0]
    places = {place.name: place for place in net.places}

    def fitness(trace, events):
        initial, final = (
            Marking({places[each]: 1 for each in trace.attributes[end].split()})
            for end in ("initial", "final")
        )
        [replayed] = token_replay.apply(EventLog([Trace(events)]), net, initial, final)
        return replayed["trace_fitness"], len(replayed["activated_transitions"])

    assert len(traces) == 2
    for trace in traces:
        assert fitness(trace, list(trace)) == (1, len(trace))
        assert fitness(trace, list(trace)[1:])[0] < 1
