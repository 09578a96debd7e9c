"""What is shown of a game. The seed is kept back, and the invitation is for those seated."""

from dataclasses import asdict
from typing import Any

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.summary import Standing, Summary
from ludolog.contracts.tetris.events import Result
from ludolog.contracts.tetris.options import Handling
from ludolog.tetris.engine.modes import new_board
from ludolog.tetris.match import Clock, Match, Seat
from ludolog.tetris.seating import invitation


def view(match: Match, viewer: PlayerId | None) -> dict[str, Any]:
    may_invite = match.status == "waiting" and match.seat_of(viewer) is not None
    return {
        "mode": match.mode,
        "status": match.status,
        "capacity": match.capacity,
        "public": match.public,
        "invitation": invitation(match) if may_invite and not match.public else None,
        "pieces": list(match.pieces),
        "clock": asdict(match.clock),
        "seats": [
            {
                "player": seat.player,
                "bot": seat.bot,
                "strength": seat.strength,
                "ready": seat.ready,
                "handling": seat.handling.model_dump(),
                "place": seat.place,
                "attacks": len(seat.arrivals),
                "keys": seat.keys,
                "board": match.boards[number].dump() if match.boards else None,
            }
            for number, seat in enumerate(match.seats)
        ],
        "results": match.results and [result.model_dump() for result in match.results],
    }


def mirror(shown: dict[str, Any]) -> Match:
    """A client's copy of the game, from a view. It can follow events, but decide nothing."""
    match = Match(b"", shown["mode"], shown["capacity"], shown["public"], shown["status"])
    match.pieces, match.clock = list(shown["pieces"]), Clock(**shown["clock"])
    match.results = shown["results"] and [Result(**result) for result in shown["results"]]
    for each in shown["seats"]:
        handling = Handling(**each["handling"])
        seat = Seat(each["player"], each["bot"], each["strength"], each["ready"], handling)
        seat.place, seat.keys, seat.arrivals = each["place"], each["keys"], [0] * each["attacks"]
        match.seats.append(seat)
        if each["board"]:
            match.boards.append(new_board(match.mode, match.pieces, handling))
            match.boards[-1].load(each["board"])
    return match


def summary(match: Match) -> Summary:
    players = [Standing(player_id=seat.player, bot=seat.bot) for seat in match.seats]
    if match.results:
        players = [
            standing.model_copy(update={"place": r.place, "stats": r.stats, "score": r.score})
            for standing, r in zip(players, match.results, strict=True)
        ]
    return Summary(
        mode=match.mode,
        status=match.status,
        public=match.public,
        capacity=match.capacity,
        players=players,
    )
