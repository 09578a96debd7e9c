"""What is shown of a game. The seed is kept back."""

from collections.abc import Iterable
from typing import Any, Final

from msgspec import convert

from ludolog.sdk import PlayerId, Standing, Summary, plain
from ludolog.tetris.chart import chart
from ludolog.tetris.contracts.events import Result
from ludolog.tetris.contracts.options import Custom, Handicap, Handling
from ludolog.tetris.match import Clock, Match, Seat

_TERMS: Final = (
    *("mode", "status", "capacity", "public", "teams", "first_to", "win_by"),
    *("arranged", "rated", "convened", "host", "closed", "ready_by"),
)


def view(match: Match, viewer: PlayerId | None) -> dict[str, Any]:
    shown = without_boards(match, viewer)
    for seat, board in zip(shown["seats"], match.boards, strict=False):
        seat["board"] = board.dump()
    return shown


def without_boards(match: Match, viewer: PlayerId | None) -> dict[str, Any]:
    return {
        **{term: getattr(match, term) for term in _TERMS},
        "rules": match.rules,
        "fixture": plain(match.fixture),
        "forfeits": dict(match.forfeits),
        "custom": plain(match.custom),
        "resume_by": match.resume_by,
        "rounds": list(match.rounds),
        "barred": viewer in match.barred,
        "pieces": list(match.pieces),
        "clock": plain(match.clock),
        "seats": [
            {
                "occupant": seat.occupant if match.rules > 1 else None,
                "player": seat.player,
                "bot": seat.bot,
                "strength": seat.strength,
                "ready": seat.ready,
                "handling": plain(seat.handling),
                "handicap": plain(seat.handicap),
                "team": seat.team,
                "aim": seat.aim,
                "place": seat.place,
                **counts(seat),
                "board": None,
            }
            for seat in match.seats
        ],
        "results": plain(match.results),
        "chart": match.results and chart([seat.course for seat in match.seats]),
    }


def counts(seat: Seat) -> dict[str, int]:
    round_keys = seat.keys - seat.keys_before_round
    return {"attacks": len(seat.arrivals), "keys": seat.keys, "round_keys": round_keys}


def mirror(shown: dict[str, Any], focus: Iterable[dict[str, Any]] = ()) -> Match:
    """A client's copy of the game, from a snapshot. It can follow events, but decide nothing.

    In a large room, the boards that are not in the focus stay empty.
    """
    match = Match(b"", **{term: shown[term] for term in _TERMS})
    match.pieces, match.rounds = list(shown["pieces"]), list(shown["rounds"])
    match.clock, match.custom = Clock(**shown["clock"]), convert(shown["custom"], Custom)
    match.results = shown["results"] and [Result(**result) for result in shown["results"]]
    close_ups = {part["seat"]: part for part in focus}
    for number, described in enumerate(shown["seats"]):
        each = described | close_ups.get(number, {})
        handling = Handling(**each["handling"])
        seat = Seat(each["player"], each["bot"], each["strength"], each["ready"], handling)
        seat.team, seat.aim, seat.place = each["team"], each["aim"], each["place"]
        seat.handicap = Handicap(**each["handicap"])
        seat.keys, seat.arrivals = each["keys"], [0] * each["attacks"]
        match.seats.append(seat)
        if match.pieces:
            match.boards.append(match.fresh_board(seat))
        if each["board"]:
            match.boards[number].load(each["board"])
    return match


def clock_runs(match: Match, player: PlayerId) -> bool:
    if match.status != "playing":
        return match.arranged or match.fixture is not None
    return match.clock.stopped in (None, "outage") and player in match.players_in_play()


def is_out(match: Match, player: PlayerId) -> bool:
    if match.status != "playing" or (seat := match.seat_of(player)) is None:
        return False
    outcome = match.boards[seat].outcome
    return outcome == "left" or (outcome is not None and match.first_to == 1)


def _hides_its_score(match: Match) -> bool:
    """The lobby shows a summary at once, which would get ahead of a delayed broadcast."""
    return match.status == "playing" and bool(match.fixture and match.fixture.delay_seconds)


def summary(match: Match) -> Summary:
    players = [Standing(player_id=seat.player, bot=seat.bot) for seat in match.seats]
    if match.results:
        players = [
            standing.model_copy(update={"place": r.place, "stats": r.stats, "score": r.score})
            for standing, r in zip(players, match.results, strict=True)
        ]
    elif match.rounds and match.rules > 2 and not _hides_its_score(match):
        players = [
            standing.model_copy(update={"stats": {"rounds": match.rounds.count(match.side(n))}})
            for n, standing in enumerate(players)
        ]
    return Summary(
        mode=match.mode,
        status=match.status,
        public=match.public,
        capacity=match.capacity,
        players=players,
    )
