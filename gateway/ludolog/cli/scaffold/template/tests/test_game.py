from PACKAGE import PLUGIN
from PACKAGE.game import ConnectFour, Drop, Dropped

from ludolog.sdk.testing import given, play_out


def drops(*columns):
    """Seats 0 and 1 take turns."""
    return [Dropped(turn % 2, column) for turn, column in enumerate(columns)]


def test_a_disc_falls_for_the_seat_to_move():
    given(ConnectFour, *drops(3)).when(Drop(3)).then(Dropped(seat=1, column=3))


def test_a_full_column_is_refused():
    given(ConnectFour, *drops(0, 0, 0, 0, 0, 0)).when(Drop(0)).then_refused("column_full")


def test_four_in_a_row_win():
    game = given(ConnectFour, *drops(0, 0, 1, 1, 2, 2)).when(Drop(3)).state
    assert (game.line, game.places()) == ([(0, 0), (1, 0), (2, 0), (3, 0)], [1, 2])


def test_the_bot_blocks():
    assert given(ConnectFour, *drops(5, 0, 5, 0, 5)).state.bot(1) == Drop(5)


def test_whole_matches_end_and_verify():
    for seed in range(20):
        assert play_out(PLUGIN, ConnectFour.bot, seed=seed)["status"] == "finished"
