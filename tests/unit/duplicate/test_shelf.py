import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.lists import front_coded, word_list
from ludolog.duplicate.words.shelf import SHIPPED, Shelf
from ludolog.runtime.fatal import Fatal

CLUB = Lexicon.of("club", "fr", ["WU", "AS", "ASA", "KWAS", "WON", "AS"])
WORDS = st.text("ABC", min_size=2, max_size=15)


@pytest.mark.parametrize(
    ("name", "valid", "invalid"),
    [
        (
            "fr",
            "AA AY BA BE BI DA KA OM TO VS COEUR EUSSIONS CHEVAUX GRAMMES KILOMETRE WATT HERTZ",
            "AB AC AD AE AL AV ED ID OE OP KG KM XIV XXE JANV PSST LORSQU TOULOUSE",
        ),
        ("en", "AA QI ZA COLOR COLOUR CAFE CRWTH QUIXOTIC", "KB XS XIV NASA LONDON DIDNT"),
    ],
)
def test_the_shipped_lexicons(name, valid, invalid):
    lexicon = Shelf().named(name)
    assert [word for word in f"{valid} {invalid}".split() if word in lexicon] == valid.split()
    assert lexicon.id.language == name
    assert "Copyright" in (SHIPPED.path / f"{name}.LICENSE").read_text("utf-8")


def test_a_shelf_sees_what_another_adds(tmp_path):
    running = Shelf(tmp_path)
    with pytest.raises(Refusal, match="The lexicons are fr, en"):
        running.named("club")
    Shelf(tmp_path).add(CLUB)
    assert running.named("club").text == b"AS\nASA\nKWAS\nWON\nWU\n"
    assert [(it.id.name, it.open) for it in running.listing()] == [
        ("fr", True),
        ("en", True),
        ("club", False),
    ]
    assert running.listing()[2].words == 5


def test_a_replaced_list_stays_for_the_games_played_with_it(tmp_path):
    Shelf(tmp_path).add(CLUB)
    Shelf(tmp_path).add(Lexicon.of("club", "fr", ["OUI"]))
    assert Shelf(tmp_path).named("club").text == b"OUI\n"
    assert Shelf(tmp_path).find(CLUB.id).text == CLUB.text


def test_a_file_is_found_by_the_hash_of_its_words(tmp_path):
    (file := tmp_path / "mine.txt").write_text("wu\r\nwon\r\nkwas\r\nasa\r\nas")
    assert Shelf(files=[file]).find(CLUB.id).id == CLUB.id
    assert Shelf(files=[file]).find(LexiconId("club", "0" * 64, "fr")) is None


@pytest.mark.parametrize("name", ["fr", "../club", "", "a" * 25, "club\n"])
@pytest.mark.limit("Name of a lexicon")
def test_names_that_cannot_be_given(tmp_path, name):
    with pytest.raises(Fatal, match="name"):
        Shelf(tmp_path).add(Lexicon.of(name, "fr", ["OUI"]))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("pattern", "content", "cause"),
    [
        ("*.gz", gzip.compress(b"OUI\n", mtime=0), "damaged"),
        ("*.gz", b"\x1f\x8b", "damaged"),
        ("*.json", b"{", "damaged"),
        ("*.json", b'{"format": 2}', "newer Ludolog"),
    ],
)
def test_a_stored_lexicon_that_cannot_be_trusted_can_be_added_again(
    tmp_path, pattern, content, cause
):
    Shelf(tmp_path).add(CLUB)
    next((tmp_path / "lexicons").glob(pattern)).write_bytes(content)
    with pytest.raises(Refusal, match=cause):
        Shelf(tmp_path).named("club")
    assert [it.id.name for it in Shelf(tmp_path).listing()][:2] == ["fr", "en"]
    Shelf(tmp_path).add(CLUB)
    assert Shelf(tmp_path).named("club").id == CLUB.id


def test_the_lists_that_players_study():
    assert word_list(CLUB, "2") == ["AS", "WU"]
    assert word_list(CLUB, "3") == ["ASA", "WON"]
    assert word_list(CLUB, "W") == ["WU", "WON", "KWAS"]


@given(st.sets(WORDS), WORDS)
def test_a_lexicon_has_its_words_and_no_other(words, other):
    lexicon = Lexicon.of("any", "fr", words)
    assert {word for word in words | {other} if word in lexicon} == words


@given(st.sets(WORDS))
def test_front_coding_loses_nothing(words):
    decoded = [""]
    for line in front_coded(Lexicon.of("any", "fr", words)).decode().split():
        decoded.append(decoded[-1][: int(line[0], 16)] + line[1:])
    assert decoded[1:] == sorted(words)
