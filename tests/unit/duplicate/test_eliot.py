"""Reading and writing Eliot's saved games."""

import json
import random
import re

import pytest

from ludolog.duplicate.contracts.calls import LARGEST_SAVED_GAME
from ludolog.duplicate.eliot.document import MOST_TAGS
from ludolog.duplicate.eliot.players import MOST_PLAYERS, players_of
from ludolog.duplicate.eliot.reading import read_saved_game
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.sdk import Refusal
from tests.support.duplicate import SHELF, Evening, french
from tests.support.eliot import ARBITRATION, FORMAT_1, saved_evening
from tests.support.sheets import play_game, write_sheet
from tests.unit.duplicate.test_commands import run  # noqa: F401


def checked(text, encoding="utf-8"):
    return check_sheet(read_sheet(text.encode(encoding)), french(), SHELF.named("fr"))


def played(sheet):
    return [(move.rack, move.word, move.coord, move.score) for move in sheet.moves]


def remarks(sheet):
    return [(it.line, it.reason) for it in sheet.findings if it.reason != "missed_top"]


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        players_of(read_saved_game(text.encode()))
    return refused.value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_arbitration_is_a_sheet_with_players(encoding):
    text = ARBITRATION.replace("\n", "\r\n")
    sheet = checked(text, encoding)
    assert played(sheet) == [("EJORUXZ", "JOUER", "H4", 40), ("XZ??AIS", "Jeu", "4H", 8)]
    assert (sheet.formula, remarks(sheet)) == ("normal", [])
    players = players_of(read_saved_game(text.encode(encoding)))
    assert [(it.table, it.name, it.warnings, it.total, it.saved_total) for it in players] == [
        (7, "Zoé & Léa", 0, 43, 43),
        (2, "Paul", 1, 24, 24),
        (3, "Paul", 0, 19, 19),
    ]


def test_eliot_2_0_spells_ids_otherwise_and_saves_no_totals():
    text = ARBITRATION.replace("playerId", "playerid").replace("Statistics", "Other")
    assert [it.saved_total for it in players_of(read_saved_game(text.encode()))] == [43, 24, 19]


def test_format_1_and_a_first_word_that_runs_down():
    sheet = checked(FORMAT_1)
    assert played(sheet) == [("EJORUXZ", "JOUER", "H4", 40), ("XZ?AEIS", "JASeZ", "4H", 40)]
    assert remarks(sheet) == [(8, "mirrored")]


def test_what_does_not_add_up_or_was_never_finished_is_noted():
    text = ARBITRATION.replace('<GameMove points="8"', '<GameMove points="9"')
    text = text.replace('"48"', '"49"').replace(
        '"0" points="0" type="none"', '"0" points="0" type="invalid" word="ZUT" coord="A1"'
    )
    assert remarks(checked(text)) == [
        (32, "wrong_score"),
        (34, "unfinished_turn"),
        (40, "wrong_total"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "reason", "line"),
    [
        (">arbitration<", ">freegame<", "eliot_free_game", None),
        (">arbitration<", ">blitz<", "eliot_variant", 9),
        ("</Mode>", "</Mode><Variant>clabbers</Variant>", "eliot_variant", 9),
        ('format="2"', 'format="3"', "eliot_format", None),
        ("L M N", "L L·L M N NY", "eliot_letters", None),
        ("GameMove", "MasterMove", "eliot_unplayed", None),
        ("</EliotGame>", "", "eliot_damaged", 46),
        ("<EliotGame", '<!DOCTYPE a [<!ENTITY b "c">]><EliotGame', "eliot_damaged", 2),
        ("<EliotGame", '<!DOCTYPE a [<!ATTLIST a b CDATA "c">]><EliotGame', "eliot_damaged", 2),
        ('<Warning playerId="1"', '<Warning playerId="9"', "eliot_damaged", 21),
        ('"-5"', '"five"', "eliot_damaged", 29),
        ("XZ+??AIS", "XZ+12", "sheet_cell", 27),
        ('"4H"', '"4Z"', "sheet_cell", 32),
    ],
)
def test_a_refusal_names_its_cause(old, new, reason, line):
    detail = refusal_of(ARBITRATION.replace(old, new)).detail
    assert (detail["reason"], detail.get("line")) == (reason, line and str(line))


@pytest.mark.limit("Game saved by Eliot")
def test_the_limits_of_a_saved_game():
    room = LARGEST_SAVED_GAME - len(ARBITRATION.encode())
    assert len(read_sheet((ARBITRATION + " " * room).encode()).entries) == 2
    assert refusal_of(ARBITRATION + " " * (room + 1)).code == "too_large"
    tags = ARBITRATION.replace("<Turns>", "<a/>" * MOST_TAGS + "<Turns>")
    assert refusal_of(tags).code == "too_large"
    crowd = "".join(f'<Player id="x{n}"/>' for n in range(MOST_PLAYERS - 2))
    assert "500 players" in str(refusal_of(ARBITRATION.replace("<Turns>", crowd + "<Turns>")))


