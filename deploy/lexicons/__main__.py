"""Builds the shipped lexicons from two Debian packages: `python -m deploy.lexicons [ROOT]`.

ROOT is where hunspell-fr-comprehensive and scowl are installed or unpacked, `/` by default.
"""

import sys
from pathlib import Path

from deploy.lexicons.english import english_words
from deploy.lexicons.french import french_words
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.shelf import SHIPPED


def build(share: Path) -> None:
    SHIPPED.path.mkdir(exist_ok=True)
    for lexicon, package in (
        (Lexicon.of("fr", "fr", french_words(share / "hunspell")), "hunspell-fr-comprehensive"),
        (Lexicon.of("en", "en", english_words(share / "dict/scowl")), "scowl"),
    ):
        notice = (share / "doc" / package / "copyright").read_text("utf-8")
        origin = f"The lexicon {lexicon.id.name} is a modified form of Debian's {package}."
        (SHIPPED.path / f"{lexicon.id.name}.LICENSE").write_text(f"{origin}\n\n{notice}", "utf-8")
        SHIPPED.store(lexicon)
        print(f"{lexicon.id.name}: {len(lexicon):,} words, {lexicon.id.hash}")


if __name__ == "__main__":
    build(Path(sys.argv[1] if sys.argv[1:] else "/") / "usr/share")
