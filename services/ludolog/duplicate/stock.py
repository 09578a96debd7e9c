"""Where each tile is: in the bag, on the rack or on the board."""

from collections import Counter
from typing import Final

from ludolog.duplicate.board import Board, Start
from ludolog.duplicate.contracts.turns import Cue, Move
from ludolog.duplicate.notation import bad_move
from ludolog.duplicate.position import Position
from ludolog.duplicate.tiles import BLANK, EITHER, VOWELS, Formula, TileSet, spelt, tile_of
from ludolog.sdk import Draws, malformed

_LAST_STRICT_MOVE: Final = 15


def is_balanced(tiles: Counter[str], least: int) -> bool:
    """Whether there are so many vowels and so many consonants."""
    vowels, either = (sum(tiles[each] for each in kind) for kind in (VOWELS, EITHER))
    consonants = tiles.total() - vowels - either
    return max(0, least - vowels) + max(0, least - consonants) <= either


class Stock:
    def __init__(self, tiles: TileSet, formula: Formula) -> None:
        self.tiles = tiles
        self.formula = formula
        self.board = Board()
        self.unplayed = tiles.counts.copy()
        """The bag and the rack together."""
        self.kept: Counter[str] = Counter()
        self.moves = 0

    def position(self, rack: str) -> Position:
        return Position(self.board, rack, self.formula, self.tiles)

    @property
    def _joker(self) -> Counter[str]:
        """The blank that each rack of a joker game holds."""
        return Counter(BLANK if self.formula.joker and self.unplayed[BLANK] else "")

    @property
    def _drawable(self) -> Counter[str]:
        if not self.formula.joker:
            return self.unplayed
        return self.unplayed - Counter({BLANK: self.unplayed[BLANK]}) + self._joker

    @property
    def is_spent(self) -> bool:
        return not is_balanced(self._drawable, 1)

    @property
    def _least_of_each(self) -> int:
        """The vowels that the next rack needs, and the consonants."""
        return 2 if self.moves < _LAST_STRICT_MOVE and is_balanced(self._drawable, 2) else 1

    def draw(self, draws: Draws, afresh: bool = False) -> str:
        """A balanced rack. One that is not goes back whole, and is never patched."""
        while True:
            held = self._joker | (Counter() if afresh else self.kept)
            bag = list(spelt(self._drawable - held))
            count = min(self.formula.rack_size - held.total(), len(bag))
            new = "".join(bag.pop(draws.below(len(bag))) for _ in range(count))
            if is_balanced(held + Counter(new), self._least_of_each):
                return self.written(spelt(held) + new, afresh)
            afresh = True

    def written(self, rack: str, afresh: bool = False) -> str:
        """A rack as a sheet has it. If it lacks a tile that was kept, it is a redraw."""
        if afresh or self.kept - Counter(rack):
            return f"-{rack}"
        new = rack
        for tile in self.kept.elements():
            new = new.replace(tile, "", 1)
        return "+".join(filter(None, (spelt(self.kept), new)))

    def check_has(self, rack: str) -> None:
        if len(rack) > (size := self.formula.rack_size):
            raise bad_move("rack_size", f"A rack has {size} tiles at most.", most=str(size))
        if gone := spelt(Counter(rack) - self.unplayed):
            raise bad_move("not_in_bag", f"The bag lacks {', '.join(gone)}.", tiles=gone)

    def check_joker(self, rack: str) -> None:
        if self.formula.joker and rack.count(BLANK) != self._joker.total():
            raise bad_move("one_joker", "Each rack of a joker game holds exactly one blank.")

    def check_draw(self, rack: str, afresh: bool) -> None:
        """Whether a rack that is in the bag could also have come out of it."""
        if len(rack) < (due := min(self.formula.rack_size, self._drawable.total())):
            raise bad_move("short_rack", f"This rack needs {due} tiles.", due=str(due))
        if not afresh and (dropped := spelt(self.kept - Counter(rack))):
            cause = f"The rack lacks the kept {', '.join(dropped)}. Begin a redraw with -."
            raise bad_move("kept_missing", cause, tiles=dropped)
        if not is_balanced(Counter(rack), least := self._least_of_each):
            cause = f"A rack needs {least} of both vowels and consonants. Draw it afresh."
            raise bad_move("unbalanced_rack", cause, least=str(least))

    def staying(self, rack: str, move: Move) -> str:
        """The word as it stays on the board: a joker gives way to its letter, if the bag has it."""
        if not self.formula.joker:
            return move.word
        bag, laid = self.unplayed - Counter(rack), self.board.laid_by(move.coord, move.word)
        letters = list(move.word)
        for index, square in enumerate(Start.of(move.coord).squares(len(letters))):
            if laid.get(square, "").islower() and bag[real := letters[index].upper()]:
                letters[index] = real
                bag[real] -= 1
        return "".join(letters)

    def play(self, rack: str, move: Move, stays: str) -> None:
        used, staying = (
            Counter(map(tile_of, self.board.laid_by(move.coord, word).values()))
            for word in (move.word, stays)
        )
        self.unplayed -= staying
        self.kept = Counter(rack) - (used & staying)
        self.board = self.board.with_word(move.coord, stays)
        self.moves += 1

    def follow(self, cue: Cue) -> list[str]:
        """Play a recorded move, and return the words that it forms."""
        if not (cue.rack and cue.word):
            raise malformed("A recorded move needs its rack and its word.")
        self.check_has(cue.rack)
        position = self.position(cue.rack)
        move = position.lay(cue.word, cue.coord)
        self.play(cue.rack, move, self.staying(cue.rack, move))
        return position.words_formed(move.coord, move.word)
