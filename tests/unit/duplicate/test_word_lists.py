import gzip
import io
import itertools
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.duplicate.words import reading
from ludolog.duplicate.words.archives import MOST_BYTES
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.reading import read_word_list
from ludolog.runtime.fatal import Fatal

CASES = Path(__file__).with_name("cases")
WORDS = {"AS", "CA", "COEUR", "MERE", "NOEL"}
TEXT = "as\nça\ncœur\nmère\nNoël\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data):
        (file := tmp_path / "list.dat").write_bytes(
            data.encode() if isinstance(data, str) else data
        )
        return read_word_list(file)

    return read


SAVED = {
    "plain": TEXT,
    "capitals": TEXT.upper(),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "no last line end": TEXT.strip(),
    "blank lines and spaces": TEXT.replace("\n", " \n\n\t"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows-1252": TEXT.encode("cp1252"),
    "loose accents": TEXT.replace("è", "e\u0300"),
    "definitions": TEXT.replace("\n", " n. m. Porte-bonheur, d'été.\n"),
    "definitions of two lines": TEXT.replace("\n", '\t"un ""sens""\nautre"\tnom\r\n'),
    "definitions after a tab": TEXT.replace("\n", "\tsens\n"),
    "csv": "".join(f'"{word}";"sens"\n' for word in TEXT.split()),
    "stars": TEXT.replace("\n", "*\n"),
    "gzip": gzip.compress(TEXT.encode("cp1252")),
    "zip": zipped({"ods/mots.txt": TEXT, "__MACOSX/._mots.txt": "\0", "LISEZMOI.txt": "Bonjour"}),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_list_as_people_save_it(read, way):
    found = read(SAVED[way])
    assert (found.words, found.dropped) == (WORDS, {})


def test_what_is_dropped_is_counted_with_its_lines(read):
    found = read("a\nmère\nporte-clés\nMERE\naujourd'hui\nanticonstitutionnel\nMP3\ny\n")
    assert found.words == {"MERE"}
    assert found.dropped == {
        "too short": 2,
        "hyphenated": 1,
        "repeated": 1,
        "not only letters": 2,
        "too long": 1,
    }
    assert found.examples["too short"] == [(1, "a"), (8, "y")]


def test_a_title_or_a_header_is_no_word(read):
    table = read("sep=;\nNotre liste;\nMot;Définition\n" + TEXT.replace("\n", ";sens\n"))
    assert (table.words, table.dropped) == (WORDS, {"title or header": 3})
    assert read("Notre liste de 2026\n\n" + TEXT * 30).words == WORDS
    assert read("mot n. m.\n" + TEXT * 30).words == WORDS | {"MOT"}


@pytest.mark.parametrize("header", ["Mot", "MOTS", "word", '"Mot";', "Entrée", "Club 2026\nMot :"])
def test_a_header_of_one_column_is_no_word(read, header):
    for text in (TEXT, TEXT.upper()):
        found = read(f"{header}\n{text}")
        assert (found.words, list(found.dropped)) == (WORDS, ["title or header"])


@pytest.mark.parametrize("header", ["Mot;Sens", "Sens;Mot", "Catégorie;Mot", "points;word"])
def test_a_header_says_which_column_has_the_words(read, header):
    rows = [(word, "nom") for word in [*TEXT.split(), "pomme de terre", ""]]
    order = 1 if header.startswith("Mot") else -1
    found = read("\n".join([header, *(";".join(row[::order]) for row in rows)]))
    assert found.words == WORDS
    assert found.dropped == {
        "title or header": 1,
        "several words": 1,
        "not starting with a word": 1,
    }


def test_a_header_may_name_any_other_columns(read):
    assert read("Mot;Pluriel\nas;as\nmère;mères").words == {"AS", "MERE"}


@given(st.sets(st.sampled_from(["AA", "ENTREE", "MOT", "MOTS", "SENS", "WORD", "ZOO"]), min_size=1))
def test_a_stored_lexicon_reads_back_with_its_hash(tmp_path_factory, words):
    (file := tmp_path_factory.getbasetemp() / "stored.txt.gz").write_bytes(
        gzip.compress(Lexicon.of("club", "fr", words).text)
    )
    assert read_word_list(file).words == words


@pytest.mark.parametrize("between", [" ", ", ", "\t", ";"])
def test_words_in_order_across_the_lines_are_all_taken(read, between):
    text = (CASES / "words-across.txt").read_text()
    for case in (str.upper, str.lower):
        found = read(case(text).replace(" ", between))
        assert (found.words, found.dropped, found.definitions) == (set(text.split()), {}, 0)
    assert len(found.words) == 22


@pytest.mark.parametrize(
    "title", ["Mots de deux lettres", "MOTS DE DEUX LETTRES", "Mots de 2 lettres", "Liste"]
)
def test_a_title_above_words_across_gives_no_word(read, title):
    text = (CASES / "words-across.txt").read_text()
    found = read(f"{title}\n{text}")
    assert (found.words, found.dropped) == (set(text.split()), {"title or header": 1})


def test_a_long_list_of_forms_beside_their_lemmas_is_not_ambiguous(read):
    words = ["".join(letters) for letters in itertools.product("abcdefghijkl", repeat=4)]
    found = read("".join(f"{word}\t{word[:3]}er\n" for word in words))
    assert found.words == set(map(str.upper, words))


def test_what_follows_a_word_is_counted(read):
    found = read("as n. m. Carte.\nça\nmère (f.)\n")
    assert (found.words, found.definitions) == ({"AS", "CA", "MERE"}, 2)
    assert found.first_definition == (1, "n. m. Carte.")
    assert read("Word;Definition\nchat;félin\nzoo;parc").words == {"CHAT", "ZOO"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ad hoc", "several words"),
        ("km/h", "not only letters"),
        (";chat", "not starting with a word"),
        ("(chat)", "not starting with a word"),
    ],
)
def test_a_part_of_an_entry_is_no_word(read, line, cause):
    found = read(f"{TEXT}{line}\n")
    assert (found.words, found.dropped) == (WORDS, {cause: 1})


HUNSPELL = (CASES / "hunspell.dic").read_bytes()
UNREADABLE = {
    "hunspell": (HUNSPELL, "Hunspell dictionary"),
    "hunspell with no count": (HUNSPELL[2:], "Hunspell dictionary"),
    "hunspell with few flags": (f"6\n{TEXT}chat/S\n", "Hunspell dictionary"),
    "hunspell's affixes": (b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "Hunspell dictionary"),
    "words in no order": (b"\nzoo chat wu\nkiwi as", "Line 2: 'zoo chat wu' may be several words"),
    "two columns of words": (b"chat;felin\nzoo;parc", "or a word and its definition"),
    "web page": (b"<html>\nas\n</html>", "a web page"),
    "rtf": (b"{\\rtf1\nas\\par\nzoo\n}", "an RTF document"),
    "json": (b'[{\n"word": "as"}]', "JSON"),
    "mac roman": (TEXT.encode("mac-roman"), "another encoding"),
    "second column": (b"Longueur Mot\n2 AS", "Line 1: .* the words must be in the first"),
    "open quote": (b'Sens;Mot\n"carte;as\nparc;zoo', "Line 3: This is not valid CSV"),
    "empty": (b"", "No line starts with a word"),
    "numbers": (b"1\n2\n", "No line starts with a word"),
    "binary": (b"AS\n\0\1", "text, gzip or zip"),
    "cut gzip": (gzip.compress(TEXT.encode())[:-9], "damaged"),
    "cut zip": (zipped({"a.txt": TEXT})[:-9], "damaged"),
    "two lists": (zipped({"a.txt": TEXT, "b.txt": TEXT}), "holds 2 files"),
    "bzip2 in zip": (zipped({"a.txt": TEXT}, zipfile.ZIP_BZIP2), "Unpack it first"),
}


@pytest.mark.parametrize("what", UNREADABLE)
def test_a_refusal_names_the_file_and_the_cause(read, what):
    data, cause = UNREADABLE[what]
    with pytest.raises(Fatal, match=f"list.dat: .*{cause}"):
        read(data)


def test_a_missing_file(tmp_path):
    with pytest.raises(Fatal, match=r"Cannot read .*: no such file"):
        read_word_list(tmp_path / "gone")


@pytest.mark.limit("Word list")
def test_a_bomb_is_refused_without_being_unpacked_whole(read):
    huge = gzip.compress(bytes(1 << 24)) * (1 << 10)
    for bomb in (huge, zipped({"a.txt": bytes(MOST_BYTES + 1)})):
        with pytest.raises(Fatal, match="64 MiB at most"):
            read(bomb)


@pytest.mark.limit("Lines of a word list")
def test_the_number_of_lines_is_limited(read, monkeypatch):
    monkeypatch.setattr(reading, "MOST_LINES", 5)
    assert read(TEXT).words == WORDS
    with pytest.raises(Fatal, match="5 lines at most"):
        read(TEXT + "os")
    with pytest.raises(Fatal, match="5 words at most"):
        read_word_list(CASES / "words-across.txt")
