"""Decisions before the start: who sits down, and when the match begins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from ludolog.sdk import Context, GameAbandoned, PlayerId, Refusal, malformed, seats
from ludolog.sdk.seats import MatchStarted, PlayerBarred, check_bots_fit, sender
from ludolog.tetris.contracts import commands, events
from ludolog.tetris.contracts.commands import Entrant, Sitting
from ludolog.tetris.contracts.events import TetrisEvent
from ludolog.tetris.contracts.options import (
    NO_HANDICAP,
    ROOM_MODES,
    STANDARD,
    Handling,
    Options,
    Strength,
)
from ludolog.tetris.dealing import bury, deal
from ludolog.tetris.match import Match

Events = Iterator[TetrisEvent]

COUNTDOWN_MS: Final = 3000
SHORT_COUNTDOWN_MS: Final = 2000
"""For a solo game, and after an outage, when the hands are already on the keys."""


def open_game(match: Match, options: Options, context: Context) -> Events:
    entrant = Entrant(sender(context), options.bot, options.handling)
    check_handling(match, options.handling)
    yield _room(match, options, players=1)
    yield _player_seat(match, entrant, options.ready or (match.solo and not options.waits))
    yield from (_bot_seat(match, strength) for strength in options.bots)
    yield from _start_if_ready(match, context.now)


def arrange(match: Match, command: commands.Arrange) -> Events:
    options, entrants = command.options, command.entrants
    if options.mode not in ROOM_MODES or len({each.player for each in entrants}) < len(entrants):
        raise malformed("Only a room can be arranged, and each player has one seat.")
    if command.rated and (options.capacity, len(entrants), options.mode) != (2, 2, "versus"):
        raise malformed("Only a duel of two players is rated.")
    check_handling(match, *(each.handling for each in entrants))
    yield replace(_room(match, options, len(entrants)), arranged=True, rated=command.rated)
    yield from (_player_seat(match, entrant, ready=False) for entrant in entrants)
    yield from (_bot_seat(match, strength) for strength in options.bots)


def convene(match: Match, command: commands.Convene, now: int) -> Events:
    check_version(match, 3, "convene")
    if command.options.mode not in ROOM_MODES:
        raise Refusal("invalid", "mode: A room plays versus or race.", reason="solo_in_a_room")
    seats.check_one_seat_each(each.player for each in command.seats)
    yield _room(match, command.options, len(command.seats))
    yield from seats.governing(command.host, command.closed, command.fixture, now)
    for number, sitting in enumerate(command.seats, 1):
        yield from _seat_again(match, sitting, to_come=command.seats[number:])
    yield from (_bot_seat(match, strength) for strength in command.options.bots)


def admit(match: Match, sitting: Sitting, now: int) -> Events:
    if (seat := match.seat_to_admit(sitting.player)) is None:
        yield from _seat_again(match, sitting)
    else:
        yield events.SeatChanged(seat, sitting.ready or match.seats[seat].ready, sitting.handling)
    if sitting.ready:
        yield from _start_if_ready(match, now)


def _seat_again(match: Match, sitting: Sitting, to_come: Sequence[Sitting] = ()) -> Events:
    is_bot, team = sitting.player is None, sitting.team
    yield events.SeatTaken(
        sitting.player,
        sitting.bot or is_bot,
        sitting.strength,
        sitting.ready or is_bot,
        sitting.handling,
        team if team is not None and team < match.teams else _smallest_team(match, to_come),
    )
    if sitting.handicap != NO_HANDICAP and match.mode == "versus":
        yield events.HandicapSet(len(match.seats) - 1, sitting.handicap)


def _room(match: Match, options: Options, players: int) -> events.RoomOpened:
    solo = options.mode not in ROOM_MODES
    capacity = 1 if solo else options.capacity
    check_bots_fit(len(options.bots), capacity - players)
    if options.teams and (options.mode != "versus" or options.teams > capacity):
        cause = "teams: Teams need a versus room with a seat for each."
        raise Refusal("invalid", cause, reason="teams_do_not_fit")
    custom = None if options.custom == STANDARD else options.custom
    if options.mode != "versus" and (options.first_to > 1 or custom):
        raise _versus_only("custom" if custom else "first_to")
    if options.first_to > 1 and (options.first_to > 5 or capacity > 2 or options.teams):
        check_version(match, 3, "such rounds")
    win_by = options.win_by if options.first_to > 1 else 1
    if custom or win_by > 1 or options.mode == "dig" or options.waits:
        check_version(match, 3, "such options")
    public = options.public and not solo
    opened = events.RoomOpened(options.mode, capacity, public, options.teams, options.first_to)
    return replace(opened, win_by=win_by, custom=custom)


def _versus_only(field: str) -> Refusal:
    cause = f"{field}: Only versus has rounds, handicaps and custom rules."
    return Refusal("invalid", cause, reason="versus_only")


def join(match: Match, command: commands.Join, context: Context) -> Events:
    match.check_may_join(player := sender(context))
    check_handling(match, command.handling)
    yield _player_seat(match, Entrant(player, command.bot, command.handling), command.ready)
    yield from _start_if_ready(match, context.now)


def set_ready(match: Match, command: commands.SetReady, context: Context) -> Events:
    seat = match.own_seat(context.actor)
    match.check_may_ready(seat, command.ready)
    check_handling(match, handling := command.handling or match.seats[seat].handling)
    was_ready = match.seats[seat].ready
    yield events.SeatChanged(seat=seat, ready=command.ready, handling=handling)
    # Sending new handling must not start a match that was waiting for its host.
    if not was_ready or match.rules < 3:
        yield from _start_if_ready(match, context.now)


def stand_down(match: Match, seat: int) -> Events:
    check_version(match, 3, "stand_down")
    match.check_is_ready_player(seat)
    yield events.SeatChanged(seat, False, match.seats[seat].handling)


def set_team(match: Match, command: commands.SetTeam, context: Context) -> Events:
    own = None if context.actor == match.host is not None else match.own_seat(context.actor)
    if (seat := _seat_named(match, command)) != own:
        match.check_host(context.actor)
    match.check_may_change()
    if seat >= len(match.seats) or command.team >= match.teams:
        raise Refusal("invalid", "This room has no such seat or team.", reason="no_such_team_seat")
    yield events.TeamSet(seat=seat, team=command.team)
    yield from _start_if_settled(match, context.now)


def set_handicap(match: Match, command: commands.SetHandicap, context: Context) -> Events:
    check_version(match, 3, "handicaps")
    match.check_host(context.actor)
    match.check_may_change()
    if match.mode != "versus":
        raise _versus_only("handicap")
    yield events.HandicapSet(_seat_of_occupant(match, command.occupant), command.handicap)


def start(match: Match, context: Context) -> Events:
    match.check_may_start(context.actor, has_opponents(match))
    yield from start_play(match, context.now)


def add_bots(match: Match, command: commands.AddBot, context: Context) -> Events:
    match.check_host(context.actor)
    match.check_free_seats(command.count)
    yield from (_bot_seat(match, command.strength) for _ in range(command.count))
    yield from _start_if_settled(match, context.now)


def remove_player(match: Match, player: PlayerId, context: Context) -> Events:
    seat = match.seat_to_clear(player, context.actor)
    yield PlayerBarred(player=player)
    yield from unseat(match, seat, context.now)


def remove_bot(match: Match, command: commands.RemoveBot, context: Context) -> Events:
    match.check_host(context.actor)
    match.check_is_bot(seat := _seat_named(match, command))
    yield from unseat(match, seat, context.now)


def _seat_named(match: Match, command: commands.SetTeam | commands.RemoveBot) -> int:
    if (command.seat is None) == (command.occupant is None):
        raise malformed("seat: Give either a seat or an occupant.")
    if command.seat is not None:
        return command.seat
    check_version(match, 2, "occupant")
    return _seat_of_occupant(match, command.occupant)


def _seat_of_occupant(match: Match, occupant: int | None) -> int:
    for number, seat in enumerate(match.seats):
        if seat.occupant == occupant:
            return number
    raise Refusal("wrong_state", "That occupant has left the room.", reason="occupant_gone")


def check_version(match: Match, first: int, novelty: str) -> None:
    """A log must hold only what every verifier of its version knows."""
    if match.rules < first:
        raise malformed(f"This game has rules version {match.rules}, which has no {novelty}.")


def check_handling(match: Match, *handlings: Handling) -> None:
    if not all(handling.is_basic for handling in handlings):
        check_version(match, 3, "tenths of a frame and no das_cut")


def unseat(match: Match, seat: int, now: int) -> Events:
    yield from clear(match, match.vacate(seat), now)


def clear(match: Match, left: seats.SeatLeft, now: int) -> Events:
    yield left
    if match.is_forsaken(has_opponents(match)):
        yield GameAbandoned()
    else:
        yield from _start_if_settled(match, now)


def has_opponents(match: Match) -> bool:
    return len(set(map(match.side, range(len(match.seats))))) > 1


def start_clock(match: Match, now: int, short: bool = False) -> events.ClockStarted:
    countdown = SHORT_COUNTDOWN_MS if match.solo or short else COUNTDOWN_MS
    return events.ClockStarted(frame=match.clock.frame, at=now + countdown)


def start_play(match: Match, now: int) -> Events:
    yield from deal(match, drawn=1)
    yield MatchStarted()
    yield from bury(match)
    yield start_clock(match, now)


def _start_if_ready(match: Match, now: int) -> Events:
    if (match.solo or has_opponents(match)) and match.is_ready:
        yield from start_play(match, now)


def _start_if_settled(match: Match, now: int) -> Events:
    if match.is_settled or match.rules < 3:
        yield from _start_if_ready(match, now)


def _player_seat(match: Match, entrant: Entrant, ready: bool) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(entrant.player, entrant.bot, None, ready, entrant.handling, team)


def _bot_seat(match: Match, strength: Strength) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(None, True, strength, True, Handling(), team)


def _smallest_team(match: Match, to_come: Sequence[Sitting] = ()) -> int | None:
    sizes = Counter(seat.team for seat in match.seats) + Counter(each.team for each in to_come)
    return min(range(match.teams), key=sizes.__getitem__, default=None)
