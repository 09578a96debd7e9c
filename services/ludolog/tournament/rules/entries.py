"""What a player asks: to enter, check in, withdraw, or make an attempt."""

from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import convert
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.sdk.disciplines import Solo
from ludolog.sdk.plugin import Plugins
from ludolog.tournament import commands, events
from ludolog.tournament.events import EntryStatus
from ludolog.tournament.formats import FORMATS
from ludolog.tournament.formats.contest import Contest
from ludolog.tournament.rules.checking import (
    check_not_paused,
    check_scheduled,
    discipline_of,
    entrant_of,
    untimely,
)
from ludolog.tournament.rules.course import Events, next_game
from ludolog.tournament.state import Tournament
from ludolog.tournament.terms import MOST_ENTRANTS

MOST_CHANGES: Final = 100
"""Of one entrant's status."""
MOST_NAMED: Final = 2 * MOST_ENTRANTS
"""With those who have left."""


def enter(t: Tournament, player: PlayerId, bot: bool, now: int) -> Events:
    number = t.numbers.get(player)
    status = None if number is None else t.entrants[number].status
    if status in ("removed", "disqualified"):
        cause = "An organiser has taken you out of this tournament."
        raise Refusal("forbidden", cause, reason="entry_struck")
    if status in ("entered", "checked_in", "playing"):
        raise untimely("You have already entered.", reason="already_entered")
    if number is not None and t.entrants[number].changes >= MOST_CHANGES:
        cause = f"An entry can change {MOST_CHANGES} times."
        raise Refusal("too_frequent", cause, reason="entry_changed_often", most=MOST_CHANGES)
    if number is not None and status == "withdrawn" and t.status == "playing":
        yield events.StatusSet([number], "playing")
        return
    _check_open(t, now)
    if number is None:
        number = len(t.entrants)
        yield events.Entered(player, bot)
    if (wanted := _first_status(t, now)) != t.entrants[number].status:
        yield events.StatusSet([number], wanted)
    if t.stages:
        yield events.JoinedLate(number)


def _check_open(t: Tournament, now: int) -> None:
    is_timed = FORMATS[t.terms.stages[0].format].is_timed
    takes_latecomers = is_timed and len(t.stages) == 1 and now < (t.stages[0].ends_at or 0)
    if t.terms.bots or not (t.status == "scheduled" or takes_latecomers):
        raise untimely("Entries are closed.", reason="entry_closed")
    taken = len(t.entrants) - len(t.with_status("left", "removed", "absent"))
    if taken >= t.terms.capacity or len(t.entrants) >= MOST_NAMED:
        raise Refusal("room_full", "The tournament is full.", reason="tournament_full")


def _first_status(t: Tournament, now: int) -> EntryStatus:
    return "playing" if t.stages else "checked_in" if t.terms.is_check_in_open(now) else "entered"


def check_in(t: Tournament, player: PlayerId, now: int) -> Events:
    number = entrant_of(t, player)
    check_scheduled(t)
    if not t.terms.is_check_in_open(now):
        raise untimely("Check-in is not open.", reason="check_in_not_open")
    if t.entrants[number].status == "checked_in":
        raise untimely("You have already checked in.", reason="already_checked_in")
    yield events.StatusSet([number], "checked_in")


def withdraw(t: Tournament, player: PlayerId) -> Events:
    number = entrant_of(t, player)
    if t.status != "scheduled" and not t.plays(number):
        raise untimely("You are already out of the tournament.", reason="already_withdrawn")
    yield events.StatusSet([number], "left" if t.status == "scheduled" else "withdrawn")


def attempt(
    games: Plugins, t: Tournament, player: PlayerId, command: commands.Attempt, now: int
) -> Events:
    number = entrant_of(t, player)
    check_not_paused(t)
    stage = t.stages[-1] if t.stages else None
    if not (stage and stage.terms.format == "contest" and now < (stage.ends_at or 0)):
        raise untimely("No contest is running.", reason="no_contest")
    if not (t.plays(number) and number in stage.seeds):
        raise untimely("You are not playing in this contest.", reason="not_in_contest")
    if t.entrants[number].bot:
        raise malformed("An attempt is scored on a leaderboard, which takes no bots.")
    if number in t.busy:
        raise untimely("Finish the attempt that you have begun.", reason="attempt_open")
    if (pairing := Contest(t, stage).next_attempt(number)) is None:
        raise untimely("You have used all your attempts.", reason="no_attempt_left")
    discipline = discipline_of(games, t.terms, stage.terms)
    assert isinstance(discipline, Solo)
    convert(command.preferences, discipline.preferences)
    yield events.Paired([pairing], now)
    calling = events.Calling(pairing.match, next_game(t), [number])
    yield events.GamesCalled([calling], command.preferences or None)
