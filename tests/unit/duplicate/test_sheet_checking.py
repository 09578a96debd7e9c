import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.contracts.turns import Cue
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.sheets.replay import replay
from ludolog.duplicate.solver.search import Solver
from ludolog.duplicate.stock import Stock
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.shelf import Shelf
from tests.support.sheets import LAYOUTS, play_game, write_sheet

CASES = Path(__file__).with_name("cases")


@pytest.fixture(scope="module")
def french():
    return Shelf().named("fr")


@pytest.fixture(scope="module")
def solver(french):
    return Solver(french)


@pytest.fixture(scope="module")
def check(solver, french):
    def check(data, formula=None):
        sheet = read_sheet(data if isinstance(data, bytes) else data.encode())
        return check_sheet(sheet, solver, french, formula)

    return check


@pytest.fixture
def club_games(shared_data):
    lines = (shared_data / "duplicate/club-games.jsonl").read_text("utf-8").splitlines()
    return {game["id"]: game for game in map(json.loads, lines)}


def moves_of(game, word="word"):
    return [(move["rack"], move[word], move["coord"], move["score"]) for move in game["moves"]]


def unmarked(moves):
    return [(rack, word.upper(), coord, score) for rack, word, coord, score in moves]


def without_scores(moves):
    return [(rack, word, coord, "") for rack, word, coord, _ in moves]


def replayed(data):
    return replay(read_sheet(data), TILES["fr"], None)


def scores(reading):
    return [step.move.score for step in reading.steps]


@pytest.mark.shared_data
@pytest.mark.parametrize("layout", LAYOUTS, ids="-".join)
def test_every_score_of_the_club_games_in_every_layout(club_games, layout):
    assert len(club_games) == 7
    for name, game in club_games.items():
        moves = moves_of(game)
        for written in (moves, unmarked(moves)) if "joker" in name else (moves,):
            reading = replayed(write_sheet(written, *layout))
            assert scores(reading) == [move[3] for move in moves]
            assert reading.formula == ("joker" if "joker" in name else "normal")


@pytest.mark.shared_data
@pytest.mark.parametrize("layout", ["plain", "shifted"])
def test_the_club_games_with_a_cell_on_each_line(club_games, layout):
    for game in club_games.values():
        table = write_sheet(moves_of(game), layout, "tabs", "dressed")
        sheet = read_sheet(table.replace(b"\t", b"\r\n"))
        assert [it[1:5] for it in sheet.entries] == [it[1:5] for it in read_sheet(table).entries]
        assert sheet.notes == []


@pytest.mark.shared_data
def test_the_club_games_score_the_same_when_the_sheet_has_no_scores(club_games):
    for game in club_games.values():
        reading = replayed(write_sheet(without_scores(moves_of(game))))
        assert scores(reading) == [move["score"] for move in game["moves"]]


@pytest.mark.shared_data
def test_the_joker_game_as_printed_ends_on_its_published_board(club_games):
    game = club_games["hiersac-2023-01-20-joker"]
    reading = replayed(write_sheet(moves_of(game, "printed"), "shifted", "tabs", "dressed"))
    assert (sum(scores(reading)), reading.stock.board.rows) == (1188, game["final_board"])


@pytest.mark.shared_data
@pytest.mark.parametrize(
    ("file", "unknown"),
    [
        ("shifted-avermes-2026-11-17.txt", ["HUN"]),
        ("plain-avermes-2026-11-10.csv", ["GIRLY", "WURMS", "VALIUM", "ASA", "TELECOM"]),
        ("shifted-hiersac-2018-07.txt", ["LUREX", "DUQUONS", "YET", "TWIN"]),
    ],
)
def test_the_sample_sheets(check, shared_data, club_games, file, unknown):
    game = club_games[re.fullmatch(r"[a-z]+-(.*)\.\w+", file)[1]]
    checked = check((shared_data / "duplicate/sheets" / file).read_bytes())
    assert checked.total == game["total"]
    assert [(it.word.upper(), it.coord, it.score) for it in checked.moves] == [
        move[1:] for move in unmarked(moves_of(game))
    ]
    assert re.findall(r"(\w+) is not in the lexicon fr", " ".join(checked.notes)) == unknown


