"""`duplicate arbitrate` on a game of three moves, which scores 40, 46 and 38."""

import csv
import functools

import pytest

from ludolog.duplicate.cli.arbitrating.players import MOST_PLAYERS
from ludolog.duplicate.lists.slips import LARGEST_SLIPS, MOST_SLIP_LINES
from tests.support.arbitrating import arbitrator

SHEET = "1 EJORUXZ JOUER H4 40\n2 XZAIVRF FIXEZ 7E 46\n3 AEFNLUS FEU 6F 38\n"
HEADER = "Player,Move,Word,Square,Score\n"
SLIPS = (
    "Zoé Le Gall,1,JOUER,H4,40\nZoé Le Gall,2,FIXEZ,7E,46\nZoé Le Gall,3,FEU,6F,38\n"
    "Bob,1,-,,\nBob,2,VRAI,9F,21\nBob,3,NA,9G,\n"
    "Nan,2,,,42\nNan,3,NA,8D,8\n"
)
STANDINGS = [("Zoé Le Gall", 124, 0, 1), ("Nan", 50, -74, 2), ("Bob", 38, -86, 3)]


@pytest.fixture
def on_sheet(tmp_path, monkeypatch, capsys):
    return arbitrator(tmp_path, monkeypatch, capsys)


@pytest.fixture
def arbitrate(on_sheet):
    return functools.partial(on_sheet, SHEET)


def refused(outcome):
    assert (outcome.status, outcome.out) == (2, "")
    return outcome.err


def test_the_standings_do_not_depend_on_how_the_table_is_headed_or_saved(arbitrate):
    french = SLIPS.replace(",", ";")
    dressed = (
        french.replace(";2;", ";2,0;")
        .replace(";3;", ";03;")
        .replace("Zoé Le Gall;2", "'ZOÉ\u00a0 le gall;2")
        .replace("JOUER;H4;40", "jouer.;h 04;40 pts")
        .replace("7E;46", '="7E";4,60E+01')
        .replace("Nan;2", "\nCoup 2\nJoueur;Coup;Mot;Réf;Points\nNan;2")
    )
    backwards = "".join("\t".join(line.split(",")[::-1]) + "\n" for line in SLIPS.splitlines())
    for slips in (
        HEADER + SLIPS,
        "name,move number,word,square,claimed score\n" + SLIPS,
        "player_name,move_no,word_played,coord,claimed_score\n" + SLIPS,
        "Player,Turn,Word,Position,Claimed\n" + SLIPS,
        ("Nom du joueur;N° du coup;Mot joué;Case;Score annoncé\r\n" + french).encode("cp1252"),
        "sep=;\nJOUEUR;NUMERO DE COUP;MOT;REFERENCE;SCORE (points)\n" + french,
        f"Soirée du 3 novembre\n\nJoueur;Coup;Mot;Réf;Points\n{dressed}Total;17;;;196\n;;;;196",
        ("Score\tSquare\tWord\tMove #\tPlayer\n" + backwards).encode("utf-16"),
    ):
        assert arbitrate(slips).standings("name", "total", "negative", "rank") == STANDINGS


def test_the_settings_and_the_columns_of_sanctions(arbitrate):
    slips = (
        "Joueur;Coup;Mot;Réf;Points;Avertissement;Pénalité;Zéro\n"
        "Ann;1;JOUER;H4;41;;;\nAnn;2;FIXEZ;7E;46;joker;non;\nAnn;3;FEU;6F;38;;-5;\n"
        "Bob;2;FIXEZ;7E;46;0;;hors délai\nBob;3;FEU;6F;38;x;oui;FAUX\n"
    )
    figures = ("name", "total", "warnings", "deductions", "solos")
    assert arbitrate(slips).standings(*figures) == [("Ann", 119, 2, 5, 0), ("Bob", 33, 1, 5, 0)]
    options = "--json --free-warnings=0 --solo-players=2 --solo-bonus=7 --late-share=half"
    sterner = [("Ann", 124 - 15 + 14, 2, 15, 2), ("Bob", 20 + 38 - 10, 1, 10, 0)]
    assert arbitrate(slips, options).standings(*figures) == sterner
    assert arbitrate(slips, "--json --no-check-scores").standings("warnings") == [(1,), (1,)]
    assert "Line 4: A penalty costs 3, not 5." in refused(arbitrate(slips, "--penalty=3"))


