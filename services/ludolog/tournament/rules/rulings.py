"""What an organiser orders. Whatever bears on a result is a ruling that everyone can see."""

from dataclasses import replace
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.sdk.plugin import Plugins
from ludolog.tournament import commands, events
from ludolog.tournament.events import Ruled
from ludolog.tournament.formats import FORMATS, format_of
from ludolog.tournament.rules import checking, course
from ludolog.tournament.rules.checking import entrant_of, impossible, untimely
from ludolog.tournament.rules.course import Events
from ludolog.tournament.state import FORFEIT, Match, Tournament

MOST_ORGANISERS: Final = 20
MOST_ORDERS: Final = 5000
_MOST_LISTED: Final = 50


def obey(  # noqa: C901  # One flat case per command.
    games: Plugins, t: Tournament, command: commands.OrganiserCommand, by: PlayerId, now: int
) -> Events:
    if by not in t.organisers:
        raise checking.organisers_only()
    leads_to_an_end = isinstance(command, commands.Resume | commands.Finish | commands.Cancel)
    if t.orders >= MOST_ORDERS and not leads_to_an_end:
        cause = f"A tournament's organisers can act {MOST_ORDERS:,} times."
        raise Refusal("too_frequent", cause, reason="too_many_acts", most=MOST_ORDERS)
    match command:
        case commands.Amend():
            yield from _amend(games, t, command, by, now)
        case commands.Appoint() | commands.Dismiss():
            yield events.OrganisersSet(_organisers(t, command))
        case commands.Remove():
            checking.check_scheduled(t)
            yield Ruled("removed", now, by, entrant=(number := entrant_of(t, command.player)))
            yield events.StatusSet([number], "removed")
        case commands.Seed():
            yield from _seed(t, command, by, now)
        case commands.Start():
            checking.check_scheduled(t)
            checking.check_not_paused(t)
            if not course.has_a_field(t, now):
                raise untimely("Two must be ready to play.", reason="too_few_entrants")
            yield from course.starting(t, now)
        case commands.Pause():
            checking.check_not_paused(t)
            yield from (Ruled("paused", now, by), events.Paused(now))
        case commands.Resume():
            if t.paused_at is None:
                raise untimely("The tournament is not paused.", reason="not_paused")
            yield from course.resuming(by, now)
        case commands.Finish():
            if t.status != "concluded":
                raise untimely("There are matches still to be played.", reason="not_concluded")
            yield events.Finished()
        case commands.Cancel():
            yield from (Ruled("cancelled", now, by), events.Cancelled("organiser"))
        case commands.Feature():
            yield events.Featured(command.match and _match(t, command.match).id)
        case commands.Disqualify():
            yield from _disqualify(t, entrant_of(t, command.player), by, now)
        case commands.Correct() | commands.Replay():
            yield from _overrule(t, command, by, now)


def _amend(
    games: Plugins, t: Tournament, command: commands.Amend, by: PlayerId, now: int
) -> Events:
    terms = command.terms
    checking.check_scheduled(t)
    checking.check_acts(t, command.acts)
    if terms.bots != t.terms.bots:
        raise malformed("bots: Only a rehearsal has them.")
    if terms.starts_at != t.terms.starts_at:
        checking.check_start(terms.starts_at, now)
    checking.check_terms(games, terms)
    if terms.capacity < (count := len(t.with_status("entered", "checked_in"))):
        raise impossible(
            f"capacity: {count} have entered.", reason="capacity_below_entries", least=count
        )
    yield Ruled("amended", now, by)
    yield events.Amended(terms, voids_check_ins=not terms.is_check_in_open(now))


def _organisers(t: Tournament, command: commands.Appoint | commands.Dismiss) -> list[PlayerId]:
    others = [it for it in t.organisers if it != command.player]
    if command.player == t.organisers[0]:
        cause = "Whoever made the tournament stays its organiser."
        raise Refusal("forbidden", cause, reason="founder_stays")
    if isinstance(command, commands.Dismiss):
        return others
    if len(others) >= MOST_ORGANISERS:
        cause = f"A tournament has {MOST_ORGANISERS} organisers at most."
        raise impossible(cause, reason="too_many_organisers", most=MOST_ORGANISERS)
    return [*others, command.player]


