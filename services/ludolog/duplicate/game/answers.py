"""A player's moves: preparing, validating, and handing in a game that was played offline."""

from collections.abc import Container, Iterator
from typing import Final

from ludolog.duplicate.contracts import commands, events
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.game import course
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.notation import unknown_word
from ludolog.sdk import Event, PlayerId, Refusal, malformed

MOST_TRIES: Final = 100

Known = Container[str]


def answer(
    contest: Contest,
    who: PlayerId,
    command: commands.Prepare | commands.Validate,
    now: int,
    known: Known,
) -> Iterator[Event]:
    _check_open(contest, who, command.move, now)
    submits = isinstance(command, commands.Validate)
    if command.word:
        prepared = _prepare(contest, who, command.word, command.coord, known)
        yield prepared
        submits |= contest.options.topping and prepared.move.score == contest.turn.top
    if submits:
        yield events.Answered(who, now - contest.opened)
        yield from course.close_if_all_answered(contest)


def _check_open(contest: Contest, who: PlayerId, number: int | None, now: int) -> None:
    course.check_thinking(contest)
    if number not in (None, len(contest.finders) + 1) or course.is_overdue(contest, now):
        raise Refusal("wrong_state", "That move is not open any more.", reason="move_closed")
    if contest.paused:
        raise Refusal("wrong_state", "The game is paused.", reason="table_paused")
    if contest.players[who].draft.answered_ms is not None:
        raise Refusal("wrong_state", "You have validated your move.", reason="already_validated")


def _prepare(
    contest: Contest, who: PlayerId, word: str, coord: str | None, known: Known
) -> events.MovePrepared:
    draft, judges_late = contest.players[who].draft, contest.options.judges_late
    if draft.tries >= MOST_TRIES:
        cause = f"You have prepared {MOST_TRIES} moves; validate the best."
        raise Refusal("too_frequent", cause, reason="too_many_tries", most=MOST_TRIES)
    move, unknown = _judge(contest, word, coord, known)
    if unknown and not judges_late:
        raise unknown_word(unknown, contest.lexicon.name)
    # In competition, a safe word must be able to replace a doubtful one that scores more.
    kept = judges_late or draft.prepared is None or move.score > draft.prepared.score
    return events.MovePrepared(who, move, unknown, kept)


def _judge(contest: Contest, word: str, coord: str | None, known: Known) -> tuple[Move, list[str]]:
    position = contest.stock.position(contest.turn.rack)
    move = position.lay(word, coord)
    unknown = position.unknown_words(move, known)
    return move, [each for each in unknown if each not in contest.allowed]


def hand_in(
    contest: Contest, who: PlayerId, command: commands.HandIn, now: int, known: Known
) -> Iterator[Event]:
    if contest.options.table or not contest.options.number:
        cause = "Only a numbered game for one player can be handed in."
        raise Refusal("wrong_state", cause, reason="malformed")
    if not contest.all_dealt:
        cause = "The game is still being dealt. Try again in a moment."
        raise Refusal("too_early", cause, reason="still_dealing")
    if contest.finders or contest.players[who].draft.tries:
        cause = "This game has begun here, so it cannot be handed in."
        raise Refusal("wrong_state", cause, reason="begun_online")
    if len(command.answers) != (moves := len(contest.turns)):
        raise malformed(f"answers: This game has {moves} moves.")
    yield events.HandedIn()
    for given in command.answers:
        if contest.status == "review":
            yield events.MoveOpened(now)
        try:
            judged = given and _judge(contest, given.word, given.coord, known)
        except Refusal:
            judged = None  # An invalid move scores 0, and the rest of the game stands.
        if judged:
            yield events.MovePrepared(who, *judged, kept=True)
        yield from course.close(contest)
