"""Choosing, adding and listing lexicons."""

import json
import os
import re
from pathlib import Path

from ludolog.contracts.duplicate.turns import LEXICON_PATTERN, Language
from ludolog.contracts.packing import plain
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.reading import WordList, read_word_list
from ludolog.duplicate.words.shelf import Shelf, check_name
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.settings import default_data_dir


def choose(given: str, language: Language, data_dir: Path | None) -> Lexicon:
    """A file, if there is one by that name or if no lexicon could be called so."""
    if os.path.isfile(given) or not re.fullmatch(LEXICON_PATTERN, given.lower()):  # noqa: PTH113  # Never raises.
        return Lexicon.of(Path(given).name, language, read_word_list(Path(given)).words)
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
        print(json.dumps(plain(lexicon.id) | {"words": len(lexicon), "dropped": found.dropped}))
    else:
        print(f"Added {name} to {folder}: {len(lexicon):,} words, hash {lexicon.id.hash}.")
        _print_dropped(found)


def print_lexicons(data_dir: Path | None, as_json: bool) -> None:
    entries = Shelf(_folder(data_dir)).listing()
    if as_json:
        listed = [plain(each.id) | {"words": each.words, "open": each.open} for each in entries]
        print(json.dumps({"lexicons": listed}))
        return
    width = max(len(each.id.name) for each in entries)
    for lexicon, words, _ in entries:
        print(f"{lexicon.name:{width}}  {lexicon.language}  {words:9,} words  {lexicon.hash}")


def _print_dropped(found: WordList) -> None:
    for cause, count in found.dropped.most_common():
        examples = ", ".join(f"{entry!r:.40} (line {at})" for at, entry in found.examples[cause])
        more = ", …" if count > len(found.examples[cause]) else ""
        print(f"Dropped {count:,} as {cause}: {examples}{more}")


def _folder(data_dir: Path | None) -> Path:
    return data_dir.expanduser() if data_dir else default_data_dir()
