"""Of all audit processes, the one that holds the lease seals and answers. The others stand by."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from typing import Any

import structlog

from ludolog.audit.cosignatures import witnesses_of
from ludolog.audit.key_register import KeyRegister
from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Key
from ludolog.audit.sealer import Sealer, ledger_cache
from ludolog.contracts import audit, signing
from ludolog.contracts.ids import TOURNAMENT
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime.election import leader_election
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.node import Node
from ludolog.runtime.storage import patiently
from ludolog.runtime.tasks import cancel
from ludolog.store.events import stored_kinds

log = structlog.get_logger()

_GiveHead = Callable[[Empty], Awaitable[audit.WitnessedHead]]
_Examine = Callable[[Empty], Awaitable[audit.WitnessReports]]


@asynccontextmanager
async def audit_service(kinds: Iterable[str], node: Node) -> AsyncIterator[None]:
    async with ledger_cache(node.settings.data_dir) as cache:
        sealed = await stored_kinds(node.bus, [*kinds, TOURNAMENT])
        notary = Notary(Sealer(node.bus, sealed, cache), node)
        await patiently(node.bus, notary.open)
        async with notary.standing_by(), leader_election(node, notary.term):
            yield


async def _no_witnesses(_: Empty) -> audit.WitnessReports:
    return audit.WitnessReports(witnesses=[])


class Notary:
    def __init__(self, sealer: Sealer, node: Node) -> None:
        self._node = node
        self._keyring = Keyring(node.settings.data_dir)
        self._sealer = sealer
        try:
            self._witnesses = witnesses_of(node.settings.witnesses)
        except ValueError as error:
            raise Fatal(f"Bad setting: witnesses: {error}.") from None
        self._task: asyncio.Task[None]

    async def open(self) -> None:
        await self._sealer.open(before_first_entry=self._keyring.make_if_missing)
        self._keyring.read()

    @asynccontextmanager
    async def standing_by(self) -> AsyncIterator[None]:
        self._task = self._node.tasks.spawn(self._sealer.stand_by())
        try:
            yield
        finally:
            await cancel(self._task)

    async def _turn_to(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        await cancel(self._task)
        self._task = self._node.tasks.spawn(work())

    @asynccontextmanager
    async def term(self) -> AsyncIterator[None]:
        await self._turn_to(self._sealer.run)
        bus, register = self._node.bus, KeyRegister(self._sealer)
        listeners = [
            await bus.answer_alone(audit.HEAD, self._head),
            await bus.answer_alone(audit.LEAVES, self._leaves),
            await bus.answer_alone(audit.PROVE, self._prove),
            await bus.answer_alone(audit.ENDINGS, self._endings),
            await bus.answer_alone(audit.CONSISTENCY, self._consistency),
            await bus.answer_alone(audit.PROVE_KEYS, self._prove_keys),
            await bus.answer_alone(signing.KEYS, register.keys),
            await bus.answer_alone(signing.ENTER_KEY, register.enter),
            await bus.answer_alone(signing.WITHDRAW_KEY, register.withdraw),
        ]
        async with self._cosigning() as (witnessed_head, examine):
            listeners += [
                await bus.answer_alone(audit.WITNESSED_HEAD, witnessed_head),
                await bus.answer_alone(audit.WITNESSES, examine),
            ]
            yield
            await bus.forget_all(listeners)
        await self._turn_to(self._sealer.stand_by)

    @asynccontextmanager
    async def _cosigning(self) -> AsyncIterator[tuple[_GiveHead, _Examine]]:
        if not self._witnesses:
            yield self._bare_head, _no_witnesses
            return
        from ludolog.audit.cosigning import cosigning  # Without witnesses, aiohttp is not loaded.

        async with cosigning(self._node, self._witnesses, self._sealer, self._head) as work:
            yield work.head, work.examine

    async def _bare_head(self, _: Empty) -> audit.WitnessedHead:
        return audit.WitnessedHead(head=await self._head(Empty()))

    async def _head(self, _: Empty) -> audit.Head:
        checkpoint, restorations, cursors = await self._sealer.head()
        try:
            keys = self._keyring.read()
        except Fatal as error:
            log.error("cannot sign", cause=str(error))
            raise Refusal("internal", "The server cannot read its audit key.") from None
        return audit.Head(
            checkpoint=checkpoint.signed(keys),
            key=str(Key.of(checkpoint.origin, keys[-1])),
            size=checkpoint.size,
            restorations=restorations,
            cursors=cursors,
        )

    async def _leaves(self, span: audit.Span) -> audit.Leaves:
        return await self._sealer.read(
            span.new, lambda it: it.page(span.old, audit.MOST_LEAVES, span.new)
        )

    async def _prove(self, query: audit.ProofQuery) -> audit.Proofs:
        return await self._sealer.read(query.size, lambda it: it.prove(query.game, query.size))

    async def _prove_keys(self, query: audit.KeysQuery) -> audit.KeyProofs:
        return await self._sealer.read(query.size, lambda it: it.prove_keys(query.keys, query.size))

    async def _endings(self, query: audit.EndingsQuery) -> audit.Endings:
        return await self._sealer.read(0, lambda it: it.endings(query.games))

    async def _consistency(self, span: audit.Span) -> audit.Consistency:
        proof = await self._sealer.read(
            span.new, lambda it: it.tree.consistency(span.old, span.new)
        )
        return audit.Consistency(size=span.old, proof=proof)
