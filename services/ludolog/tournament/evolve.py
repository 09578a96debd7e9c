"""How each event changes a tournament."""

from typing import Final

from msgspec.structs import replace

from ludolog.sdk.moves import GameAbandoned
from ludolog.tournament import events
from ludolog.tournament.events import TournamentEvent
from ludolog.tournament.state import Call, Entrant, Match, Stage, Tournament, read_match_id

_ACTS: Final = ("amended", "seeded", "disqualified", "corrected", "replayed")


def evolve(t: Tournament, event: TournamentEvent) -> None:  # noqa: C901  # One flat case per event.
    t.revision += 1
    match event:
        case events.Announced():
            t.id, t.terms = event.tournament, event.terms
        case events.Amended():
            t.terms = event.terms
            if event.voids_check_ins:
                _set_status(t, events.StatusSet(t.with_status("checked_in"), "entered"))
        case events.OrganisersSet():
            t.organisers, t.orders = event.organisers, t.orders + 1
        case events.Entered():
            if event.player:
                t.numbers[event.player] = len(t.entrants)
            t.entrants.append(Entrant(event.player, event.bot))
            _note(t, "entrants")
        case events.StatusSet():
            _set_status(t, event)
        case events.SeededByHand():
            t.by_hand = event.order
            _note(t, "entrants")
        case events.Started():
            t.status, t.terms = "playing", replace(t.terms, starts_at=event.time)
        case events.StageBegan():
            number, terms = len(t.stages) + 1, t.terms.stages[len(t.stages)]
            seeds = list(event.seeds)
            t.stages.append(Stage(number, terms, seeds, event.ends_at, event.unit, t.revision))
            _note(t, "entrants", "tables")
        case events.JoinedLate():
            t.stages[-1].seeds.append(event.entrant)
            _note(t, "entrants", "tables")
        case events.Paired():
            _pair(t, t.stages[-1], event)
        case events.GamesCalled():
            for calling in event.games:
                _call(t, t.stages[-1], calling, event)
        case events.GamesOpened():
            for game in event.games:
                t.calls[game].opened_at, t.calls[game].match.revision = event.time, t.revision
        case events.GameCredited():
            _credit(t, event)
        case events.GameLapsed():
            _release(t, t.calls[event.game])
            if event.due is not None:
                t.lapsed[event.game] = event.due
        case events.MatchDecided():
            _decide(t, event)
        case events.MatchReopened():
            _reopen(t, event.match)
        case events.MatchesUndone():
            _undo(t, event)
        case events.Ruled():
            _rule(t, event)
        case events.Paused():
            t.paused_at = event.time
            for call in t.calls.values():
                call.saw_a_pause = True
        case events.Resumed():
            _resume(t, event.time)
        case events.Featured():
            t.featured, t.orders = event.match, t.orders + 1
        case events.Concluded():
            t.status, t.standings, t.final_at = "concluded", event.standings, event.final_at
            _note(t, "standings")
        case events.Finished():
            t.status, t.is_sealed, t.paused_at = "finished", True, None
        case events.Cancelled():
            _withdraw_standings(t)
            t.status, t.ending, t.paused_at = "cancelled", event.ending, None
            for call in list(t.calls.values()):
                _void(t, call.match)
        case GameAbandoned():
            t.status, t.is_sealed = "cancelled", True


def _note(t: Tournament, *parts: str) -> None:
    t.changed.update(dict.fromkeys(parts, t.revision))


def _set_status(t: Tournament, event: events.StatusSet) -> None:
    for number in event.entrants:
        t.entrants[number].status = event.status
        t.entrants[number].changes += 1
    _note(t, "entrants")
    if event.status == "disqualified":
        _withdraw_standings(t)
        _note(t, "tables")


