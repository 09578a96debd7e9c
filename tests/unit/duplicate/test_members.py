import pytest

from ludolog.duplicate.contracts.roster import LONGEST_NAME
from ludolog.duplicate.lists.lines import LONGEST_LINE
from ludolog.duplicate.lists.members import LARGEST_MEMBERS, MOST_MEMBER_LINES, read_members
from ludolog.sdk import Refusal

CLEAN = "Name,Table,Category,Club\nZoé Le Gall,3,Senior,Avermes\nNoël d'Arc,12,Junior,\n"
TWO = [("Zoé Le Gall", 3, "Senior", "Avermes"), ("Noël d'Arc", 12, "Junior", "")]


def read(text):
    return read_members(text if isinstance(text, bytes) else text.encode())


def members(text):
    return [member[1:] for member in read(text).members]


def notes(text):
    return [(note.line, note.reason) for note in read(text).notes]


def refusal(text):
    with pytest.raises(Refusal) as refused:
        read(text)
    return refused.value.detail


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        "sep=:\n" + CLEAN.replace(",", ":"),
        CLEAN.replace(",", "   ").replace("Junior   ", "Junior   -"),
        "|Name|Table|Category|Club|\n|-|-|-|-|\n|Zoé Le Gall|3|Senior|Avermes|\n"
        "|Noël d'Arc|12|Junior||",
        CLEAN.replace(",3,", ",03,").replace(",12,", ",12.0,"),
        CLEAN.replace(",3,", ',"3,00E+00",').replace(",12,", ",Table n° １２,"),
        CLEAN.replace("Zoé Le", "'Zoe\u0301\u00a0 Le").replace("d'Arc,12", 'd’Arc\u200b,="12"'),
        CLEAN + ",,,\n" * 10_000,
        ";CLUB;;PRENOM;Catégorie d'âge;N° de table (1-30);NOM\n;;;;;;\n"
        ";Avermes;;Zoé;Senior;3;Le Gall\n;;;Noël;Junior;12;d'Arc",
        "firstName,last_name,Table #,Série,Club name\nZoé,Le Gall,3,Senior,Avermes\n"
        "Noël,d'Arc,12,Junior",
        "Nom et prénom;Prénom;Table;Cat.;Nom du club\nZoé Le Gall;Zoé;3;Senior;Avermes\n"
        "CAT.;Table;Nom du club;Prénom;Nom et prénom\nJunior;12;;Noël;Noël d'Arc",
    ],
    ids=lambda text: str(len(text)),
)
def test_a_list_gives_the_same_members_however_it_is_saved(text):
    assert (members(text), notes(text)) == (TWO, [])


def test_other_columns_are_never_returned_and_no_line_is_skipped_in_silence():
    text = (
        "Joueurs;2\nSaison 2026\n\nN°;Licence;Nom;Prénom;Adresse;Né le;Courriel\n"
        '1;2210456;Somme;Zoé;"3; rue Haute\nSecret";14/03/1961;secret@example.org\n'
        "2;2210457;;;Secret;;\n3;2210458;Page;Nan;;;\nTotal;2\nÉdité le 03/11/2026\n"
    )
    assert read(text).members == [(5, "Zoé Somme", None, "", ""), (8, "Nan Page", None, "", "")]
    asides = [(9, "not_a_row"), (10, "not_a_row")]
    assert notes(text) == [(1, "title"), (2, "title"), (7, "no_name"), *asides]
    assert "secret" not in repr(read(text)).lower()


@pytest.mark.parametrize("top", ["", "Nom Prénom\n", "Liste des membres\n", "Saison 2026;;\n"])
def test_a_bare_list_of_names(top):
    found = members(top + 'Zoé Le Gall;;\n\nSmith, Bob\n"Arc, Noël"\n- 山田 太郎\nPlayer 5\n')
    names = ["Zoé Le Gall", "Smith, Bob", "Arc, Noël", "山田 太郎", "Player 5"]
    assert [name for name, *_ in found] == names


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Joueurs\nNom\nZoé\nNOM\nBob", [(1, "title")]),
        ("Joueurs;;\n\nNom;Licence;\nZoé;3;\nBob;4;", [(1, "title")]),
        ("Membre;Statut\nZoé;Membre\nBob;Invité", []),
        ("Name,Mail\nZoé,\nBob\nPlease tell us of any absence", [(4, "not_a_row")]),
    ],
)
def test_headings_members_and_remarks_are_told_apart(text, told):
    assert ([name for name, *_ in members(text)], notes(text)) == (["Zoé", "Bob"], told)


def test_a_category_has_one_spelling_and_comes_before_a_series():
    text = "Nom;Série;Catégorie\nA;1;SENIOR.\nB;2;Sénior\nC;3;Sénior\nD;4;+60\nE;5;-60\n"
    assert [each[2] for each in members(text)] == [*["Sénior"] * 3, "+60", "-60"]
    assert notes(text) == [(1, "series_unused")]
    assert [each[2] for each in members("Nom;Série\nA;7,0\nB;4A")] == ["7", "4A"]


def test_a_name_or_a_table_that_comes_twice_is_kept_with_a_note():
    found = read("Name;Table\nZoé Le Gall;1\nBob;2\nZOE LEGALL;2\n")
    assert len(found.members) == 3
    told = ["Line 4: ZOE LEGALL is also on line 2.", "Line 4: Table 2 is also on line 3."]
    assert list(map(str, found.notes)) == told


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("Name,Table\nZoé,3.5", "list_table", 2),
        ("Name,Table\nZoé,1.000", "list_table", 2),
        ("Name,Table\nZoé,0", "list_table", 2),
        ("Name,Table\nZoé,1\nSmith, Bob,2", "list_cells", 3),
        ("Name,Table\nZoé,1\nBob;2", "list_cells", 3),
        ("Name  Category  Club\nZoé  Avermes", "list_cells", 2),
        ('Name;Club\n"Zoé;A\nBob;B', "list_quote", 2),
        ('Name;Town\nZoé;A\nBob;"\nAnn;"\nEve;B', "list_quote", 3),
        ("Name,Nom\nZoé,Bob", "list_twins", 1),
        ("Bob,1\nName,Table\nZoé,2", "list_above", 1),
        ("Name,Club\n#REF!,A", "list_error", 2),
        ("Zoé;3 rue Haute\nBob;Le Bourg", "list_name", 1),
        ("Zoé,Avermes", "list_name", 1),
        ("Zoé\nBob bob@example.org", "list_name", 2),
        ("1. Zoé\n2. Bob", "list_name", 1),
        ("Name,Table\n", "list_empty", None),
        ("", "list_empty", None),
        (b"PK\x03\x04xl/", "foreign_list", None),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(text, reason, line):
    facts = refusal(text)
    assert (facts["reason"], facts.get("line")) == (reason, line and str(line))


@pytest.mark.limit("Member list", "Line of a club's table")
def test_the_limits_of_a_member_list():
    assert len(members("A\n" * MOST_MEMBER_LINES)) == MOST_MEMBER_LINES
    assert refusal("A\n" * (MOST_MEMBER_LINES + 1))["reason"] == "long_list"
    assert len(members("A".ljust(LARGEST_MEMBERS, "\n"))) == 1
    assert refusal("A".ljust(LARGEST_MEMBERS + 1, "\n"))["reason"] == "large_list"
    assert refusal("A" * (LONGEST_LINE + 1))["reason"] == "list_wide"
    assert members("A" * LONGEST_NAME)[0][0] == "A" * LONGEST_NAME
    assert refusal("A" * (LONGEST_NAME + 1))["reason"] == "list_long"
