import gzip
import io
import re
import zipfile
from pathlib import Path
from typing import get_args

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.contracts.calls import LARGEST_SHEET, NoteReason
from ludolog.duplicate.foreign import Kind
from ludolog.duplicate.sheets.reading import read_sheet
from tests.support.sheets import LAYOUTS, write_sheet

GAME = [
    ("EJORUXZ", "JOUER", "H4", 40),
    ("XZ+?AEIT", "TaXIEZ", "7D", 26),
    ("-BEILMNO", "MOBILE", "12A", 22),
]
READ = [
    ("EJORUXZ", "JOUER", "H4", 40),
    ("XZ?AEIT", "TaXIEZ", "7D", 26),
    ("BEILMNO", "MOBILE", "12A", 22),
]
CLEAN = write_sheet(GAME).decode()
SHIFTED = write_sheet(GAME, "shifted", "tabs").decode()


def moves_of(sheet):
    return [(entry.rack, entry.word, entry.coord, entry.score) for entry in sheet.entries]


def refusal_of(data):
    with pytest.raises(Refusal) as caught:
        read_sheet(data if isinstance(data, bytes) else data.encode())
    return caught.value


@pytest.mark.parametrize("layout", LAYOUTS, ids="-".join)
def test_every_layout_gives_the_same_moves(layout):
    sheet = read_sheet(write_sheet(GAME, *layout))
    assert (moves_of(sheet), sheet.notes) == (READ, [])
    assert (sheet.total and sheet.total.points) == (88 if "dressed" in layout else None)


@pytest.mark.parametrize("clean", [CLEAN, SHIFTED], ids=["plain", "shifted"])
@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("JOUER", "jouer"),
        ("JOUER", "Jouer"),
        ("JOUER", "JOUÉR*"),
        ("JOUER", "JOUE\u0301R *"),
        ("JOUER", '"JOUER"'),
        ("TaXIEZ", "T[A]XIEZ"),
        ("TaXIEZ", "t(a)xiez"),
        ("EJORUXZ", "ejoruxz"),
        ("EJORUXZ", "E J O R U X Z"),
        ("XZ+?AEIT", "XZ + *AEIT"),
        ("-BEILMNO", "'-BEILMNO"),
        ("-BEILMNO", "=-BEILMNO"),
        ("-BEILMNO", "– BEILMNO"),
        ("H4", "h04"),
        ("H4", "H\u00a04"),
        ("H4", "H-4"),
        ("12A", "12 A"),
        ("40", "40 pts"),
        ("40", "40,0"),
        ("40", "40;40;solo"),
        ("\n", "\r"),
        ("\n", ";;\n;;;;\n"),
        ("\n", "\n----+----\n"),
    ],
)
def test_cells_as_people_type_them(clean, usual, typed):
    sheet = read_sheet(clean.replace(usual, typed).encode())
    assert (moves_of(sheet), sheet.notes) == (READ, [])


