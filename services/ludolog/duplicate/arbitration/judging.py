"""From what a slip says to what it is worth."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass

from ludolog.duplicate.contracts.arbitration import Record
from ludolog.duplicate.contracts.slips import Arbitration, Slip
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.notation import bad_move
from ludolog.duplicate.position import Position, openings
from ludolog.sdk import Refusal, malformed


@dataclass(frozen=True)
class Vocabulary:
    """A lexicon, and the words that one game allows besides."""

    lexicon: Container[str]
    allowed: Container[str]

    def __contains__(self, word: object) -> bool:
        return word in self.allowed or word in self.lexicon


def judge(
    written: Record, position: Position, best: int, known: Container[str], settings: Arbitration
) -> Slip:
    """`best` is the most that the rack can score. A word that cannot lie there is refused."""
    claimed, warning = written.claimed, written.warning
    if written.zero:
        return Slip(_void(written), [], claimed, written.zero, warning, written.penalty)
    if not written.word:
        _check_score_alone(claimed, best)
        return Slip(None, [], claimed, None, warning, written.penalty)
    move = reading(position, written.word, written.coord, settings, claimed)
    if claimed != move.score and claimed in _first_word_scores(position, move, settings):
        claimed = None
    return Slip(move, position.unknown_words(move, known), claimed, None, warning, written.penalty)


def reading(
    position: Position,
    word: str,
    coord: str | None,
    settings: Arbitration,
    claimed: int | None = None,
) -> Move:
    """Where a blank is not marked, the claimed score tells which letter it was."""
    if position.board.is_empty and settings.best_first_word:
        with suppress(Refusal):
            return position.lay(word.upper(), None)
    if not coord:
        return position.lay(word, None)
    moves = position.readings(word, coord)
    if claimed not in (None, *(move.score for move in moves)) and word.isupper():
        moves += _with_a_spare_blank(position, word, coord)
    return next((move for move in moves if move.score == claimed), moves[0])


def _first_word_scores(position: Position, move: Move, settings: Arbitration) -> set[int]:
    """A first word that is moved to its best square was rightly counted at any of the others."""
    if not (position.board.is_empty and settings.best_first_word):
        return set()
    word = move.word.upper()
    return {
        each.score
        for coord in openings(word)
        for each in position.readings(word, coord) + _with_a_spare_blank(position, word, coord)
    }


def _with_a_spare_blank(position: Position, word: str, coord: str) -> list[Move]:
    """A player may use a blank for a letter that the rack also has."""
    moves = []
    for at, letter in enumerate(word):
        with suppress(Refusal):
            moves += position.readings(word[:at] + letter.lower() + word[at + 1 :], coord)
    return moves


def _void(written: Record) -> Move | None:
    return Move(written.coord, written.word, 0) if written.word and written.coord else None


def _check_score_alone(claimed: int | None, best: int) -> None:
    if claimed is None:
        raise malformed("A slip needs a word, a score, or the reason for its zero.")
    if claimed > best:
        cause = f"No move scores more than {best}. Enter the word."
        raise bad_move("above_top", cause, most=str(best))
