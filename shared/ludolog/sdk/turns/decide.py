"""What each command to a turn-based game leads to.

Logs depend on every detail of this and of match.py, under each game's own versions. So it may gain
commands and options, but what an accepted command leads to must never change.
"""

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any, Final

from ludolog.contracts.refusal import Refusal, malformed
from ludolog.sdk import seats
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Command, Event, GameAbandoned
from ludolog.sdk.rules import Context
from ludolog.sdk.turns import contracts as room
from ludolog.sdk.turns.game import TurnBasedGame
from ludolog.sdk.turns.match import Match

Events = Iterator[Event]

MOST_MOVES: Final = 10_000
"""A match that gets so far is drawn."""


def decide(match: Match, command: Command, context: Context) -> Events:
    """Events are applied between its yields, so the check also covers `__init__` and `evolve`."""
    untouched = random.getstate()
    yield from _decide(match, command, context)
    if random.getstate() != untouched:
        raise BrokenRule("Only bot may use the random module. Take all other chance from Draws.")


def _decide(match: Match, command: Command, context: Context) -> Events:
    if not isinstance(command, room.RoomCommand):
        yield from _move(match, command, context)
    elif isinstance(command, seats.Leave) and match.game:
        yield _forfeit(match, match.own_seat(context.actor), "resigned")
    elif isinstance(command, room.CallTime | room.RestartTurn):
        yield _rule_on_clock(match, command, context.now)
    elif isinstance(command, seats.Start):
        match.check_may_start(context.actor, len(match.seats) in match.sort.players)
        yield from _start(match, context.now)
    elif isinstance(command, seats.Govern | seats.CallOff):
        yield match.obey(command)
    else:
        waited = match.is_ready
        yield from _change_seats(match, command, context)
        is_a_match = len(match.seats) in match.sort.players
        by_choice = isinstance(command, room.Open | room.Join | room.SetReady | room.Admit)
        # A game's author numbers its versions, so what a match outside a room does cannot change.
        waits_for_host = match.convened and not (match.is_settled or (by_choice and not waited))
        if match.is_forsaken(is_a_match):
            yield GameAbandoned()
        elif is_a_match and match.is_ready and not waits_for_host:
            yield from _start(match, context.now)


def _change_seats(match: Match, command: Command, context: Context) -> Events:
    match command:
        case room.Open(options=options):
            entrant = room.Entrant(seats.sender(context), options.bot)
            yield from _open(match, options, [entrant], arranged=False, rated=False)
        case room.Arrange():
            yield from _open(match, command.options, command.entrants, True, command.rated)
        case room.Convene():
            yield from _convene(match, command, context.now)
        case room.Admit(seat=sitting):
            if (held := match.seat_to_admit(sitting.player)) is None:
                yield _seat_again(match, sitting)
            else:
                yield room.SeatChanged(held, sitting.ready or match.seats[held].ready)
        case seats.Dismiss():
            yield match.vacate(match.seat_to_dismiss(command.player))
        case seats.StandDown():
            match.check_is_ready_player(command.seat)
            yield room.SeatChanged(command.seat, ready=False)
        case room.Join():
            match.check_may_join(player := seats.sender(context))
            yield room.SeatTaken(player, command.bot, command.ready)
        case room.SetReady():
            seat = match.own_seat(context.actor)
            match.check_may_ready(seat, command.ready)
            yield room.SeatChanged(seat, command.ready)
        case room.AddBot():
            match.check_host(context.actor)
            match.check_free_seats(1)
            _check_has_bot(match)
            yield room.SeatTaken(None, bot=True, ready=True)
        case room.RemoveBot():
            match.check_host(context.actor)
            match.check_is_bot(command.seat)
            yield match.vacate(command.seat)
        case seats.RemovePlayer():
            seat = match.seat_to_clear(command.player, context.actor)
            yield from (seats.PlayerBarred(command.player), seats.SeatLeft(seat))
        case seats.Leave():
            yield match.vacate(match.own_seat(context.actor))
        case seats.Unseat():
            yield match.evict(command.seat, context.now)


