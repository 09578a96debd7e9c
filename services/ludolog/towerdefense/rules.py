"""Tower defense as the host, the verifier and the replay know it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Final

import msgspec

from ludolog.contracts.boards import Board
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.moves import Command, Event, GameAbandoned
from ludolog.contracts.packing import ByType, plain
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.summary import Summary
from ludolog.contracts.towerdefense.profile import Open, ProfileCommand, ProfileEvent, ProfileOpened
from ludolog.contracts.towerdefense.round import (
    Advanced,
    Arrange,
    RoundCommand,
    RoundEvent,
    RoundOpened,
)
from ludolog.contracts.towerdefense.terms import HOLD_BOARD, KIND, PROFILE, voucher
from ludolog.eventlog.commands import Commands
from ludolog.eventlog.rules import Asker, Context, Keeping, Rules
from ludolog.towerdefense.log import Log
from ludolog.towerdefense.profile import decide as menu_rules
from ludolog.towerdefense.profile import errands, menus
from ludolog.towerdefense.profile import view as profile_view
from ludolog.towerdefense.profile.state import Profile
from ludolog.towerdefense.round import decide as round_rules
from ludolog.towerdefense.round import evolve as simulation
from ludolog.towerdefense.round import view as round_view
from ludolog.towerdefense.round.frames import frame
from ludolog.towerdefense.round.referee import Clock


def decide(log: Log, command: ProfileCommand | RoundCommand, context: Context) -> Iterable[Event]:
    if context.actor and (owner := log.player) and context.actor != owner:
        raise Refusal("forbidden", "This game is someone else's.", reason="not_your_defense")
    if log.round and isinstance(command, RoundCommand):
        return round_rules.decide(log.round, command, context)
    if log.profile and isinstance(command, ProfileCommand):
        return menu_rules.decide(log.profile, command)
    if isinstance(command, Arrange):
        round_rules.check_terms(command.terms)
        return [RoundOpened(command.terms)]
    if isinstance(command, Open) and context.actor:
        return [ProfileOpened(context.actor)]
    sort = "profile" if log.round else "round"
    raise Refusal("wrong_state", f"That command is for a {sort}.", reason="not_enabled")


def evolve(log: Log, event: Any) -> None:
    if log.round:
        simulation.evolve(log.round, event)
    elif log.profile:
        menus.evolve(log.profile, event)
    elif isinstance(event, RoundOpened):
        log.round = simulation.begin(log.seed, event.terms, log.version)
    else:
        log.profile = Profile(event.player)


def view(log: Log, viewer: PlayerId | None) -> dict[str, Any]:
    if log.profile:
        return profile_view.view(log.profile)
    assert log.round
    return round_view.view(log.round)


def summary(log: Log) -> Summary:
    if log.profile:
        return profile_view.summary(log.profile)
    assert log.round
    return round_view.summary(log.round)


def picture(log: Log) -> str:
    if log.profile:
        return profile_view.picture(log.profile)
    return round_view.picture(log.round) if log.round else ""


def is_running(log: Log) -> bool:
    return log.round is not None and log.round.pause is None


def broadcast(log: Log, events: list[Event]) -> list[Event]:
    return [frame(log.round)] if log.round and events and type(events[0]) is Advanced else []


def round_voucher(log: Log) -> bytes | None:
    return voucher(log.round.terms, log.round.result) if log.round and log.round.result else None


async def errand(log: Log, bus: Asker) -> Command | None:
    return await errands.errand(log.profile, bus) if log.profile else None


TOWER_DEFENSE: Final = Rules(
    kind=KIND,
    version=2,
    commands=Commands(ProfileCommand | RoundCommand),
    events=ByType(ProfileEvent | RoundEvent | GameAbandoned),
    start=partial(Log, version=2),
    decide=decide,
    evolve=evolve,
    view=view,
    summary=summary,
    picture=picture,
    boards=(Board(board=HOLD_BOARD, unit="points"),),
    idle_minutes=30,
    is_saved=lambda log: not is_running(log),
    clock_runs=lambda log, player: is_running(log),
    referee=Clock,
    keeping=Keeping(plain, partial(msgspec.convert, type=Log)),
    only_id=PROFILE,
    broadcast=broadcast,
    errand=errand,
    voucher=round_voucher,
    credits=lambda log: log.profile.credits if log.profile else {},
)
_FIRST: Final = replace(
    TOWER_DEFENSE, version=1, start=partial(Log, version=1), once_abandoned_when_saved=True
)
VERSIONS: Final = (_FIRST, TOWER_DEFENSE)
