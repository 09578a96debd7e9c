"""A level that keeps a number of enemies on the field, and a player who is busy in it.

No shipped level holds a steady number, so this takes the place of hold's. Only data changes.
"""

import struct

from msgspec.structs import force_setattr

from ludolog.towerdefense.content import BREEDS, CONTENT, Group, Wave
from ludolog.towerdefense.round import waves

TURRETS = {
    88: "gun", 90: "gun", 128: "gun", 130: "gun", 89: "tesla", 129: "tesla", 68: "mortar",
    150: "mortar", 70: "flak", 148: "flak", 107: "tar", 111: "tar",
}  # fmt: skip
"""By tile, around the core."""
_MIX = {"grunt": 4, "runner": 2, "mite": 4, "brute": 1, "wasp": 2, "spitter": 1, "mender": 1}
_LAP_TICKS = 16


def lay_siege(enemies):
    """More come than can be killed, and wait at the gates. Their blows land, but do no harm."""
    groups = (Group(name, count, 1 + n % 4, 3) for n, (name, count) in enumerate(_MIX.items()))
    level = {"waves": (Wave(1, tuple(groups)),), "ticks": _LAP_TICKS, "scrap": 1000}
    for name, value in level.items():
        force_setattr(CONTENT.hold.level, name, value)
    force_setattr(CONTENT.hold, "growth", 0)
    for breed in BREEDS:
        force_setattr(breed, "damage", 0)
    waves.MOST_ENEMIES = enemies


class Besieged:
    """Runs in a circle, fires at the oldest enemy, and builds or sells a wall every 5 s."""

    def __init__(self):
        self.seq = 0
        self._unbuilt = list(TURRETS.items())

    def answer(self, frame):
        self.seq += 1
        if self._unbuilt:
            tile, item = self._unbuilt.pop()
            yield {"type": "build", "item": item, "tile": tile}
        elif self.seq % 50 == 0:
            stands = 47 in frame["structures"][::3]
            yield {"tile": 47} | ({"type": "sell"} if stands else {"type": "build", "item": "wall"})
        target, x, y = struct.unpack_from("<HHH", frame["enemies"] or bytes(6))
        aiming = {"aim": [x, y], "target": target, "hand": "fire"}
        yield {"type": "steer", "seq": self.seq, "steps": str(self.seq % 8) * 6, **aiming}
