"""The answer to each call. These are plain functions that may take a while."""

import gzip
from functools import lru_cache

import msgspec

from ludolog.duplicate.contracts import calls
from ludolog.duplicate.contracts.turns import Script
from ludolog.duplicate.dealing import deal, numbered_script
from ludolog.duplicate.notation import read_board, read_tiles, read_word
from ludolog.duplicate.position import Position
from ludolog.duplicate.sheets.checking import check_sheet
from ludolog.duplicate.sheets.reading import read_sheet
from ludolog.duplicate.solvers import solver_for
from ludolog.duplicate.tiles import FORMULAS, TILES
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.lists import front_coded, word_list
from ludolog.duplicate.words.shelf import Shelf
from ludolog.sdk import Refusal, plain
from ludolog.sdk.wire import pack

_word_list = lru_cache(maxsize=18)(word_list)


@lru_cache(maxsize=2)
def _zipped(lexicon: Lexicon) -> bytes:
    return gzip.compress(front_coded(lexicon), mtime=0)


def _page(words: list[str], page: calls.WordPage) -> calls.Words:
    return calls.Words(total=len(words), words=words[page.offset : page.offset + page.limit])


class Answers:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def deal(self, order: calls.Packed) -> calls.Packed:
        script = msgspec.msgpack.decode(order.data, type=Script)
        if (lexicon := self._shelf.find(script.lexicon)) is None:
            name = script.lexicon.name
            cause = f"This solver lacks the lexicon {name}."
            raise Refusal("not_found", cause, reason="lexicon_gone", lexicon=name)
        return calls.Packed(data=pack(deal(script, solver_for(lexicon))))

    def numbered_game(self, query: calls.NumberQuery) -> calls.NumberedGame:
        lexicon = self._shelf.named(query.lexicon)
        script = numbered_script(lexicon.id, query.number)
        turns = plain(deal(script, solver_for(lexicon)))
        return calls.NumberedGame(
            number=query.number, formula=script.formula, lexicon=plain(lexicon.id), turns=turns
        )

    def solve(self, problem: calls.Problem) -> calls.Solutions:
        lexicon = self._shelf.named(problem.lexicon)
        formula, tiles = FORMULAS[problem.formula], TILES[lexicon.id.language]
        rack = read_tiles(problem.rack, formula.rack_size)
        position = Position(read_board(problem.board), rack, formula, tiles)
        total, moves = solver_for(lexicon).ranked(position, problem.limit, problem.score)
        return calls.Solutions(total=total, moves=plain(moves))

    def anagrams(self, query: calls.AnagramQuery) -> calls.Words:
        tiles = read_tiles(query.rack, most=15)
        return _page(solver_for(self._shelf.named(query.lexicon)).anagrams(tiles), query)

    def sheet(self, query: calls.SheetQuery) -> calls.CheckedSheet:
        lexicon = self._shelf.named(query.lexicon)
        checked = check_sheet(read_sheet(query.data), solver_for(lexicon), lexicon, query.formula)
        return calls.CheckedSheet(
            formula=checked.formula,
            cues=plain(checked.cues),
            total=checked.total,
            moves=plain(checked.moves),
            notes=checked.notes,
            findings=[calls.Finding(**each._asdict()) for each in checked.findings],
        )

    def lexicons(self) -> list[calls.Listed]:
        entries = self._shelf.listing()
        return [calls.Listed(**plain(it.id), words=it.words, open=it.open) for it in entries]

    def check(self, query: calls.CheckQuery) -> calls.Verdict:
        word = read_word(query.word).upper()
        return calls.Verdict(word=word, valid=word in self._shelf.named(query.lexicon))

    def word_list(self, query: calls.ListQuery) -> calls.Words:
        return _page(_word_list(self._shelf.named(query.lexicon), query.list), query)

    def download(self, query: calls.InLexicon) -> calls.Packed:
        lexicon = self._shelf.named(query.lexicon)
        if not any(it.open and it.id == lexicon.id for it in self._shelf.listing()):
            cause = f"The lexicon {query.lexicon} is not for downloading."
            raise Refusal("forbidden", cause, reason="closed_lexicon", lexicon=query.lexicon)
        return calls.Packed(data=_zipped(lexicon))
