"""Of all audit processes, the one that holds the lease seals and answers. The others stand by."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Final

import structlog

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.sealer import Sealer
from ludolog.contracts import audit
from ludolog.contracts.ids import PARTITIONS
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.eventlog.ownership import Ownership
from ludolog.runtime.bus import Listener
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import cancel

log = structlog.get_logger()

_PAGE: Final = 1000


@asynccontextmanager
async def audit_service(kinds: Sequence[str], node: Node) -> AsyncIterator[None]:
    notary = Notary(kinds, node)
    await notary.open()
    ownership = Ownership(node.bus, "audit", node.instance, notary.begin, notary.end, partitions=1)
    owning = node.tasks.spawn(ownership.run())
    yield
    ownership.leave()
    await asyncio.wait([owning])


class Notary:
    def __init__(self, kinds: Sequence[str], node: Node) -> None:
        self._node = node
        self._keyring = Keyring(node.settings.data_dir)
        self._sealer = Sealer(node.bus, kinds)
        self._listeners: list[Listener] = []
        node.partitions = set()

    async def open(self) -> None:
        await self._sealer.open(before_first_entry=self._keyring.make_if_missing)
        self._keyring.read()

    async def begin(self, _: int) -> None:
        self._sealing = self._node.tasks.spawn(self._sealer.run())
        self._listeners = [
            await self._node.bus.answer_alone(audit.HEAD, self._head),
            await self._node.bus.answer_alone(audit.LEAVES, self._leaves),
            await self._node.bus.answer_alone(audit.PROVE, self._prove),
            await self._node.bus.answer_alone(audit.CONSISTENCY, self._consistency),
        ]
        self._node.partitions = set(range(PARTITIONS))

    async def end(self, _: int) -> None:
        self._node.partitions = set()
        for listener in self._listeners:
            await self._node.bus.forget(listener)
        await cancel(self._sealing)

    async def _head(self, _: Empty) -> audit.Head:
        ledger = await self._sealer.caught_up()
        try:
            keys, size = self._keyring.read(), len(ledger.leaves)
        except Fatal as error:
            log.error("cannot sign", cause=str(error))
            raise Refusal("internal", "The server cannot read its audit key.") from None
        return audit.Head(
            checkpoint=Checkpoint(ledger.origin, size, ledger.tree.root(size)).signed(keys),
            key=str(Key.of(ledger.origin, keys[-1])),
            size=size,
        )

    async def _leaves(self, span: audit.Span) -> audit.Leaves:
        leaves = self._sealer.reaching(span.new).leaves
        return audit.Leaves(leaves=leaves[span.old : min(span.new, span.old + _PAGE)])

    async def _prove(self, query: audit.ProofQuery) -> audit.Proofs:
        return audit.Proofs(leaves=self._sealer.reaching(query.size).prove(query.game, query.size))

    async def _consistency(self, span: audit.Span) -> audit.Consistency:
        proof = self._sealer.reaching(span.new).tree.consistency(span.old, span.new)
        return audit.Consistency(size=span.old, proof=proof)
