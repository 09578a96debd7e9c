import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.runtime.text import decoded

SHORT = ["é", "où*\n", "à\nà", "ÇA\nÎLE\nÉTÉ\ncañon", "ÉLÈVE DÉJÀ pêche", "— clé", "cœur;€"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_text_keeps_its_letters(encoding):
    assert [str(decoded(text.encode(encoding))) for text in SHORT] == SHORT


@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
def test_what_is_utf_8_is_never_taken_for_anything_else(text):
    assert str(decoded(text.encode())) == text


def test_a_text_is_not_believed_about_its_own_encoding():
    text = "charset=windows-1252\nété"
    assert str(decoded(text.encode())) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_one_accent_at_the_end_of_a_large_text(encoding):
    text = "zoo\n" * 3_000_000 + "été\n"
    read = str(decoded(text.encode(encoding)))
    assert (len(read), read[:4], read[-4:]) == (len(text), "zoo\n", "été\n")


def test_another_encoding_is_none():
    assert decoded("mère".encode("mac-roman")) is None
