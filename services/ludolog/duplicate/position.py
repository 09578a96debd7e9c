"""Whether a word can be laid, and what it scores. No lexicon is needed for that."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from ludolog.duplicate.board import (
    CENTRE,
    EMPTY,
    LETTER_FACTOR,
    SIZE,
    WORD_FACTOR,
    Board,
    Start,
    square_name,
)
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.notation import bad_move
from ludolog.duplicate.tiles import BLANK, Formula, TileSet

Laid = dict[int, str]
"""New letters, by square."""


def openings(word: str) -> list[str]:
    """Where a first word can start."""
    middle = SIZE // 2
    columns = range(max(0, middle - len(word) + 1), min(middle, SIZE - len(word)) + 1)
    return [Start(False, middle, column).coord for column in columns]


class Position(NamedTuple):
    board: Board
    rack: str
    formula: Formula
    tiles: TileSet

    def lay(self, word: str, coord: str | None) -> Move:
        """The best reading of a word. A first word that is given no square gets its best one."""
        if coord:
            return self.readings(word, coord)[0]
        if not self.board.is_empty:
            raise bad_move("no_square", "Say where the word starts, such as H4 or 4H.")
        return max((self.lay(word, each) for each in openings(word)), key=lambda move: move.score)

    def readings(self, word: str, coord: str) -> list[Move]:
        """A move for each choice of blanks that the word's marks leave open, the best first."""
        start = Start.of(coord)
        self._check_fit(word, start)
        laid, moves = self.board.laid_by(coord, word), []
        self._check_contact(laid, start)
        for choice in self._with_blanks(laid):
            whole = "".join(choice.get(at, self.board.cells[at]) for at in start.squares(len(word)))
            moves.append(Move(coord, whole, self._score(whole, start, choice)))
        return sorted(moves, key=lambda move: (-move.score, move.word))

    def words_formed(self, coord: str, word: str) -> list[str]:
        """In capitals, the main word first."""
        down, words = Start.of(coord).down, [word]
        for square, letter in self.board.laid_by(coord, word).items():
            before, after = self.board.neighbours(square, not down)
            if before or after:
                words.append(before + letter + after)
        return [each.upper() for each in words]

    def unknown_words(self, move: Move, known: Container[str]) -> list[str]:
        formed = dict.fromkeys(self.words_formed(move.coord, move.word))
        return [word for word in formed if word not in known]

    def _check_fit(self, word: str, start: Start) -> None:
        if len(word) > start.room:
            raise bad_move("off_board", f"{word.upper()} runs off the board.", word=word.upper())
        squares = start.squares(len(word))
        for square, letter in zip(squares, word.upper(), strict=True):
            if (there := self.board.cells[square].upper()) not in (EMPTY, letter):
                name = square_name(square)
                cause = f"{name} holds {there}, not {letter}."
                raise bad_move("occupied", cause, square=name, tile=there)
        before, _ = self.board.neighbours(squares[0], start.down)
        _, after = self.board.neighbours(squares[-1], start.down)
        if before or after:
            whole = (before + word + after).upper()
            cause = f"With the tiles that it touches, the word is {whole}."
            raise bad_move("incomplete", cause, word=whole)

    def _check_contact(self, laid: Laid, start: Start) -> None:
        if not laid:
            raise bad_move("no_tile", "That word is on the board already.")
        if self.board.is_empty:
            if start.down or CENTRE not in laid:
                raise bad_move("centre", "The first word runs across and covers H8.")
        elif not any(any(self.board.neighbours(at, down)) for at in laid for down in (False, True)):
            raise bad_move("apart", "The word does not connect to a tile on the board.")

    def _with_blanks(self, laid: Laid) -> Iterator[Laid]:
        """Blanks go where they are marked, and for the letters that the rack lacks."""
        held = Counter(self.rack)
        if not held[BLANK]:
            laid = {square: letter.upper() for square, letter in laid.items()}
        squares_of = defaultdict(list)
        for square, letter in laid.items():
            squares_of[letter].append(square)
        lacking = Counter(laid.values()) - held
        if lacking.total() > held[BLANK]:
            if letters := "".join(sorted(filter(str.isupper, lacking.elements()))):
                cause = f"The rack lacks {', '.join(letters)}."
                raise bad_move("not_on_rack", cause, tiles=letters)
            raise bad_move("not_on_rack", "The rack lacks a blank.", tiles=BLANK)
        if len(laid) > (most := self.formula.most_laid):
            raise bad_move("too_many", f"A move lays {most} tiles at most.", most=str(most))
        choices = (itertools.combinations(squares_of[letter], n) for letter, n in lacking.items())
        for choice in itertools.product(*choices):
            yield laid | {at: laid[at].lower() for at in itertools.chain(*choice)}

    def _score(self, word: str, start: Start, laid: Laid) -> int:
        value = self.tiles.value
        main, factor, crossings = sum(map(value, word)), 1, 0
        for square, letter in laid.items():
            points = value(letter) * LETTER_FACTOR[square]
            main += points - value(letter)
            factor *= WORD_FACTOR[square]
            if crossed := "".join(self.board.neighbours(square, not start.down)):
                crossings += (points + sum(map(value, crossed))) * WORD_FACTOR[square]
        return main * factor + crossings + self.formula.bonus(len(laid))

    def precedence(self, move: Move) -> tuple[int, int, int, Start, str]:
        """Moves sort by score; then the fewest blanks, the most tiles, the place and the word."""
        laid = self.board.laid_by(move.coord, move.word).values()
        blanks = sum(map(str.islower, laid))
        return -move.score, blanks, -len(laid), Start.of(move.coord), move.word
