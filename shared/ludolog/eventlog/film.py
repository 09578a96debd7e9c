"""A game that has ended, played again into what its watchers were sent."""

import asyncio
from collections.abc import Sequence
from typing import Final

from ludolog.contracts.packing import pack_into, packed_list
from ludolog.contracts.refusal import Refusal
from ludolog.eventlog.game import Game
from ludolog.eventlog.reader import Stored
from ludolog.eventlog.record import decode
from ludolog.eventlog.rules import Rulebook

REEL_BYTES: Final = 700 * 1024
"""A message of NATS holds 1 MiB."""


async def reel(stored: Sequence[Stored], rulebook: Rulebook, start: int) -> dict[str, object]:
    """The events from record `start` on, as many as fit, and the record to go on from."""
    game = Game.opened_by(decode(stored[0].data), rulebook)
    if (broadcast := game.rules.broadcast) is None:
        raise Refusal(
            "not_found", "This game has no film: its log is its replay.", reason="malformed"
        )
    packed, count = bytearray(), 0
    for number, each in enumerate(stored):
        if number < start:
            game.follow(each.data)
        elif len(packed) > REEL_BYTES:
            return {"events": packed_list(count, packed), "next": number}
        else:
            for told in game.retell(decode(each.data), each.data):
                for event in broadcast(game.state, [told.event]):
                    pack_into(event, packed, -1)
                    count += 1
        await asyncio.sleep(0)  # Live games must not wait for a long log.
    return {"events": packed_list(count, packed), "next": None}
