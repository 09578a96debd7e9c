"""Lexicons on disk: `NAME.json` says which list has a name, and `HASH.txt.gz` holds a list."""

import gzip
import hashlib
import re
import zlib
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from ludolog.duplicate.contracts.turns import LEXICON_PATTERN, LexiconId
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.runtime.files import whole_file
from ludolog.sdk import Refusal

FORMAT: Final = 1
_NAME: Final = re.compile(LEXICON_PATTERN)


class _Versioned(Struct, frozen=True):
    format: int


class Label(_Versioned, frozen=True):
    id: LexiconId
    words: int


class LexiconFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self) -> list[str]:
        return sorted(file.stem for file in self.path.glob("*.json") if _NAME.fullmatch(file.stem))

    def label(self, name: str) -> Label | None:
        if not _NAME.fullmatch(name) or not (file := self.path / f"{name}.json").is_file():
            return None
        try:
            text = file.read_bytes()
            if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
                cause = f"The lexicon {name} was added by a newer Ludolog."
                raise Refusal("bad_file", cause, reason="newer_lexicon", lexicon=name)
            return msgspec.json.decode(text, type=Label)
        except (OSError, msgspec.DecodeError):
            raise _damaged(name) from None

    def text(self, wanted: LexiconId) -> bytes | None:
        if not (file := self._list(wanted)).is_file():
            return None
        try:
            text = gzip.decompress(file.read_bytes())
        except (OSError, EOFError, zlib.error):
            raise _damaged(wanted.name) from None
        if hashlib.sha256(text).hexdigest() != wanted.hash:
            raise _damaged(wanted.name)
        return text

    def store(self, lexicon: Lexicon) -> None:
        """The list comes first, so that no reader finds a label without it."""
        with whole_file(self._list(lexicon.id)) as file:
            file.write(gzip.compress(lexicon.text, compresslevel=6, mtime=0))
        with whole_file(self.path / f"{lexicon.id.name}.json") as file:
            file.write(msgspec.json.encode(Label(FORMAT, lexicon.id, len(lexicon))) + b"\n")

    def _list(self, wanted: LexiconId) -> Path:
        return self.path / f"{wanted.hash}.txt.gz"


def _damaged(name: str) -> Refusal:
    cause = f"The lexicon {name} is damaged or unreadable. Add it again."
    return Refusal("bad_file", cause, reason="damaged_lexicon", lexicon=name)
