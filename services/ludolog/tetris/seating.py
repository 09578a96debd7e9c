"""Decisions before the start: who sits down, and when the match begins."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from ludolog.sdk import Context, GameAbandoned, PlayerId, Refusal, malformed
from ludolog.sdk.seats import MatchStarted, PlayerBarred, check_bots_fit, sender
from ludolog.tetris.contracts import commands, events
from ludolog.tetris.contracts.commands import Entrant
from ludolog.tetris.contracts.events import TetrisEvent
from ludolog.tetris.contracts.options import ROOM_MODES, Handling, Options, Strength
from ludolog.tetris.dealing import deal
from ludolog.tetris.match import Match

Events = Iterator[TetrisEvent]

COUNTDOWN_MS: Final = 3000
SHORT_COUNTDOWN_MS: Final = 2000
"""For a solo game, and after an outage, when the hands are already on the keys."""


def open_game(match: Match, options: Options, context: Context) -> Events:
    entrant = Entrant(sender(context), options.bot, options.handling)
    yield _room(options, players=1)
    yield _player_seat(match, entrant, options.ready or match.solo)
    yield from (_bot_seat(match, strength) for strength in options.bots)
    yield from _start_if_ready(match, context.now)


def arrange(match: Match, command: commands.Arrange) -> Events:
    options, entrants = command.options, command.entrants
    if options.mode not in ROOM_MODES or len({each.player for each in entrants}) < len(entrants):
        raise malformed("Only a room can be arranged, and each player has one seat.")
    if command.rated and (options.capacity, len(entrants), options.mode) != (2, 2, "versus"):
        raise malformed("Only a duel of two players is rated.")
    yield replace(_room(options, len(entrants)), arranged=True, rated=command.rated)
    yield from (_player_seat(match, entrant, ready=False) for entrant in entrants)
    yield from (_bot_seat(match, strength) for strength in options.bots)


def _room(options: Options, players: int) -> events.RoomOpened:
    solo = options.mode not in ROOM_MODES
    capacity = 1 if solo else options.capacity
    check_bots_fit(len(options.bots), capacity - players)
    if options.teams and (options.mode != "versus" or options.teams > capacity):
        cause = "teams: Teams need a versus room with a seat for each."
        raise Refusal("invalid", cause, reason="teams_do_not_fit")
    if options.first_to > 1 and (options.mode, capacity, options.teams) != ("versus", 2, 0):
        cause = "first_to: Only a versus duel without teams has rounds."
        raise Refusal("invalid", cause, reason="rounds_need_a_duel")
    public = options.public and not solo
    return events.RoomOpened(options.mode, capacity, public, options.teams, options.first_to)


def join(match: Match, command: commands.Join, context: Context) -> Events:
    match.check_may_join(player := sender(context))
    yield _player_seat(match, Entrant(player, command.bot, command.handling), command.ready)
    yield from _start_if_ready(match, context.now)


def set_ready(match: Match, command: commands.SetReady, context: Context) -> Events:
    seat = match.own_seat(context.actor)
    match.check_may_change()
    handling = command.handling or match.seats[seat].handling
    yield events.SeatChanged(seat=seat, ready=command.ready, handling=handling)
    yield from _start_if_ready(match, context.now)


def set_team(match: Match, command: commands.SetTeam, context: Context) -> Events:
    own, seat = match.own_seat(context.actor), _seat_named(match, command)
    if seat != own:
        match.check_host(context.actor)
    match.check_may_change()
    if seat >= len(match.seats) or command.team >= match.teams:
        raise Refusal("invalid", "This room has no such seat or team.", reason="no_such_team_seat")
    yield events.TeamSet(seat=seat, team=command.team)
    yield from _start_if_ready(match, context.now)


def start(match: Match, context: Context) -> Events:
    match.check_may_start(context.actor, has_opponents(match))
    yield from start_play(match, context.now)


def add_bots(match: Match, command: commands.AddBot, context: Context) -> Events:
    match.check_host(context.actor)
    match.check_free_seats(command.count)
    yield from (_bot_seat(match, command.strength) for _ in range(command.count))
    yield from _start_if_ready(match, context.now)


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
    check_version_2(match, "occupant")
    for number, seat in enumerate(match.seats):
        if seat.occupant == command.occupant:
            return number
    raise Refusal("wrong_state", "That occupant has left the room.", reason="occupant_gone")


def check_version_2(match: Match, novelty: str) -> None:
    """A log of version 1 must hold only what every verifier of that version knows."""
    if match.rules == 1:
        raise malformed(f"This game has rules version 1, which has no {novelty}.")


def unseat(match: Match, seat: int, now: int) -> Events:
    yield match.vacate(seat)
    if any(each.player for each in match.seats) and (has_opponents(match) or not match.arranged):
        yield from _start_if_ready(match, now)
    else:
        yield GameAbandoned()


def has_opponents(match: Match) -> bool:
    return len(set(map(match.side, range(len(match.seats))))) > 1


def start_clock(match: Match, now: int, short: bool = False) -> events.ClockStarted:
    countdown = SHORT_COUNTDOWN_MS if match.solo or short else COUNTDOWN_MS
    return events.ClockStarted(frame=match.clock.frame, at=now + countdown)


def start_play(match: Match, now: int) -> Events:
    yield from deal(match, drawn=1)
    yield MatchStarted()
    yield start_clock(match, now)


def _start_if_ready(match: Match, now: int) -> Events:
    if (match.solo or has_opponents(match)) and all(seat.ready for seat in match.seats):
        yield from start_play(match, now)


def _player_seat(match: Match, entrant: Entrant, ready: bool) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(entrant.player, entrant.bot, None, ready, entrant.handling, team)


def _bot_seat(match: Match, strength: Strength) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(None, True, strength, True, Handling(), team)


def _smallest_team(match: Match) -> int | None:
    sizes = Counter(seat.team for seat in match.seats)
    return min(range(match.teams), key=sizes.__getitem__, default=None)
