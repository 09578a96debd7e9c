"""Entering and correcting slips, and ruling on words."""

from collections.abc import Container, Iterator

from ludolog.duplicate.arbitration.judging import Vocabulary, judge
from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts import arbitration as acts
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.game.seating import check_seated, listed
from ludolog.sdk import Event, Refusal


def record(
    contest: Contest, book: Scorebook, act: acts.Record, known: Container[str]
) -> Iterator[Event]:
    _check_move(book, act)
    check_seated(book, tables := sorted(set(act.tables)))
    twice = [table for table in tables if book.seats[table].has_slip(act.move)]
    if twice and not act.replaces:
        cause = f"Move {act.move} already has a slip from table {listed(twice)}."
        raise Refusal("wrong_state", cause, reason="two_slips", move=act.move, tables=listed(twice))
    turn = contest.turns[act.move - 1]
    best = max(turn.top, turn.tops[0].score)
    words = Vocabulary(known, contest.allowed)
    slip = judge(act, book.positions[act.move - 1], best, words, book.settings)
    yield acts.SlipRecorded(act.move, tables, slip)


def retract(book: Scorebook, act: acts.Retract) -> Iterator[Event]:
    _check_move(book, act)
    check_seated(book, [act.table])
    if act.move not in book.seats[act.table].slips:
        cause = f"Move {act.move} has no slip from table {act.table}."
        raise Refusal("wrong_state", cause, reason="no_such_slip", move=act.move, table=act.table)
    yield acts.SlipRetracted(act.move, act.table)


def rule_word(contest: Contest, act: acts.RuleWord) -> Iterator[Event]:
    if not act.valid and act.word in contest.placed_words:
        cause = f"{act.word} is one of the game's own words."
        raise Refusal("wrong_state", cause, reason="word_in_game", word=act.word)
    yield acts.WordRuled(act.word, act.valid)


def _check_move(book: Scorebook, act: acts.Record | acts.Retract) -> None:
    if (move := act.move) > len(book.tops):
        cause = f"The word of move {move} has not been placed yet."
        raise Refusal("too_early", cause, reason="slip_too_early", move=move)
    if act.rack and sorted(act.rack) != sorted(book.positions[move - 1].rack):
        cause = f"Move {move} has been taken back, and has another rack now."
        raise Refusal("wrong_state", cause, reason="other_rack", move=move)
