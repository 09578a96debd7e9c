"""Slips, sanctions and corrections at an arbitrated table."""

import pytest

from ludolog.duplicate.game import acts
from ludolog.log.verify import Sound
from ludolog.sdk import Refusal
from tests.support.duplicate import Evening
from tests.support.runs import ADA, BOB, CY

JOUER = {"word": "JOUER", "coord": "H4"}


def refused(action, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        action(*arguments, **fields)
    return raised.value.detail


def opened_with_jouer(tables=3, **options):
    """JOUER scores 40 and leaves XZ."""
    evening = Evening(tables, typed=True, **options)
    evening.send(ADA, "next", rack="EJORUXZ")
    evening.send(ADA, "close")
    evening.place(JOUER)
    return evening


def test_each_slip_is_worth_what_its_word_scores_and_says_why():
    evening = opened_with_jouer(6)
    evening.play_move(rack="XZ+?AEIS")
    evening.record(2, [1], word="JASEZ", coord="4H", claimed=40)
    evening.record(2, [2], word="JASEZ", coord="4H", claimed=44)
    evening.record(2, [3], word="JAZIX", coord="4H")
    evening.record(2, [4], claimed=17)
    evening.record(2, [5], word="JASEZ", coord="4H", claimed=42, penalty="shifted")
    marks = [evening.marks(table)[1] for table in range(1, 7)]
    assert [(it["points"], it.get("warning"), it["unknown"]) for it in marks] == [
        (40, None, []),
        (42, "wrong_score", []),
        (0, None, ["JAZIX"]),
        (17, None, []),
        (37, None, []),
        (0, None, []),
    ]
    assert marks[0]["move"]["word"] in ("JaSEZ", "JAsEZ", "JASeZ"), "the claim tells of a blank"
    assert marks[5]["absence"] == "missing"
    assert evening.view()["missing"] == [[1, 2, 3, 4, 5, 6], [6]]


def test_what_is_in_doubt_is_refused_with_its_cause_and_changes_nothing():
    evening = opened_with_jouer()
    evening.play_move(rack="XZ+?AEIS")
    evening.record(2, [1], word="JASEZ", coord="4H")
    before = evening.view()
    assert refused(evening.record, 2, [2, 7, 9], claimed=5)["tables"] == "7, 9"
    assert refused(evening.record, 2, [2, 1], claimed=5) == {
        "reason": "two_slips",
        "move": "2",
        "tables": "1",
    }
    assert refused(evening.record, 2, [2], word="JASEZ", coord="5H")["reason"] == "occupied"
    assert refused(evening.record, 2, [2], claimed=999)["reason"] == "above_top"
    assert refused(evening.record, 3, [2], claimed=5)["reason"] == "slip_too_early"
    assert refused(evening.record, 2, [2], by=BOB, claimed=5)["reason"] == "not_a_corrector"
    assert evening.view() == before
    evening.record(2, [2], word="JASEZ", coord="5H", zero="misplaced")
    assert evening.marks(2)[1]["zero"] == "misplaced"


@pytest.mark.parametrize(("is_best", "points"), [(True, 40), (False, 26)])
def test_a_first_word_counts_at_its_best_square_on_paper_and_by_phone(is_best, points):
    evening = Evening(1, typed=True, settings={"best_first_word": is_best})
    evening.send(BOB, "join")
    evening.send(ADA, "next", rack="EJORUXZ")
    evening.send(BOB, "validate", word="JOUER", coord="H8")
    assert evening.view()["status"] == "thinking", "the player on paper may still be looking"
    evening.send(ADA, "close")
    evening.place(JOUER)
    evening.record(1, [1], word="JOUER", coord="H8")
    assert evening.standings("table", "total") == [(1, points), (501, points)]


@pytest.mark.parametrize(
    ("is_best", "coord", "claimed", "warning"),
    [
        (True, "H8", 26, None),
        (True, None, 26, None),
        (True, "H8", 40, None),
        (True, "H8", 10, None),  # The J was the blank.
        (True, "H8", 27, "wrong_score"),
        (False, "H8", 40, "wrong_score"),
    ],
)
def test_a_first_word_may_be_counted_at_any_square(is_best, coord, claimed, warning):
    evening = Evening(1, typed=True, settings={"best_first_word": is_best})
    evening.send(ADA, "next", rack="?EJORUZ")
    evening.send(ADA, "close")
    evening.place(JOUER)
    evening.record(1, [1], word="JOUER", coord=coord, claimed=claimed)
    [mark] = evening.marks(1)
    assert (mark["score"], mark.get("warning")) == (40 if is_best else 26, warning)


def test_the_fourth_warning_costs_five_whatever_the_order_of_entry():
    evening = Evening(1)
    tops = [evening.play_move()["placed"] for _ in range(5)]
    for number in (5, 1, 4, 2, 3):
        evening.record(number, [1], tops[number - 1], claimed=1)
    assert [mark.get("deduction", 0) for mark in evening.marks(1)] == [0, 0, 0, 5, 5]
    evening.record(2, [1], tops[1], replaces=True)
    assert [mark.get("deduction", 0) for mark in evening.marks(1)] == [0, 0, 0, 0, 5]
    assert evening.standings("negative", "warnings") == [(-5, 4)]


@pytest.mark.parametrize(("players", "bonus"), [(16, 10), (15, 0)])
def test_a_solo_needs_sixteen_who_have_played_and_waits_for_the_last_slip(players, bonus):
    evening = opened_with_jouer(17)
    evening.record(1, [1], word="JOUR", coord="H5")
    evening.record(1, list(range(2, players + 1)), word="OU", coord="H8")
    evening.record(1, list(range(players + 1, 18)), zero="no_slip")
    assert evening.standings("total")[0] == 22 + bonus
    evening.send(ADA, "retract", move=1, table=17)
    assert evening.standings("total")[0] == 22
    assert refused(evening.send, ADA, "finish")["count"] == "1"
    ranked = evening.send(ADA, "finish", missing=1)[-1]["standings"]
    assert [*ranked[:3]] == [(1, 1, 22 + bonus), (2, 2, 4), (3, 2, 4)]
    assert isinstance(evening.verified(), Sound)


@pytest.mark.parametrize(("share", "points"), [("zero", 0), ("third", 13), ("half", 20)])
def test_a_latecomer_gets_the_set_share_and_a_leaver_is_not_missed(share, points):
    evening = opened_with_jouer(1, settings={"late_share": share})
    evening.send(ADA, "seat", tables=[2])
    evening.send(ADA, "attend", table=1, first=1, last=1)
    evening.play_move()
    assert evening.standings("total", "left") == [(0, True), (points, False)]
    assert evening.view()["missing"] == [[1], [2]]


def test_a_ruling_on_a_word_reaches_every_slip_that_forms_it():
    evening = opened_with_jouer()
    evening.record(1, [1], word="JOUX", coord="H5")
    evening.record(1, [2], word="JOUR", coord="H5")
    evening.send(ADA, "rule_word", word="joux", valid=True)
    evening.send(ADA, "rule_word", word="JOUR", valid=False)
    assert evening.standings("total") == [40, 0, 0]
    assert evening.marks(2)[0]["unknown"] == ["JOUR"]
    assert refused(evening.send, ADA, "rule_word", word="JOUER", valid=False)["word"] == "JOUER"


def long_evening(third_move, correction=None):
    """Table 1 has the top and a warning at every move, and the others a lesser move."""
    evening = Evening(16, seed=4)
    for number in range(1, 16):
        turn = evening.play_move()
        slips = {"move": turn["placed"], "claimed": 1}
        evening.record(number, [1], **(third_move(turn) if number == 3 else slips))
        evening.record(number, list(range(2, 17)), turn["subtops"][0])
    if correction:
        evening.record(3, [1], **correction(evening.view()["turns"][2]), replaces=True)
    return evening


def test_a_correction_to_move_3_at_move_15_gives_what_the_right_slip_would_have():
    def right(turn):
        return {"move": turn["placed"], "claimed": 1}

    def wrong(turn):
        return {"move": turn["subtops"][0]}

    clean, mistaken, corrected = (
        long_evening(right),
        long_evening(wrong),
        long_evening(wrong, right),
    )
    assert mistaken.standings("solos", "deductions")[0] == (14, 55)
    assert clean.standings("solos", "deductions")[0] == (15, 60)
    assert corrected.view()["standings"] == clean.view()["standings"]
    marks = corrected.marks(1)
    assert marks[2].pop("corrected")
    assert marks == clean.marks(1)
    corrected.send(ADA, "finish")
    assert isinstance(corrected.verified(), Sound)


def test_a_phone_takes_over_a_seat_on_paper_and_may_hand_in_paper_again():
    evening = opened_with_jouer()
    evening.record(1, [2], JOUER)
    evening.send(BOB, "join")
    evening.play_move()
    assert refused(evening.send, ADA, "renumber", table=1, to=2)["reason"] == "table_taken"
    evening.send(ADA, "renumber", table=501, to=2)
    evening.record(2, [2], claimed=6)
    you = evening.view(BOB)["you"]
    assert (you["table"], [mark["points"] for mark in you["results"]]) == (2, [40, 6])
    evening.send(ADA, "finish", missing=4)
    evening.seal()
    [listed] = evening.game.summary.players
    assert (listed.player_id, listed.place, listed.stats["total"]) == (BOB, 1, 46)
    assert (evening.game.summary.mode, listed.score) == ("club", None)


def test_two_seats_that_both_have_a_slip_for_a_move_are_not_merged():
    evening = Evening(1)
    evening.send(BOB, "join")
    evening.send(ADA, "next")
    evening.send(BOB, "validate", **evening.top)
    evening.send(ADA, "close")
    evening.record(1, [1], evening.place(evening.view()["choices"][0])["subtops"][0])
    assert refused(evening.send, ADA, "renumber", table=501, to=1)["reason"] == "both_played"


def test_someone_who_is_removed_is_gone_from_the_standings_and_stays_out():
    evening = Evening(1)
    evening.send(BOB, "join")
    evening.send(ADA, "unseat", table=501)
    evening.play_move()
    assert evening.standings("table") == [1]
    assert refused(evening.send, BOB, "join")["reason"] == "removed"


@pytest.mark.limit("Correctors")
def test_a_corrector_enters_slips_only_while_appointed_and_rules_on_nothing():
    evening = opened_with_jouer()
    evening.send(BOB, "volunteer")
    assert refused(evening.record, 1, [1], JOUER, by=BOB)["reason"] == "not_a_corrector"
    evening.send(ADA, "appoint", player=BOB)
    evening.record(1, [1], JOUER, by=BOB)
    assert refused(evening.send, BOB, "finish")["reason"] == "not_the_arbiter"
    evening.send(ADA, "dismiss", player=BOB)
    assert refused(evening.record, 1, [2], JOUER, by=BOB)["reason"] == "not_a_corrector"
    assert refused(evening.send, BOB, "volunteer")["reason"] == "turned_down"
    for number in range(30):
        evening.send(f"{number:016x}", "volunteer")
    assert refused(evening.send, CY, "volunteer")["most"] == "30"


@pytest.mark.limit("Slips and rulings of a table")
def test_a_table_that_has_had_all_its_rulings_can_still_be_finished(monkeypatch):
    evening = opened_with_jouer(250)
    assert refused(evening.send, ADA, "seat", tables=[251])["reason"] == "table_full"
    monkeypatch.setattr(acts, "MOST_RULINGS", evening.game.state.rulings + 1)
    evening.record(1, list(range(1, 251)), JOUER)
    assert refused(evening.send, ADA, "retract", move=1, table=1)["reason"] == "too_many_rulings"
    evening.send(ADA, "finish")
    assert isinstance(evening.verified(), Sound)
