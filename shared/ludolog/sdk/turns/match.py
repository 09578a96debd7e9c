"""The state of a turn-based game's log, how events change it, and what is shown of it."""

import json
from dataclasses import dataclass
from typing import Any, Final

import msgspec

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import plain
from ludolog.contracts.summary import Score, Standing, Summary
from ludolog.sdk import seats
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Event, GameAbandoned
from ludolog.sdk.turns import contracts as events
from ludolog.sdk.turns.game import TurnBasedGame

_SHOWN: Final = (
    "status", "capacity", "public", "arranged", "rated", "to_move", "deadline", "ending", "moves",
    "convened", "host", "closed", "ready_by",
)  # fmt: skip


@dataclass(slots=True)
class Seat:
    player: PlayerId | None
    bot: bool
    ready: bool
    moves: int = 0
    place: int = 0


@dataclass(slots=True)
class Match(seats.Room[Seat]):
    kind: str
    sort: type[TurnBasedGame]
    seed: bytes
    game: TurnBasedGame | None = None
    to_move: int | None = None
    deadline: int | None = None
    moves: int = 0
    ending: events.Ending | None = None

    @property
    def mover(self) -> Seat | None:
        return None if self.to_move is None else self.seats[self.to_move]


def evolve(match: Match, event: Event) -> None:
    match event:
        case events.RoomOpened():
            match.capacity, match.public = event.capacity, event.public
            match.arranged, match.rated = event.arranged, event.rated
        case events.SeatTaken():
            match.seats.append(Seat(event.player, event.bot, event.ready))
            match.seatings += 1
        case events.SeatChanged():
            match.seats[event.seat].ready = event.ready
            match.seatings += 1
        case seats.Governed():
            match.govern(event)
        case seats.FixtureSet():
            match.fix(event)
        case seats.PlayerBarred():
            match.barred.add(event.player)
        case seats.SeatLeft():
            match.clear(event)
        case seats.MatchStarted():
            match.status, match.game = "playing", match.sort(match.seed, len(match.seats))
        case events.TurnBegan():
            match.to_move, match.deadline = event.seat, event.deadline
        case events.TurnEnded():
            match.to_move = match.deadline = None
            match.seats[event.seat].moves += 1
            match.moves += 1
        case events.MatchFinished():
            match.status, match.ending = "finished", event.ending
            match.to_move = match.deadline = None
            for seat, place in zip(match.seats, event.places, strict=True):
                seat.place = place
        case GameAbandoned():
            match.status, match.to_move, match.deadline = "abandoned", None, None
        case _:
            assert match.game
            match.game.evolve(event)


def view(match: Match, viewer: PlayerId | None) -> dict[str, Any]:
    own = match.seat_of(viewer)
    return {name: getattr(match, name) for name in _SHOWN} | {
        "fixture": plain(match.fixture),
        "forfeits": dict(match.forfeits),
        "fewest": match.sort.players[0],
        "has_bot": match.sort.bot is not None,
        "barred": viewer in match.barred,
        "seats": [_shown(match, seat) for seat in match.seats],
        "seat": own,
        "game": _as_json(match.game.view(own)) if match.game else None,
    }


def _as_json(view: object) -> object:
    """So that the socket, an answer and the replay all give a page the same thing."""
    try:
        return json.loads(msgspec.json.encode(view), parse_int=_exact_in_a_browser)
    except TypeError as error:
        raise BrokenRule(f"A view must fit JSON. {error}.") from error


def _exact_in_a_browser(digits: str) -> int:
    if abs(number := int(digits)) > 2**53:
        raise BrokenRule("A view must give a number beyond 2**53 as text, or a browser rounds it.")
    return number


def _shown(match: Match, seat: Seat) -> dict[str, Any]:
    score = _score(match, seat)
    result = {"place": seat.place or None, "board": score and score.board}
    return {"player": seat.player, "bot": seat.bot, "ready": seat.ready, **result}


def summary(match: Match) -> Summary:
    players = [
        Standing(
            player_id=seat.player,
            bot=seat.bot,
            place=seat.place or None,
            stats={"moves": seat.moves} if seat.place else None,
            score=_score(match, seat),
        )
        for seat in match.seats
    ]
    mode = "ranked" if match.rated else "versus"
    return Summary(
        mode=mode,
        status=match.status,
        public=match.public,
        capacity=match.capacity,
        players=players,
    )


def _has_no_winner(match: Match) -> bool:
    """A forfeit before a move is a walkover, and one among three decides nothing for the rest."""
    is_walkover = any(it.place > 1 and not it.moves for it in match.seats)
    return match.ending != "played" and (is_walkover or len(match.seats) > 2)


def _score(match: Match, seat: Seat) -> Score | None:
    """Nothing is won from a bot, or from someone who never moved."""
    if seat.bot or not seat.place or (seat.place == 1 and _has_no_winner(match)):
        return None
    if match.rated:
        below = [it.player for it in match.seats if it.player and it.place > seat.place]
        return Score(board=f"{match.kind}-ranked", value=len(below), rivals=below)
    rivals = [it for it in match.seats if it is not seat and it.moves and not it.bot]
    beaten = [it.player for it in rivals if it.player and it.place > seat.place]
    if seat.place == 1 and beaten:
        return Score(board=f"{match.kind}-wins", value=1, cost=seat.moves, rivals=beaten)
    return Score(board=f"{match.kind}-wins", value=0) if rivals else None