def test_nothing_is_settled_in_silence(arbitrate):
    cases = [
        ("2,FIXEZ,E7,46", 0, "misplaced"),
        ("2,FIXEZ,P16,46", 0, "misplaced"),
        ("2,FIXEZ,A14,46", 0, "misplaced"),
        ("2,MIXEZ,7E,46", 0, "misplaced"),
        ("2,ZAF,9G,30", 0, "invalid_word"),
        ("2,,,47", 0, "no_such_score"),
        ("2,FIXEZ,,46", 46, "found_square"),
        ("2,FIXEZ,,", 0, "unplaced"),
        ("2,TRUE,9F,22", 22, "truth_value"),
        ("1,JOUER,H8,", 40, "first_word"),
        ("3,FALUNES,9G,79", 79, "beats_sheet"),
    ]
    names = [letter * 4 for letter in "ABCDEFGHIJK"]
    slips = HEADER + "".join(f"{name},{case[0]}\n" for name, case in zip(names, cases, strict=True))
    outcome = arbitrate(slips)
    assert outcome.totals == {name: case[1] for name, case in zip(names, cases, strict=True)}
    assert outcome.findings == [(line, case[2]) for line, case in enumerate(cases, 2)]
    assert outcome.err.splitlines() == outcome.answer["notes"]
    assert (
        "slips: Line 2: AAAA scores 0 for FIXEZ at E7 in move 2. "
        "The word does not connect to a tile on the board. It would lie at 7E for 46."
    ) in outcome.answer["notes"]
    ruled = arbitrate(slips, "--json --accept=zaf --refuse=FALUNES --no-best-first-word").totals
    assert (ruled["EEEE"], ruled["JJJJ"], ruled["KKKK"]) == (42, 26, 0)
    assert "one of the sheet's own words" in refused(arbitrate(slips, "--refuse=FEU"))


def test_the_sheet_s_words_are_valid_and_a_move_needs_its_rack(on_sheet):
    sheet = "1 EJORUXZ JOUER H4 40\n2 XZAIVRF ZAF 9G 1\n"
    standings = on_sheet(sheet, HEADER + "Ann,2,ZAF,9G,42").standings("total", "negative")
    assert standings == [(42, -40)]
    sheet = "N°;Tirage;Mot;Réf;Points\n1;EJORUXZ;JOUER;H4;40\n2;;FIXEZ;7E;46\n"
    assert "lacks the rack of move 2" in refused(on_sheet(sheet, HEADER + "Ann,2,VRAI,9F,22"))


def test_every_line_that_needs_a_decision_is_listed_and_an_option_settles_it(arbitrate):
    slips = HEADER + (
        "Ann,2,AXEZ,7F,42\nAnn,2,VRAI,9F,22\nAnn,2,FIXEZ,7E,46\nAnn,4,OR,A1,2\n"
        "Bobb,1,JOUER,H4,40\nBobb,1,jouer,h4,40\n"
    )
    two, extra, unknown = refused(arbitrate(slips, members="Ann\nBob\n")).splitlines()
    assert "AXEZ 7F 42 on line 2, VRAI 9F 22 on line 3, FIXEZ 7E 46 on line 4" in two
    assert extra.startswith("slips: Line 5: There is no move 4")
    assert "Bobb, on lines 6, 7, is not in the member list. Is it Bob?" in unknown
    for rule, total in {"first": 42, "lowest": 22, "last": 46, "zero": 0}.items():
        options = f"--json --guests --skip-extra-moves --two-slips={rule}"
        outcome = arbitrate(slips, options, members="Ann\nBob\n")
        assert outcome.totals == {"Ann": total, "Bobb": 40}
        assert outcome.findings[-3:] == [(5, "skipped_move"), (6, "guest"), (7, "repeat")]
    corrected = arbitrate(f"{HEADER[:-1]},Correction\nAnn,2,AXEZ,7F,42,x\nAnn,2,FIXEZ,7E,46,")
    assert (corrected.totals, corrected.findings) == ({"Ann": 42}, [(3, "replaced")])


