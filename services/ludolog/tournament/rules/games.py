"""A tournament's games: how each is opened, and what its outcome does to its match."""

from typing import Any, Final

from ludolog.contracts.refusal import Refusal, malformed
from ludolog.contracts.summary import Standing
from ludolog.sdk.disciplines import Solo, Versus
from ludolog.sdk.outcome import Outcome
from ludolog.sdk.plugin import Plugins
from ludolog.sdk.processes import Commission
from ludolog.tournament import events
from ludolog.tournament.events import How, MatchDecided
from ludolog.tournament.formats import FORMATS, format_of
from ludolog.tournament.rules.checking import discipline_of
from ludolog.tournament.rules.course import Events
from ludolog.tournament.state import FORFEIT, Call, Match, Tournament

EXTRA_GAMES: Final = 2
"""For a match that needs a winner and is level. After them the better seed goes on."""
MOST_ABANDONED: Final = 2
_CALLING_OFF_MS: Final = 60_000


def commission(games: Plugins, t: Tournament, call: Call) -> Commission:
    discipline, terms = discipline_of(games, t.terms, call.stage.terms), t.terms
    entrants = [t.entrants[it] for it in call.seats]
    if isinstance(discipline, Solo):
        player = entrants[0].player
        assert player
        opener = player if discipline.in_own_name else None
        opening = discipline.opening(player, call.preferences)
        return Commission(call.game, opener, opening, terms.signed)
    options = discipline.options(
        len(entrants), _first_to(t, call) if discipline.plays_rounds else 1
    )
    opening = {
        "type": "convene",
        "options": options | dict(discipline.rehearsal if terms.bots else {}),
        "seats": [
            {"player": it.player, "bot": it.bot} if it.player else dict(discipline.bot or {})
            for it in entrants
        ],
        "host": None,
        "closed": True,
        "fixture": {
            "tournament": t.id,
            "grace_seconds": terms.grace_seconds,
            "delay_seconds": terms.delay_seconds,
        },
    }
    return Commission(call.game, None, opening, terms.signed)


def _first_to(t: Tournament, call: Call) -> int:
    return format_of(t, call.stage).first_to(call.match.bracket, call.match.round)


def lapses_at(t: Tournament, call: Call) -> int | None:
    """A match ends by its own clocks, or is called off. An attempt is its player's to end."""
    is_attempt = call.stage.terms.format == "contest"
    if call.voided_at is not None:
        return call.voided_at + (0 if is_attempt else _CALLING_OFF_MS)
    if is_attempt and t.paused_at is None:
        return _attempts_due(t, call)
    return None


def _attempts_due(t: Tournament, call: Call) -> int:
    return (call.stage.ends_at or 0) + t.terms.grace_seconds * 1000


def lapse(t: Tournament, call: Call, now: int) -> Events:
    if (due := lapses_at(t, call)) is None or now < due:
        raise malformed("The game has not lapsed.")
    is_void = call.voided_at is not None
    yield events.GameLapsed(call.game, None if is_void else due)
    if not is_void:
        yield MatchDecided(call.match.id, [FORFEIT], "void", now)


def credit(games: Plugins, t: Tournament, call: Call, outcome: Outcome, now: int) -> Events:
    if not outcome.summary.ended:
        raise malformed("The game has not ended.")
    credited = events.GameCredited(call.game, outcome.digest().hex(), None)
    if call.voided_at is not None:
        yield credited
        return
    _check_opening(games, t, call, outcome)
    discipline = discipline_of(games, t.terms, call.stage.terms)
    if isinstance(discipline, Solo):
        yield from (credited, _attempt_decided(t, call, discipline, outcome, now))
        return
    standings = _by_entrant(t, call, outcome)
    if outcome.summary.status == "finished":
        yield from _played(t, call, discipline, standings, credited, now)
    else:
        yield credited
        yield from _not_played(t, call, list(standings), now)


def _check_opening(games: Plugins, t: Tournament, call: Call, outcome: Outcome) -> None:
    asked, discipline = commission(games, t, call), discipline_of(games, t.terms, call.stage.terms)
    parse = games[t.terms.game].rules_for(asked.opening["type"]).command_types.parse
    try:
        opening: Any = parse(outcome.opening)
    except Refusal:
        opening = None
    if isinstance(discipline, Solo):
        player = t.entrants[call.seats[0]].player
        fits = opening and player and discipline.accepts(opening, player)
    else:
        fits = opening == parse(asked.opening)
    if not fits or (outcome.opener, outcome.signed) != (asked.opener, asked.signed):
        raise malformed(f"{call.game} was opened for other players or on other terms.")


