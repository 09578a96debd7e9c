"""A game that has ended, played again for a page that cannot follow its events."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Final

from ludolog.contracts.packing import pack_into, packed_list
from ludolog.contracts.refusal import Refusal
from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.sdk.capabilities import FilmedViews, Simulation
from ludolog.sdk.moves import Event
from ludolog.store.reader import Stored

REEL_BYTES: Final = 700 * 1024
"""A message of NATS holds 1 MiB."""


async def reel(ended: Aggregate, stored: Sequence[Stored], start: int) -> dict[str, object]:
    """The frames from record `start` on, as many as fit, and the record to go on from."""
    game = Aggregate(ended.id, ended.plugin, ended.rules, ended.seed)
    frames, packed, count = _camera(game), bytearray(), 0
    for number, each in enumerate(stored):
        if number < start:
            game.follow(each.data)
        elif len(packed) > REEL_BYTES:
            return {"events": packed_list(count, packed), "next": number}
        else:
            for logged in game.retell(decode(each.data), each.data):
                for frame in frames(logged.event):
                    pack_into(frame, packed, -1)
                    count += 1
        await asyncio.sleep(0)  # Live games must not wait for a long log.
    return {"events": packed_list(count, packed), "next": None}


def _camera(game: Aggregate) -> Callable[[Event], Sequence[object]]:
    if simulation := game.rules.capability(Simulation):
        return lambda event: simulation.frames(game.state, [event])
    if game.rules.capability(FilmedViews):
        return lambda _: [{"type": "view", "view": game.rules.view(game.state, None)}]
    raise Refusal("not_found", "This game has no film: its log is its replay.", reason="malformed")
