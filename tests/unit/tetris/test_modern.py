import pytest

from ludolog.tetris.engine.keys import Key
from ludolog.tetris.engine.modern import TICKS_PER_ROW, Garbage
from ludolog.tetris.engine.pieces import SHAPES
from tests.support.boards import board_of, drawn, press, put, wait, well_of

T_SLOT = """
    ####......
    ###...####
    ####.#####
"""


def lock(board, *keys):
    """The rows sent and the points gained."""
    before = board.score
    press(board, *keys, Key.HARD_DROP)
    return board.locks[-1].attack, board.score - before


def clear(board, rows, perfect=False):
    board.well = well_of(("" if perfect else "#......... ") + "#########. " * rows)
    put(board, 9, 0, turn=1)
    return lock(board)


def spin(board, picture=T_SLOT):
    board.well = well_of(picture)
    put(board, 4, 0, turn=1)
    return lock(board, Key.CLOCKWISE)


@pytest.fixture
def board():
    return board_of("versus", "I")


def test_gravity_follows_the_formula():
    assert list(TICKS_PER_ROW) == [round((0.8 - 0.007 * n) ** n * 60_000) for n in range(20)]


@pytest.mark.parametrize(
    ("rows", "reward"), [(1, (0, 100)), (2, (1, 300)), (3, (2, 500)), (4, (4, 800))]
)
def test_plain_clears(board, rows, reward):
    assert clear(board, rows) == reward


@pytest.mark.parametrize(
    ("picture", "reward"),
    [
        (T_SLOT, (4, 1200)),
        ("####...... ###...###. ####.#####", (2, 800)),
        ("####...... ###...###. ####.####.", (0, 400)),
        ("####.#.... ###...###. ###..#####", (0, 100)),
        ("####.#.... ###...#### ###..#####", (0, 200)),
    ],
    ids=["double", "single", "no rows", "mini with no rows", "mini single"],
)
def test_t_spins(picture, reward):
    assert spin(board_of("versus", "T"), picture) == reward


def test_a_t_that_did_not_turn_last_is_no_spin():
    board = board_of("versus", "T", T_SLOT)
    put(board, 3, 0, turn=2)
    assert lock(board) == (1, 300)


def test_back_to_back_survives_a_lock_but_not_a_plain_clear():
    board = board_of("versus", "IOTOIOI")
    clear(board, 4)
    lock(board)
    assert spin(board) == (5, 1800)
    lock(board)
    clear(board, 1)
    lock(board)
    assert clear(board, 4) == (4, 800)


def test_combos(board):
    rewards = [clear(board, 1) for _ in range(15)]
    assert [attack for attack, _ in rewards] == [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    assert [points for _, points in rewards] == [100 + 50 * n for n in range(15)]


def test_a_perfect_clear(board):
    assert clear(board, 4, perfect=True) == (14, 2800)


def test_clears_scale_with_the_level_and_drops_do_not():
    board = board_of("marathon", "I")
    for _ in range(5):
        clear(board, 2)
    assert board.level == 2
    board.well = well_of("")
    assert lock(board) == (0, 2 * 19)
    assert clear(board, 2) == (1, 600)


def test_hold_works_once_for_each_piece():
    board = board_of("versus", "TOI")
    press(board, Key.HOLD, Key.HOLD)
    assert (SHAPES[board.shape], SHAPES[board.held]) == ("O", "T")
    press(board, Key.HARD_DROP, Key.HOLD)
    assert (SHAPES[board.shape], SHAPES[board.held]) == ("T", "I")


def test_a_match_speeds_up_after_two_minutes(board):
    levels = {}
    for frame in (7199, 7200, 8399, 8400, 28_799, 28_800, 40_000):
        while board.frame < frame:
            board.well = well_of("")
            board.pieces += [0] * 5
            board.run_to(min(frame, board.frame + 100))
        levels[frame] = board.level
    assert list(levels.values()) == [1, 2, 2, 3, 19, 20, 20]


@pytest.mark.parametrize(("mode", "rows"), [("sprint", 40), ("marathon", 150)])
def test_goals(mode, rows):
    board = board_of(mode, "I")
    while not board.outcome:
        clear(board, 2)
    assert (board.outcome, board.rows) == ("goal", rows)


def test_garbage_enters_eight_rows_at_a_time_once_it_has_arrived(board):
    board.receive(Garbage(arrival=20, rows=3, hole=0))
    board.receive(Garbage(arrival=20, rows=7, hole=9))
    wait(board, 19)
    lock(board)
    assert board.entered == 0
    wait(board, 1)
    lock(board)
    assert drawn(board)[2:] == [".#########"] * 3 + ["#########."] * 5
    assert list(board.garbage) == [(20, 2, 9)]


def test_an_attack_cancels_the_oldest_garbage_first_and_a_clear_lets_none_in(board):
    board.receive(Garbage(0, 1, 2))
    board.receive(Garbage(0, 5, 7))
    assert clear(board, 4)[0] == 0
    assert (list(board.garbage), board.entered) == ([(0, 2, 7)], 0)
    assert clear(board, 4)[0] == 5 - 2


@pytest.mark.parametrize("rows", [22, 40, 100])
@pytest.mark.parametrize("columns", [0, 36], ids=["empty", "a tower at the side"])
def test_a_flood_of_garbage_is_a_clean_knock_out(rows, columns):
    board = board_of("versus", "O", "#......... " * columns)
    board.receive(Garbage(0, rows, 0))
    for _ in range(3):
        press(board, Key.HARD_DROP)
    assert board.outcome == "topped_out"
    assert board.entered + sum(pending for _, pending, _ in board.garbage) == rows
    assert len(board.well.cells) == 400