@pytest.mark.parametrize("clean", [CLEAN, SHIFTED], ids=["plain", "shifted"])
@pytest.mark.parametrize(
    "prose",
    ["AVERMES", "17 novembre", "Partie N 3", "1 er janvier 2026", "2026-11-17", "Reste : DMP", "1"],
)
def test_prose_around_the_moves_is_no_move(clean, prose):
    sheet = read_sheet(f"{prose}\n{clean}{prose}\n".encode())
    assert (moves_of(sheet), sheet.notes, sheet.total) == (READ, [], None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    assert moves_of(read_sheet(CLEAN.replace("MOBILE", "MOBILÉ").encode(encoding))) == READ


@pytest.mark.parametrize("clean", [CLEAN, SHIFTED], ids=["plain", "shifted"])
def test_the_numbers_may_be_left_out(clean):
    bare = "".join(line.lstrip("0123456789") for line in clean.splitlines(keepends=True))
    assert moves_of(read_sheet(bare.encode())) == READ


def test_a_header_may_put_the_columns_in_another_order():
    rows = [f"{score};{coord};999;{word};{rack}" for rack, word, coord, score in GAME]
    sheet = read_sheet("\n".join(["Points;Place;Cumul;Mot retenu;Tirage", *rows]).encode())
    assert moves_of(sheet) == READ


@pytest.mark.parametrize("line", ["Total;1095", ";;TOTAL :;;1 095", "1095", "4;Total;;;1095"])
def test_totals(line):
    assert read_sheet(f"{CLEAN}{line}".encode()).total == (4, 1095)


@pytest.mark.parametrize("clean", [CLEAN, SHIFTED], ids=["plain", "shifted"])
@pytest.mark.parametrize("cell", ["", "-", "#NOM?"])
@pytest.mark.parametrize("move", [0, 1, 2])
def test_a_missing_rack_moves_nothing_else(clean, cell, move):
    sheet = read_sheet(clean.replace(GAME[move][0], cell).encode())
    assert moves_of(sheet) == [(None, *it[1:]) if it is READ[move] else it for it in READ]
    assert sheet.entries[move].rack_line == move + 1


@pytest.mark.parametrize(("clean", "shift"), [(CLEAN, 0), (SHIFTED, 1)], ids=["plain", "shifted"])
@pytest.mark.parametrize("move", [0, 1, 2])
@pytest.mark.parametrize(("cell", "typed"), [(1, ""), (1, "M0T"), (1, "MO?"), (2, ""), (2, "P16")])
def test_a_move_that_cannot_be_read_is_refused_by_its_line(clean, shift, move, cell, typed):
    refusal = refusal_of(clean.replace(GAME[move][cell], typed))
    line = move + 1 + shift
    assert (refusal.code, refusal.detail["line"]) == ("bad_file", str(line))
    assert refusal.message.startswith(f"Line {line}: ")


def test_a_first_move_with_a_spoilt_number_is_not_taken_for_a_title():
    assert refusal_of("n/a" + CLEAN[1:]).message.startswith("Line 1: Cannot read 'n/a EJORUXZ")
    assert refusal_of("1E+00;EJORUXZ;JOUER;H4;40").message.startswith("Line 1: Cannot read '1E+00")


def test_half_of_a_figure_is_no_score():
    assert read_sheet(CLEAN.replace("40", "4.0E+01").encode()).entries[0].score is None


def test_what_is_odd_between_moves_is_noted():
    text = CLEAN.replace("2;", "2;KKKKKKK\npause café\n2;").replace("3;", "5;")
    sheet = read_sheet(text.encode())
    assert moves_of(sheet) == READ
    assert sorted(map(str, sheet.notes)) == [
        "Line 2: No move answers the rack KKKKKKK.",
        "Line 3: This is no move, and was passed over.",
        "Line 5: Move 5 follows move 2.",
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (CLEAN + "4;AEIMNST;;;", "Line 4: No move answers the rack AEIMNST."),
        (SHIFTED.replace("\n\t\t", "\n4\tAEIMNST\t"), "Line 4: No move answers the rack AEIMNST."),
        (CLEAN + "aeimnst mains 8a", "Line 4: This is no move, and was passed over."),
        (CLEAN.replace("3;", "mains 8a\n3;"), "Line 3: This is no move, and was passed over."),
        ("AEIMNST MAINS 8D 16\n" + CLEAN, "Line 1: This is no move, and was passed over."),
        (CLEAN.replace("2;X", "3;X").replace("3;-", "2;-"), "Line 3: Move 2 follows move 3."),
    ],
)
def test_no_rack_or_move_is_left_out_in_silence(text, note):
    sheet = read_sheet(text.encode())
    assert (moves_of(sheet), str(sheet.notes[-1])) == (READ, note)


def test_the_tiles_that_are_left_at_the_end_need_no_move():
    for text in (CLEAN + "4;DMP", SHIFTED.replace("\n\t\t", "\n4\tDMP\t")):
        assert read_sheet(text.encode()).notes == []


def test_a_spoilt_move_is_not_taken_for_the_total():
    assert refusal_of(CLEAN + "4;ALOTTUV;TOTAL;P16;12").detail["reason"] == "sheet_line"


def test_a_running_total_is_no_score():
    text = "Coup;Tirage;Mot;Réf;Cumul\n" + CLEAN
    assert [entry.score for entry in read_sheet(text.encode()).entries] == [None] * 3