def _pair(t: Tournament, stage: Stage, event: events.Paired) -> None:
    for pairing in event.pairings:
        id_, players = pairing.match, pairing.players
        match = Match(id_, *read_match_id(id_), players, [0] * len(players), t.revision)
        stage.matches[id_] = stage.pending[id_] = match
        stage.round = max(stage.round, match.round)
    stage.paired_at = event.time


def _call(t: Tournament, stage: Stage, calling: events.Calling, event: events.GamesCalled) -> None:
    match, seats = stage.matches[calling.match], calling.seats
    match.game, match.seats, match.revision = calling.game, seats, t.revision
    t.calls[calling.game] = Call(calling.game, match, stage, seats, event.preferences or {})
    t.busy.update(seats)
    t.games_called += 1
    if len(seats) == 2:
        t.entrants[seats[0]].first_seats += 1
        t.entrants[seats[1]].first_seats -= 1


def _release(t: Tournament, call: Call) -> None:
    del t.calls[call.game]
    t.busy.difference_update(call.seats)
    if call.match.game == call.game:
        call.match.game = None
    call.match.revision = t.revision


def _credit(t: Tournament, event: events.GameCredited) -> None:
    _release(t, call := t.calls[event.game])
    t.credited[event.game] = bytes.fromhex(event.digest)
    call.match.games.append(event.game)
    if event.wins is not None:
        call.match.wins = event.wins
        call.match.counted += 1


def _void(t: Tournament, match: Match) -> None:
    """Only a ruling takes a game from its match, so the last one gives the time."""
    if match.game:
        t.calls[match.game].voided_at, match.game = t.rulings[-1].time, None
    match.revision = t.revision


def _withdraw_standings(t: Tournament) -> None:
    if t.status == "concluded":
        t.status, t.standings, t.final_at = "playing", None, None
        _note(t, "standings")


def _stage_of(t: Tournament, id_: str) -> Stage:
    return t.stages[read_match_id(id_)[0] - 1]


def _decide(t: Tournament, event: events.MatchDecided) -> None:
    stage = _stage_of(t, event.match)
    match = stage.matches[event.match]
    match.places, match.how, match.score = event.places, event.how, event.score
    match.ended_at = match.ended_at or event.time
    stage.pending.pop(match.id, None)
    _void(t, match)
    _withdraw_standings(t)
    _note(t, "tables")


def _reopen(t: Tournament, id_: str) -> None:
    stage = _stage_of(t, id_)
    match = stage.pending[id_] = stage.matches[id_]
    match.places, match.how, match.wins = None, None, [0] * len(match.players)
    match.counted = match.abandoned = match.ended_at = 0
    _void(t, match)
    _withdraw_standings(t)
    _note(t, "tables")


def _undo(t: Tournament, event: events.MatchesUndone) -> None:
    for later in t.stages[event.stages :]:
        for match in later.pending.values():
            _void(t, match)
    del t.stages[event.stages :]
    stage = t.stages[-1]
    for id_ in event.matches:
        _void(t, stage.matches.pop(id_))
        stage.pending.pop(id_, None)
    stage.round = max((match.round for match in stage.matches.values()), default=0)
    _withdraw_standings(t)


def _rule(t: Tournament, ruling: events.Ruled) -> None:
    t.rulings.append(ruling)
    t.acts += ruling.verdict in _ACTS
    t.orders += ruling.by is not None
    if ruling.verdict == "abandoned" and ruling.match:
        _stage_of(t, ruling.match).matches[ruling.match].abandoned += 1
    # A bulletin of changes cannot say that a match has gone.
    _note(t, "rulings", *(["everything"] if ruling.verdict in ("corrected", "replayed") else []))


def _resume(t: Tournament, now: int) -> None:
    """Whatever had time left has the same time left again."""
    paused_at, t.paused_at = t.paused_at or now, None
    for stage in t.stages[-1:]:
        if stage.ends_at and stage.ends_at > paused_at:
            stage.ends_at += now - paused_at
    if t.final_at:
        t.final_at += now - paused_at
