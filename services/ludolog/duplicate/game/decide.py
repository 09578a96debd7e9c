"""Who may send which command, and where each is decided."""

from collections.abc import Iterable, Iterator
from typing import Final

from ludolog.contracts.duplicate import commands, events
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.moves import Command, Event
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.game import answers, course
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.shelf import Shelf
from ludolog.eventlog.rules import Context

MOST_PLAYERS: Final = 200
MOST_ERRANDS: Final = 200


def decide(shelf: Shelf, contest: Contest, command: Command, context: Context) -> Iterable[Event]:
    now, actor = context.now, context.actor
    match command:
        case commands.Open():
            return course.open_game(command, context)
        case commands.Deal():
            return course.take_deal(contest, command, now)
        case commands.Extend():
            return course.extend(contest, now)
        case commands.Close() if actor is None and course.is_overdue(contest, now):
            return course.close(contest)
        case commands.Join() if actor:
            return _join(contest, actor)
        case commands.Leave():
            return _leave(contest, _player(contest, actor))
        case commands.UseAids():
            _check_errands(contest, who := _player(contest, actor))
            return [events.AidsUsed(who)]
        case commands.Prepare() | commands.Validate():
            who = _player(contest, actor)
            return answers.answer(contest, who, command, now, _lexicon(shelf, contest))
        case commands.HandIn():
            who = _player(contest, actor)
            return answers.hand_in(contest, who, command, now, _lexicon(shelf, contest))
    if actor is None or actor != contest.host:
        raise Refusal("forbidden", "Only the game's host can do that.")
    return _decide_for_host(contest, command, now)


def _decide_for_host(contest: Contest, command: Command, now: int) -> Iterable[Event]:
    match command:
        case commands.Next(rack):
            return course.ask_move(contest, rack, now)
        case commands.Quit():
            return [events.GameEnded(quit=True)]
    _check_table(contest)
    match command:
        case commands.Pause():
            return course.pause(contest, now)
        case commands.Resume():
            return course.resume(contest, now)
    return course.close(contest)


def _lexicon(shelf: Shelf, contest: Contest) -> Lexicon:
    if (lexicon := shelf.find(contest.lexicon)) is None:
        cause = f"The server no longer has this game's lexicon, {contest.lexicon.name}."
        raise Refusal("wrong_state", cause)
    return lexicon


def _player(contest: Contest, actor: PlayerId | None) -> PlayerId:
    if actor is None or actor not in contest.players or contest.players[actor].left:
        raise Refusal("forbidden", "You are not playing in this game.")
    return actor


def _check_table(contest: Contest) -> None:
    if not contest.options.table:
        raise Refusal("forbidden", "This is a game for one player, not a table.")


def _check_errands(contest: Contest, who: PlayerId) -> None:
    if contest.players[who].errands >= MOST_ERRANDS:
        raise Refusal("too_frequent", f"That can be done {MOST_ERRANDS} times in a game.")


def _join(contest: Contest, who: PlayerId) -> Iterator[Event]:
    _check_table(contest)
    if who in contest.players:
        _check_errands(contest, who)
    elif len(contest.players) >= MOST_PLAYERS:
        raise Refusal("room_full", f"The table has its {MOST_PLAYERS} players.")
    yield events.PlayerJoined(who)


def _leave(contest: Contest, who: PlayerId) -> Iterator[Event]:
    _check_table(contest)
    yield events.PlayerLeft(who)
    if contest.status == "thinking":
        yield from course.close_if_all_answered(contest)
