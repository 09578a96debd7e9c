"""A word list as its owner has it: packed or not, in any case, perhaps with definitions."""

import csv
import io
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Final

from ludolog.duplicate.board import SIZE
from ludolog.duplicate.contracts.uploads import DropCause
from ludolog.duplicate.foreign import NAMES, foreign_kind
from ludolog.duplicate.notation import fold
from ludolog.duplicate.words.archives import unpacked
from ludolog.duplicate.words.faults import BadList
from ludolog.duplicate.words.layout import (
    WORD,
    Layout,
    Numbered,
    check_is_not_hunspell,
    layout_of,
    prose_among,
)
from ludolog.duplicate.words.preamble import Columns, preamble_of
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.text import decoded

MOST_LINES: Final = 2_000_000
_EXAMPLES: Final = 3
_ENTRY: Final = re.compile(r'[\s"]*([^\s,;:|"(\[=]*)[\s,;|"*]*(.*)')
_PHRASE: Final = re.compile(r"[\w'\u2019-]++(?:[ \u00a0]++[\w'\u2019-]++)++")
_LONG_CELL: Final = re.compile(r'[,;\t]"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\r\n]).*')
"""A spreadsheet's definition that goes on over several lines."""
_PLAYABLE: Final = re.compile(f"[A-Z]{{2,{SIZE}}}")
_HYPHEN: Final = re.compile("[-\u2010-\u2015]")
_FILLED: Final = re.compile(r'[^\s,;|"\x1a]')


@dataclass
class WordList:
    words: set[str] = field(default_factory=set)
    dropped: Counter[DropCause] = field(default_factory=Counter)
    """How many entries, for each cause."""
    examples: dict[DropCause, list[Numbered]] = field(default_factory=lambda: defaultdict(list))
    """The first of them, with their lines."""
    definitions: int = 0
    """How many lines go on after their word."""
    first_definition: Numbered | None = None

    def take(self, line: int, entry: str) -> None:
        word = (entry if entry.isascii() else fold(entry)).upper().rstrip("*+#$")
        if word not in self.words and _PLAYABLE.fullmatch(word):
            self.words.add(word)
            return
        self.drop(line, entry, _cause(word))

    def take_first(self, line: int, text: str) -> None:
        entry, rest = _ENTRY.findall(text)[0]
        if not entry:
            self.drop(line, text, "not starting with a word")
            return
        self.take(line, entry)
        if rest:
            self.definitions += 1
            self.first_definition = self.first_definition or (line, rest)

    def drop(self, line: int, entry: str, cause: DropCause) -> None:
        self.dropped[cause] += 1
        if self.dropped[cause] <= _EXAMPLES:
            self.examples[cause].append((line, entry))


def read_word_list(path: Path) -> WordList:
    try:
        with path.open("rb") as file:
            return word_list_in(file)
    except OSError as error:
        raise Fatal(f"Cannot read {path}: {reason(error)}.") from None
    except Fatal as error:
        raise Fatal(f"{path}: {error}") from None


def word_list_in(file: IO[bytes]) -> WordList:
    return _words_of(_text_of(unpacked(file)))


def _text_of(data: bytes) -> str:
    match = decoded(data)
    if kind := foreign_kind(data, None if match is None else str(match)):
        cause = f"A word list is text, gzip or zip, and this seems to be {NAMES[kind]}."
        raise BadList(cause, reason="foreign_word_list", kind=kind)
    return str(match)


def _lines_of(text: str) -> list[Numbered]:
    """Those that are not empty. Files that were joined end to end keep their byte-order marks."""
    text = _LONG_CELL.sub(
        lambda cell: ";…" + "\n" * cell[0].count("\n"), text.replace("\ufeff", "")
    )
    lines = _limited(enumerate(io.StringIO(text, newline=None), 1), "lines")
    return [(number, line.strip()) for number, line in lines if _FILLED.search(line)]


def _words_of(text: str) -> WordList:
    lines = _lines_of(text)
    check_is_not_hunspell(lines)
    found, (length, columns) = WordList(), preamble_of(lines)
    for number, line in lines[:length]:
        found.drop(number, line, "title or header")
    if columns and columns.words:
        _take_all(found, _column(text, lines[length - 1][0], columns), phrase_end="\n")
    elif columns:
        _take_all(found, lines[length:], phrase_end=columns.separator)
    elif (layout := layout_of(lines[length:])) is Layout.ACROSS:
        _take_across(found, lines[length:])
    else:
        _take_all(found, lines[length:], phrase_end="\n" if layout is Layout.BARE else " ")
    if not found.words:
        raise BadList(f"No line starts with a word of 2 to {SIZE} letters.", reason="no_words")
    return found


def _take_all(found: WordList, lines: Iterable[Numbered], phrase_end: str = " ") -> None:
    """What stands before `phrase_end` is one entry, even if it has several words."""
    for number, line in lines:
        if line.isalpha():
            found.take(number, line)
        elif _PHRASE.fullmatch(phrase := line.partition(phrase_end)[0].strip('" ')):
            found.drop(number, phrase, "several words")
        else:
            found.take_first(number, line)


def _take_across(found: WordList, lines: list[Numbered]) -> None:
    prose = dict(prose_among(lines))
    for number, line in prose.items():
        found.drop(number, line, "title or header")
    words = ((at, word[0]) for at, line in lines if at not in prose for word in WORD.finditer(line))
    _take_all(found, _limited(words, "words"))


def _column(text: str, header: int, columns: Columns) -> Iterator[Numbered]:
    """The cells under the header of the words. A row that has none starts with no word."""
    below = itertools.islice(io.StringIO(text, newline=None), header, None)
    rows = csv.reader(below, delimiter=columns.separator, skipinitialspace=True, strict=True)
    try:
        for row in filter(any, rows):
            cell = "".join(row[columns.words : columns.words + 1]).strip()
            yield header + rows.line_num, cell or f"({columns.separator.join(row)})"
    except csv.Error as error:
        line = header + rows.line_num
        cause = f"Line {line}: This is not valid CSV: {error}."
        raise BadList(cause, reason="list_csv", line=line) from None


def _limited(entries: Iterable[Numbered], what: str) -> Iterator[Numbered]:
    entries = iter(entries)
    yield from itertools.islice(entries, MOST_LINES)
    if next(entries, None):
        cause = f"A word list has {MOST_LINES:,} {what} at most."
        raise BadList(cause, reason="long_word_list", most=MOST_LINES)


def _cause(word: str) -> DropCause:
    if _HYPHEN.search(word):
        return "hyphenated"
    if not (word.isascii() and word.isalpha()):
        return "not only letters"
    return "too short" if len(word) < 2 else "too long" if len(word) > SIZE else "repeated"
