"""What happens by itself: the start, pairings, games, the next stage and the end.

`next_events` works out from the state alone what is due. Every command is followed by that, so
nothing has to remember what a result or a ruling sets off.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from ludolog.contracts.ids import GameId, PlayerId, game_id_for
from ludolog.contracts.packing import pack
from ludolog.sdk.disciplines import Solo
from ludolog.sdk.draws import Draws
from ludolog.sdk.moves import GameAbandoned
from ludolog.sdk.plugin import Plugins
from ludolog.tournament import events
from ludolog.tournament.events import Calling, TournamentEvent
from ludolog.tournament.formats import FORMATS, format_of
from ludolog.tournament.formats.base import ranked
from ludolog.tournament.rules.checking import discipline_of
from ludolog.tournament.state import FORFEIT, Match, Stage, Tournament

Events = Iterator[TournamentEvent]

LONGEST_PAUSE_MS: Final = 24 * 3_600_000
_MOST_CALLED: Final = 500
_STEP_BYTES: Final = 32 * 1024
"""A step must fit in a record. What is due beyond this waits for the referee's `advance`."""


def progress(games: Plugins, t: Tournament, now: int) -> Events:
    room = _STEP_BYTES
    while room > 0 and (due := next_events(games, t, now)):
        room -= len(pack(due))
        yield from due


def next_events(games: Plugins, t: Tournament, now: int) -> Sequence[TournamentEvent]:
    if t.is_sealed:
        return ()
    if t.status == "cancelled":
        return () if t.calls else [GameAbandoned()]
    if t.paused_at is not None:
        return resuming(None, now) if now >= t.paused_at + LONGEST_PAUSE_MS else ()
    if t.status == "scheduled":
        return starting(t, now) if now >= t.terms.starts_at else ()
    if t.status == "concluded":
        return [events.Finished()] if now >= (t.final_at or 0) else ()
    if not t.stages:
        return () if awaits_ratings(t) else [begin_stage(games, t, _seeds(t), now)]
    stage = t.stages[-1]
    return _forfeits(t, stage, now) or _pair_or_call(t, stage, now) or _end(games, t, stage, now)


def resuming(by: PlayerId | None, now: int) -> list[TournamentEvent]:
    return [events.Ruled("resumed", now, by), events.Resumed(now)]


def starters(t: Tournament, now: int) -> list[int]:
    """An organiser who starts before check-in has opened does without it."""
    must_check_in = t.terms.is_check_in_open(now)
    return t.with_status("checked_in") if must_check_in else t.with_status("entered", "checked_in")


def has_a_field(t: Tournament, now: int) -> bool:
    return len(starters(t, now)) >= 2 or FORMATS[t.terms.stages[0].format].is_timed


def starting(t: Tournament, now: int) -> list[TournamentEvent]:
    if not has_a_field(t, now):
        return [events.Cancelled("too_few")]
    field = starters(t, now)
    absent = sorted(set(t.with_status("entered")).difference(field))
    dropped = [events.StatusSet(absent, "absent")] if absent else []
    return [*dropped, events.StatusSet(field, "playing"), events.Started(now)]


def field_of(t: Tournament) -> list[int]:
    return t.with_status("playing", "withdrawn", "disqualified")


def awaits_ratings(t: Tournament) -> bool:
    return t.status == "playing" and not t.stages and t.terms.seeding == "rating"


def drawn(t: Tournament) -> list[int]:
    return Draws(t.seed, "draw").shuffled(field_of(t))


def _seeds(t: Tournament) -> list[int]:
    return by_hand(t, field_of(t)) if t.terms.seeding == "hand" else drawn(t)


def by_hand(t: Tournament, field: list[int]) -> list[int]:
    positions = {entrant: position for position, entrant in enumerate(t.by_hand)}
    return sorted(field, key=lambda entrant: positions.get(entrant, len(positions)))


def begin_stage(games: Plugins, t: Tournament, seeds: list[int], now: int) -> events.StageBegan:
    terms = t.terms.stages[len(t.stages)]
    discipline, unit = discipline_of(games, t.terms, terms), None
    if isinstance(discipline, Solo):
        unit = next(it.unit for it in games[t.terms.game].boards if it.board == discipline.board)
    ends_at = now + terms.seconds * 1000 if FORMATS[terms.format].is_timed else None
    return events.StageBegan(seeds, ends_at, unit)


def _forfeits(t: Tournament, stage: Stage, now: int) -> list[TournamentEvent]:
    """A match with fewer than two to play it. Those who withdraw may finish a game that is open."""
    decided: list[TournamentEvent] = []
    for match in stage.pending.values():
        if match.game is None and sum(map(t.plays, match.players)) < 2:
            places = [1 if t.plays(it) else FORFEIT for it in match.players]
            is_bye = len(places) == 1
            decided.append(
                events.MatchDecided(match.id, places, "bye" if is_bye else "walkover", now)
            )
    return decided[:_MOST_CALLED]


def _pair_or_call(t: Tournament, stage: Stage, now: int) -> list[TournamentEvent]:
    if pairings := format_of(t, stage).pairings(now):
        return [events.Paired(pairings, now)]
    called, busy = list[Calling](), set(t.busy)
    for match in stage.pending.values():
        if match.game is None and busy.isdisjoint(match.players) and len(called) < _MOST_CALLED:
            busy.update(match.players)
            called.append(Calling(match.id, next_game(t, len(called)), _seats(t, match)))
    return [events.GamesCalled(called)] if called else []


def next_game(t: Tournament, after: int = 0) -> GameId:
    """No player has this creator's id, so none can open the game first."""
    return game_id_for(t.terms.game, PlayerId("server"), f"{t.id}/{t.games_called + after}")


def _seats(t: Tournament, match: Match) -> list[int]:
    """The first seat may be the first move, so it alternates in a series and evens out beyond."""
    players = list(filter(t.plays, match.players))
    if len(match.players) > 2:
        return players
    if match.counted:
        return match.seats[::-1]
    return sorted(players, key=lambda it: t.entrants[it].first_seats)


def _end(games: Plugins, t: Tournament, stage: Stage, now: int) -> list[TournamentEvent]:
    format_ = format_of(t, stage)
    if t.calls or not format_.is_over(now):
        return []
    if stage.terms.advance:
        return [begin_stage(games, t, format_.qualifiers()[: stage.terms.advance], now)]
    merits = {
        entrant: (-each.number, *merit)
        for each in t.stages
        for entrant, merit in format_of(t, each).merits().items()
    }
    standings = ranked(t, merits)
    if not format_.has_a_winner():
        standings = [(entrant, place and max(place, 2)) for entrant, place in standings]
    return [events.Concluded(standings, now + t.terms.appeal_seconds * 1000)]
