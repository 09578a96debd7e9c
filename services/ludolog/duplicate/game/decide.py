"""Who may send which command, and where each is decided."""

from collections.abc import Iterable, Iterator
from typing import Final

from ludolog.duplicate.contracts import arbitration, commands, events
from ludolog.duplicate.game import answers, course, seating
from ludolog.duplicate.game.acts import decide_act, not_the_host
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.shelf import Shelf
from ludolog.sdk import Command, Context, Event, PlayerId, Refusal

MOST_JOINS_AND_AIDS: Final = 200


def decide(shelf: Shelf, contest: Contest, command: Command, context: Context) -> Iterable[Event]:
    now, actor = context.now, context.actor
    match command:
        case commands.Open():
            return course.open_game(contest, command, context)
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
            who = _player(contest, actor, even_if_left=contest.edition.foreknowledge_is_an_aid)
            _check_joins_and_aids(contest, who)
            return [events.AidsUsed(who)]
        case commands.Prepare() | commands.Validate():
            who = _player(contest, actor)
            return answers.answer(contest, who, command, now, _lexicon(shelf, contest))
        case commands.HandIn():
            who = _player(contest, actor)
            return answers.hand_in(contest, who, command, now, _lexicon(shelf, contest))
        case arbitration.Act() if actor:
            _check_has_arbiter(contest)
            return decide_act(contest, command, actor, _lexicon(shelf, contest))
    if actor is None or actor != contest.host:
        raise not_the_host()
    return _decide_for_host(contest, command, now)


def _decide_for_host(contest: Contest, command: Command, now: int) -> Iterable[Event]:
    match command:
        case commands.Next():
            return course.ask_move(contest, command, now)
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
        name = contest.lexicon.name
        cause = f"The server no longer has this game's lexicon, {name}."
        raise Refusal("wrong_state", cause, reason="lexicon_gone", lexicon=name)
    return lexicon


def _player(contest: Contest, actor: PlayerId | None, even_if_left: bool = False) -> PlayerId:
    if actor and actor in contest.players and (even_if_left or not contest.players[actor].left):
        return actor
    raise Refusal("forbidden", "You are not playing in this game.", reason="not_at_the_table")


def _check_table(contest: Contest) -> None:
    if not contest.options.table:
        raise Refusal(
            "forbidden", "This is a game for one player, not a table.", reason="not_a_table"
        )


def _check_has_arbiter(contest: Contest) -> None:
    _check_table(contest)
    if not contest.edition.has_arbiters:
        cause = "This game was opened under earlier rules, which have no arbiter."
        raise Refusal("forbidden", cause, reason="not_arbitrated")


def _check_joins_and_aids(contest: Contest, who: PlayerId) -> None:
    if contest.players[who].joins_and_aids >= MOST_JOINS_AND_AIDS:
        cause = f"That can be done {MOST_JOINS_AND_AIDS} times in a game."
        raise Refusal("too_frequent", cause, reason="too_many_joins", most=MOST_JOINS_AND_AIDS)


def _join(contest: Contest, who: PlayerId) -> Iterator[Event]:
    _check_table(contest)
    if who in contest.barred:
        raise Refusal("forbidden", "The arbiter has removed you.", reason="removed")
    if is_back := who in contest.players:
        _check_joins_and_aids(contest, who)
    else:
        seating.check_room(contest, 1)
    yield events.PlayerJoined(who)
    if contest.scorebook and not is_back:
        yield seating.seat_phone(contest.scorebook, who)


def _leave(contest: Contest, who: PlayerId) -> Iterator[Event]:
    _check_table(contest)
    yield events.PlayerLeft(who)
    if contest.status == "thinking":
        yield from course.close_if_all_answered(contest)
