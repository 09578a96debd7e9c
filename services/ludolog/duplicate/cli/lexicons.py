"""Choosing, adding and listing lexicons."""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from ludolog.duplicate.contracts.turns import LEXICON_PATTERN, Language
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.reading import WordList, read_word_list
from ludolog.duplicate.words.shelf import Shelf, check_name
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.settings import default_data_dir
from ludolog.sdk import plain


def choose(given: str, language: Language, data_dir: Path | None) -> Lexicon:
    """A file, if there is one by that name or if no lexicon could be called so."""
    if os.path.isfile(given) or not re.fullmatch(LEXICON_PATTERN, given.lower()):  # noqa: PTH113  # Never raises.
        found = read_word_list(Path(given))
        for line in _left_out(found):
            print(f"{given}: {line}", file=sys.stderr)
        return Lexicon.of(Path(given).name, language, found.words)
    return Shelf(_folder(data_dir)).named(given.lower())


def add_lexicon(
    name: str, file: Path, language: Language, data_dir: Path | None, as_json: bool
) -> None:
    name, folder = name.lower(), _folder(data_dir)
    check_name(name)
    found = read_word_list(file)
    lexicon = Lexicon.of(name, language, found.words)
    try:
        Shelf(folder).add(lexicon)
    except OSError as error:
        raise Fatal(f"Cannot write to {folder}: {reason(error)}.") from None
    if as_json:
        left_out = {"dropped": found.dropped, "definitions": found.definitions}
        print(json.dumps(plain(lexicon.id) | {"words": len(lexicon)} | left_out))
    else:
        added = f"Added {name} to {folder}: {_count(len(lexicon), 'word')}, hash {lexicon.id.hash}."
        print(added, *_left_out(found), sep="\n")


def print_lexicons(data_dir: Path | None, as_json: bool) -> None:
    entries = Shelf(_folder(data_dir)).listing()
    if as_json:
        listed = [plain(each.id) | {"words": each.words, "open": each.open} for each in entries]
        print(json.dumps({"lexicons": listed}))
        return
    width = max(len(each.id.name) for each in entries)
    for lexicon, words, _ in entries:
        print(f"{lexicon.name:{width}}  {lexicon.language}  {words:9,} words  {lexicon.hash}")


def _left_out(found: WordList) -> Iterator[str]:
    for cause, count in found.dropped.most_common():
        examples = ", ".join(f"{entry!r:.40} (line {at})" for at, entry in found.examples[cause])
        more = ", …" if count > len(found.examples[cause]) else ""
        yield f"Dropped {count:,} as {cause}: {examples}{more}"
    if found.first_definition:
        at, text = found.first_definition
        lines = _count(found.definitions, "line")
        yield f"Passed over the rest of {lines} as definitions, such as {text!r:.40} (line {at})"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _folder(data_dir: Path | None) -> Path:
    return data_dir.expanduser() if data_dir else default_data_dir()
