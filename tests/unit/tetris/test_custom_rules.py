"""Rules that a host sets, handicaps, longer matches, the dig race and finesse."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.log.verify import verify_game
from ludolog.tetris.contracts.options import Custom, Handicap, Handling
from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.engine.modern import Garbage
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.engine.pieces import SHAPES
from ludolog.tetris.pilot import Pilot, Style
from ludolog.tetris.rules import TETRIS_2
from tests.support.forgery import forged
from tests.support.games import GAMES
from tests.support.matches import PLAYERS, Room
from tests.support.runs import ADA, BOB, types

TAP_LEFT, TAP_RIGHT = [Key.LEFT, Key.LEFT_UP], [Key.RIGHT, Key.RIGHT_UP]


def board_of(shape="I", rows=(), handling=None, handicap=None, **rules):
    pieces, handling = [SHAPES.index(shape)] * 50, handling or Handling()
    board = new_board("versus", pieces, handling, Custom(**rules), handicap or Handicap())
    cells = bytes(8 * (mark == "#") for mark in "".join(rows)).ljust(400, b"\0")
    board.load(board.dump() | {"cells": cells.hex()})
    return board


def press(board, *keys, frames=1):
    board.play([timed(0, key) for key in keys], board.frame + frames)
    return board


def test_gravity_begins_and_rises_as_set():
    rising, level = (
        board_of(level=3, rise_after=2, rise_every=1),
        board_of(rise_after=1, rise_every=0),
    )
    assert [press(rising, frames=frames).level for frames in (119, 1, 59, 1)] == [3, 4, 4, 5]
    assert press(level, frames=600).level == 1


@pytest.mark.parametrize("delay", [6, 30, 90])
def test_a_piece_rests_for_the_lock_delay(delay):
    board = press(board_of(level=20, lock_delay=delay), frames=delay + 2)
    assert [lock.frame for lock in board.locks] == [pytest.approx(delay, abs=1)]


def test_hold_can_be_taken_away():
    assert [press(board_of(hold=hold), Key.HOLD).held is None for hold in (True, False)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(("percent", "sent"), [(100, 7), (50, 3), (200, 14)])
def test_the_attack_table_and_a_handicap_decide_what_is_sent(percent, sent):
    rows = ["###....###", "#........."]
    board = board_of(rows=rows, handicap=Handicap(percent), clear_attack=(7, 0, 0, 0))
    assert [lock.attack for lock in press(board, Key.HARD_DROP).locks] == [sent]


def test_no_more_garbage_enters_at_once_than_the_cap():
    board = board_of(garbage_cap=3)
    board.receive(Garbage(0, 7, 0))
    assert [press(board, Key.HARD_DROP).entered for _ in range(3)] == [3, 6, 7]


def test_garbage_is_as_late_and_as_messy_as_set():
    custom = {"clear_attack": [6] * 4, "garbage_delay": 200, "messiness": 100}
    room = Room.started(custom=custom)
    [sent] = [each for each in room.clear_a_row(0) if each["type"] == "garbage_sent"]
    assert sent["arrival"] == sent["frame"] + 200
    assert all(one != other for one, other in zip(sent["holes"], sent["holes"][1:], strict=False))
    assert len(sent["holes"]) == sent["rows"] == 6


@pytest.mark.parametrize(("arr", "frames"), [(2, 4), (1.5, 3), (0.5, 1), (0.1, 1)])
def test_repeats_go_by_tenths_of_a_frame(arr, frames):
    board = press(board_of("O", handling=Handling(das=5, arr=arr)), Key.LEFT, frames=5)
    columns = [press(board).bottom and board.x for _ in range(8)]
    assert columns.index(min(columns)) <= frames < columns.index(min(columns)) + 2


def test_a_turn_cuts_the_repeats_for_the_das_cut_delay():
    def column_after_a_turn(cut):
        board = press(
            board_of("T", handling=Handling(das=2, arr=3, das_cut=cut)), Key.RIGHT, frames=3
        )
        return press(board, Key.CLOCKWISE, frames=7).x

    assert column_after_a_turn(10) == column_after_a_turn(0) - 2


@pytest.mark.parametrize(
    ("keys", "faults"),
    [
        (TAP_LEFT, 0),
        ([*TAP_LEFT, *TAP_RIGHT], 1),
        (TAP_LEFT * 3, 1),
        ([Key.CLOCKWISE] * 3, 1),
        ([*TAP_LEFT * 3, Key.SOFT_DROP, Key.SOFT_DROP_UP], 0),
    ],
)
def test_a_piece_that_took_more_presses_than_it_needed_is_a_fault(keys, faults):
    assert press(board_of("T"), *keys, Key.HARD_DROP).faults == faults


def lose_round(room, *seats):
    for seat in seats:
        room.top_out(seat)
    for seat in set(range(len(room.match.seats))) - set(seats):
        if room.match.status == "playing" and room.match.boards[seats[0]].outcome:
            room.keys(seat)


def test_a_match_goes_on_until_one_leads_by_two():
    room = Room.started(first_to=2, win_by=2)
    for loser in (0, 1, 0, 1, 1):
        lose_round(room, loser)
        assert room.match.status == "playing"
    lose_round(room, 1)
    assert [(it.place, it.stats["rounds"]) for it in room.verified().summary.players] == [
        (1, 4),
        (2, 2),
    ]


def test_teams_play_rounds():
    room = Room.started(players=4, teams=2, first_to=2)
    for losers in ((0, 2), (1, 3), (1, 3)):
        lose_round(room, *losers)
    assert room.match.rounds == [1, 0, 0]
    assert [each.place for each in room.verified().summary.players] == [1, 2, 1, 2]


def test_a_handicap_buries_each_round_and_keeps_the_match_off_the_boards():
    room = Room(first_to=2)
    room.join(BOB, ready=True)
    room.send(ADA, "set_handicap", occupant=room.match.seats[1].occupant, handicap={"rows": 4})
    room.send(ADA, "ready")
    for _ in range(2):
        assert [board.well.height for board in room.match.boards] == [0, 4]
        lose_round(room, 1)
    assert [each["unranked"] for each in room.events[-1]["results"]] == ["custom"] * 2
    assert [each.score for each in room.verified().summary.players] == [None] * 2


def test_verify_holds_a_log_to_the_rules_that_it_names():
    room = Room.started(custom={"clear_attack": [5] * 4})
    room.clear_a_row(0)
    lose_round(room, 1)
    assert room.verified().summary.status == "finished"

    def soften(records):
        _, _, command, [opened, *_] = records[0]["steps"][0]
        command["options"]["custom"] = opened["custom"] = {"clear_attack": [1] * 4}

    verdict = verify_game(forged(room, soften)[0], GAMES)
    assert (verdict.record, "garbage_sent" in verdict.message) == (1, True)


def test_a_dig_race_ends_with_the_last_row_of_garbage_and_has_its_own_board():
    room = Room.solo("dig")
    [raised] = room.of_type("rows_raised")
    assert (len(raised["holes"]), room.match.boards[0].well.height) == (10, 10)
    room.fly(0, Pilot(Style(6, greedy=True), 1), frames=20_000)
    [player] = room.verified().summary.players
    assert (room.match.boards[0].outcome, player.score.board) == ("goal", "tetris-dig")
    assert 8 not in room.match.boards[0].well.cells


def test_a_game_of_the_released_rules_takes_nothing_new():
    room = Room(rules=TETRIS_2)
    for actor, kind, fields in [
        (BOB, "join", {"handling": {"das": 6.5}}),
        (BOB, "join", {"handling": {"das_cut": 0}}),
        (ADA, "set_handicap", {"occupant": 0, "handicap": {"rows": 1}}),
    ]:
        with pytest.raises(Refusal, match="rules version 2"):
            room.send(actor, kind, **fields)


def test_a_ready_host_can_go_on_adding_bots():
    room = Room(capacity=4, ready=True)
    added = [types(room.send(ADA, "add_bot")) for _ in range(3)]
    assert ["match_started" in each for each in added] == [False, False, True]


def test_someone_who_leaves_the_page_is_no_longer_ready():
    room = Room(ready=True)
    room.tick(present=[ADA])
    room.now += 2000
    room.tick(present=[])
    assert "match_started" not in types(room.join(BOB, ready=True))


def test_a_ready_that_arrives_after_its_page_has_left_does_not_stand():
    room = Room()
    room.tick(present=[ADA])
    room.now += 2000
    room.tick(present=[])
    room.send(ADA, "ready")
    room.tick(present=[])
    assert "match_started" not in types(room.join(BOB, ready=True))


def test_someone_who_takes_a_new_seat_may_again_be_ready_before_watching():
    room = Room()
    room.join(BOB)
    room.tick(present=[ADA, BOB])
    room.send(BOB, "leave")
    room.now += 2000
    room.tick(present=[ADA])
    room.join(BOB, ready=True)
    room.tick(present=[ADA])
    assert "match_started" in types(room.send(ADA, "ready"))


def test_a_host_who_was_long_away_keeps_the_seat_when_a_friend_comes():
    room = Room()
    room.tick(present=[])
    room.now += 130_000
    room.join(BOB)
    assert room.tick(present=PLAYERS[1:]) == []
