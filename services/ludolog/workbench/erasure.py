"""Saved nets go with their account: at once on word of it, or in a sweep if the word was missed."""

import asyncio
from contextlib import suppress
from typing import Final

from ludolog.contracts import accounts
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.workbench.shelves import Shelves

_SWEEP_SECONDS: Final = 3600
_RETRY_SECONDS: Final = 5


async def erase_now(shelves: Shelves, player: PlayerId) -> None:
    with suppress(*BUS_ERRORS):
        await shelves.erase(player)


async def keep_sweeping(bus: Bus, shelves: Shelves) -> None:
    while True:
        try:
            await sweep(bus, shelves)
        except (Refusal, *BUS_ERRORS):
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(bus: Bus, shelves: Shelves) -> None:
    owners = await shelves.owners()
    for start in range(0, len(owners), accounts.MOST_NAMES):
        some = accounts.PlayerIds(ids=owners[start : start + accounts.MOST_NAMES])
        for player, name in (await bus.ask(accounts.NAMES, some)).names.items():
            if name is None:
                await shelves.erase(player)
