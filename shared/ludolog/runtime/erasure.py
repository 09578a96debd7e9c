"""Personal data goes with its account: on word of that, or in a sweep if word was missed."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Final

from nats.aio.msg import Msg

from ludolog.contracts import accounts
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.names import account_names
from ludolog.runtime.tasks import Tasks

Known = Callable[[], Awaitable[Collection[PlayerId]]]
"""The players of whom a service holds something."""
Erase = Callable[[PlayerId], Awaitable[None]]

_SWEEP_SECONDS: Final = 3600
_RETRY_SECONDS: Final = 5


async def keep_erasing(bus: Bus, tasks: Tasks, known: Known, erase: Erase) -> None:
    async def erase_now(player: PlayerId) -> None:
        with suppress(Refusal, *BUS_ERRORS):
            await erase(player)

    def hear(word: Msg) -> None:
        tasks.spawn(erase_now(PlayerId(word.data.decode())))

    listener = await bus.listen(accounts.ERASED, hear)
    try:
        while True:
            try:
                await sweep(bus, known, erase)
            except (Refusal, *BUS_ERRORS):
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                await asyncio.sleep(_SWEEP_SECONDS)
    finally:
        await bus.forget(listener)


async def sweep(bus: Bus, known: Known, erase: Erase) -> None:
    for player, name in (await account_names(bus, await known())).items():
        if name is None:
            await erase(player)
