"""Where each command is decided, and what the server does by its own clock."""

from collections.abc import Iterator, Set
from typing import Final

from msgspec.structs import replace

from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.sdk.capabilities import Referee
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import Plugins
from ludolog.sdk.rules import Context
from ludolog.sdk.seats import ServerCommand, sender
from ludolog.tournament import commands, events
from ludolog.tournament.commands import TournamentCommand
from ludolog.tournament.rules import checking, course, entries, rulings
from ludolog.tournament.rules.course import Events
from ludolog.tournament.rules.games import credit, lapse
from ludolog.tournament.state import Call, Tournament

POSTPONEMENT_MINUTES: Final = 4
_REST_MS: Final = 500


def decide(games: Plugins, t: Tournament, command: TournamentCommand, context: Context) -> Events:
    now = context.now
    if not isinstance(command, commands.Open | commands.Cancel) and not _can_go_on(games, t):
        cause = f"This server no longer has the game {t.terms.game}."
        raise checking.untimely(cause, reason="no_such_discipline")
    if isinstance(command, ServerCommand):
        yield from _obey_server(games, t, command, now)
    elif t.status == "cancelled":
        raise Refusal("game_over", "The tournament is cancelled.", reason="tournament_cancelled")
    elif isinstance(command, commands.OrganiserCommand):
        yield from rulings.obey(games, t, command, sender(context), now)
    else:
        yield from _obey_player(games, t, command, sender(context), now)
    yield from course.progress(games, t, now)


def _can_go_on(games: Plugins, t: Tournament) -> bool:
    """While its game is uninstalled it waits as it is, and can only be cancelled."""
    return t.terms.game in games or t.status == "cancelled"


def _obey_player(
    games: Plugins, t: Tournament, command: Command, player: PlayerId, now: int
) -> Events:
    match command:
        case commands.Open():
            checking.check_start(command.terms.starts_at, now)
            checking.check_terms(games, command.terms)
            yield events.Announced(command.tournament, command.terms)
            yield events.OrganisersSet([player])
            yield from (events.Entered(None, bot=True) for _ in range(command.terms.bots))
        case commands.Enter():
            yield from entries.enter(t, player, command.bot, now)
        case commands.CheckIn():
            yield from entries.check_in(t, player, now)
        case commands.Withdraw():
            yield from entries.withdraw(t, player)
        case commands.Attempt():
            yield from entries.attempt(games, t, player, command, now)


def _obey_server(games: Plugins, t: Tournament, command: Command, now: int) -> Events:
    match command:
        case commands.Postpone():
            if (starts_at := _postponed(t, now)) is None:
                raise malformed("There is no check-in to make up for.")
            yield events.Ruled("postponed", now, None)
            yield events.Amended(replace(t.terms, starts_at=starts_at), voids_check_ins=False)
        case commands.Rate():
            yield _seed_by_rating(games, t, command.ratings, now)
        case commands.ConfirmOpen():
            if not (fresh := [it for it in command.games if _is_unopened(t, it)]):
                raise malformed("None of these games is waiting to be opened.")
            yield events.GamesOpened(fresh, now)
        case commands.Credit():
            yield from credit(games, t, _call(t, command.outcome.game), command.outcome, now)
        case commands.Lapse():
            yield from lapse(t, _call(t, command.game), now)


def _is_unopened(t: Tournament, game: GameId) -> bool:
    return game in t.calls and t.calls[game].opened_at is None


def _call(t: Tournament, game: GameId) -> Call:
    if game not in t.calls:
        raise malformed(f"The tournament is not waiting for {game}.")
    return t.calls[game]


def _seed_by_rating(
    games: Plugins, t: Tournament, ratings: list[int | None], now: int
) -> events.StageBegan:
    """The draw orders equal ratings, and those with none, who come last."""
    if not course.awaits_ratings(t) or len(ratings) != len(field := course.field_of(t)):
        raise malformed("The tournament is not waiting for these ratings.")
    merits = {
        it: (rating is None, -(rating or 0)) for it, rating in zip(field, ratings, strict=True)
    }
    return course.begin_stage(games, t, sorted(course.drawn(t), key=merits.__getitem__), now)


def _postponed(t: Tournament, now: int) -> int | None:
    """The new start, if an outage has left too little time to check in."""
    owed = min(t.terms.check_in_minutes, POSTPONEMENT_MINUTES) * 60_000
    is_short = t.status == "scheduled" and owed and t.terms.starts_at - now < owed // 2
    return now + owed if is_short and t.with_status("entered") else None


class TournamentReferee(Referee[Tournament]):
    def __init__(self, games: Plugins) -> None:
        self._games = games

    def due(self, t: Tournament, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if _can_go_on(self._games, t) and course.next_events(self._games, t, now):
            yield commands.Advance()

    def rest_ms(self, t: Tournament, now: int) -> int:
        return _REST_MS

    def on_outage(self, t: Tournament, now: int) -> Iterator[Command]:
        if _can_go_on(self._games, t) and _postponed(t, now):
            yield commands.Postpone()
