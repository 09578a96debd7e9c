"""Who sits at which table of an arbitrated game, and who corrects."""

from collections.abc import Iterable, Iterator
from typing import Final

from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts import arbitration as acts
from ludolog.duplicate.contracts import events
from ludolog.duplicate.contracts.slips import FIRST_PHONE_TABLE, LAST_TABLE
from ludolog.duplicate.game.contest import Contest
from ludolog.sdk import Event, PlayerId, Refusal, malformed

MOST_CORRECTORS: Final = 30
"""With those who have offered to correct."""


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def check_seated(book: Scorebook, tables: Iterable[int]) -> None:
    if unknown := listed(table for table in tables if table not in book.seats):
        cause = f"Nobody sits at table {unknown}."
        raise Refusal("invalid", cause, reason="unknown_table", tables=unknown)


def check_room(contest: Contest, newcomers: int) -> None:
    seated = len(contest.scorebook.seats if contest.scorebook else contest.players)
    if seated + newcomers > (most := contest.edition.seats):
        cause = f"The table has its {most} players."
        raise Refusal("room_full", cause, reason="table_full", most=most)


def seat_phone(book: Scorebook, who: PlayerId) -> Event:
    table = next(it for it in range(FIRST_PHONE_TABLE, LAST_TABLE + 1) if it not in book.seats)
    return acts.Seated([table], len(book.positions) + 1, who)


def decide(contest: Contest, book: Scorebook, act: acts.Act, actor: PlayerId) -> Iterable[Event]:
    match act:
        case acts.Seat():
            return _seat(contest, book, act)
        case acts.Attend(table, first, last):
            check_seated(book, [table])
            if last is not None and last < first - 1:
                raise malformed("last: Nobody can leave before they have come.")
            return [acts.Attended(table, first, last)]
        case acts.Unseat(table):
            return _unseat(book, table)
        case acts.Renumber(table, to):
            return _renumber(book, table, to)
        case acts.Appoint(player):
            _check_room_to_correct(contest, player)
            return [acts.Appointed(player)]
        case acts.Dismiss(player):
            return [acts.Dismissed(player)]
    if actor in contest.barred or actor in contest.dismissed:
        raise Refusal("forbidden", "The arbiter has turned you down.", reason="turned_down")
    _check_room_to_correct(contest, actor)
    return [] if actor in contest.volunteers + contest.correctors else [acts.Volunteered(actor)]


def _seat(contest: Contest, book: Scorebook, act: acts.Seat) -> Iterator[Event]:
    tables = sorted(set(act.tables))
    if taken := [table for table in tables if table in book.seats]:
        raise _taken(taken)
    check_room(contest, len(tables))
    yield acts.Seated(tables, act.first or len(book.positions) + 1, None)


def _taken(tables: list[int]) -> Refusal:
    cause = f"Someone already sits at table {listed(tables)}."
    return Refusal("wrong_state", cause, reason="table_taken", tables=listed(tables))


def _unseat(book: Scorebook, table: int) -> Iterator[Event]:
    check_seated(book, [table])
    if player := book.seats[table].player:
        yield events.PlayerLeft(player)
    yield acts.Unseated(table)


def _renumber(book: Scorebook, table: int, to: int) -> Iterator[Event]:
    """A phone may take over a paper seat, unless both have a slip for the same move."""
    check_seated(book, [table])
    if there := book.seats.get(to):
        moved = book.seats[table]
        if there.player or not moved.player:
            raise _taken([to])
        if both := [move for move in moved.slips if moved.has_slip(move) and there.has_slip(move)]:
            cause = f"Both have a slip for move {min(both)}. Retract one of them first."
            raise Refusal("wrong_state", cause, reason="both_played", move=min(both))
    yield acts.Renumbered(table, to)


def _check_room_to_correct(contest: Contest, who: PlayerId) -> None:
    if len({*contest.correctors, *contest.volunteers, who}) > MOST_CORRECTORS:
        cause = f"A table has {MOST_CORRECTORS} correctors at most."
        raise Refusal("room_full", cause, reason="too_many_correctors", most=MOST_CORRECTORS)
