import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Score
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.pilot import Pilot, Style
from tests.support.matches import Room
from tests.support.runs import ADA, BOB, types


def places(room):
    return [result.place for result in room.match.results]


def pilot():
    return Pilot(Style(4, greedy=False), seed=1)


def test_a_knock_out_waits_until_every_survivor_has_passed_its_frame():
    room = Room.started()
    assert "knocked_out" not in types(room.top_out(0, frame=50))
    assert "knocked_out" not in types(room.keys(1, frames=50))
    assert types(room.keys(1, frames=1))[-2:] == ["knocked_out", "game_finished"]
    assert places(room) == [2, 1]
    assert [result.score for result in room.match.results] == [
        Score(board="tetris-versus", value=0, cost=1),
        Score(board="tetris-versus", value=1, cost=1),
    ]
    with pytest.raises(Refusal, match="over"):
        room.keys(1)


def test_places_follow_frames_and_not_the_order_of_arrival():
    room = Room.started(players=3)
    room.top_out(0, frame=50)
    room.top_out(1, frame=20)
    room.top_out(2, frame=40)
    assert places(room) == [1, 3, 2]


def test_falling_on_the_same_frame_is_a_draw_that_nobody_wins():
    room = Room.started()
    room.top_out(0, frame=9)
    room.top_out(1, frame=9)
    assert places(room) == [1, 1]
    assert [result.score.value for result in room.match.results] == [0, 0]


def test_leaving_is_losing():
    room = Room.started()
    room.send(BOB, "leave")
    room.keys(0)
    assert places(room) == [1, 2]


def test_a_match_ends_when_only_the_servers_bots_stand_and_is_unranked():
    room = Room.started(players=1, bots=["easy", "easy"])
    room.top_out(0)
    room.reach(30)
    room.tick()
    assert places(room) == [3, 1, 1]
    assert [result.unranked for result in room.match.results] == ["only_bots", "bot", "bot"]


def test_a_sprint_is_ranked_by_its_frames():
    room = Room.solo("sprint")
    room.fly(0, pilot(), frames=10_000)
    [result] = room.match.results
    assert (result.outcome, result.stats["rows"] >= 40) == ("goal", True)
    assert result.score == Score(board="tetris-sprint", value=result.stats["frames"] * 1000 // 60)


def test_ultra_ends_after_two_minutes():
    room = Room.solo("ultra")
    room.fly(0, pilot(), frames=10_000)
    [result] = room.match.results
    assert (result.outcome, result.stats["frames"]) == ("time", 7200)
    assert result.score.value == result.stats["score"] > 0


def test_a_race_goes_to_the_best_score_after_three_minutes():
    room = Room.started(mode="race")
    room.top_out(0)
    room.fly(1, Pilot(Style(1, greedy=False), seed=1), frames=20_000)
    assert places(room) == [2, 1]
    assert room.match.results[1].stats["frames"] == 10_800
    assert room.match.results[0].unranked == "no_score"


@pytest.mark.parametrize(
    ("mode", "options", "mishap", "reason"),
    [
        ("marathon", {}, None, None),
        ("marathon", {}, "pause", "paused"),
        ("marathon", {}, "dawdle", "slow"),
        ("marathon", {}, 20_000, None),
        ("marathon", {}, 70_000, "slow"),
        ("marathon", {"bot": True}, None, "bot"),
        ("sprint", {}, None, "incomplete"),
    ],
)
def test_which_solo_runs_are_ranked(mode, options, mishap, reason):
    room = Room.solo(mode, **options)
    room.keys(0, [timed(0, Key.HARD_DROP)])
    if mishap == "pause":
        room.send(ADA, "pause")
        room.send(ADA, "resume")
    elif isinstance(outage_ms := mishap, int):
        room.now += 1500
        room.send(None, "halt")
        room.now += outage_ms
        room.send(None, "resume")
    room.now += 4000 if mishap == "dawdle" else 2000
    room.top_out(0)
    [result] = room.match.results
    assert (result.unranked, result.score is None) == (reason, reason is not None)


def test_restarting_before_the_first_piece_leaves_no_result():
    assert types(Room.solo("sprint").send(ADA, "leave")) == ["game_abandoned"]
