"""The workbench. Any instance answers any call, but for those about its own analyses."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from ludolog.contracts import workbench as calls
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import NetEntries, NetEntry, Packed, Saved
from ludolog.runtime.erasure import keep_erasing
from ludolog.runtime.files import is_nearly_full
from ludolog.runtime.node import Node
from ludolog.workbench.children import Clerks
from ludolog.workbench.jobs import Jobs
from ludolog.workbench.pipe import Done
from ludolog.workbench.shelf import Write
from ludolog.workbench.shelves import LARGEST_SAVED, Shelves


@asynccontextmanager
async def workbench_service(node: Node) -> AsyncIterator[None]:
    bus, shelves, jobs = node.bus, Shelves(node.bus), Jobs(node.instance, node.tasks)
    nets = _Nets(shelves, node.settings.data_dir)

    await shelves.open()
    await bus.answer(calls.READ, nets.read)
    await bus.answer(calls.WRITE, nets.write)
    await bus.answer(calls.LIST, nets.entries)
    await bus.answer(calls.OPEN, nets.open)
    await bus.answer(calls.ADD, nets.add)
    await bus.answer(calls.REPLACE, nets.replace)
    await bus.answer(calls.RENAME, nets.rename)
    await bus.answer(calls.DELETE, nets.delete)
    await bus.answer(calls.FOLLOW.at(node.instance), jobs.follow)
    await bus.answer(calls.CANCEL.at(node.instance), jobs.forget)
    await bus.answer(calls.ANALYSE.at(node.instance), jobs.start)
    await bus.answer(calls.ANALYSE, jobs.start)
    node.tasks.spawn(jobs.forget_idle())
    node.tasks.spawn(keep_erasing(bus, node.tasks, shelves.owners, shelves.erase))
    yield


class _Nets:
    def __init__(self, shelves: Shelves, data_dir: Path) -> None:
        self._shelves = shelves
        self._data_dir = data_dir
        self._clerks = Clerks()

    async def read(self, file: calls.Reading) -> Packed:
        done = await self._clerks.run("read_skeleton" if file.skeleton else "read", file.packed)
        return Packed(packed=done.packed)

    async def write(self, request: calls.Writing) -> Packed:
        return Packed(packed=(await self._clerks.run("write", request.packed, request.form)).packed)

    async def entries(self, request: calls.Owner) -> NetEntries:
        return NetEntries(nets=await self._shelves.entries(request.player))

    async def open(self, request: calls.OwnNet) -> Saved:
        return await self._shelves.take(request.player, request.net_id)

    async def add(self, request: calls.Add) -> NetEntry:
        player, write = request.player, Write.of("add", request)
        if entry := await self._shelves.first_answer(player, write):
            return entry
        return await self._shelves.add(player, write, await self._checked(request))

    async def replace(self, request: calls.Replace) -> NetEntry:
        player, write = request.player, Write.of("replace", request)
        if entry := await self._shelves.first_answer(player, write):
            return entry
        net = await self._checked(request)
        return await self._shelves.replace(player, write, request.net_id, request.revision, net)

    async def rename(self, request: calls.Rename) -> NetEntry:
        player, write = request.player, Write.of("rename", request)
        if entry := await self._shelves.first_answer(player, write):
            return entry
        net = await self._checked(await self.open(request), request.name)
        return await self._shelves.replace(player, write, request.net_id, request.revision, net)

    async def delete(self, request: calls.OwnNet) -> Empty:
        await self._shelves.delete(request.player, Write.of("delete", request), request.net_id)
        return Empty()

    async def _checked(self, net: Packed, new_name: str | None = None) -> Done:
        if is_nearly_full(self._data_dir):
            message = "The server's disk is full, so no net can be saved."
            raise Refusal("disk_full", message, reason="no_room_for_nets")
        return await self._clerks.run("keep", net.packed, new_name, LARGEST_SAVED)
