"""Where saved nets are kept.

A player's shelf is one key, which lists their nets and so decides what exists. Each version of a
net has a key of its own and never changes: it is written before the shelf names it, and purged
once the shelf no longer does. Its value is the net's JSON, which has a `format`, compressed.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

import msgpack

from ludolog.contracts.ids import PlayerId, random_id
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.contracts.workbench import NetEntry, Saved
from ludolog.runtime.bus import Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import Bucket
from ludolog.workbench.pipe import Done
from ludolog.workbench.shelf import Receipt, Shelf, Slot, Write

MOST_NETS: Final = 100
LARGEST_SAVED: Final = 256 << 10

BUCKET: Final = "ludolog_nets"

_Check: TypeAlias = Callable[[Shelf], object]
_EMPTY: Final = Shelf(slots={})


class Shelves:
    def __init__(self, bus: Bus) -> None:
        self._bucket = Bucket(bus, BUCKET)

    async def open(self) -> None:
        await self._bucket.open()

    async def owners(self) -> list[PlayerId]:
        return [PlayerId(player) for player in await self._bucket.keys("shelf")]

    async def entries(self, player: PlayerId) -> list[NetEntry]:
        shelf, _ = await self._shelf(player)
        return [slot.entry for slot in reversed(shelf.slots.values())]

    async def take(self, player: PlayerId, net_id: str) -> Saved:
        for _ in range(3):  # A save may come between the two reads.
            slot = (await self._shelf(player))[0].slot(net_id)
            if found := await self._bucket.get(f"net.{player}.{slot.version}"):
                return Saved(entry=slot.entry, packed=found[0])
        raise unavailable()

    async def first_answer(self, player: PlayerId, write: Write) -> NetEntry | None:
        """What this write was answered before, if it is a repeat."""
        receipt = (await self._shelf(player))[0].receipt_for(write)
        return await self._finish(player, receipt) if receipt else None

    async def add(self, player: PlayerId, write: Write, net: Done) -> NetEntry:
        def check_room(shelf: Shelf) -> None:
            if len(shelf.slots) >= MOST_NETS:
                message = f"You can keep {MOST_NETS} nets. Delete one first."
                raise Refusal("too_large", message, reason="too_many_nets", most=MOST_NETS)

        # Without a shelf, a version left by a failure would not be found and erased.
        await self._bucket.swap(f"shelf.{player}", msgpack.packb(_EMPTY.model_dump()), None)
        return await self._save(player, write, _entry(random_id(), 1, net), net, check_room)

    async def replace(
        self, player: PlayerId, write: Write, net_id: str, revision: int, net: Done
    ) -> NetEntry:
        entry = _entry(net_id, revision + 1, net)
        return await self._save(
            player, write, entry, net, lambda shelf: shelf.slot(net_id, revision)
        )

    async def delete(self, player: PlayerId, write: Write, net_id: str) -> None:
        receipt, _ = await self._change(
            player, write, net_id, None, lambda shelf: shelf.slot(net_id)
        )
        await self._finish(player, receipt)

    async def erase(self, player: PlayerId) -> None:
        await self._bucket.purge(f"net.{player}.*")
        await self._bucket.purge(f"shelf.{player}")

    async def _save(
        self, player: PlayerId, write: Write, entry: NetEntry, net: Done, check: _Check
    ) -> NetEntry:
        shelf, _ = await self._shelf(player)
        if receipt := shelf.receipt_for(write):
            return await self._finish(player, receipt)
        check(shelf)
        slot = Slot(entry=entry, version=random_id())
        key = f"net.{player}.{slot.version}"
        await self._bucket.put(key, net.packed)
        try:
            receipt, changed = await self._change(player, write, entry.net_id, slot, check)
        except Refusal:
            await self._bucket.purge(key)
            raise
        if not changed:
            await self._bucket.purge(key)
        return await self._finish(player, receipt)

    async def _change(
        self, player: PlayerId, write: Write, net_id: str, new: Slot | None, check: _Check
    ) -> tuple[Receipt, bool]:
        """The write's receipt, and whether this call made the change, rather than a twin of it."""
        while True:
            shelf, revision = await self._shelf(player)
            if receipt := shelf.receipt_for(write):
                return receipt, False
            check(shelf)
            changed = shelf.after(write, net_id, new)
            packed = msgpack.packb(changed.model_dump())
            if await self._bucket.swap(f"shelf.{player}", packed, revision):
                return changed.receipts[-1], True

    async def _finish(self, player: PlayerId, receipt: Receipt) -> NetEntry:
        """A repeat does this too, since the first try may have died before it."""
        if receipt.replaced:
            await self._bucket.purge(f"net.{player}.{receipt.replaced}")
        return receipt.entry

    async def _shelf(self, player: PlayerId) -> tuple[Shelf, int | None]:
        if found := await self._bucket.get(f"shelf.{player}"):
            return Shelf.model_validate(msgpack.unpackb(found[0])), found[1]
        return _EMPTY, None


def _entry(net_id: str, revision: int, net: Done) -> NetEntry:
    return NetEntry(
        net_id=net_id,
        name=net.name,
        revision=revision,
        saved_at=now_ms(),
        places=net.places,
        transitions=net.transitions,
    )
