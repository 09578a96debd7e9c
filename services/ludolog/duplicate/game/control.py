"""The host's hand in the course of a game: placing a word, taking things back, and finishing."""

from collections.abc import Container, Iterator

from ludolog.duplicate.arbitration.choosing import Choice, choices
from ludolog.duplicate.arbitration.marking import standings
from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts import arbitration as acts
from ludolog.duplicate.contracts import events
from ludolog.duplicate.contracts.turns import Move, Turn
from ludolog.duplicate.game import course
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.notation import bad_move, unknown_word
from ludolog.duplicate.position import Position
from ludolog.sdk import Event, Refusal


def not_arbitrated() -> Refusal:
    return Refusal("forbidden", "This table has no arbiter.", reason="not_arbitrated")


def _moved_on() -> Refusal:
    return Refusal("wrong_state", "The game is no longer at that point.", reason="moved_on")


def open_choices(contest: Contest) -> list[Choice]:
    """What the host may put on the board for the latest move, the suggested one first."""
    has_arbiter = contest.options.table and contest.edition.has_arbiters
    if not has_arbiter or contest.status not in ("choosing", "review"):
        return []
    turn, position = contest.turns[contest.move - 1], contest.position_of(contest.move)
    if not contest.has_secret_seed:
        return choices(position, [turn.placed])
    rejected = contest.rejected
    moves = (*turn.tops, *turn.subtops)
    return choices(
        position,
        (it for it in moves if rejected.isdisjoint(position.words_formed(it.coord, it.word))),
    )


def place(contest: Contest, act: acts.Place, known: Container[str]) -> Iterator[Event]:
    if contest.status not in ("choosing", "review") or act.move != contest.move:
        raise _moved_on()
    turn, position = contest.turns[act.move - 1], contest.position_of(act.move)
    move = position.lay(act.word, act.coord)
    _check_choice(contest, turn, position, move, known)
    if contest.status == "review":
        yield acts.WordTakenBack()
    yield acts.WordPlaced(move, contest.stock.staying(turn.rack, move))
    yield from course.end_if_played_out(contest)


def _check_choice(
    contest: Contest, turn: Turn, position: Position, move: Move, known: Container[str]
) -> None:
    if not contest.has_secret_seed and move != turn.placed:
        raise bad_move("set_word", "This game's later racks follow from its own word.")
    words = dict.fromkeys(position.words_formed(move.coord, move.word))
    if invalid := [word for word in words if not contest.is_valid(word, known)]:
        raise unknown_word(invalid, contest.lexicon.name)
    if contest.scorebook is None and contest.has_secret_seed and move.score != turn.top:
        cause = f"That scores {move.score}, and the top is {turn.top}."
        raise bad_move("not_a_top", cause, score=str(move.score), top=str(turn.top))


def take_back(contest: Contest, act: acts.TakeBack) -> Iterator[Event]:
    if contest.scorebook is None and not (contest.options.typed and act.what == "rack"):
        raise not_arbitrated()
    due = ("review",) if act.what == "word" else ("thinking", "choosing")
    if contest.status not in due or act.move != contest.move:
        raise _moved_on()
    yield acts.WordTakenBack() if act.what == "word" else acts.RackTakenBack()


def finish(contest: Contest, book: Scorebook, act: acts.Finish) -> Iterator[Event]:
    """An evening may end before the bag does."""
    if contest.status != "review":
        cause = "A game can be finished once its latest word is placed."
        raise Refusal("wrong_state", cause, reason="word_not_placed")
    missing = sum(len(book.missing(move)) for move in range(1, contest.move + 1))
    if missing != act.missing:
        cause = f"{missing} slips are missing. To count them as 0, send that as `missing`."
        raise Refusal("wrong_state", cause, reason="slips_missing", count=missing)
    yield events.GameEnded(quit=False)
    yield acts.Ranked([(line.table, line.rank, line.total) for line in standings(book)])
