"""Who is knocked out, when a round is over, and in what order its players stand."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Final

from ludolog.tetris.contracts.events import KnockedOut
from ludolog.tetris.match import Match
from ludolog.tetris.seating import Events

MOST_DRAWS: Final = 3
MOST_EXTRA_WINS: Final = 10
"""So far past `first_to`, a lead of one round is enough."""


def knock_out(match: Match) -> Events:
    """A fall counts once every surviving board has passed its frame, so lag decides nothing."""
    standing = [(match.boards[n], n) for n, seat in enumerate(match.seats) if seat.place is None]
    passed = min((board.frame for board, _ in standing if not board.outcome), default=float("inf"))
    falls = sorted((b.frame, n) for b, n in standing if b.outcome and b.frame < passed)
    left = len(standing)
    for frame, group in groupby(falls, key=lambda fall: fall[0]):
        together = list(group)
        left -= len(together)
        if left:
            yield from (KnockedOut(seat=n, frame=frame, place=left + 1) for _, n in together)


def is_over(match: Match) -> bool:
    if match.mode != "versus":
        return not match.players_in_play() and (match.rules == 1 or _is_race_decided(match))
    if match.first_to > 1 and _is_deserted(match):
        return True
    standing = _standing(match)
    return (
        all(board.outcome for board in match.boards)
        or len(set(map(match.side, standing))) == 1
        or not (match.first_to > 1 or _matters_to_anyone(match, standing))
    )


def _matters_to_anyone(match: Match, seats: list[int]) -> bool:
    """Bots are not left to fight it out, unless a tournament's rehearsal needs their places."""
    return match.fixture is not None or any(match.seats[n].player for n in seats)


def _stayers(match: Match) -> list[int]:
    return [n for n, board in enumerate(match.boards) if board.outcome != "left"]


def _is_deserted(match: Match) -> bool:
    """Whether too few are left for another round."""
    stayers = _stayers(match)
    return len(set(map(match.side, stayers))) < 2 or not _matters_to_anyone(match, stayers)


def _standing(match: Match) -> list[int]:
    return [n for n, seat in enumerate(match.seats) if seat.place is None]


def _is_race_decided(match: Match) -> bool:
    """For the players, all of whom are out: no bot that is still in play has one to overtake."""
    if not (chasing := [board.score for board in match.boards if not board.outcome]):
        return True
    return all(
        seat.conceded or (board.outcome != "time" and board.score < min(chasing))
        for seat, board in zip(match.seats, match.boards, strict=True)
        if seat.player
    )


def places_in_round(match: Match) -> list[int]:
    """Since version 2, where a game ends undecided, each gets the lowest place still open to it."""
    if match.mode != "versus":
        return _ranks([b.score for b in match.boards]) if match.rules == 1 else _race_places(match)
    places = _team_places(match) if match.teams else [seat.place or 1 for seat in match.seats]
    standing = _standing(match)
    outcomes = {match.boards[n].outcome for n in standing}
    is_draw = None not in outcomes and outcomes != {"left"}
    if match.rules == 1 or match.first_to > 1 or is_draw:
        return places
    sides = len(set(map(match.side, standing)))
    return [max(place, sides) for place in places]


def _team_places(match: Match) -> list[int]:
    best = {
        team: min(seat.place or 1 for seat in match.seats if seat.team == team)
        for team in {seat.team for seat in match.seats}
    }
    return [1 + sum(other < best[seat.team] for other in best.values()) for seat in match.seats]


def _race_places(match: Match) -> list[int]:
    boards = match.boards
    merits = [(not s.conceded, b.score) for s, b in zip(match.seats, boards, strict=True)]
    return [
        1 + sum(m != n and (merits[m] > own or not boards[m].outcome) for m in range(len(boards)))
        for n, own in enumerate(merits)
    ]


def round_winner(match: Match, places: list[int]) -> int | None:
    first = [n for n, place in enumerate(places) if place == 1]
    if len(sides := set(map(match.side, first))) > 1:
        sides = {match.side(n) for n in first if match.boards[n].outcome != "left"}
    return sides.pop() if len(sides) == 1 else None


def places_over_rounds(match: Match) -> list[int] | None:
    """None while the match goes on."""
    wins = {side: match.rounds.count(side) for side in map(match.side, range(len(match.seats)))}
    stayed = set(map(match.side, _stayers(match)))
    best, second, *_ = sorted(wins.values(), reverse=True)
    is_clear = best - second >= match.win_by or best >= match.first_to + MOST_EXTRA_WINS
    if best >= match.first_to and is_clear:
        return _ranks_of_sides(match, {side: (won,) for side, won in wins.items()})
    if _is_deserted(match) or match.rounds.count(None) >= MOST_DRAWS:
        return _ranks_of_sides(match, {side: (side in stayed, won) for side, won in wins.items()})
    return None


def _ranks_of_sides(match: Match, merits: Mapping[int, tuple[int, ...]]) -> list[int]:
    own = (merits[match.side(n)] for n in range(len(match.seats)))
    return [1 + sum(other > merit for other in merits.values()) for merit in own]


def _ranks(merits: Sequence[int]) -> list[int]:
    return [1 + sum(other > merit for other in merits) for merit in merits]
