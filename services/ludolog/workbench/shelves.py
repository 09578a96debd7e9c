"""Where saved nets are kept.

A player's shelf is one key, which lists their nets and so decides what exists. Each version of a
net has a key of its own and never changes: it is written before the shelf names it, and purged
once the shelf no longer does. Its value is the net's JSON, which has a `format`, compressed.
"""

import time
from collections.abc import Callable
from typing import Final, Literal

import msgpack

from ludolog.contracts.ids import PlayerId, random_id
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal, unavailable
from ludolog.contracts.workbench import NetEntry, Saved, no_such_net
from ludolog.runtime.bus import Bus
from ludolog.runtime.storage import Bucket
from ludolog.workbench.errands import Done

MOST_NETS: Final = 100
LARGEST_SAVED: Final = 256 << 10

BUCKET: Final = "ludolog_nets"


class Slot(Message):
    entry: NetEntry
    version: str


class Shelf(Message):
    format: Literal[1] = 1
    slots: dict[str, Slot]
    """By the id of the net, the latest last."""

    def slot(self, net_id: str, revision: int | None = None) -> Slot:
        if net_id not in self.slots:
            raise no_such_net()
        current = self.slots[net_id].entry.revision
        if revision not in (None, current):
            message = "This net has been saved elsewhere since it was opened."
            raise Refusal("out_of_step", message, revision=current)
        return self.slots[net_id]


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

    async def add(self, player: PlayerId, net: Done) -> NetEntry:
        def check_room(shelf: Shelf) -> None:
            if len(shelf.slots) >= MOST_NETS:
                raise Refusal("too_large", f"You can keep {MOST_NETS} nets. Delete one first.")

        # Without a shelf, a version left by a failure would not be found and erased.
        await self._bucket.swap(f"shelf.{player}", msgpack.packb(_EMPTY.model_dump()), None)
        return await self._save(player, _entry(random_id(), 1, net), net, check_room)

    async def replace(self, player: PlayerId, net_id: str, revision: int, net: Done) -> NetEntry:
        entry = _entry(net_id, revision + 1, net)
        return await self._save(player, entry, net, lambda shelf: shelf.slot(net_id, revision))

    async def delete(self, player: PlayerId, net_id: str) -> None:
        await self._change(player, net_id, None, lambda shelf: shelf.slot(net_id))

    async def erase(self, player: PlayerId) -> None:
        await self._bucket.purge(f"net.{player}.*")
        await self._bucket.purge(f"shelf.{player}")

    async def _save(
        self, player: PlayerId, entry: NetEntry, net: Done, check: Callable[[Shelf], object]
    ) -> NetEntry:
        check((await self._shelf(player))[0])
        slot = Slot(entry=entry, version=random_id())
        await self._bucket.put(f"net.{player}.{slot.version}", net.packed)
        try:
            await self._change(player, entry.net_id, slot, check)
        except Refusal:
            await self._bucket.purge(f"net.{player}.{slot.version}")
            raise
        return entry

    async def _change(
        self, player: PlayerId, net_id: str, new: Slot | None, check: Callable[[Shelf], object]
    ) -> None:
        while True:
            shelf, revision = await self._shelf(player)
            check(shelf)
            slots = dict(shelf.slots)
            old = slots.pop(net_id, None)
            changed = Shelf(slots=slots | {net_id: new} if new else slots).model_dump()
            if await self._bucket.swap(f"shelf.{player}", msgpack.packb(changed), revision):
                break
        if old:
            await self._bucket.purge(f"net.{player}.{old.version}")

    async def _shelf(self, player: PlayerId) -> tuple[Shelf, int | None]:
        if found := await self._bucket.get(f"shelf.{player}"):
            return Shelf.model_validate(msgpack.unpackb(found[0])), found[1]
        return _EMPTY, None


def _entry(net_id: str, revision: int, net: Done) -> NetEntry:
    return NetEntry(
        net_id=net_id,
        name=net.name,
        revision=revision,
        saved_at=time.time_ns() // 1_000_000,
        places=net.places,
        transitions=net.transitions,
    )
