"""A round at one moment: as a frame for its watchers, and as a digest for its log."""

import struct
import zlib
from typing import Final

from ludolog.sdk.wire import pack
from ludolog.towerdefense.contracts.round import Frame
from ludolog.towerdefense.round import gunnery, waves
from ludolog.towerdefense.round.scoring import score
from ludolog.towerdefense.round.state import Round

MOST_EFFECTS: Final = 40
_RELOADING: Final = {"p33", "p54"}
_AIMING: Final = {"p34", "p55"}
_pack_enemy: Final = struct.Struct("<HHHBB").pack


def is_reloading(round_: Round) -> bool:
    return not _RELOADING.isdisjoint(round_.marking)


def frame(round_: Round) -> Frame:
    hero, tick = round_.hero, round_.tick
    wave, coming = waves.forecast(round_)
    return Frame(
        tick=tick,
        seq=hero.seq,
        x=hero.x,
        y=hero.y,
        aim=hero.aim,
        health=hero.health,
        core=round_.core,
        scrap=round_.scrap,
        score=score(round_),
        kills=round_.kills,
        weapon=hero.weapon,
        ammo=hero.ammo[hero.weapon],
        reloading=hero.reloaded_at - tick if is_reloading(round_) else 0,
        steady=gunnery.is_steady(round_) and not _AIMING.isdisjoint(round_.marking),
        frenzy=max(0, hero.frenzy_until - tick),
        wave=wave,
        next=coming,
        enemies=_enemies(round_),
        structures=_structures(round_),
        routes=round_.terrain.routes,
        drops=[(drop.bonus, drop.x, drop.y, drop.until - tick) for drop in round_.drops],
        effects=round_.effects[:MOST_EFFECTS],
        marking=round_.marking,
        fired=bytes(round_.fired),
    )


def _enemies(round_: Round) -> bytes:
    return b"".join(
        [
            _pack_enemy(each.id, each.x, each.y, each.breed, each.health * 255 // each.full or 1)
            for each in round_.enemies.values()
        ]
    )


def _structures(round_: Round) -> bytes:
    packed = bytearray()
    for tile, each in round_.structures.items():
        packed.extend((tile, each.item, each.health * 255 // round_.kit[each.item].health or 1))
    return bytes(packed)


def digest(round_: Round) -> int:
    """So that a replay that strays is caught within a second. The chain is what proves a log."""
    hero = round_.hero
    counts = [round_.tick, hero.x, hero.y, hero.health, round_.core, round_.scrap, round_.kills]
    enemies = [(each.id, each.x, each.y, each.health) for each in round_.enemies.values()]
    structures = [(tile, each.health) for tile, each in round_.structures.items()]
    return zlib.crc32(pack([*counts, round_.firings_crc, enemies, structures]))