@pytest.mark.parametrize("layout", ["plain", "shifted"])
@pytest.mark.parametrize("dress", ["bare", "dressed"])
@pytest.mark.parametrize("numbers", [True, False], ids=["numbered", "unnumbered"])
@pytest.mark.parametrize("figures", [0, 1, 2], ids=["no score", "score", "running total"])
def test_a_table_with_a_cell_on_each_line(layout, dress, numbers, figures):
    """Each score here could be the next move's number."""
    game = [(*move[:3], score) for score, move in enumerate(GAME, 2)]
    rows = write_sheet(game, layout, "tabs", dress).decode("cp1252").splitlines()
    cells = [row.split("\t") for row in rows if "Total" not in row]
    kept = [cell for row in cells for cell in row[0 if numbers else 1 : 4] + row[4:] * figures]
    sheet = read_sheet("\n".join(kept).encode())
    expected = [(*move[:3], score if figures else None) for score, move in enumerate(READ, 2)]
    assert (moves_of(sheet), sheet.notes) == (expected, [])


@pytest.mark.parametrize("move", [0, 1, 2])
@pytest.mark.parametrize(("cell", "typed"), [(1, "M0T"), (2, ""), (2, "P16")])
def test_a_spoilt_move_is_refused_there_too(move, cell, typed):
    refusal = refusal_of(CLEAN.replace(GAME[move][cell], typed).replace(";", "\n"))
    assert refusal.detail["reason"] == "sheet_line"
    assert refusal.detail["text"].startswith(f"{move + 1} {GAME[move][0]}")


def test_a_file_holds_one_game():
    assert refusal_of(CLEAN * 2).message.startswith("Line 4: A second game")


@pytest.mark.limit("Game sheet")
def test_limits():
    assert len(read_sheet(CLEAN.ljust(LARGEST_SHEET).encode()).entries) == 3
    assert refusal_of(CLEAN.ljust(LARGEST_SHEET + 1)).code == "too_large"
    assert refusal_of("a" + "Á" * LARGEST_SHEET).code == "too_large"
    assert "500 lines" in refusal_of(CLEAN + "Bravo\n" * 498).message
    assert refusal_of("EJORUXZ JOUER H4 40\n" * 101).message.startswith("Line 101: A game has 100")


def zipped(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), CLEAN)
    return data.getvalue()


FOREIGN = {
    "office document. Save it as CSV": zipped("xl/workbook.xml"),
    "archive. Unpack": zipped("game.txt"),
    "an archive": gzip.compress(CLEAN.encode(), mtime=0),
    "PDF": b"%PDF-1.7\n" + bytes(2 * LARGEST_SHEET),
    "RTF": rb"{\rtf1 " + CLEAN.encode(),
    "SQLite": b"SQLite format 3\0",
    "web page": b"\xef\xbb\xbf<!DOCTYPE html><pre>\n" + CLEAN.encode(),
    "JSON": b'{"moves": []}',
    "GCG": b"#player1 a A\n>a: EJORUXZ 8D JOUER +40 40\n",
    "text export of DupliTop": bytes(range(256)),
    "Save it as UTF-8": ("Troisième partie\n" + CLEAN).encode("mac-roman"),
    "no line holds a move": b"AA\nAH\nAI\n",
    "This is no game sheet": b"",
}


@pytest.mark.parametrize("advice", FOREIGN)
def test_a_foreign_file_is_told_by_its_content(advice):
    refusal = refusal_of(FOREIGN[advice])
    assert (refusal.code, advice in refusal.message) == ("bad_file", True), refusal


@pytest.mark.parametrize(("file", "names"), [("en.ts", NoteReason), ("refusals.en.ts", Kind)])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_page_has_a_sentence_for_each_note_and_each_foreign_file(file, names, language):
    texts = Path(__file__).parents[3] / "services/ludolog/duplicate/page/study/text"
    source = (texts / file.replace("en.", f"{language}.")).read_text("utf-8")
    assert set(get_args(names)) <= set(re.findall(r"(?m)^ +(\w+):", source))
