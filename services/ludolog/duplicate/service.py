"""The game's host, with arbiters who can reach the solvers, and the players' histories."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Final

import msgspec

from ludolog.contracts.duplicate import calls
from ludolog.contracts.duplicate.turns import Script, Turn
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.game.arbiter import Arbiter
from ludolog.duplicate.game.history import History
from ludolog.duplicate.game.results import lexicon_number
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.words.shelf import Shelf
from ludolog.eventlog.host import host
from ludolog.eventlog.projection import Projection
from ludolog.runtime.bus import Bus
from ludolog.runtime.node import Node

PROJECTION: Final = "duplicate-history-2"
_RETRY_SECONDS: Final = 0.5


@asynccontextmanager
async def duplicate_service(node: Node) -> AsyncIterator[None]:
    shelf = Shelf(node.settings.data_dir)
    arbiter = partial(Arbiter, lambda script: node.tasks.spawn(_fetch_deal(node.bus, script)))
    projection = Projection(node.bus, PROJECTION, ["duplicate"], History)

    async def history(query: calls.HistoryQuery) -> calls.History:
        await projection.catch_up()
        return projection.state.of(query.player, lexicon_number(shelf.named(query.lexicon).id))

    async with host([replace(rules, referee=arbiter) for rules in versions(shelf)], node):
        await projection.open()
        await projection.take_orders(node.service, node.instance)
        node.tasks.spawn(projection.run())
        await node.bus.answer(calls.HISTORY, history)
        yield
        await projection.save()


async def _fetch_deal(bus: Bus, script: Script) -> list[Turn] | None:
    try:
        answer = await bus.ask(calls.DEAL, calls.Packed(data=pack(script)))
    except Refusal:
        await asyncio.sleep(_RETRY_SECONDS)
        return None
    return msgspec.msgpack.decode(answer.data, type=list[Turn])
