"""The net inside a round: each transition's guard and effect, and the tick that drives them."""

import zlib
from collections.abc import Callable
from typing import Final, NamedTuple

from ludolog.towerdefense.content import CONTENT
from ludolog.towerdefense.kit import kit_of
from ludolog.towerdefense.round import avatar, gunnery, horde, waves, works
from ludolog.towerdefense.round.state import Round
from ludolog.towerdefense.wiring import NOTICES, Wiring, always

LONGEST_HOLD: Final = 72_000
"""An hour."""


def _read_difficulty(round_: Round) -> None:
    health = CONTENT.difficulties[round_.terms.difficulty].health
    round_.toughness = round_.level.toughness * health // 100


def _create_environment(round_: Round) -> None:
    round_.kit, round_.scrap = kit_of(round_.terms.owned), round_.level.scrap
    works.survey(round_)


def _start_timer(round_: Round) -> None:
    round_.length = round_.level.ticks
    waves.schedule(round_)


def _start_hold(round_: Round) -> None:
    avatar.appear(round_)
    round_.harder_at = CONTENT.hold.step
    waves.schedule(round_)


def _is_spawn_due(round_: Round) -> bool:
    return waves.is_spawn_due(round_) and _has_yet_to_advance(round_)


def _has_yet_to_advance(round_: Round) -> bool:
    return round_.advanced_at < round_.tick and not round_.closing


def _may_advance(round_: Round) -> bool:
    return _has_yet_to_advance(round_) and not waves.is_spawn_due(round_)


def _advance(round_: Round) -> None:
    round_.advanced_at = round_.tick
    avatar.live(round_)
    works.operate(round_)
    horde.march(round_)


def _spawn_and_advance(round_: Round) -> None:
    waves.spawn(round_)
    _advance(round_)


def _is_attacked(round_: Round) -> bool:
    return bool(round_.blows) or round_.gave_up


def _take_blows(round_: Round) -> None:
    horde.strike(round_)
    round_.closing = round_.gave_up or not (round_.core and round_.hero.health)


class Binding(NamedTuple):
    campaign: str | None
    hold: str | None
    guard: Callable[[Round], object]
    effect: Callable[[Round], None] | None = None


_BINDINGS: Final = (
    # Setting up.
    Binding("t41", "t72", always),
    Binding("t42", None, always, _read_difficulty),
    Binding("t43", "t71", always, _create_environment),
    Binding("t44", None, always, avatar.appear),
    Binding("t45", None, always, _start_timer),
    Binding(None, "t73", always, _start_hold),
    # The player's loop.
    Binding("t46", "t74", gunnery.needs_reload, gunnery.start_reload),
    Binding("t47", "t75", gunnery.has_reloaded, gunnery.refill),
    Binding("t48", "t76", gunnery.wants_to_aim, gunnery.raise_weapon),
    Binding("t49", "t77", gunnery.lets_go, gunnery.shoot),
    Binding("t50", "t78", gunnery.hits, gunnery.wound),
    Binding("t53", "t81", gunnery.misses),
    Binding("t51", "t79", lambda round_: round_.shot.last_kill, gunnery.try_luck),
    Binding("t54", "t82", lambda round_: not round_.shot.last_kill),
    Binding("t52", "t80", lambda round_: round_.shot.bonus),
    Binding("t55", "t83", lambda round_: not round_.shot.bonus),
    Binding("t56", "t84", always, gunnery.drop_bonus),
    # The enemies' loop.
    Binding(None, "t85", waves.is_step_due),
    Binding(None, "t86", always, waves.raise_difficulty),
    Binding("t57", "t90", _is_spawn_due),
    Binding(None, "t89", waves.is_last_of_tick, _spawn_and_advance),
    Binding("t58", "t91", always, waves.spawn),
    Binding("t59", "t87", _may_advance, _advance),
    Binding("t60", "t88", lambda round_: not _is_attacked(round_)),
    Binding("t61", "t92", _is_attacked),
    Binding("t62", "t93", always, _take_blows),
    Binding("t63", "t94", lambda round_: not round_.closing),
    Binding("t64", "t95", lambda round_: round_.closing),
    Binding("t65", None, lambda round_: round_.closing),
)
_BOUND: Final = {name: each for each in _BINDINGS for name in (each.campaign, each.hold) if name}
LOOPS: Final = Wiring[Round](
    guards={name: each.guard for name, each in _BOUND.items()},
    effects={name: each.effect for name, each in _BOUND.items() if each.effect},
)


def is_over(round_: Round) -> bool:
    return round_.marking in NOTICES.values()


def run(round_: Round, ticks: int) -> None:
    """In each tick, both tokens go round until no guard holds."""
    round_.fired, round_.effects = [], []
    for _ in range(ticks):
        round_.tick += 1
        round_.closing = round_.tick == round_.length
        round_.gave_up = round_.gave_up or round_.tick == LONGEST_HOLD
        LOOPS.settle(round_)
        if round_.closing:
            break
    round_.firings_crc = zlib.crc32(bytes(round_.fired), round_.firings_crc)
