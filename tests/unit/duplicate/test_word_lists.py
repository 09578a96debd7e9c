import gzip
import io
import zipfile

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.words import reading
from ludolog.duplicate.words.reading import MOST_BYTES, read_word_list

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


UNREADABLE = {
    "second column": (b"Longueur;Mot\n2;AS", "Line 1: The words must be in the first column"),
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
    with pytest.raises(Refusal, match=f"list.dat: .*{cause}"):
        read(data)


def test_a_missing_file(tmp_path):
    with pytest.raises(Refusal, match=r"Cannot read .*: no such file"):
        read_word_list(tmp_path / "gone")


@pytest.mark.limit("Word list")
def test_a_bomb_is_refused_without_being_unpacked_whole(read):
    huge = gzip.compress(bytes(1 << 24)) * (1 << 10)
    for bomb in (huge, zipped({"a.txt": bytes(MOST_BYTES + 1)})):
        with pytest.raises(Refusal, match="64 MiB at most"):
            read(bomb)


@pytest.mark.limit("Lines of a word list")
def test_the_number_of_lines_is_limited(read, monkeypatch):
    monkeypatch.setattr(reading, "MOST_LINES", 5)
    assert read(TEXT).words == WORDS
    with pytest.raises(Refusal, match="5 lines at most"):
        read(TEXT + "os")
