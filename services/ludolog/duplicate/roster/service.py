"""The roster's part of the duplicate service."""

from ludolog.contracts.score_sheets import score_sheet_call
from ludolog.duplicate.contracts import roster
from ludolog.duplicate.roster.codes import Codes
from ludolog.duplicate.roster.erasing import Eraser
from ludolog.duplicate.roster.rosters import Rosters
from ludolog.duplicate.roster.score_sheets import ScoreSheets
from ludolog.duplicate.roster.store import RosterStore
from ludolog.duplicate.roster.stored import BUCKET
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.node import Node
from ludolog.runtime.storage import Bucket


async def serve_rosters(node: Node) -> Rosters:
    bus = node.bus
    await (bucket := Bucket(bus, BUCKET)).open()
    store, codes = RosterStore(bus, bucket), Codes(bus, bucket)
    rosters, eraser = Rosters(bus, store, codes), Eraser(store, codes)
    await bus.answer(roster.READ, rosters.read)
    await bus.answer(roster.EDIT, rosters.edit)
    await bus.answer(roster.RECENT, rosters.recent)
    await bus.answer(roster.RESULTS, rosters.results)
    await bus.answer(roster.FIND, codes.find)
    await bus.answer(score_sheet_call("duplicate"), ScoreSheets(bus, store).read)
    node.tasks.spawn(keep_erasing(bus, node.tasks, eraser.sweep, eraser.erase))
    return rosters
