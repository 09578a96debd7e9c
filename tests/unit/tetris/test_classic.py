import pytest

from ludolog.tetris.engine.classic import frames_per_row, quota, row_score
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.pieces import SHAPES, pack
from tests.support.boards import board_of, press, put, wait, well_of

BLUE_I = pack(SHAPES.index("I"))
# With a blue 1 at its right end, this row is worth 30 and has no run.
ROW = "234523451."


def clear(board, rows, row=ROW):
    """Finish so many rows with an upright I; return the tenths gained."""
    board.well, before = well_of(f"{row} " * rows), board.score
    put(board, 9, 0, turn=1)
    press(board, Key.HARD_DROP)
    return board.score - before


@pytest.fixture
def board():
    return board_of("classic", [BLUE_I])


def test_six_blue_cells_make_46_6():
    assert row_score([1, 14, 1, 14, 14, 1], 10) == 466


def test_the_raise_lasts_to_the_end_of_the_row_which_makes_82_6():
    yellow_high = pack(SHAPES.index("I"), colour=6, high_cells=0b0001)
    board = board_of("classic", [yellow_high])
    assert clear(board, 1, "1e1ee1679.") == 826
    assert board.multiplier == 10


def test_four_rows_count_at_1_1_12_and_15_and_leave_19(board):
    assert clear(board, 4) == 30 * (10 + 10 + 12 + 15)
    assert board.multiplier == 19
    assert clear(board, 1) == 30 * 19


def test_rows_are_counted_from_the_bottom(board):
    board.well = well_of(f"edcbedcb2. {ROW} {ROW}")
    put(board, 9, 0, turn=1)
    press(board, Key.HARD_DROP)
    assert board.score == 30 * 10 + 30 * 10 + 103 * 12


def test_each_cell_shows_one_of_its_colours_two_values():
    board = board_of("classic", [pack(SHAPES.index("I"), colour=2, high_cells=0b0110)])
    press(board, Key.HARD_DROP)
    assert list(board.well.cells[3:7]) == [3, 12, 12, 3]
    assert board.score == 0


def test_the_preview_holds_the_multiplier_at_1_through_the_last_piece_it_showed(board):
    clear(board, 4)
    press(board, Key.PREVIEW)
    assert board.multiplier == 10
    assert clear(board, 2) == 600
    press(board, Key.PREVIEW)
    assert clear(board, 1, "111111111.") == 100, "the piece in play when it went off"
    assert clear(board, 4) == 1200, "the last piece that it showed"
    assert board.multiplier == 10
    assert clear(board, 2) == 600
    assert board.multiplier == 12


def test_the_level_table():
    levels = range(1, 11)
    assert [quota(n, grid=False) for n in levels] == [5, 8, 10, 12, 15, 18, 20, 22, 25, 28]
    assert [quota(n, grid=True) for n in levels] == [5, 8, 8, 10, 13, 16, 20, 22, 25, 28]
    assert [frames_per_row(n, False) for n in levels] == [48, 40, 33, 27, 22, 17, 13, 10, 7, 5]
    assert [frames_per_row(n, True) for n in levels] == [40, 33, 27, 22, 17, 13, 10, 7, 5, 4]
    assert [(quota(n, False), frames_per_row(n, False)) for n in (11, 21)] == [(5, 48)] * 2


def test_surplus_rows_carry_over(board):
    clear(board, 4)
    clear(board, 4)
    assert (board.level, board.progress) == (2, 3)


def test_the_grid_lowers_the_quota(board):
    board.level, board.progress = 3, 7
    press(board, Key.GRID)
    clear(board, 1)
    assert (board.level, board.progress) == (4, 0)


@pytest.mark.parametrize(("keys", "frames"), [((), 48), ((Key.GRID,), 40), ((Key.GRID,) * 2, 48)])
def test_the_grid_makes_pieces_fall_at_the_next_levels_speed(board, keys, frames):
    press(board, *keys)
    wait(board, frames - 1)
    assert board.bottom == 19
    wait(board, 1)
    assert board.bottom == 18


def test_there_is_no_hold_and_no_half_turn(board):
    before = board.dump()
    press(board, Key.HOLD, Key.HALF_TURN)
    assert board.dump() == before
