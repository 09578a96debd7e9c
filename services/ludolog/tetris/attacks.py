"""Where garbage goes, and when it arrives."""

from typing import Final

from ludolog.sdk import Context, Draws, Refusal
from ludolog.tetris.contracts import events
from ludolog.tetris.contracts.options import Aim
from ludolog.tetris.dealing import holes
from ludolog.tetris.engine.board import Board, Lock
from ludolog.tetris.match import Match
from ludolog.tetris.seating import Events
from ludolog.tetris.stats import pending_garbage

MOST_AIMS: Final = 10_000
GARBAGE_NOTICE: Final = 12
"""However late an attack comes in, its target gets this many frames to hear of it."""


def take_aim(match: Match, at: Aim, context: Context) -> Events:
    seat = match.own_seat(context.actor)
    if match.mode != "versus" or match.clock.at is None or match.boards[seat].outcome:
        raise Refusal(
            "wrong_state", "Only a versus board in play has targets.", reason="no_targets"
        )
    if isinstance(at, int) and (at >= len(match.seats) or match.side(at) == match.side(seat)):
        raise Refusal("invalid", "at: That seat is not an opponent's.", reason="not_an_opponent")
    if match.seats[seat].aims >= MOST_AIMS:
        cause = f"A player can take aim {MOST_AIMS:,} times in a match."
        raise Refusal("too_frequent", cause, reason="aimed_often")
    yield events.Aimed(seat=seat, at=at)


def attack(match: Match, seat: int, lock: Lock, now: int) -> Events:
    side = match.side(seat)
    rivals = [n for n, b in enumerate(match.boards) if not b.outcome and match.side(n) != side]
    if not rivals:
        return
    named, draws = (
        _named(match, seat, rivals) or rivals,
        Draws(match.seed, f"attack/{match.attacks}"),
    )
    target = named[draws.below(len(named))]
    arrival = max(
        lock.frame + match.custom.garbage_delay,
        match.clock.frame_at(now) + GARBAGE_NOTICE,
        match.boards[target].frame,
        *match.seats[target].arrivals[-1:],
    )
    columns = holes(draws, lock.attack, match.custom.messiness)
    yield events.GarbageSent(
        seat=seat,
        target=target,
        rows=lock.attack,
        hole=columns[0],
        frame=lock.frame,
        arrival=arrival,
        holes=columns if len(set(columns)) > 1 else None,
    )


def _named(match: Match, seat: int, rivals: list[int]) -> list[int]:
    match match.seats[seat].aim:
        case "random":
            return rivals
        case "attackers":
            return [rival for rival in rivals if match.seats[rival].last_target == seat]
        case "weakest":
            worst = max(_danger(match.boards[rival]) for rival in rivals)
            return [rival for rival in rivals if _danger(match.boards[rival]) == worst]
        case chosen:
            return [rival for rival in rivals if rival == chosen]


def _danger(board: Board) -> int:
    return board.well.height + pending_garbage(board)
