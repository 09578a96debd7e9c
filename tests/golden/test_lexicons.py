"""Logs name a lexicon by its hash, so a stored or shipped one must be found in every release."""

from pathlib import Path

import pytest

from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.duplicate.words.shelf import Shelf

SHIPPED = [
    LexiconId("fr", "05fe1418917f0d16ca5b1ee952e72c208e85edbfb3981b5ccecbfcfac3825932", "fr"),
    LexiconId("en", "cc7567fdb21ea9eaa0bb402f5e3d9d775802fce0969a51e8ffeb2eeca430da65", "en"),
]


def test_an_added_lexicon_opens():
    lexicon = Shelf(Path(__file__).with_name("lexicons-1")).named("club")
    assert (lexicon.text, lexicon.id.language) == (b"COEUR\nKWAS\nMERE\nWU\n", "fr")


@pytest.mark.parametrize("shipped", SHIPPED, ids=lambda each: each.name)
def test_the_shipped_lexicons_keep_their_words(shipped):
    assert Shelf().named(shipped.name).id == shipped
