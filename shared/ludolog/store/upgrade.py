"""Bringing a store of format 1, with one stream of plain records for each kind, to format 2.

An old stream is sealed first, so that no old worker adds to it, and is deleted only when the new
streams hold all that it did.
"""

from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Final

from nats.js.errors import NotFoundError

from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import Ruling
from ludolog.log.segment import LOST
from ludolog.runtime import layout
from ludolog.runtime.bus import Bus
from ludolog.runtime.layout import FORMAT_1_LOG
from ludolog.runtime.storage import Bucket, all_streams, patiently, vanished
from ludolog.store.events import EventStore, stored_kinds
from ludolog.store.importer import Importer
from ludolog.store.stream import Address, Stream

_HAS_SUMMARY: Final = "Ludolog-Summary"
_UNFINISHED: Final = "ludolog_unfinished"

Progress = Callable[[str, int, int], None]
"""Hears a kind, how many of its records are done, and how many it has."""


async def upgrade(bus: Bus, partitions: int | None, progress: Progress) -> bool:
    """False if there was nothing to do."""
    names = {str(each.config.name) for each in await patiently(bus, partial(all_streams, bus))}
    present = {it.removeprefix(FORMAT_1_LOG) for it in names if it.startswith(FORMAT_1_LOG)}
    if not names or not (kinds := present - {"ledger"} | {*await layout.kinds_to_upgrade(bus)}):
        return False
    await layout.settle(bus, partitions)
    for kind in sorted(kinds):
        await patiently(bus, partial(_upgrade_kind, bus, kind, progress))
    for stream in (f"KV_{_UNFINISHED}", "OBJ_ludolog_snapshots"):
        await patiently(bus, partial(_delete, bus, stream))
    await patiently(bus, partial(layout.note_upgraded, bus))
    return True


async def _upgrade_kind(bus: Bus, kind: str, progress: Progress) -> None:
    old = Stream(bus, Address(FORMAT_1_LOG + kind, f"log.{kind}", page=200))
    try:
        config = (await bus.jetstream.stream_info(old.name)).config
        if not config.sealed:
            await bus.jetstream.update_stream(config.evolve(sealed=True))
        await (store := EventStore(bus, kind)).open()
        await _import(bus, old, store, progress)
    except NotFoundError:
        # Unless this kind was done by an earlier try, or by another process, something is gone.
        if kind not in await stored_kinds(bus):
            raise vanished(old.name) from None
        if old.name in [each.config.name for each in await all_streams(bus)]:
            raise
    await _delete(bus, old.name)


async def _import(bus: Bus, old: Stream, store: EventStore, progress: Progress) -> None:
    importer, total, done = Importer(store), (await old.state()).messages, 0
    unfinished = await Bucket(bus, _UNFINISHED).keys(store.kind) if total else []
    async with aclosing(old.read_to_now()) as pages:
        async for page in pages:
            for stored in page:
                log = GameId(stored.subject.rpartition(".")[2])
                await add_format_1(importer, log, stored.data, _HAS_SUMMARY in stored.headers)
            progress(store.kind, done := done + len(page), total)
    if done < total:
        # A game whose last record is damaged must not go on as if that had never been played.
        for game in list(importer.counts):
            if await old.readable_tail(game) is None:
                await importer.add_record(game, LOST, has_summary=False)
    await importer.finish(map(GameId, unfinished))


async def add_format_1(importer: Importer, log: GameId, data: bytes, has_summary: bool) -> None:
    """A message of an old stream or of an old backup."""
    if log != "rulings":
        await importer.add_record(log, data, has_summary)
        return
    with suppress(ValueError):
        await importer.add_result(Ruling.parse(data.decode()))


async def _delete(bus: Bus, stream: str) -> None:
    with suppress(NotFoundError):
        await bus.jetstream.delete_stream(stream)