def _open(
    match: Match, options: room.Options, entrants: list[room.Entrant], arranged: bool, rated: bool
) -> Events:
    seats.check_one_seat_each(each.player for each in entrants)
    if rated and options.bots:
        raise malformed("A rated match has no bots.")
    yield room.RoomOpened(_capacity(match, options, len(entrants)), options.public, arranged, rated)
    yield from (room.SeatTaken(each.player, each.bot, options.ready) for each in entrants)
    yield from (room.SeatTaken(None, bot=True, ready=True) for _ in range(options.bots))


def _convene(match: Match, command: room.Convene, now: int) -> Events:
    options = command.options
    seats.check_one_seat_each(each.player for each in command.seats)
    taken = [_seat_again(match, each) for each in command.seats]
    yield room.RoomOpened(_capacity(match, options, len(taken)), options.public, False, False)
    yield from seats.governing(command.host, command.closed, command.fixture, now)
    yield from taken
    yield from (room.SeatTaken(None, bot=True, ready=True) for _ in range(options.bots))


def _seat_again(match: Match, sitting: room.Sitting) -> room.SeatTaken:
    if is_bot := sitting.player is None:
        _check_has_bot(match)
    return room.SeatTaken(sitting.player, sitting.bot or is_bot, sitting.ready or is_bot)


def _capacity(match: Match, options: room.Options, taken: int) -> int:
    least, most = match.sort.players[0], match.sort.players[-1]
    capacity = most if options.capacity is None else options.capacity
    if capacity not in match.sort.players:
        cause = f"capacity: This game is for {least} to {most} players."
        raise Refusal("invalid", cause, reason="bad_capacity", least=least, most=most)
    seats.check_bots_fit(options.bots, capacity - taken)
    if options.bots:
        _check_has_bot(match)
    return capacity


def _check_has_bot(match: Match) -> None:
    if match.sort.bot is None:
        raise Refusal("invalid", "This game has no bot.", reason="no_bot")


def _start(match: Match, now: int) -> Events:
    yield seats.MatchStarted()
    yield _next_turn(match, now)


def _move(match: Match, command: Command, context: Context) -> Events:
    if context.actor:
        match.own_seat(context.actor)
    if match.game is None or (seat := match.to_move) is None:
        raise Refusal("wrong_state", "The match has not started.", reason="not_started")
    if context.actor != match.seats[seat].player:
        raise Refusal("wrong_state", "It is not your turn.", reason="not_your_turn")
    # Recovery replays only events, so nothing that `decide` does to the game may last.
    trial = deepcopy(match.game)
    event = None
    for event in events_of(trial, command, seat):
        yield event
        trial.evolve(deepcopy(event))
    if event is None:
        raise BrokenRule("decide must yield an event for each move that it does not refuse.")
    yield room.TurnEnded(seat)
    yield _next_turn(match, context.now)


def events_of(game: TurnBasedGame, command: Command, seat: int) -> Events:
    """A loop would drop what a generator returns, without a word."""
    events: Any = game.decide(command, seat)
    if isinstance(events, Event) or (yield from events or ()) is not None:
        raise BrokenRule("decide must yield its events, and not return them.")


def _next_turn(match: Match, now: int) -> Event:
    assert match.game
    count = len(match.seats)
    places: Sequence[int] | None = match.game.places()
    if places is None and match.moves >= MOST_MOVES:
        places = [1] * count
    if places is not None:
        if len(places) != count or min(places) != 1 or max(places) > count:
            raise BrokenRule("places must give each seat a place, from 1 for the best.")
        return room.MatchFinished(list(places), "played")
    if (seat := match.game.to_move()) not in range(count):
        raise BrokenRule("to_move must give one of the seats, which count from 0.")
    # Against the server's bots alone, nobody is kept waiting.
    has_clock = match.seats[seat].player and not match.is_solitary
    return room.TurnBegan(seat, now + match.sort.move_seconds * 1000 if has_clock else None)


def _rule_on_clock(match: Match, command: Command, now: int) -> Event:
    if match.deadline is None or match.to_move is None:
        raise malformed("No clock is running.")
    if isinstance(command, room.RestartTurn):
        return _next_turn(match, now)
    if now < match.deadline:
        raise malformed("The time is not up.")
    return _forfeit(match, match.to_move, "timed_out")


def _forfeit(match: Match, loser: int, ending: room.Ending) -> Event:
    count = len(match.seats)
    return room.MatchFinished([count if seat == loser else 1 for seat in range(count)], ending)
