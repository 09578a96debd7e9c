"""The answer of `duplicate anagram`."""

import itertools
import json
import shutil
import textwrap

from ludolog.duplicate.board import SIZE
from ludolog.duplicate.cli.solver import start_solver
from ludolog.duplicate.notation import read_tiles
from ludolog.duplicate.words.lexicon import Lexicon


def print_anagrams(typed: str, lexicon: Lexicon, exact: bool, as_json: bool) -> None:
    tiles = read_tiles(typed, most=SIZE)
    words = start_solver(lexicon).anagrams(tiles)
    if exact:
        words = [word for word in words if len(word) == len(tiles)]
    if as_json:
        print(json.dumps({"total": len(words), "words": words}))
        return
    if not words:
        print(f"{tiles} spells no word of the lexicon {lexicon.id.name}.")
    width = shutil.get_terminal_size().columns
    for length, alike in itertools.groupby(words, len):
        print(f"{length} letters")
        print(textwrap.fill(" ".join(alike), width, initial_indent="  ", subsequent_indent="  "))
