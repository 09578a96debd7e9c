import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.notation import read_board, read_coord, read_rack, read_word
from tests.support.duplicate import position


def fault(work, *arguments):
    with pytest.raises(Refusal) as refused:
        work(*arguments)
    assert refused.value.code == "bad_move"
    return refused.value


def test_an_unmarked_blank_goes_where_it_costs_least():
    here = position("?AEGIRU", "DUCE H5")
    assert here.lay("EgRUGEAI", "8H").score == 80
    assert here.lay("EGRUgEAI", "8H").score == 74
    assert here.lay("EGRUGEAI", "8H").word == "EgRUGEAI"


def test_a_first_word_without_a_square_gets_its_best():
    here = position("JOUERAA")
    assert [here.lay("JOUER", coord).score for coord in ("H4", "H5")] == [40, 24]
    assert here.lay("JOUER", None) == here.lay("JOUER", "H4")


def test_crossing_words_count_and_take_the_new_tiles_premium():
    here = position("WUAAAAA", "BRAVAT H4")
    assert here.lay("WU", "I3").score == 25
    assert here.words_formed("I3", "WU") == ["WU", "BU"]


def test_a_blank_on_the_board_stays_worth_nothing():
    assert position("S", "jOUE H5").lay("JOUES", "H5").word == "jOUES"
    assert position("S", "jOUE H5").lay("JOUES", "H5").score == 4


@pytest.mark.parametrize(
    ("formula", "word", "score"),
    [("7sur8", "RATINES", 66), ("7et8", "RATINES", 66), ("7et8", "RATINEES", 129)],
)
def test_the_bonus_of_each_formula(formula, word, score):
    assert position("AEEINRST", formula=formula).lay(word, None).score == score


@pytest.mark.parametrize(
    ("word", "coord", "detail", "named"),
    [
        ("RAZ", "I5", {"reason": "not_on_rack", "tiles": "Z"}, "Z"),
        ("RAT", "A1", {"reason": "apart"}, "connect"),
        ("RAT", "5G", {"reason": "occupied", "square": "H5", "tile": "D"}, "H5"),
        ("RAT", "H9", {"reason": "incomplete", "word": "DUCERAT"}, "DUCERAT"),
        ("RATINES", "I10", {"reason": "off_board", "word": "RATINES"}, "off the board"),
        ("DUCE", "H5", {"reason": "no_tile"}, "already"),
        ("RAT", None, {"reason": "no_square"}, "where"),
        ("RATINEES", "I2", {"reason": "too_many", "most": "7"}, "7"),
    ],
)
def test_a_refused_move_says_why(word, coord, detail, named):
    refusal = fault(position("AEEINRST", "DUCE H5", formula="7sur8").lay, word, coord)
    assert refusal.detail == detail
    assert named in refusal.message


@pytest.mark.parametrize("coord", ["H1", "8H", "G7"])
def test_the_first_word_runs_across_the_centre(coord):
    assert fault(position("RATINES").lay, "RAT", coord).detail == {"reason": "centre"}


def test_more_blanks_than_the_rack_has_are_refused():
    assert fault(position("?RAT").lay, "RaTs", "H8").detail["tiles"] == "?"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("mère", "MERE"),
        ("cœur", "COEUR"),
        ("Mère", "MERE"),
        ("Jeu", "JEU"),
        ("Wu", "WU"),
        ("Œil", "OEIL"),
        (" E\u0301te\u0301*", "ETE"),
        ("J(EU)", "Jeu"),
        ("jEU", "jEU"),
        ("JEu", "JEu"),
        (" C(H)ACUNE* ", "ChACUNE"),
        ("c[h]acune", "ChACUNE"),
        ("BÉaRNAIS", "BEaRNAIS"),
    ],
)
def test_words_are_read_as_people_type_them(typed, word):
    assert read_word(typed) == word


def test_squares_racks_and_boards_too():
    assert [read_coord(each) for each in ("h 4", "04h", "H10", "10 o")] == [
        "H4",
        "4H",
        "H10",
        "10O",
    ]
    assert read_rack("-ru + zé?") == "RUZE?"
    assert read_rack("XZ+[AEIS") == "XZ?AEIS"
    assert "needs a letter" in fault(read_word, "MA?SON").message
    for read, text in [
        (read_word, "A"),
        (read_coord, "P4"),
        (read_coord, "H16"),
        (read_rack, "???"),
    ]:
        fault(read, text)
    assert fault(read_board, ["." * 15] * 14 + ["..3" + "." * 12]).detail["square"] == "O3"
