"""Rounds, rooms that a queue arranges, and players who drop out."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.sdk.seats import NO_SHOW_MS
from ludolog.tetris.chart import STEP_FRAMES
from tests.support.games import answer_of
from tests.support.matches import PLAYERS, Room
from tests.support.runs import ADA, BOB, CY, types


def lose_round(room, loser):
    room.now = max(room.now, room.match.clock.at)
    room.keys(1 - loser, frames=5)
    return room.top_out(loser)


def scores(room):
    return [(result.place, result.score.board, result.score.value) for result in room.match.results]


@pytest.fixture
def ranked():
    room = Room.arranged([ADA, BOB], rated=True, first_to=3)
    room.tick()
    return room


def test_the_first_to_three_wins_and_each_round_has_new_pieces(ranked):
    deals = set()
    ranked.clear_a_row(1)
    ranked.keys(0, frames=15)
    played = ranked.match.seats[1].keys
    for loser in (0, 1, 1, 0):
        deals.add(tuple(ranked.match.pieces[:21]))
        assert types(lose_round(ranked, loser))[-1] == "clock_started"
        assert [(board.frame, board.placed) for board in ranked.match.boards] == [(0, 0)] * 2
    assert types(lose_round(ranked, 1))[-2:] == ["round_finished", "game_finished"]
    assert (ranked.match.rounds, len(deals)) == ([1, 0, 0, 1, 0], 4)
    assert scores(ranked) == [(1, "tetris-ranked", 1), (2, "tetris-ranked", 0)]
    assert [result.stats["keys"] for result in ranked.match.results] == [40, 60 + played]
    assert [result.stats["frames"] for result in ranked.match.results] == [30, 25]
    assert ranked.verified().inputs == 100 + played


def test_leaving_gives_up_the_match_whatever_the_score(ranked):
    ranked.clear_a_row(0)
    for _ in range(2):
        lose_round(ranked, 1)
    ranked.send(ADA, "leave")
    assert scores(ranked) == [(2, "tetris-ranked", 0), (1, "tetris-ranked", 1)]


def test_three_drawn_rounds_end_a_duel(ranked):
    for _ in range(3):
        ranked.top_out(0)
        ranked.top_out(1)
    assert ranked.match.rounds == [None] * 3
    assert scores(ranked) == [(1, "tetris-ranked", 0)] * 2


@pytest.mark.parametrize(
    "options", [{"mode": "race", "first_to": 2}, {"mode": "race", "teams": 2}, {"teams": 3}]
)
def test_terms_that_do_not_fit_the_room(options):
    with pytest.raises(Refusal, match=r"first_to|teams"):
        Room(**options)


def stay_away(room, seconds):
    for _ in range(seconds):
        if not room.match.results:
            room.keys(1, frames=60)
            room.tick()


@pytest.mark.limit("Time without keys in a match")
def test_a_dropped_player_has_a_minute_to_come_back():
    room = Room.started()
    stay_away(room, 57)
    room.keys(0, frames=1)
    stay_away(room, 57)
    with pytest.raises(Refusal, match="time to come back"):
        room.send(None, "forfeit", seat=0)
    stay_away(room, 7)
    assert [(result.place, result.outcome) for result in room.match.results] == [
        (2, "left"),
        (1, None),
    ]
    chart = answer_of(room.game, None).view["chart"]
    assert chart["step"] == STEP_FRAMES
    assert len(chart["seats"][1]["height"]) == room.match.boards[1].frame // STEP_FRAMES + 1
    heights = chart["seats"][1]["height"]
    assert (heights, heights[0]) == (sorted(heights), 0)
    assert 10 < heights[-1] <= room.match.boards[1].well.height


def test_an_outage_does_not_wait_for_a_player_who_was_gone_before():
    room = Room.started()
    stay_away(room, 5)
    room.send(None, "halt")
    room.tick(present=[BOB])
    room.now += 1000
    assert types(room.tick(present=[BOB])) == ["clock_started"]


def test_an_arranged_room_has_no_host_and_takes_nobody_else():
    room = Room.arranged([ADA, BOB], capacity=4, public=True)
    for actor, command in ((CY, "join"), (ADA, "start"), (ADA, "add_bot")):
        with pytest.raises(Refusal) as refused:
            room.send(actor, command)
        assert refused.value.code == "forbidden"


@pytest.mark.parametrize(("players", "status"), [(2, "abandoned"), (3, "playing")])
def test_those_who_do_not_show_up_are_dropped(players, status):
    room, present = Room.arranged(PLAYERS[:players], capacity=players), PLAYERS[1:players]
    assert room.tick(present) == []
    room.now += NO_SHOW_MS + 1
    room.tick(present)
    if players > 2:
        room.tick(present)
    assert (room.match.status, room.match.seat_of(ADA)) == (status, None)


def test_a_player_cannot_arrange_a_rated_duel():
    entrants = [{"player": ADA}, {"player": BOB}]
    with pytest.raises(Refusal, match="Only the server"):
        Room().send(ADA, "arrange", options={}, rated=True, entrants=entrants)