@pytest.mark.parametrize("formula", FORMULAS)
def test_a_dealt_game_comes_back_from_its_sheet_with_no_blank_marked(check, solver, formula):
    moves = play_game(solver, formula, b"sheet")
    checked = check(write_sheet(unmarked(moves), "shifted", "tabs", "dressed"))
    assert (checked.formula, checked.notes) == (formula, [])
    assert [(it.score, it.top) for it in checked.moves] == [(it[3], it[3]) for it in moves]
    stock = Stock(TILES["fr"], FORMULAS[formula])
    for cue in checked.cues:
        stock.follow(cue)
    assert stock.moves == len(moves) > 12


@pytest.mark.parametrize("formula", ["normal", "joker"])
def test_any_one_rack_may_be_missing(check, solver, formula):
    moves = unmarked(play_game(solver, formula, b"sheet"))
    for at in range(len(moves)):
        holed = [*moves[:at], ("", *moves[at][1:]), *moves[at + 1 :]]
        assert scores(replayed(write_sheet(holed))) == [move[3] for move in moves]
    [note] = check(write_sheet([("", *moves[0][1:]), *moves[1:]], "shifted")).notes[:1]
    assert note.startswith("Line 1: The rack is missing")


def test_the_score_says_which_letter_is_the_blank(check):
    opening = "1 CDEUKLM DUCE H5 14\n"
    for score, word in [(80, "EgRUGEAI"), (74, "EGRUgEAI")]:
        move = check(f"{opening}2 ?AEGIRU EGRUGEAI 8H {score}").moves[1]
        assert (move.word, move.score, move.top >= 80) == (word, score, True)


def test_a_blank_may_stand_for_a_letter_that_the_rack_has(check):
    assert check("1 ?EJORUX JOUER H4 8").moves[0].word == "jOUER"


def test_a_later_score_settles_a_blank_that_fits_two_places(check):
    """Either P of PAPE may be the blank. A word down from the first tells which."""
    for score, word in [(1, "pAPE"), (4, "PApE")]:
        checked = check(f"1 ?AEPKWZ PAPE H6 10\n2 KWZ+ILMN PI 6H {score}")
        assert (checked.moves[0].word, checked.total) == (word, 10 + score)


def test_what_real_games_get_wrong_is_noted_and_play_goes_on(check):
    checked = check("1 EJORUXZ JOUER H5 25\n2 XZ+AEIST ZJXT 5G 29\nTotal 99")
    assert [(move.score, move.line) for move in checked.moves] == [(24, 1), (29, 2)]
    assert checked.notes[0] == "Line 1: JOUER scores 24, not 25."
    assert re.fullmatch(r"Line 1: JOUER scores 24, and the top is \w+ at H\d.*", checked.notes[1])
    assert checked.notes[2] == "Line 2: ZJXT is not in the lexicon fr."
    assert checked.notes[-1] == "Line 3: The total is 53, not 99."


def test_a_word_of_the_sheet_counts_for_the_tops(check):
    [move] = check("1 EJKWXYZ JKWXYZE H5").moves
    assert (move.score, move.top) == (168, 188)


def test_the_formula_comes_from_the_caller_then_the_moves_then_the_title(check):
    line = "1 ?AEJORUX JOUER H4 40"
    assert check(line).formula == "7sur8"
    assert check(f"Partie joker 7 et 8\n{line}").formula == "joker-7et8"
    assert check(line, "7et8").formula == "7et8"
    assert check("7 sur 8\n1 AEIJORTU AJOUTERI H8").formula == "7et8"


@pytest.mark.parametrize("case", ["cell-per-line.txt", "bracket-blank.txt"])
def test_a_game_as_other_programs_and_pages_give_it(check, case):
    checked = check((CASES / case).read_bytes())
    assert checked.cues == [Cue("EJORUXZ", "H4", "JOUER"), Cue("XZ?AEIS", "4H", "JASeZ")]
    assert checked.total == 80
    assert {each.reason for each in checked.findings} <= {"missed_top"}


