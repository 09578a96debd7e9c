"""What a reload or a dropped connection costs a solo run."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.interruptions import ALLOWANCE_MS
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.rules import TETRIS_1
from ludolog.tetris.seating import SHORT_COUNTDOWN_MS
from tests.support.matches import Room
from tests.support.runs import ADA


def under_way(mode="classic", **options):
    room = Room.solo(mode, **options)
    room.fly(0, Pilot(Style(4, greedy=False), seed=1), frames=300)
    assert room.match.boards[0].score
    return room


def drop_out(room, ms):
    """The page finds out only once it is back."""
    room.now += ms
    [stopped] = room.send(ADA, "interrupt")
    in_time = room.now <= stopped["resume_by"]
    room.send(ADA, "resume")
    room.keys(0, frames=60)
    return in_time


@pytest.mark.parametrize(
    ("gaps_ms", "unranked"),
    [
        ([6000], None),
        ([4000] * 3, None),
        ([ALLOWANCE_MS - SHORT_COUNTDOWN_MS], None),
        ([ALLOWANCE_MS - SHORT_COUNTDOWN_MS + 1], "interrupted"),
        ([9000] * 2, "interrupted"),
        ([10] * 4, "interrupted"),
    ],
    ids=str,
)
@pytest.mark.parametrize("mode", ["classic", "marathon", "ultra"])
@pytest.mark.limit("Interruptions of a ranked solo run")
def test_a_run_has_one_allowance_and_its_page_is_told_when_that_is_spent(mode, gaps_ms, unranked):
    room = under_way(mode)
    in_time = [drop_out(room, ms) for ms in gaps_ms]
    room.top_out(0)
    assert (room.match.results[0].unranked, all(in_time)) == (unranked, not unranked)
    assert room.verified().summary.status == "finished"


def test_an_interruption_excuses_no_more_than_it_took():
    room = under_way()
    drop_out(room, 1000)
    room.now += 6000
    room.top_out(0)
    assert room.match.results[0].unranked == "slow"


def test_a_sprint_is_charged_for_the_time():
    room = under_way("sprint")
    drop_out(room, 6000)
    room.fly(0, Pilot(Style(4, greedy=False), seed=1), frames=10_000)
    [result] = room.match.results
    assert result.score.value == result.stats["frames"] * 1000 // 60 + 6000 + SHORT_COUNTDOWN_MS


def test_a_run_that_was_left_waits_and_can_be_given_up():
    room = under_way()
    room.send(ADA, "interrupt")
    room.now += 600_000
    assert (room.tick(), room.game.participation.clock_runs(room.match, ADA)) == ([], False)
    room.send(ADA, "leave")
    assert room.match.results[0].unranked == "interrupted"


def test_only_a_solo_run_of_version_2_can_be_interrupted():
    with pytest.raises(Refusal, match="Only a solo game"):
        Room.started().send(ADA, "interrupt")
    room = Room.solo("classic", rules=TETRIS_1)
    room.keys(0, [timed(0, Key.HARD_DROP)])
    with pytest.raises(Refusal, match="version 1"):
        room.send(ADA, "interrupt")
