"""Decisions before the start: who sits down, and when the match begins."""

from collections.abc import Iterator
from typing import Final

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import GameAbandoned
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.tetris import commands, events
from ludolog.contracts.tetris.events import TetrisEvent
from ludolog.contracts.tetris.options import ROOM_MODES, Handling, Options, Strength
from ludolog.eventlog.rules import Context
from ludolog.fairness.draws import Draws
from ludolog.tetris.dealing import deal
from ludolog.tetris.match import Match

Events = Iterator[TetrisEvent]

COUNTDOWN_MS: Final = 3000
SOLO_COUNTDOWN_MS: Final = 2000
MOST_SEATINGS: Final = 500


def open_game(match: Match, options: Options, context: Context) -> Events:
    solo = options.mode not in ROOM_MODES
    capacity = 1 if solo else options.capacity
    if len(options.bots) >= capacity:
        raise Refusal("invalid", f"bots: This game has seats for {capacity - 1} at most.")
    creator = _player_seat(context, options.bot, options.ready or solo, options.handling)
    yield events.RoomOpened(
        mode=options.mode, capacity=capacity, public=options.public and not solo
    )
    yield creator
    yield from map(_bot_seat, options.bots)
    yield from _start_if_ready(match, context.now)


def join(match: Match, command: commands.Join, context: Context) -> Events:
    if match.seat_of(context.actor) is not None:
        raise Refusal("wrong_state", "You already have a seat in this game.")
    if not match.public and command.invitation != invitation(match):
        raise Refusal("forbidden", "This room is private. Ask its players for the link.")
    _check_free_seat(match)
    yield _player_seat(context, command.bot, command.ready, command.handling)
    yield from _start_if_ready(match, context.now)


def invitation(match: Match) -> str:
    """The ledger makes every game's id public, so a private room needs a secret of its own."""
    draws = Draws(match.seed, "invitation")
    return f"{draws.below(2**32):08x}{draws.below(2**32):08x}"


def set_ready(match: Match, command: commands.SetReady, context: Context) -> Events:
    seat = own_seat(match, context.actor)
    _check_may_change(match)
    handling = command.handling or match.seats[seat].handling
    yield events.SeatChanged(seat=seat, ready=command.ready, handling=handling)
    yield from _start_if_ready(match, context.now)


def add_bot(match: Match, strength: Strength, context: Context) -> Events:
    _check_host(match, context.actor)
    _check_free_seat(match)
    yield _bot_seat(strength)
    yield from _start_if_ready(match, context.now)


def remove_bot(match: Match, seat: int, context: Context) -> Events:
    _check_host(match, context.actor)
    if seat >= len(match.seats) or match.seats[seat].player:
        raise Refusal("wrong_state", "None of the server's bots has that seat.")
    yield from unseat(match, seat, context.now)


def unseat(match: Match, seat: int, now: int) -> Events:
    _check_waiting(match)
    if seat >= len(match.seats):
        raise Refusal("invalid", "There is no such seat.")
    yield events.SeatLeft(seat=seat)
    if any(each.player for each in match.seats):
        yield from _start_if_ready(match, now)
    else:
        yield GameAbandoned()


def own_seat(match: Match, actor: PlayerId | None) -> int:
    if (seat := match.seat_of(actor)) is None:
        raise Refusal("forbidden", "You have no seat in this game.")
    return seat


def start_clock(match: Match, now: int) -> events.ClockStarted:
    countdown = SOLO_COUNTDOWN_MS if match.solo else COUNTDOWN_MS
    return events.ClockStarted(frame=match.clock.frame, at=now + countdown)


def _start_if_ready(match: Match, now: int) -> Events:
    if (match.solo or len(match.seats) >= 2) and all(seat.ready for seat in match.seats):
        yield from deal(match, drawn=1)
        yield events.MatchStarted()
        yield start_clock(match, now)


def _player_seat(context: Context, bot: bool, ready: bool, handling: Handling) -> events.SeatTaken:
    if context.actor is None:
        raise Refusal("forbidden", "Only a player can take a seat.")
    return events.SeatTaken(
        player=context.actor, bot=bot, strength=None, ready=ready, handling=handling
    )


def _bot_seat(strength: Strength) -> events.SeatTaken:
    return events.SeatTaken(
        player=None, bot=True, strength=strength, ready=True, handling=Handling()
    )


def _check_waiting(match: Match) -> None:
    if match.status != "waiting":
        raise Refusal("wrong_state", "The match has already started.")


def _check_may_change(match: Match) -> None:
    _check_waiting(match)
    if match.seatings >= MOST_SEATINGS:
        raise Refusal(
            "wrong_state", f"This room's seats changed {MOST_SEATINGS} times. Open another."
        )


def _check_free_seat(match: Match) -> None:
    _check_may_change(match)
    if len(match.seats) >= match.capacity:
        raise Refusal("room_full", "Every seat in this room is taken.")


def _check_host(match: Match, actor: PlayerId | None) -> None:
    if actor is None or actor != next(seat.player for seat in match.seats if seat.player):
        raise Refusal("forbidden", "Only the host can add or remove bots.")
