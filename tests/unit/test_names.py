import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludolog.auth.names import clean, folded, spellings
from ludolog.contracts.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada   Lovelace\n", "Ada Lovelace"),
        ("Zoe\u0308", "Zoë"),
        ("Ａｄａ", "Ada"),
        ("Ada\u00a0L", "Ada L"),
        ("李小龍", "李小龍"),
        ("محمد علي", "محمد علي"),
        ("<b>x</b>", "<b>x</b>"),
        ("I \u2764\ufe0f T", "I \u2764 T"),
    ],
)
def test_names_are_tidied_not_refused(typed, shown):
    assert clean(typed) == shown


@pytest.mark.limit("Name")
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("   ", "Enter a player name"),
        ("x" * 33, "32 characters"),
        ("a\u202eb", "invisible"),
        ("a\nb", "invisible"),
        ("\u2800", "invisible"),
        ("\u3164", "invisible"),
    ],
)
def test_bad_names_say_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        clean(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "ADA"),
        ("Ian", "ian"),
        ("Вера", "ВЕРА"),
        ("Straße", "STRASSE"),
        ("paypal", "раураl"),
        ("Bill", "BiII"),
        ("BOB", "ВОВ"),
        ("Bob", "B0b"),
        ("Nick", "Νick"),
        ("modern", "rnodern"),
        ("MODERN", "rnodern"),
    ],
)
def test_names_that_would_be_mistaken_for_each_other_collide(one, other):
    assert spellings(clean(one)) & spellings(clean(other))


@pytest.mark.parametrize(
    ("one", "other"), [("Zoe", "Zoé"), ("Ada", "Ada L"), ("Nina", "Vina"), ("李", "林")]
)
def test_other_names_do_not(one, other):
    assert not spellings(one) & spellings(other)


@given(st.text(max_size=20))
def test_a_shown_name_signs_in_to_itself(typed):
    try:
        name = clean(typed)
    except Refusal:
        return
    assert folded(clean(name)) in spellings(name)