@pytest.mark.parametrize("formula", ["normal", "joker", "7sur8", "joker-7sur8"])
def test_a_sheet_goes_to_eliot_and_comes_back(run, formula):  # noqa: F811
    sheet = write_sheet(play_game(french(), formula, b"eliot")).decode()
    _, saved, told = run(f"convert given --to eliot --formula {formula}", sheet)
    assert (told, "WordNb" in saved) == ("", False)
    _, back, _ = run("convert given --to sheet", saved)
    for each in map(checked, (saved, back)):
        assert (each.formula, played(each), each.notes) == (formula, played(checked(sheet)), [])


def test_only_a_blank_that_a_move_lays_is_a_small_letter_for_eliot(run):  # noqa: F811
    _, saved, _ = run("convert given --to eliot", "1 ?JORUXZ JOU(E)R H4\n2 XZ?AEIS (E)(T)E 7H")
    assert re.findall('<GameMove .* word="(.*?)"', saved) == ["JOUeR", "EtE"]


def test_what_cannot_be_converted(run):  # noqa: F811
    sheet = "1 EJORUXZ JOUER H4 40"
    assert "Eliot has no 7 et 8" in run("convert given --to eliot --formula 7et8", sheet)[2]
    assert "has players" in run("convert given --to slips", FORMAT_1)[2]


def totals_by_arbitrate(run, tmp_path, saved):  # noqa: F811
    """With the options that `convert` advises. Also returns what else it says."""
    _, slips, told = run("convert given --to slips", saved)
    (tmp_path / "slips.csv").write_text(slips)
    options, *rest = told.partition("give arbitrate ")[2].splitlines()
    _, answer, _ = run(f"arbitrate given slips.csv --json {options}")
    return {it["name"]: it["total"] for it in json.loads(answer)["standings"]}, options, rest


def test_arbitrate_gives_eliots_totals_and_convert_tells_of_any_other(run, tmp_path):  # noqa: F811
    assert totals_by_arbitrate(run, tmp_path, ARBITRATION) == (
        {"Zoé & Léa": 43, "Paul (2)": 24, "Paul (3)": 19},
        "--no-best-first-word --accept JAZ",
        ["given: Every player then has the same total as in Eliot."],
    )
    # No warning was free, and a solo was given by hand, in one of the two moves that had one.
    other = ARBITRATION.replace('"-5" />', '"-10" /><Solo playerId="2" points="5" />')
    for old, new in (("43", "38"), ("24", "14"), ("19", "24")):
        other = other.replace(f'totalScore="{old}"', f'totalScore="{new}"')
    assert totals_by_arbitrate(run, tmp_path, other) == (
        {"Zoé & Léa": 43, "Paul (2)": 14, "Paul (3)": 24},
        "--no-best-first-word --free-warnings 0 --penalty 10 --solo-bonus 5 --solo-players 2"
        " --accept JAZ",
        ["given: Zoé & Léa has 38 in Eliot, and gets 43 from these slips."],
    )


def eventful_evening(settings, moves=7, **options):
    evening, chance = Evening(17, settings=settings, **options), random.Random(1)
    for number in range(1, moves + 1):
        turn = evening.play_move()
        lesser = [it for it in turn["subtops"] if it["score"] < turn["top"]]
        evening.record(number, [1], turn["placed"], warning="conduct")
        evening.record(number, [2], claimed=lesser[0]["score"], penalty="conduct")
        evening.record(number, [3], lesser[-1], zero="late")
        evening.record(number, [4], zero="no_slip")
        for table in range(5, 18):
            evening.record(number, [table], chance.choice(lesser))
    return evening


def test_an_evening_keeps_its_totals_under_eliots_own_sums(run, tmp_path):  # noqa: F811
    name = '<b>{}</b> & "é"\x01'.format
    for settings in ({"free_warnings": 5, "penalty": 7, "solo_bonus": 25}, {}):
        saved = saved_evening(evening := eventful_evening(settings), name)
        players = players_of(read_saved_game(saved.encode()))
        assert [it.total for it in players] == evening.standings("total")
        assert players[0].name == '<b>1</b> & "é"\ufffd'
        assert players[0].warnings == 7
        assert saved.count("<Solo") == sum(evening.standings("solos")) > 0
    totals, _, _ = totals_by_arbitrate(run, tmp_path, saved)
    assert sorted(totals.values()) == sorted(evening.standings("total"))
