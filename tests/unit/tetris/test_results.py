import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Score
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.rules import TETRIS, TETRIS_1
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


@pytest.mark.parametrize(
    ("options", "first_version", "now"),
    [
        ({"bots": ["easy"]}, [2, 1], [2, 1]),
        ({"bots": ["easy"] * 2}, [3, 1, 1], [3, 2, 2]),
        ({"bots": ["easy"] * 3, "teams": 2}, [1, 1, 1, 1], [2, 2, 2, 2]),
        ({"bots": ["easy"] * 3, "teams": 3}, [1, 1, 1, 1], [3, 3, 3, 3]),
        ({"bots": ["easy"] * 2, "teams": 3}, [3, 1, 1], [3, 2, 2]),
    ],
    ids=str,
)
def test_a_match_that_is_left_to_the_bots_gives_no_place_that_was_not_won(
    options, first_version, now
):
    for rules, expected in ((TETRIS_1, first_version), (TETRIS, now)):
        room = Room.started(players=1, rules=rules, **options)
        room.top_out(0)
        room.reach(30)
        room.tick()
        assert places(room) == expected
        assert {result.score for result in room.match.results} == {None}


def test_two_who_both_give_up_do_not_share_first_place():
    room = Room.started()
    room.send(ADA, "leave")
    room.send(BOB, "leave")
    assert places(room) == [2, 2]


def ahead_of_a_bot(**options):
    room = Room.started(players=1, mode="race", bots=["easy"], **options)
    room.fly(0, Pilot(Style(3), seed=1), frames=600)
    room.tick()
    assert room.match.boards[0].score > room.match.boards[1].score
    return room


@pytest.mark.parametrize(("rules", "expected"), [(TETRIS_1, [1, 2]), (TETRIS, [2, 1])])
def test_giving_up_a_race_while_ahead_keeps_the_score_and_loses_the_place(rules, expected):
    room = ahead_of_a_bot(rules=rules)
    room.send(ADA, "leave")
    assert places(room) == expected
    assert room.match.results[0].score.value == room.match.boards[0].score
    assert room.of_type("garbage_sent") == []


def test_a_race_goes_on_until_the_bots_have_passed_a_player_who_topped_out():
    room = ahead_of_a_bot()
    room.top_out(0)
    assert room.match.results is None
    while not room.match.results:
        room.now += 1000
        room.tick()
    player, bot = room.match.results
    assert (player.place, bot.place, bot.outcome) == (2, 1, None)
    assert bot.stats["score"] > player.stats["score"]


def test_the_last_in_a_race_may_stop_once_ahead():
    room = Room.started(mode="race")
    room.top_out(0)
    room.fly(1, Pilot(Style(3), seed=1), frames=600)
    room.send(BOB, "leave")
    assert places(room) == [2, 1]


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
