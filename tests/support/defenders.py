"""Tower defense bots. They know what a page knows, and answer each frame with commands."""

import itertools
import math
import struct
from typing import NamedTuple

from ludolog.towerdefense.grid import CENTRES, tile_at

TILE = 256
BUILD_ORDER = ("gun", "gun", "mortar", "tesla", "flak", "tar", "gun", "tesla", "mortar")
WEAPONS = ("repeater", "pistol")
SHOPPING = (
    "mortar", "pistol 0", "gun 0", "repeater", "gun 0", "tesla", "repeater 0", "flak", "tar",
    "repeater 0", "tesla 0", "gun 0", "repeater 1", "mortar 1", "tesla 0", "repeater 0",
    "tesla 1", "gun 1", "mortar 1", "flak 0", "tesla 0",
)  # fmt: skip
"""An item to buy, or an item and the branch to upgrade."""


class Sighting(NamedTuple):
    id: int
    x: int
    y: int
    kind: int
    health: int

    @property
    def spot(self):
        return self.x, self.y


def sightings(frame):
    return list(map(Sighting._make, struct.iter_unpack("<HHHBB", bytes(frame["enemies"]))))


class Defender:
    def __init__(self, view, shoots=True, builds=True):
        self._shoots, self._builds = shoots, builds
        self._marks = "".join(view["map"])
        self._core = CENTRES[self._marks.index("C")]
        self._kit = {item["id"]: item for item in view["kit"]}
        self._weapon = next(name for name in WEAPONS if name in self._kit)
        self._reach = view["limits"]["reach"]
        self._orders = itertools.cycle([name for name in BUILD_ORDER if name in self._kit])
        self._order = next(self._orders)
        self._first_to_go = [kind["heals"] or kind["raids"] for kind in view["enemies"]]
        self._seq = view["frame"]["seq"]

    def answer(self, frame):
        enemies = sorted(sightings(frame), key=lambda enemy: math.dist(enemy.spot, self._core))
        if self._builds and frame["scrap"] >= self._kit[self._order]["cost"]:
            yield from self._build(frame, enemies)
        if list(self._kit)[frame["weapon"]] != self._weapon and not frame["reloading"]:
            yield {"type": "equip", "item": self._weapon}
        yield self._steer(frame, enemies)

    def _steer(self, frame, enemies):
        here, reach = (frame["x"], frame["y"]), self._kit[self._weapon]["range"]
        in_range = [enemy for enemy in enemies if math.dist(enemy.spot, here) < reach]
        in_range.sort(key=lambda enemy: not self._first_to_go[enemy.kind])
        target = in_range[0] if in_range and self._shoots else None
        self._seq += 1
        return {
            "type": "steer",
            "seq": self._seq,
            "steps": _steps(here, self._destination(frame, here, enemies)),
            "aim": target.spot if target else here,
            "target": target.id if target else None,
            "hand": "fire" if target else "rest",
        }

    def _destination(self, frame, here, enemies):
        closest = min(enemies, key=lambda enemy: math.dist(enemy.spot, here), default=None)
        if closest and math.dist(closest.spot, here) < 1.5 * TILE:
            return 2 * here[0] - closest.x, 2 * here[1] - closest.y + 1
        for _, x, y, _ in frame["drops"]:
            if math.dist((x, y), here) < 4 * TILE:
                return x, y
        if not (enemies and self._shoots):
            return self._core
        # A little way from the core toward the most pressing enemy.
        share = min(0.4, 2 * TILE / (math.dist(enemies[0].spot, self._core) + 1))
        return [at + (to - at) * share for at, to in zip(self._core, enemies[0].spot, strict=True)]

    def _build(self, frame, enemies):
        """Beside the routes, wherever the item covers most of their last stretches."""
        here, item = (frame["x"], frame["y"]), self._kit[self._order]
        walked = [tile for route in frame["routes"] for tile in route[-9:]]
        taken = {*frame["structures"][::3], *walked, *(tile_at(*each.spot) for each in enemies)}
        sites = [
            tile
            for tile, mark in enumerate(self._marks)
            if mark == "."
            and tile not in taken
            and math.dist(CENTRES[tile], here) < self._reach - TILE
            and math.dist(CENTRES[tile], self._core) <= max(item["range"], 2 * TILE)
        ]

        def cover(site):
            return sum(math.dist(CENTRES[site], CENTRES[t]) <= item["range"] for t in walked)

        if sites:
            yield {"type": "build", "item": self._order, "tile": max(sites, key=cover)}
            self._order = next(self._orders)


def _steps(here, there):
    if math.dist(here, there) < TILE // 3:
        return ""
    angle = math.atan2(there[1] - here[1], there[0] - here[0])
    return str(round(angle / (math.pi / 4)) % 8) * 6
