"""Of all audit processes, the one that holds the lease seals and answers. The others stand by."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Final

import structlog

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.audit.sealer import Sealer
from ludolog.contracts import audit
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.election import leader_election
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.node import Node
from ludolog.runtime.storage import patiently
from ludolog.runtime.tasks import cancel
from ludolog.store.events import stored_kinds

log = structlog.get_logger()

_PAGE: Final = 1000


@asynccontextmanager
async def audit_service(kinds: Iterable[str], node: Node) -> AsyncIterator[None]:
    notary = Notary(await stored_kinds(node.bus, kinds), node)
    await patiently(node.bus, notary.open)
    async with leader_election(node, notary.term):
        yield


class Notary:
    def __init__(self, kinds: Sequence[str], node: Node) -> None:
        self._node = node
        self._keyring = Keyring(node.settings.data_dir)
        self._sealer = Sealer(node.bus, kinds)

    async def open(self) -> None:
        await self._sealer.open(before_first_entry=self._keyring.make_if_missing)
        self._keyring.read()

    @asynccontextmanager
    async def term(self) -> AsyncIterator[None]:
        bus, sealing = self._node.bus, self._node.tasks.spawn(self._sealer.run())
        listeners = [
            await bus.answer_alone(audit.HEAD, self._head),
            await bus.answer_alone(audit.LEAVES, self._leaves),
            await bus.answer_alone(audit.PROVE, self._prove),
            await bus.answer_alone(audit.CONSISTENCY, self._consistency),
        ]
        yield
        await bus.forget_all(listeners)
        await self._sealer.save()
        await cancel(sealing)

    async def _head(self, _: Empty) -> audit.Head:
        ledger = await self._sealer.caught_up()
        try:
            keys, size = self._keyring.read(), len(ledger.leaves)
        except Fatal as error:
            log.error("cannot sign", cause=str(error))
            raise Refusal("internal", "The server cannot read its audit key.") from None
        return audit.Head(
            checkpoint=ledger.checkpoint(size).signed(keys),
            key=str(Key.of(ledger.origin, keys[-1])),
            size=size,
            restorations=ledger.restorations(size),
        )

    async def _leaves(self, span: audit.Span) -> audit.Leaves:
        ledger, end = self._sealer.reaching(span.new), min(span.new, span.old + _PAGE)
        last = [index for index in range(span.old, end) if ledger.is_last(index, span.new)]
        return audit.Leaves(leaves=ledger.leaves[span.old : end], last=last)

    async def _prove(self, query: audit.ProofQuery) -> audit.Proofs:
        return self._sealer.reaching(query.size).prove(query.game, query.size)

    async def _consistency(self, span: audit.Span) -> audit.Consistency:
        proof = self._sealer.reaching(span.new).tree.consistency(span.old, span.new)
        return audit.Consistency(size=span.old, proof=proof)
