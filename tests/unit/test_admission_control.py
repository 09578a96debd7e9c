import pytest

from ludolog.runtime import admission as admission


class Clock:
    wall = cpu = 0.0

    def monotonic(self):
        return self.wall

    def process_time(self):
        return self.cpu


@pytest.mark.parametrize(
    ("beats", "too_high"),
    [
        ([(0.08, 0.5)] * 8, True),
        ([(0.002, 0.9)] * 20, False),
        ([(0.08, 0.05)] * 20, False),
        ([(0.002, 0.5)] * 20 + [(5, 0.5)], False),
        ([(0.08, 0.5)] * 20 + [(0.002, 0.5)] * 25, False),
        ([(0.002, 0.5)] * 20 + [(0.08, 0.5)] * 3, False),
    ],
    ids=[
        "overloaded",
        "busy but on time",
        "starved by others",
        "one stall",
        "recovered",
        "a burst",
    ],
)
def test_strain(monkeypatch, beats, too_high):
    monkeypatch.setattr(admission, "time", clock := Clock())
    gauge = admission.AdmissionControl(0.3)
    for lag, cpu_share in beats:
        clock.wall += 0.3 + lag
        clock.cpu += (0.3 + lag) * cpu_share
        gauge.measure()
    assert gauge.admit() is not too_high


def test_after_strain_games_open_at_a_pace_for_a_while(monkeypatch):
    monkeypatch.setattr(admission, "time", clock := Clock())
    gauge, admitted = admission.AdmissionControl(0.3), []
    for lag, beats in ((0.1, 10), (0, 20), (0, 100)):
        for _ in range(beats):
            clock.wall += 0.3 + lag
            clock.cpu += 0.2
            gauge.measure()
        admitted.append(sum(gauge.admit() for _ in range(50)))
    assert (admitted[0], admitted[2]) == (0, 50)
    assert 10 <= admitted[1] <= 11


def test_a_freeze_is_known_at_once_and_remembered_for_a_minute(monkeypatch):
    monkeypatch.setattr(admission, "time", clock := Clock())
    gauge, known = admission.AdmissionControl(0.3), []
    for seconds in (1, 5, *[1] * 70):
        clock.wall += seconds
        known.append(gauge.froze_lately())
        gauge.measure()
    assert known == [False] + [True] * 60 + [False] * 11
