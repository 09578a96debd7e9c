import pytest

from ludolog.duplicate.aids.questions import could_be_played, is_among, resembles


def view(rack, *closed, competition=False):
    turns = [{"rack": each} for each in closed]
    return {"rack": rack, "turns": turns, "options": {"competition": competition}}


@pytest.mark.parametrize(
    ("tiles", "counts"),
    [
        ("TSRNIEA", True),
        ("AEINRS", True),
        ("AEINRS?", True),
        ("AEINRSTOU", True),
        ("AEINRSTBCDFGHJK", True),
        ("AEINR??", True),
        ("AEIN??", True),
        ("AEI??", False),
        ("AEINR", False),
        ("AEINRXZ", False),
        ("AEINRSK", False),
    ],
)
def test_tiles_count_if_they_are_nearly_the_open_rack_and_no_closed_one(tiles, counts):
    assert resembles(tiles, view("AEINRST", "KAEINRS")) == counts


def test_a_short_rack_is_not_found_in_every_question_and_no_rack_in_none():
    assert resembles("UE", view("EU", "UE"))
    assert not resembles("JOUERAS", view("EU"))
    assert not resembles("AEINRST", view(None))


def test_a_sheet_counts_only_if_it_has_the_very_rack():
    assert is_among(["JOUERAS", "TSRNIEA"], view("AEINRST"))
    assert not is_among(["AEINRSU"], view("AEINRST"))
    assert not is_among([], view(None))


def test_checking_a_word_counts_only_in_competition():
    judged_late = view("AEINRST", competition=True)
    words = ["RATINES", "GRATINES", "XI", "WU", "KAYAK"]
    assert [word for word in words if could_be_played(word, judged_late)] == words[:3]
    assert not could_be_played("RATINES", view("AEINRST"))