def _attempt_decided(
    t: Tournament, call: Call, discipline: Solo, outcome: Outcome, now: int
) -> MatchDecided:
    scores = [it.score for it in outcome.summary.players if it.score]
    score = next((it for it in scores if it.board == discipline.board), None)
    # A pause puts the end off, unless that had passed.
    is_stopped = t.paused_at is not None and t.paused_at < (call.stage.ends_at or 0)
    if outcome.time > _attempts_due(t, call) and not is_stopped:
        return MatchDecided(call.match.id, [FORFEIT], "void", now)
    if score is None or (call.stage.unit == "wins" and not score.value):
        return MatchDecided(call.match.id, [FORFEIT], "played", now)
    return MatchDecided(call.match.id, [1], "played", now, (score.value, score.cost))


def _by_entrant(t: Tournament, call: Call, outcome: Outcome) -> dict[int, Standing]:
    """Of those who kept their seats. The server's bots always do, and so go by their order."""
    unclaimed, found = list(call.seats), {}
    for standing in outcome.summary.players:
        entrant = next(
            (it for it in unclaimed if t.entrants[it].player == standing.player_id), None
        )
        if entrant is None:
            raise malformed(f"{call.game} was played by someone else.")
        unclaimed.remove(entrant)
        found[entrant] = standing
    return found


def _not_played(t: Tournament, call: Call, seated: list[int], now: int) -> Events:
    """If nothing is decided, the match gets another game."""
    match = call.match
    if len(seated) >= 2:
        yield events.Ruled("abandoned", now, None, match.id)
        if match.abandoned >= MOST_ABANDONED:
            yield MatchDecided(match.id, [FORFEIT] * len(match.players), "void", now)
    elif not call.saw_a_pause:
        yield _placed(t, match, dict.fromkeys(seated, 1), "walkover", now)
        absent = [it for it in call.seats if it not in seated and t.plays(it)]
        if absent and not FORMATS[call.stage.terms.format].knocks_out:
            yield events.StatusSet(absent, "withdrawn")


def _played(
    t: Tournament,
    call: Call,
    discipline: Versus,
    standings: dict[int, Standing],
    credited: events.GameCredited,
    now: int,
) -> Events:
    match, format_ = call.match, call.stage.terms.format
    places = {entrant: it.place or len(standings) for entrant, it in standings.items()}
    firsts = [entrant for entrant, place in places.items() if place == 1]
    won = [int(firsts == [entrant]) for entrant in match.players]
    first_to = 1 if discipline.plays_rounds else _first_to(t, call)
    if discipline.plays_rounds:
        stats = [standings[it].stats or {} if it in standings else {} for it in match.players]
        credited.wins = [it.get("rounds", one) for it, one in zip(stats, won, strict=True)]
    else:
        credited.wins = won = [before + one for before, one in zip(match.wins, won, strict=True)]
    yield credited
    games_left = 2 * first_to - 1 - match.counted
    if format_ == "heats":
        yield _placed(t, match, places, "played", now)
    elif won[0] != won[1] and abs(won[0] - won[1]) > games_left:
        yield MatchDecided(match.id, [1, 2] if won[0] > won[1] else [2, 1], "played", now)
    elif games_left <= 0 and not FORMATS[format_].knocks_out:
        yield MatchDecided(match.id, [1, 1], "played", now)
    elif games_left <= -EXTRA_GAMES:
        seeds = {entrant: call.stage.seeds.index(entrant) for entrant in match.players}
        yield _placed(t, match, seeds, "seed", now)


def _placed(t: Tournament, match: Match, order: dict[int, int], how: How, now: int) -> MatchDecided:
    """The lowest in `order` is first. Whoever is not in it, or is disqualified, forfeits."""
    order = {it: at for it, at in order.items() if t.entrants[it].status != "disqualified"}
    places = [
        1 + sum(at < order[it] for at in order.values()) if it in order else FORFEIT
        for it in match.players
    ]
    return MatchDecided(match.id, places, how, now)
