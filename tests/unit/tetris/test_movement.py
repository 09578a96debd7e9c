import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.tetris.engine.keys import Key, timed
from ludolog.tetris.engine.modern import t_spin
from ludolog.tetris.engine.pieces import SHAPES
from tests.support.boards import board_of, cells_of, drawn, press, put, wait

TAP_LEFT = (Key.LEFT, Key.LEFT_UP)
TAP_RIGHT = (Key.RIGHT, Key.RIGHT_UP)


@pytest.mark.shared_data
def test_the_316_rotations(shared_data):
    cases = json.loads((shared_data / "tetris/rotations.json").read_text())["cases"]
    assert len(cases) == 316
    for case in cases:
        board = board_of(queue=case["piece"], picture=" ".join(reversed(case["rows"])))
        left, bottom = map(min, zip(*case["cells"], strict=True))
        put(board, left, bottom, "0R2L".index(case["orientation"]))
        press(board, Key.CLOCKWISE if case["turn"] == "cw" else Key.ANTICLOCKWISE)
        result = case["result"] or {**case, "test": 0}
        found = (cells_of(board), "0R2L"[board.turn], board.kick)
        assert found == (result["cells"], result["orientation"], result["test"]), case["id"]
        if "tspin" in result:
            spin = t_spin(board.well, board.turn, board.x, board.y, board.kick)
            assert spin == result["tspin"], case["id"]
        if "lines" in result:
            press(board, Key.HARD_DROP)
            assert board.rows == result["lines"], case["id"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_piece_spawns_flat_side_down_and_drops_one_row(shape):
    cells = cells_of(board_of(queue=shape))
    assert min(x for x, _ in cells) == (4 if shape == "O" else 3)
    assert min(y for _, y in cells) == 19
    assert sum(y == 19 for _, y in cells) >= 2


def test_a_piece_locks_after_30_frames_on_the_ground():
    board = board_of()
    put(board, 3, 0)
    wait(board, 29)
    assert board.placed == 0
    wait(board, 1)
    assert board.placed == 1


def test_tapping_for_ever_on_a_ledge_locks_after_15_resets():
    board = board_of(picture="..######..")
    put(board, 3, 1)
    taps = 0
    while not board.placed:
        wait(board, 20)
        press(board, *(TAP_LEFT if taps % 2 else TAP_RIGHT))
        taps += 1
        wait(board, 1)
    assert taps == 15


SOFT = (Key.SOFT_DROP, Key.SOFT_DROP_UP)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("soft_drop", [0, 1])
@pytest.mark.parametrize("bottom", [0, 1])
@pytest.mark.parametrize(
    "trick",
    [
        (*SOFT, Key.CLOCKWISE, Key.ANTICLOCKWISE),
        (Key.CLOCKWISE, *SOFT, Key.ANTICLOCKWISE),
        (Key.CLOCKWISE, Key.ANTICLOCKWISE, *SOFT, *SOFT),
        (Key.HALF_TURN, *SOFT, Key.HALF_TURN),
    ],
)
def test_no_piece_can_hover_by_leaving_the_ground_within_each_frame(
    shape, soft_drop, bottom, trick
):
    board = board_of(queue=shape, soft_drop=soft_drop)
    put(board, 3, bottom)
    while not board.placed:
        press(board, *trick)
        wait(board, 1)
        assert board.frame < 300


def test_a_new_lowest_row_renews_the_resets():
    board = board_of(picture="######....")
    put(board, 3, 1)
    for tap in (TAP_LEFT, TAP_RIGHT) * 5 + (TAP_RIGHT,) * 3:
        wait(board, 1)
        press(board, *tap)
    assert board.resets == 13
    press(board, Key.SOFT_DROP)
    assert (board.bottom, board.resets) == (0, 0)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("turn", [Key.CLOCKWISE, Key.ANTICLOCKWISE, Key.HALF_TURN])
@pytest.mark.parametrize("bottom", [0, 1, 5])
def test_turn_gravity_and_hard_drop_on_one_frame_leave_the_piece_resting(shape, turn, bottom):
    board = board_of(queue=shape)
    put(board, 3, bottom)
    board.fall = 59_999
    board.play([timed(0, turn), timed(0, Key.HARD_DROP)], 1)
    assert "#" in drawn(board)[-1]
    assert "".join(drawn(board)).count("#") == 4


def test_auto_shift_follows_das_and_arr():
    board = board_of(das=8, arr=3)
    press(board, Key.RIGHT)
    columns = []
    for _ in range(13):
        wait(board, 1)
        columns.append(board.x)
    assert columns == [4] * 8 + [5] * 3 + [6] * 2


@pytest.mark.parametrize("arr", [0, 2])
def test_hold_right_and_tap_left_returns_to_the_wall(arr):
    board = board_of(arr=arr)
    press(board, Key.RIGHT)
    wait(board, 30)
    at_wall = cells_of(board)
    assert at_wall[-1][0] == 9
    press(board, Key.LEFT)
    wait(board, 3)
    assert cells_of(board)[-1][0] == 8
    press(board, Key.LEFT_UP)
    wait(board, 1)
    assert cells_of(board) == at_wall


def test_soft_drop_multiplies_gravity_or_is_instant():
    gradual, instant = board_of(soft_drop=20), board_of(soft_drop=0)
    for board in (gradual, instant):
        press(board, Key.SOFT_DROP)
        wait(board, 9)
    assert (gradual.bottom, gradual.score) == (15, 4)
    assert (instant.bottom, instant.score, instant.placed) == (0, 19, 0)


def test_a_half_turn_kicks_off_the_floor():
    board = board_of()
    put(board, 3, 0)
    press(board, Key.HALF_TURN)
    assert cells_of(board) == [[3, 1], [4, 0], [4, 1], [5, 1]]


def test_the_game_ends_when_a_spawn_overlaps():
    board = board_of(queue="O", picture="....#..... " * 19)
    press(board, Key.HARD_DROP)
    assert (board.placed, board.drawn, board.outcome) == (1, 2, "topped_out")


def test_the_game_ends_when_a_piece_locks_wholly_above_row_19():
    board = board_of(queue="O", picture="#......... " * 20)
    put(board, 0, 20)
    press(board, Key.HARD_DROP)
    assert (board.drawn, board.outcome) == (1, "topped_out")


def test_a_board_that_outruns_the_deal_tops_out():
    board = board_of(queue="I")
    del board.pieces[2:]
    press(board, Key.HARD_DROP, Key.HARD_DROP)
    assert (board.placed, board.outcome) == (2, "topped_out")


@given(
    st.sampled_from(["classic", "versus", "marathon"]),
    st.lists(st.tuples(st.integers(0, 90), st.sampled_from(Key)), max_size=60),
    st.fixed_dictionaries(
        {"das": st.integers(1, 30), "arr": st.integers(0, 10), "soft_drop": st.integers(0, 60)}
    ),
)
def test_skipping_frames_and_reloading_change_nothing(mode, presses, handling):
    leaping, stepping = (board_of(mode, SHAPES, **handling) for _ in range(2))
    for frames, key in presses:
        wait(leaping, frames)
        for _ in range(frames):
            wait(stepping, 1)
        press(leaping, key)
        press(stepping, key)
        state, stepping = stepping.dump(), board_of(mode, SHAPES, **handling)
        stepping.load(state)
        assert leaping.dump() == state
        assert leaping.outcome or leaping.well.fits(
            leaping.shape, leaping.turn, leaping.x, leaping.y
        )
