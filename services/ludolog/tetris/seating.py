"""Decisions before the start: who sits down, and when the match begins."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.moves import GameAbandoned
from ludolog.contracts.refusal import Refusal, malformed, removed
from ludolog.contracts.tetris import commands, events
from ludolog.contracts.tetris.commands import Entrant
from ludolog.contracts.tetris.events import TetrisEvent
from ludolog.contracts.tetris.options import ROOM_MODES, Handling, Options, Strength
from ludolog.eventlog.rules import Context
from ludolog.tetris.dealing import deal
from ludolog.tetris.match import Match

Events = Iterator[TetrisEvent]

COUNTDOWN_MS: Final = 3000
SHORT_COUNTDOWN_MS: Final = 2000
"""For a solo game, and after an outage, when the hands are already on the keys."""
MOST_SEATINGS: Final = 1000


def open_game(match: Match, options: Options, context: Context) -> Events:
    entrant = Entrant(_player(context), options.bot, options.handling)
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
    if players + len(options.bots) > capacity:
        most = capacity - players
        cause = f"bots: This game has seats for {most} at most."
        raise Refusal("invalid", cause, reason="bots_outnumber_seats", most=most)
    if options.teams and (options.mode != "versus" or options.teams > capacity):
        cause = "teams: Teams need a versus room with a seat for each."
        raise Refusal("invalid", cause, reason="teams_do_not_fit")
    if options.first_to > 1 and (options.mode, capacity, options.teams) != ("versus", 2, 0):
        cause = "first_to: Only a versus duel without teams has rounds."
        raise Refusal("invalid", cause, reason="rounds_need_a_duel")
    public = options.public and not solo
    return events.RoomOpened(options.mode, capacity, public, options.teams, options.first_to)


def join(match: Match, command: commands.Join, context: Context) -> Events:
    if match.seat_of(player := _player(context)) is not None:
        raise Refusal("wrong_state", "You already have a seat in this game.", reason="seat_held")
    if match.arranged:
        cause = "This room is for the players that a queue brought together."
        raise Refusal("forbidden", cause, reason="room_arranged")
    if player in match.barred:
        raise removed()
    _check_free_seats(match, 1)
    yield _player_seat(match, Entrant(player, command.bot, command.handling), command.ready)
    yield from _start_if_ready(match, context.now)


def set_ready(match: Match, command: commands.SetReady, context: Context) -> Events:
    seat = own_seat(match, context.actor)
    _check_may_change(match)
    handling = command.handling or match.seats[seat].handling
    yield events.SeatChanged(seat=seat, ready=command.ready, handling=handling)
    yield from _start_if_ready(match, context.now)


def set_team(match: Match, command: commands.SetTeam, context: Context) -> Events:
    own, seat = own_seat(match, context.actor), _seat_named(match, command)
    if seat != own:
        _check_host(match, context.actor)
    _check_may_change(match)
    if seat >= len(match.seats) or command.team >= match.teams:
        raise Refusal("invalid", "This room has no such seat or team.", reason="no_such_team_seat")
    yield events.TeamSet(seat=seat, team=command.team)
    yield from _start_if_ready(match, context.now)


def start(match: Match, context: Context) -> Events:
    if context.actor or not match.arranged:
        _check_host(match, context.actor)
    _check_waiting(match)
    if not has_opponents(match):
        raise Refusal("wrong_state", "A match needs an opponent.", reason="no_opponent")
    yield from start_play(match, context.now)


def add_bots(match: Match, command: commands.AddBot, context: Context) -> Events:
    _check_host(match, context.actor)
    _check_free_seats(match, command.count)
    yield from (_bot_seat(match, command.strength) for _ in range(command.count))
    yield from _start_if_ready(match, context.now)


def remove_player(match: Match, player: PlayerId, context: Context) -> Events:
    _check_host(match, context.actor)
    _check_waiting(match)
    if (seat := match.seat_of(player)) is None or player == context.actor:
        cause = "That is none of the other players here."
        raise Refusal("wrong_state", cause, reason="occupant_gone")
    yield events.PlayerBarred(player=player)
    yield from unseat(match, seat, context.now)


def remove_bot(match: Match, command: commands.RemoveBot, context: Context) -> Events:
    _check_host(match, context.actor)
    if (seat := _seat_named(match, command)) >= len(match.seats) or match.seats[seat].player:
        raise Refusal("wrong_state", "None of the server's bots has that seat.", reason="not_a_bot")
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
    _check_waiting(match)
    if seat >= len(match.seats):
        raise malformed("There is no such seat.")
    yield events.SeatLeft(seat=seat)
    if any(each.player for each in match.seats) and (has_opponents(match) or not match.arranged):
        yield from _start_if_ready(match, now)
    else:
        yield GameAbandoned()


def own_seat(match: Match, actor: PlayerId | None) -> int:
    if (seat := match.seat_of(actor)) is None:
        raise Refusal("forbidden", "You have no seat in this game.", reason="seatless")
    return seat


def has_opponents(match: Match) -> bool:
    return len(set(map(match.side, range(len(match.seats))))) > 1


def start_clock(match: Match, now: int, short: bool = False) -> events.ClockStarted:
    countdown = SHORT_COUNTDOWN_MS if match.solo or short else COUNTDOWN_MS
    return events.ClockStarted(frame=match.clock.frame, at=now + countdown)


def start_play(match: Match, now: int) -> Events:
    yield from deal(match, drawn=1)
    yield events.MatchStarted()
    yield start_clock(match, now)


def _start_if_ready(match: Match, now: int) -> Events:
    if (match.solo or has_opponents(match)) and all(seat.ready for seat in match.seats):
        yield from start_play(match, now)


def _player(context: Context) -> PlayerId:
    if context.actor is None:
        raise Refusal("forbidden", "Only a player can take a seat.", reason="malformed")
    return context.actor


def _player_seat(match: Match, entrant: Entrant, ready: bool) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(entrant.player, entrant.bot, None, ready, entrant.handling, team)


def _bot_seat(match: Match, strength: Strength) -> events.SeatTaken:
    team = _smallest_team(match)
    return events.SeatTaken(None, True, strength, True, Handling(), team)


def _smallest_team(match: Match) -> int | None:
    sizes = Counter(seat.team for seat in match.seats)
    return min(range(match.teams), key=sizes.__getitem__, default=None)


def _check_waiting(match: Match) -> None:
    if match.status != "waiting":
        raise Refusal("wrong_state", "The match has already started.", reason="match_started")


def _check_may_change(match: Match) -> None:
    _check_waiting(match)
    if match.seatings >= MOST_SEATINGS:
        cause = f"This room's seats changed {MOST_SEATINGS} times. Open another."
        raise Refusal("wrong_state", cause, reason="seats_changed_often")


def _check_free_seats(match: Match, wanted: int) -> None:
    _check_may_change(match)
    if (free := match.capacity - len(match.seats)) < wanted:
        cause = f"Only {free} more can sit here." if free else "Every seat in this room is taken."
        raise Refusal("room_full", cause, reason="too_few_free_seats", free=free)


def _check_host(match: Match, actor: PlayerId | None) -> None:
    if match.arranged or actor != next(seat.player for seat in match.seats if seat.player):
        raise Refusal("forbidden", "Only the host can do that.", reason="room_host_only")
