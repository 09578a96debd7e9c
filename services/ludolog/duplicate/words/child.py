"""A process that reads one word list, which would hold a server's GIL for seconds."""

import lzma
import os
import sys
from typing import Final

import msgpack

from ludolog.duplicate.contracts import uploads
from ludolog.duplicate.words.faults import BadList
from ludolog.duplicate.words.layout import Numbered
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.lists import front_coded
from ludolog.duplicate.words.reading import WordList, word_list_in

_NICENESS: Final = 5
_LONGEST_EXAMPLE: Final = 40


def main() -> None:
    os.nice(_NICENESS)
    try:
        said = msgpack.packb((None, read_upload(word_list_in(sys.stdin.buffer)).model_dump()))
    except BadList as fault:
        said = msgpack.packb(((str(fault), fault.refusal.detail), None))
    sys.stdout.buffer.write(said)


def read_upload(found: WordList) -> uploads.ReadList:
    packed = lzma.compress(front_coded(Lexicon.of("upload", "fr", found.words)), preset=1)
    if len(packed) > uploads.LARGEST_PACKED:
        cause = "This list has too many words for the page. Use ludolog duplicate lexicon add."
        raise BadList(cause, reason="list_too_rich")
    dropped = [
        uploads.Dropped(cause=cause, count=count, examples=[*map(_example, found.examples[cause])])
        for cause, count in found.dropped.most_common()
    ]
    first = _example(found.first_definition) if found.first_definition else None
    report = uploads.Report(dropped=dropped, definitions=found.definitions, first_definition=first)
    return uploads.ReadList(packed=packed, report=report)


def _example(numbered: Numbered) -> uploads.Example:
    return uploads.Example(line=numbered[0], text=numbered[1][:_LONGEST_EXAMPLE])


if __name__ == "__main__":
    main()