def test_every_cell_that_cannot_be_read_is_listed(arbitrate):
    cases = {
        "Ann,2,FIXEZ,1E1,46": "'1E1' is no square. A spreadsheet may",
        'Ann,2,FIXEZ,"7,00E+00",46': "'7,00E+00' is no square. A spreadsheet may",
        "Ann,2,FIXEZ,4:00 AM,46": "'4:00 AM' is no square. A spreadsheet may",
        "Ann,2,FIXEZ,here,46": "'here' is no square. Write H4",
        "Ann,2,1,9F,22": "'1' is no word.",
        "Ann,2,FIXEZ,7E,4.6": "'4.6' is no score.",
        "Ann,,FIXEZ,7E,46": "'' is no move number.",
        "Ann,,,,46": "'' is no move number.",
        "Ann,2,#NAME?,7E,46": "'#NAME?' is a spreadsheet's error.",
        ",2,FIXEZ,7E,46": "This slip names no player.",
    }
    errors = refused(arbitrate(HEADER + "\n".join(cases))).splitlines()
    for line, (error, cause) in enumerate(zip(errors, cases.values(), strict=True), 2):
        assert f"slips: Line {line}: {cause}" in error
    for slips, cause in {
        SLIPS: "No header names the columns",
        HEADER: "There is no slip",
        "Player,Move,Word,Where,Score\n" + SLIPS: "No column gives the square",
        "Ann,1,JOUER,H4,40\n" + HEADER + SLIPS: "Line 1: This slip stands above the header",
        "%PDF-1.7": "seems to be a PDF document",
    }.items():
        assert cause in refused(arbitrate(slips))


def test_names_that_may_be_one_player_get_a_note(arbitrate):
    slips = HEADER + (
        "Hélène Dupont,1,,,40\nHELENE DUPONT,2,,,46\nHélène Dupond,3,,,38\n"
        "Bob Smith,1,,,40\nB. Smith,2,,,46\nMarie,1,,,40\nMaria,1,,,40\n"
    )
    outcome = arbitrate(slips)
    assert (outcome.totals["Hélène Dupont"], len(outcome.totals)) == (86, 6)
    assert outcome.findings == [(3, "same_name"), (4, "alike_names"), (6, "alike_names")]


def test_members_give_categories_and_tell_namesakes_and_tables(arbitrate):
    members = (
        "Nom;Prénom;Table;Série\nGall;Zoé;1;4A\nRoy;Bob;2;4A\nRoy;Bob;3;5-6\n=A1;;4;5-6\nIdle;;5;"
    )
    slips = "Table,Player,Move,Score\n,GALL Zoé,1,40\n2,Bob Roy,2,46\n3,Bob Roy,3,38\n4,,3,38\n"
    assert arbitrate(slips, "", members).out.splitlines() == [
        "Rank  Name      Total  Negative  Percent  Solos  Warnings  Deductions  Category",
        "   1  Bob Roy      46       -78    37.09      0         0           0  4A (1)",
        "   2  Zoé Gall     40       -84    32.25      0         0           0  4A (2)",
        "   3  =A1          38       -86    30.64      0         0           0  5-6 (1)",
        "   3  Bob Roy      38       -86    30.64      0         0           0  5-6 (1)",
        "",
        "The sheet scores 124 in 3 moves.",
    ]
    rows = list(csv.reader(arbitrate(slips, "--csv", members).out.splitlines()))
    assert rows[3] == ["3", "'=A1", "38", "-86", "30.64", "0", "0", "0", "'5-6", "1", ""]
    unnumbered = arbitrate(HEADER + "Bob Roy,1,,,40", members=members)
    assert "Bob Roy is on lines 3, 4 of the member list" in refused(unnumbered)


@pytest.mark.limit("Table of slips")
def test_the_limits_of_a_table_of_slips(arbitrate):
    def slips(players):
        return HEADER + "".join(f"P{number},1,,,40\n" for number in range(players))

    assert len(arbitrate(slips(MOST_PLAYERS)).totals) == MOST_PLAYERS
    assert "one player too many" in refused(arbitrate(slips(MOST_PLAYERS + 1)))
    assert "50,000 lines at most" in refused(arbitrate(slips(MOST_SLIP_LINES)))
    assert "4,096 KiB at most" in refused(arbitrate(slips(1).ljust(LARGEST_SLIPS + 1, "\n")))
