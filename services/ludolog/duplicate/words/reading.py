"""A word list as its owner has it: packed or not, in any case, perhaps with definitions."""

import gzip
import io
import itertools
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, Final

from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.board import SIZE
from ludolog.duplicate.notation import fold
from ludolog.duplicate.words.preamble import SAMPLE, preamble_length
from ludolog.duplicate.words.text import text_of
from ludolog.runtime.fatal import reason

MOST_BYTES: Final = 64 << 20
MOST_LINES: Final = 2_000_000
_EXAMPLES: Final = 3
_ENTRY: Final = re.compile(r"""[\s"]*([^\s,;:|"/(\[=]*)""")
_LONG_CELL: Final = re.compile(r'[,;\t]"(?:[^"\n]|"")*+\n(?:[^"]|""){0,2000}+"(?![^,;\t\r\n]).*')
"""A spreadsheet's definition that goes on over several lines."""
_PLAYABLE: Final = re.compile(f"[A-Z]{{2,{SIZE}}}")
_HYPHEN: Final = re.compile("[-\u2010-\u2015]")
_BESIDE_A_LIST: Final = re.compile(r"\.|readme|lisez|licen[cs]e|copying", re.IGNORECASE)


@dataclass
class WordList:
    words: set[str] = field(default_factory=set)
    dropped: Counter[str] = field(default_factory=Counter)
    """How many entries, for each cause."""
    examples: dict[str, list[tuple[int, str]]] = field(default_factory=lambda: defaultdict(list))
    """The first of them, with their lines."""

    def take(self, line: int, entry: str) -> None:
        word = (entry if entry.isascii() else fold(entry)).upper().rstrip("*+#$")
        if word not in self.words and _PLAYABLE.fullmatch(word):
            self.words.add(word)
            return
        self.drop(line, entry, _cause(word))

    def drop(self, line: int, entry: str, cause: str) -> None:
        self.dropped[cause] += 1
        if self.dropped[cause] <= _EXAMPLES:
            self.examples[cause].append((line, entry))


def read_word_list(path: Path) -> WordList:
    try:
        with path.open("rb") as file:
            text = text_of(_unpacked(_bounded(file)))
        return _words_of(text)
    except OSError as error:
        raise Refusal("bad_file", f"Cannot read {path}: {reason(error)}.") from None
    except Refusal as error:
        raise Refusal("bad_file", f"{path}: {error}") from None


def _words_of(text: str) -> WordList:
    if "\0" in text:
        raise Refusal("bad_file", "A word list is text, gzip or zip, and this is none of them.")
    text = _LONG_CELL.sub(lambda cell: "\n" * cell[0].count("\n"), text)
    found, lines = WordList(), io.StringIO(text, newline=None)
    first = list(itertools.islice(lines, SAMPLE))
    preamble = preamble_length(first)
    for number, line in enumerate(itertools.chain(first, lines), 1):
        if number > MOST_LINES:
            raise Refusal("too_large", f"A word list has {MOST_LINES:,} lines at most.")
        if not ((entry := _ENTRY.match(line)) and entry[1]):
            continue
        if number <= preamble:
            found.drop(number, line.strip(), "title or header")
        else:
            found.take(number, entry[1])
    if not found.words:
        raise Refusal("bad_file", f"No line starts with a word of 2 to {SIZE} letters.")
    return found


def _cause(word: str) -> str:
    if _HYPHEN.search(word):
        return "hyphenated"
    if not (word.isascii() and word.isalpha()):
        return "not only letters"
    return "too short" if len(word) < 2 else "too long" if len(word) > SIZE else "repeated"


def _bounded(file: IO[bytes] | gzip.GzipFile) -> bytes:
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise Refusal("too_large", f"A word list has {MOST_BYTES >> 20} MiB at most, unpacked.")
    return data


def _unpacked(data: bytes) -> bytes:
    try:
        if data.startswith(b"\x1f\x8b"):
            return _bounded(gzip.GzipFile(fileobj=io.BytesIO(data)))
        if data.startswith(b"PK\x03\x04"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive, _list_in(archive) as file:
                return _bounded(file)
    except (OSError, EOFError, ValueError, RuntimeError, zlib.error, zipfile.BadZipFile):
        raise Refusal("bad_file", "The archive is damaged or has a password.") from None
    return data


def _list_in(archive: zipfile.ZipFile) -> IO[bytes]:
    files = [
        each
        for each in archive.infolist()
        if not each.is_dir() and not _BESIDE_A_LIST.match(PurePosixPath(each.filename).name)
    ]
    if len(files) != 1:
        cause = f"The archive holds {len(files)} files. Give the word list alone, saved as text."
        raise Refusal("bad_file", cause)
    # The other methods unpack a whole block at once, however large it grows.
    if files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal("bad_file", "The archive is packed in an unusual way. Unpack it first.")
    return archive.open(files[0])