def test_a_title_makes_a_joker_game_of_one_whose_racks_lack_a_blank_now_and_then(check):
    sheet = (CASES / "joker-title.txt").read_text()
    for text in (sheet, sheet.removeprefix("Partie joker")):
        checked = check(text)
        assert (checked.formula, len(checked.moves)) == ("joker", 4)
    assert check("\n".join(sheet.splitlines()[:3])).formula == "joker"


def test_a_title_that_the_racks_belie_is_noted(check):
    sheet = "Club du Joker\n1 EJORUXZ JOUER H4 40\n2 XZ+AEIST JAS 4H 10"
    checked = check(sheet)
    assert (checked.formula, checked.findings[0]) == ("normal", (1, "not_joker", {}))
    assert "not_joker" not in {each.reason for each in check(sheet, "normal").findings}


@pytest.mark.parametrize("cell", ["4O", "quarante", "#VALEUR!", "-40", "4.0E+01"])
def test_a_score_that_cannot_be_read_is_noted(check, cell):
    checked = check(f"1;EJORUXZ;JOUER;H4;{cell}")
    facts = {"word": "JOUER", "score": "40", "written": cell}
    assert checked.findings[0] == (1, "unread_score", facts)
    assert checked.notes[0] == f"Line 1: Cannot read '{cell}' as a score. JOUER scores 40."


def test_a_capital_initial_marks_no_blank_and_brackets_do(check):
    assert check("1 ??EJUKW Jeu H8").moves[0].score == 20
    assert check("1 ??EJUKW J(EU) H8").moves[0].score == 16
    assert check("1 ??EJUKW Jeu H8 16").moves[0].word == "Jeu"


def test_a_refusal_has_the_facts_for_a_page_to_word_it(check):
    with pytest.raises(Refusal) as caught:
        check("1 EJORUXZ JOUER H4 40\n2 AEIMNST MAINS 4H 10")
    move = {"reason": "sheet_move", "line": "2", "played": "MAINS", "coord": "4H"}
    assert caught.value.detail == move | {"cause": "occupied", "square": "H4", "tile": "J"}


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        ("AEIMNST MAINS A1", "does not connect"),
        ("AEIMNST MAINS 4H", "H4 holds J, not M"),
        ("AEIMNST JOLI 4H", "The rack lacks L, O"),
        ("AEIMNST JAMAISNETS 4H", "runs off the board"),
        ("AEIMNSJ JAIS 4H", "The bag lacks J"),
    ],
)
def test_an_impossible_move_is_refused_by_its_line(check, second, cause):
    with pytest.raises(Refusal, match=f"^Line 3: .*{cause}") as caught:
        check(f"Title\n1 EJORUXZ JOUER H4 40\n2 {second} 10")
    assert (caught.value.code, caught.value.detail["line"]) == ("bad_file", "3")


GAME = "1;EJORU?Z;JOUER;H4;40\n2;?Z+AEIST;JAS(E)Z;4H;20\n3;-AEILMNO;ZONAL;L4;28\nTotal;88\n"
EDITS = st.tuples(
    st.integers(0, len(GAME)), st.integers(0, 9), st.text('AHe019?+-*(); \t\n"é', max_size=4)
)


@settings(max_examples=300)
@given(st.lists(EDITS, max_size=3))
def test_a_damaged_sheet_is_refused_or_gives_a_game_that_can_be_played(check, edits):
    text = GAME
    for at, length, typed in edits:
        text = text[:at] + typed + text[at + length :]
    try:
        checked = check(text)
    except Refusal as refusal:
        outcome = refusal.code
    else:
        stock = Stock(TILES["fr"], FORMULAS[checked.formula])
        outcome = "played" if all(map(stock.follow, checked.cues)) else "no word"
    assert outcome in (("played", "bad_file") if edits else ("played",))