def _seed(t: Tournament, command: commands.Seed, by: PlayerId, now: int) -> Events:
    checking.check_scheduled(t)
    checking.check_acts(t, command.acts)
    if t.terms.seeding != "hand":
        raise untimely("This tournament is not seeded by hand.", reason="not_seeded_by_hand")
    order = command.order
    if len(set(order)) < len(order) or any(it >= len(t.entrants) for it in order):
        raise malformed("order: Give each entrant's number once at most.")
    yield from (Ruled("seeded", now, by), events.SeededByHand(order))


def _disqualify(t: Tournament, number: int, by: PlayerId, now: int) -> Events:
    """A heat begins again for the others."""
    if t.entrants[number].status not in ("playing", "withdrawn"):
        raise untimely("Only someone who plays can be disqualified.", reason="not_playing")
    yield Ruled("disqualified", now, by, entrant=number)
    yield events.StatusSet([number], "disqualified")
    for match in list(t.stages[-1].pending.values()) if t.stages else ():
        if len(match.players) > 2:
            if match.game and number in match.seats:
                yield events.MatchReopened(match.id)
        elif number in match.players:
            places = [int(t.entrants[it].status != "disqualified") for it in match.players]
            yield events.MatchDecided(match.id, places, "ruling", now)


def _match(t: Tournament, id_: str) -> Match:
    if (match := t.match(id_)) is None:
        raise Refusal("not_found", "There is no such match yet.", reason="no_such_match")
    return match


def _overrule(
    t: Tournament, command: commands.Correct | commands.Replay, by: PlayerId, now: int
) -> Events:
    checking.check_acts(t, command.acts)
    match = _match(t, command.match)
    places = command.places if isinstance(command, commands.Correct) else None
    is_attempt = t.stages[match.stage - 1].terms.format == "contest"
    _check_places(t, match, places, is_attempt)
    outdated, stages = _consequences(t, match, places)
    undone = [*outdated, *(it for later in t.stages[stages:] for it in later.matches)]
    if len(undone) != command.undoes:
        cause = f"This undoes {len(undone)} later matches. Send undoes: {len(undone)} to go ahead."
        listed = ",".join(undone[:_MOST_LISTED])
        raise untimely(cause, reason="would_undo", count=len(undone), matches=listed)
    yield Ruled(
        "corrected" if places else "replayed", now, by, match.id, places=places, undid=len(undone)
    )
    given_back = [match.id] if is_attempt and not places else []
    if outdated or given_back or stages < len(t.stages):
        yield events.MatchesUndone(min(stages, match.stage), outdated + given_back)
    if places:
        yield events.MatchDecided(match.id, places, "ruling", now)
    elif not is_attempt:
        yield events.MatchReopened(match.id)


def _check_places(t: Tournament, match: Match, places: list[int] | None, is_attempt: bool) -> None:
    if len(match.players) == 1 and not is_attempt:
        raise impossible("A bye has no result to change.", reason="bye_stands")
    if places is None:
        return
    given = [place for place in places if place != FORFEIT]
    is_a_ranking = all(place == 1 + sum(it < place for it in given) for place in given)
    if len(places) != len(match.players) or not is_a_ranking or (is_attempt and given):
        cause = "places: Give each player a place from 1, or 0. An attempt can only be given 0."
        raise impossible(cause, reason="bad_places")
    format_ = t.stages[match.stage - 1].terms.format
    if given.count(1) > 1 and format_ != "heats" and FORMATS[format_].knocks_out:
        raise impossible("places: This match cannot be drawn.", reason="needs_a_winner")


def _consequences(t: Tournament, match: Match, places: list[int] | None) -> tuple[list[str], int]:
    """The matches of its stage that another result would undo, and how many stages would remain.

    Rounds that were paired by points stand, as they do in chess.
    """
    stage = t.stages[match.stage - 1]
    changed = replace(match, places=places, score=None)
    after = format_of(t, replace(stage, matches=stage.matches | {match.id: changed}))
    if stage is t.stages[-1]:
        return after.outdated(), stage.number
    cut = stage.terms.advance
    is_same_cut = places and after.qualifiers()[:cut] == format_of(t, stage).qualifiers()[:cut]
    return [], len(t.stages) if is_same_cut else stage.number
