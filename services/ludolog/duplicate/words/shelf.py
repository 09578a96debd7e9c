"""The lexicons at hand: those shipped, those that an owner added, and word lists given as files."""

import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

from ludolog.duplicate.contracts.turns import LEXICON_PATTERN, LexiconId
from ludolog.duplicate.words.faults import BadList
from ludolog.duplicate.words.folder import Label, LexiconFolder
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.reading import read_word_list
from ludolog.runtime.fatal import Fatal
from ludolog.sdk import Refusal

SHIPPED: Final = LexiconFolder(Path(__file__).with_name("shipped"))
_SHIPPED_NAMES: Final = ("fr", "en")


class ShelvedLexicon(NamedTuple):
    id: LexiconId
    words: int
    open: bool
    """Whether anyone may download it. An owner's list may be proprietary."""


class Shelf:
    """Threads may share a shelf, and it sees what another process adds."""

    def __init__(self, data_dir: Path | None = None, files: Sequence[Path] = ()) -> None:
        self._added = LexiconFolder(data_dir / "lexicons") if data_dir else None
        self._files = files
        self._loaded: dict[LexiconId, Lexicon] = {}
        self._shipped: dict[str, Label | None] = {}
        self._loading = threading.Lock()

    def named(self, name: str) -> Lexicon:
        if (label := self._label(name)) and (lexicon := self.find(label.id)) is not None:
            return lexicon
        if label:
            cause = f"The words of the lexicon {name} are gone. Add it again."
            raise Refusal("not_found", cause, reason="lexicon_gone", lexicon=name)
        names = ", ".join(self._names())
        cause = f"No lexicon has that name. The lexicons are {names}."
        raise Refusal("not_found", cause, reason="no_lexicon", lexicons=names)

    def find(self, wanted: LexiconId) -> Lexicon | None:
        """The words with that hash, wherever they are, under the name and language asked for."""
        if wanted not in self._loaded:
            with self._loading:
                if wanted not in self._loaded and (text := self._text(wanted)):
                    self._loaded[wanted] = Lexicon(wanted.name, wanted.language, text)
        return self._loaded.get(wanted)

    def listing(self) -> list[ShelvedLexicon]:
        """Without those whose label is damaged, so that one of them hides no other."""
        entries = []
        for name in self._names():
            with suppress(Refusal):
                if label := self._label(name):
                    entries.append(ShelvedLexicon(label.id, label.words, name in _SHIPPED_NAMES))
        return entries

    def add(self, lexicon: Lexicon) -> None:
        """A list that had the name before stays, for the games that were played with it."""
        check_name(lexicon.id.name)
        if self._added is None:
            raise Fatal("A lexicon can only be added to a data folder.")
        self._added.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._added.path.mkdir(exist_ok=True)
        self._added.store(lexicon)

    def _names(self) -> list[str]:
        return list(dict.fromkeys([*_SHIPPED_NAMES, *(self._added.names() if self._added else ())]))

    def _label(self, name: str) -> Label | None:
        if name not in _SHIPPED_NAMES:
            return self._added.label(name) if self._added else None
        if name not in self._shipped:
            self._shipped[name] = SHIPPED.label(name)
        return self._shipped[name]

    def _text(self, wanted: LexiconId) -> bytes | None:
        stored = SHIPPED.text(wanted) or (self._added and self._added.text(wanted))
        return stored or self._given.get(wanted.hash)

    @cached_property
    def _given(self) -> dict[str, bytes]:
        lexicons = (Lexicon.of("file", "fr", read_word_list(file).words) for file in self._files)
        return {lexicon.id.hash: lexicon.text for lexicon in lexicons}


def check_name(name: str) -> None:
    """Whether an owner may give it to a lexicon."""
    if name in _SHIPPED_NAMES:
        cause = f"The lexicon {name} comes with Ludolog. Choose another name."
        raise BadList(cause, reason="shipped_lexicon", lexicon=name)
    if not re.fullmatch(LEXICON_PATTERN, name):
        rule = "1 to 24 small letters, digits, - and _, and starts with a letter or a digit"
        raise BadList(f"A lexicon's name has {rule}.", reason="lexicon_name")
