"""Whether terms can be played, and whether a command comes from the right person in time."""

from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.sdk.disciplines import Discipline, Solo, Versus
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.formats import FORMATS
from ludolog.tournament.state import Tournament
from ludolog.tournament.terms import MOST_MATCHES, Stage, Terms

FURTHEST_DAYS: Final = 366
LONGEST_ARENA_HOURS: Final = 12
_LATE_MS: Final = 5 * 60_000
"""A start that was "now" when the form was filled in is not refused."""


def impossible(cause: str, *, reason: str, **facts: object) -> Refusal:
    return Refusal("invalid", cause, reason=reason, **facts)


def untimely(cause: str, *, reason: str, **facts: object) -> Refusal:
    return Refusal("wrong_state", cause, reason=reason, **facts)


def organisers_only() -> Refusal:
    return Refusal("forbidden", "Only an organiser can do that.", reason="organisers_only")


def discipline_of(games: Plugins, terms: Terms, stage: Stage) -> Discipline:
    offered = games[terms.game].disciplines if terms.game in games else ()
    for discipline in offered:
        if discipline.name == stage.discipline:
            return discipline
    cause = f"No tournament of {terms.game} {stage.discipline} can be played here."
    raise impossible(cause, reason="no_such_discipline")


def check_start(starts_at: int, now: int) -> None:
    if starts_at < now - _LATE_MS:
        raise impossible("starts_at: That time has passed.", reason="start_is_past")
    if starts_at > now + FURTHEST_DAYS * 86_400_000:
        cause = f"starts_at: A tournament starts within {FURTHEST_DAYS} days."
        raise impossible(cause, reason="start_is_far", days=FURTHEST_DAYS)


def check_terms(games: Plugins, terms: Terms) -> None:
    field = terms.capacity
    for number, stage in enumerate(terms.stages, 1):
        discipline = discipline_of(games, terms, stage)
        _check_fit(stage, discipline)
        _check_size(stage, field)
        if terms.bots and (isinstance(discipline, Solo) or discipline.bot is None):
            raise impossible("The server has no bot to rehearse this with.", reason="no_rehearsal")
        is_rated = isinstance(discipline, Versus) and discipline.ratings
        if number == 1 and terms.seeding == "rating" and not is_rated:
            raise impossible(
                "seeding: This discipline has no ratings to seed by.", reason="no_ratings"
            )
        field = _check_cut(stage, field, is_last=number == len(terms.stages))


def _check_fit(stage: Stage, discipline: Discipline) -> None:
    if isinstance(discipline, Solo) != (stage.format == "contest"):
        cause = (
            "format: A contest is for a solo game, and every other format for a game with rivals."
        )
        raise impossible(cause, reason="format_misfit")
    if isinstance(discipline, Solo):
        return
    most = discipline.players[-1]
    if discipline.players[0] > 2:
        raise impossible("format: This game cannot be played by two.", reason="needs_two_players")
    if stage.format == "heats" and stage.heat_size > most:
        raise impossible(f"heat_size: This game seats {most}.", reason="heat_too_large", most=most)
    is_long = stage.first_to > 1 or (stage.final_first_to or 1) > 1
    if stage.format == "heats" and is_long and not discipline.plays_rounds:
        raise impossible(
            "first_to: A heat of this game is a single game.", reason="heat_is_one_game"
        )


def _check_size(stage: Stage, field: int) -> None:
    if stage.format == "arena" and stage.seconds > LONGEST_ARENA_HOURS * 3600:
        cause = f"seconds: An arena lasts {LONGEST_ARENA_HOURS} hours at most."
        raise impossible(cause, reason="arena_too_long", hours=LONGEST_ARENA_HOURS)
    if stage.format != "round-robin":
        return
    if 2 * stage.groups > field:
        cause = f"groups: {field} players make {field // 2} groups at most."
        raise impossible(cause, reason="too_many_groups", most=field // 2)
    size = -(-field // stage.groups)
    if field * (size - 1) // 2 > MOST_MATCHES:
        cause = f"capacity: A round robin has {MOST_MATCHES:,} matches at most. Add groups."
        raise impossible(cause, reason="too_many_matches", most=MOST_MATCHES)


def _check_cut(stage: Stage, field: int, is_last: bool) -> int:
    """Gives how many may go on."""
    if is_last:
        if stage.advance:
            raise impossible("advance: No stage follows this one.", reason="cut_after_last")
        return 0
    if FORMATS[stage.format].knocks_out:
        raise impossible(
            "stages: An elimination or heats must come last.", reason="knockout_not_last"
        )
    if not stage.advance or stage.advance > field:
        cause = f"advance: Say how many go on to the next stage, from 2 to {field}."
        raise impossible(cause, reason="bad_cut", most=field)
    if stage.format == "round-robin" and stage.advance % stage.groups:
        cause = f"advance: As many must go on from each of the {stage.groups} groups."
        raise impossible(cause, reason="uneven_cut", groups=stage.groups)
    return stage.advance


def check_scheduled(t: Tournament) -> None:
    if t.status != "scheduled":
        raise untimely("The tournament has already started.", reason="tournament_started")


def check_not_paused(t: Tournament) -> None:
    if t.paused_at is not None:
        raise untimely("The tournament is paused.", reason="tournament_paused")


def check_acts(t: Tournament, seen: int) -> None:
    if seen != t.acts:
        cause = "Another organiser has just changed the tournament. Look again first."
        raise untimely(cause, reason="organiser_was_faster")


def entrant_of(t: Tournament, player: PlayerId | None) -> int:
    number = t.numbers.get(player) if player else None
    if number is None or t.entrants[number].status in ("left", "removed", "absent"):
        raise untimely("That player is not in the tournament.", reason="not_entered")
    return number
