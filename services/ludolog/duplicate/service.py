"""The game's host, with its referees' staff, the players' histories and the tables' rosters."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from ludolog.duplicate.aids.proctor import Proctor
from ludolog.duplicate.contracts import aids, calls
from ludolog.duplicate.game.history import SHAPE, History
from ludolog.duplicate.game.referee import DuplicateReferee
from ludolog.duplicate.game.results import lexicon_number
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.plugin import PLUGIN
from ludolog.duplicate.roster.service import serve_rosters
from ludolog.duplicate.staff import BusStaff
from ludolog.duplicate.words.shelf import Shelf
from ludolog.host.service import host
from ludolog.projections.projection import projected
from ludolog.runtime.node import Node
from ludolog.sdk.capabilities import Timers


@asynccontextmanager
async def duplicate_service(node: Node) -> AsyncIterator[None]:
    shelf = Shelf(node.settings.data_dir)

    async def history(query: calls.HistoryQuery) -> calls.History:
        lexicon = lexicon_number(shelf.named(query.lexicon).id)
        return await projection.read(lambda it: it.of(query.player, lexicon), caught_up=True)

    async with projected(node, ["duplicate"], SHAPE, History) as projection:
        proctor = Proctor(node.bus, shelf, projection)
        referee = Timers(partial(DuplicateReferee, BusStaff(node, proctor)))
        rules = [each.with_capability(referee) for each in versions(shelf)]
        await proctor.open()
        async with host(replace(PLUGIN, rules=rules), node):
            await node.bus.answer(calls.HISTORY, history)
            await node.bus.answer(aids.CONSULT, proctor.hear)
            await serve_rosters(node)
            yield
