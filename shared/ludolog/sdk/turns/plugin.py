"""A whole plug-in, made from a turn-based game."""

import json
from collections.abc import Iterator, Mapping, Set
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, Final

from ludolog.contracts.boards import Leaderboard
from ludolog.contracts.ids import PlayerId
from ludolog.sdk import capabilities as can
from ludolog.sdk.disciplines import Versus
from ludolog.sdk.errors import BrokenRule
from ludolog.sdk.moves import Command
from ludolog.sdk.plugin import GamePlugin, Queue, check_unions
from ludolog.sdk.rules import Rules
from ludolog.sdk.seats import WaitingRoom
from ludolog.sdk.turns.contracts import MOST_SEATS, CallTime, RestartTurn, RoomCommand, RoomEvent
from ludolog.sdk.turns.decide import decide
from ludolog.sdk.turns.game import TurnBasedGame
from ludolog.sdk.turns.match import Match, evolve, summary, view

BOT_PAUSE_MS: Final = 600
"""So that the player sees one move land before the next."""


def turn_based(kind: str, versions: Mapping[int, type[TurnBasedGame]], page: Path) -> GamePlugin:
    """With seats, a move clock, rematches, tournaments, a board of wins and a ranked queue."""
    wins, ranked = f"{kind}-wins", f"{kind}-ranked"
    rules = [_rules(kind, version, sort) for version, sort in versions.items()]
    latest = versions[max(versions)]
    versus = Versus(
        name="versus",
        players=latest.players,
        options=lambda count, _: _public_room(count),
        ratings=ranked,
        bot=None if latest.bot is None else {},
    )
    return GamePlugin(
        kind=kind,
        rules=rules,
        page=page,
        boards=(
            Leaderboard(board=wins, unit="wins", winners_only=True),
            Leaderboard(board=ranked, unit="rating"),
        ),
        queues=[Queue(ranked, latest.players, _public_room, ranked)],
        disciplines=[versus],
    )


def _public_room(players: int) -> dict[str, Any]:
    return {"capacity": players, "public": True}


def _rules(kind: str, version: int, sort: type[TurnBasedGame]) -> Rules[Match]:
    if missing := ", ".join(sorted(sort.__abstractmethods__)):
        raise BrokenRule(f"{sort.__name__} must define {missing}.")
    counts = sort.players if isinstance(sort.players, range) else range(0)
    if not (counts and counts.step == 1 and counts[0] >= 2 and counts[-1] <= MOST_SEATS):
        raise BrokenRule(f"players must be a range within 2 to {MOST_SEATS}, such as range(2, 5).")
    check_unions(getattr(sort, "commands", None), getattr(sort, "events", None))
    return Rules(
        version=version,
        commands=RoomCommand | sort.commands,
        events=RoomEvent | sort.events,
        start=partial(Match, kind, sort),
        decide=decide,
        evolve=evolve,
        view=view,
        summary=summary,
        capabilities=(
            can.Timers(TurnReferee),
            can.Seating(sort.players, sort.bot is not None, _lineup),
            can.Participation(lambda match: match.host, lambda match: match.barred, _clock_runs),
            can.Expiry(max(30, sort.move_seconds / 30), _is_saved),
            can.MixedSeed(lambda match: match.status == "waiting"),
            can.FilmedViews(),
            can.Narration(lambda match: json.dumps(view(match, None)["game"])),
        ),
    )


class TurnReferee(can.Referee[Match]):
    def __init__(self) -> None:
        self._waiting_room = WaitingRoom()
        self._bot_may_move: dict[int, int] = {}
        """When, by the number of moves so far."""

    def due(self, match: Match, now: int, present: Set[PlayerId]) -> Iterator[Command]:
        if match.mover is None:
            yield from self._waiting_room.due(match, now, present, match.sort.players[0])
        elif match.mover.player is None:
            if now >= self._bot_may_move.setdefault(match.moves, now + BOT_PAUSE_MS):
                yield match.sort.bot(deepcopy(match.game), match.to_move)
        elif match.deadline and now >= match.deadline:
            yield CallTime()

    def rest_ms(self, match: Match, now: int) -> int:
        if match.mover is None:
            return self._waiting_room.rest_ms(match)
        return 1000 if match.mover.player else 0

    def on_outage(self, match: Match, now: int) -> Iterator[Command]:
        self._waiting_room.note_outage(now)
        if match.deadline and match.deadline - now < match.sort.move_seconds * 1000 // 2:
            yield RestartTurn()


def _lineup(match: Match) -> can.Lineup:
    seats = [{"player": seat.player, "bot": seat.bot} for seat in match.seats]
    return can.Lineup({"capacity": match.capacity}, seats)


def _clock_runs(match: Match, player: PlayerId) -> bool:
    if match.status == "waiting":
        return match.arranged or match.fixture is not None
    return match.deadline is not None and match.to_move == match.seat_of(player)


def _is_saved(match: Match) -> bool:
    return match.is_solitary and match.mover is not None and match.mover.player is not None
