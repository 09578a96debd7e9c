"""The game's host, with its arbiters' staff, and the players' histories."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Final

from ludolog.contracts.duplicate import aids, calls
from ludolog.duplicate.aids.proctor import Proctor
from ludolog.duplicate.game.arbiter import Arbiter
from ludolog.duplicate.game.history import History
from ludolog.duplicate.game.results import lexicon_number
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.staff import BusStaff
from ludolog.duplicate.words.shelf import Shelf
from ludolog.eventlog.host import host
from ludolog.eventlog.projection import Projection
from ludolog.runtime.node import Node

PROJECTION: Final = "duplicate-history-3"


@asynccontextmanager
async def duplicate_service(node: Node) -> AsyncIterator[None]:
    shelf = Shelf(node.settings.data_dir)
    projection = Projection(node.bus, PROJECTION, ["duplicate"], History)
    proctor = Proctor(node.bus, shelf, projection)
    arbiter = partial(Arbiter, BusStaff(node, proctor))

    async def history(query: calls.HistoryQuery) -> calls.History:
        await projection.catch_up()
        return projection.state.of(query.player, lexicon_number(shelf.named(query.lexicon).id))

    await proctor.open()
    async with host([replace(rules, referee=arbiter) for rules in versions(shelf)], node):
        await projection.open()
        await projection.take_orders(node.service, node.instance)
        node.tasks.spawn(projection.run())
        await node.bus.answer(calls.HISTORY, history)
        await node.bus.answer(aids.CONSULT, proctor.hear)
        yield
        await projection.save()
