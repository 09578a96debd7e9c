"""The host's hand in a game: typed racks, the choice of a word, and taking things back."""

import pytest

from ludolog.duplicate.arbitration.choosing import choices
from ludolog.log.verify import Sound
from tests.support.duplicate import Evening, Sitting, french, position
from tests.support.runs import ADA, BOB, types
from tests.unit.duplicate.test_arbitration import JOUER, opened_with_jouer, refused


def with_equal_tops(sitting):
    """Plays on until a move has just closed whose tops leave different boards."""
    while True:
        sitting.send(ADA, "next")
        sitting.send(ADA, "close")
        if len((view := sitting.view())["choices"]) > 1:
            return view


@pytest.mark.parametrize(
    ("rack", "reason"),
    [
        ("XZAE", "short_rack"),
        ("XAEISTU", "kept_missing"),
        ("XZ+BCDFA", "unbalanced_rack"),
        ("-BCDFGHA", "unbalanced_rack"),
        ("XZ+JAEIS", "not_in_bag"),
    ],
)
def test_a_typed_rack_that_cannot_be_is_refused_before_anyone_sees_it(rack, reason):
    evening = opened_with_jouer()
    assert refused(evening.send, ADA, "next", rack=rack)["reason"] == reason
    assert (evening.view()["status"], evening.view()["rack"]) == ("review", None)


@pytest.mark.parametrize(
    ("asked", "draw"),
    [({"rack": " -AEISTUL"}, "-AEISTUL"), ({"rack": "XZAE", "draw": "irregular"}, "XZ+AE")],
)
def test_a_redraw_or_an_irregular_rack_opens_when_the_host_says_so(asked, draw):
    evening = opened_with_jouer()
    evening.send(ADA, "next", **asked)
    assert evening.view()["draw"] == draw


def test_any_typed_table_checks_a_rack_and_can_take_it_back():
    sitting = Sitting(table=True, typed=True)
    assert refused(sitting.send, ADA, "next", rack="CHAT")["due"] == "7"
    sitting.send(ADA, "next", rack="EJORUXZ")
    sitting.send(ADA, "prepare", word="JOUER")
    sitting.send(ADA, "take_back", move=1, what="rack")
    assert refused(sitting.send, ADA, "take_back", move=1, what="rack")["reason"] == "moved_on"
    sitting.send(ADA, "next", rack="AEILNRS")
    assert (sitting.view()["rack"], sitting.view()["you"]["prepared"]) == ("AEILNRS", None)
    assert isinstance(sitting.finish().verified(), Sound)


def test_the_host_of_a_plain_table_chooses_among_equal_tops_and_the_racks_follow():
    sitting = Sitting(table=True, seed=1)
    view = with_equal_tops(sitting)
    turn, number = view["turns"][-1], view["move"]
    other = next(it for it in turn["tops"] if it != turn["placed"])
    lesser = {key: turn["subtops"][0][key] for key in ("word", "coord")}
    assert refused(sitting.send, ADA, "place", move=number, **lesser)["reason"] == "not_a_top"
    assert refused(sitting.send, ADA, "take_back", move=number, what="word")
    sitting.send(ADA, "place", move=number, word=other["word"], coord=other["coord"])
    assert sitting.view()["turns"][-1]["placed"] == other
    assert sitting.view()["board"] != view["board"]
    assert isinstance(sitting.finish().verified(), Sound)
    assert sitting.game.summary.players[0].score.board == "duplicate-normal"


def test_the_suggested_top_keeps_the_blank_and_then_the_easier_tiles():
    here = position("?AEEILS", "DUCE H5")
    moves = [move for move in french().moves(here) if move.score == 6]
    leaves = [choice.leave for choice in choices(here, moves)]
    assert "?" in leaves[0]
    assert "EE" not in leaves[0]
    assert any("?" in leave and "EE" in leave for leave in leaves)
    assert "?" not in leaves[-1]


def test_only_the_arbiter_sees_the_tops_until_the_word_is_placed():
    evening = Evening()
    evening.send(BOB, "join")
    evening.send(ADA, "next")
    assert evening.view()["choices"] == []
    evening.send(BOB, "validate", **evening.top)
    evening.send(ADA, "close")
    word = evening.view()["choices"][0]["word"]
    assert evening.view(BOB)["status"] == "choosing"
    assert word not in str(evening.view(BOB))
    assert evening.view(BOB)["standings"][0]["total"] == 0


def test_a_word_that_is_taken_back_keeps_its_slips_and_a_rack_does_not():
    evening = opened_with_jouer()
    evening.record(1, [1], JOUER)
    evening.send(ADA, "take_back", move=1, what="word")
    assert set("".join(evening.view()["board"])) == {"."}
    assert refused(evening.place, {"word": "JOUX", "coord": "H5"})["reason"] == "unknown_word"
    evening.place({"word": "JOUEZ", "coord": "H4"})
    assert evening.standings("total", "negative")[0] == (40, -18)
    evening.send(ADA, "take_back", move=1, what="word")
    evening.send(ADA, "take_back", move=1, what="rack")
    evening.play_move(rack="AEILNRS")
    assert refused(evening.record, 1, [1], claimed=4, rack="EJORUXZ")["reason"] == "other_rack"
    assert evening.view()["missing"] == [[1, 2, 3]]
    evening.record(1, [1], claimed=4, rack="SRNLIEA")
    evening.send(ADA, "retract", move=1, table=1, rack="AEILNRS")
    evening.send(ADA, "finish", missing=3)
    assert isinstance(evening.verified(), Sound)


def test_a_refused_word_is_not_suggested():
    evening = Evening(typed=True)
    evening.send(ADA, "next", rack="EJORUXZ")
    evening.send(ADA, "close")
    best = evening.view()["choices"][0]["word"]
    evening.send(ADA, "rule_word", word=best, valid=False)
    assert {choice["word"] for choice in evening.view()["choices"]} - {best}
    assert best not in str(evening.view()["choices"])


@pytest.mark.parametrize("racks", [{}, {"formula": "joker"}, {"number": 7}])
def test_an_evening_waits_for_its_last_slips_and_is_compared_with_nothing(racks):
    evening = Evening(1, host_plays=True, **racks)
    while not evening.view()["played_out"]:
        evening.play_move()
    assert evening.game.is_saved
    assert refused(evening.send, ADA, "next")["reason"] == "played_out"
    for number, turn in enumerate(evening.view()["turns"], 1):
        evening.record(number, [1], turn["placed"], claimed=turn["top"])
    assert types(evening.send(ADA, "finish")) == ["game_ended", "ranked"]
    assert evening.standings("percent", "warnings") == [(10_000, 0), (0, 0)]
    assert isinstance(evening.verified(), Sound)
    [host] = evening.game.summary.players
    assert (host.place, host.score, host.stats["unaided"]) == (2, None, 0)


def test_a_game_of_earlier_rules_has_no_arbiter_and_takes_any_rack():
    sitting = Sitting(rules=2, table=True, typed=True)
    sitting.send(ADA, "next", rack="-CHAT")
    assert (
        refused(sitting.send, ADA, "take_back", move=1, what="rack")["reason"] == "not_arbitrated"
    )
    assert refused(Sitting, rules=2, table=True, arbitration={})["reason"] == "malformed"
