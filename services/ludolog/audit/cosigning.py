"""Having the witnesses cosign the ledger, in rounds.

A round takes the latest checkpoint, offers it to each witness that is not busy, and waits a moment
for them. Rounds never overlap, so no cosignature is newer than the checkpoint of the round that
gives it out. A witness that was slow the last time is asked but not waited for.
"""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

import structlog

from ludolog.audit.cosignature_store import CosignatureStore, Kept
from ludolog.audit.cosignatures import WitnessKey
from ludolog.audit.notes import Checkpoint
from ludolog.audit.sealer import Sealer
from ludolog.audit.witness_client import NotCosigned, WitnessClient, witness_session
from ludolog.contracts import audit
from ludolog.contracts.message import Empty
from ludolog.contracts.refusal import Refusal
from ludolog.runtime import metrics
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.node import Node
from ludolog.runtime.tasks import Tasks

log = structlog.get_logger()

WAIT_SECONDS: Final = 2
_EVERY_SECONDS: Final = 10
_REST_SECONDS: Final = 0.25
"""Between two rounds that ask anything, so that visitors cannot make the server flood a witness."""
_FRESH_SECONDS: Final = 300
"""A ledger that has not grown is cosigned again after so long."""

SignHead = Callable[[Empty], Awaitable[audit.Head]]


class _Witness:
    def __init__(self, client: WitnessClient, store: CosignatureStore) -> None:
        self.key = client.key
        self.kept: Kept | None = None
        self.trouble: str | None = None
        self.is_slow = False
        self.asking: asyncio.Task[None] | None = None
        self._client = client
        self._store = store
        self._answered_at = -math.inf

    def is_due(self, checkpoint: Checkpoint) -> bool:
        is_stale = time.monotonic() - self._answered_at > _FRESH_SECONDS
        return bool(is_stale or self.trouble or not self.kept or self.kept.checkpoint != checkpoint)

    async def ask(self, checkpoint: Checkpoint) -> None:
        began, old = time.monotonic(), self.kept.checkpoint.size if self.kept else 0
        try:
            self.kept = Kept(checkpoint, await self._client.cosign(checkpoint, old))
        except NotCosigned as failure:
            metrics.WITNESS_FAILURES.labels(self.key.name).inc()
            self.note(str(failure))
        except (Refusal, *BUS_ERRORS) as error:
            log.info("no proof could be made for a witness", cause=repr(error))
        else:
            self._answered_at = time.monotonic()
            self.note(None)
        self.is_slow = time.monotonic() - began > WAIT_SECONDS

    async def save(self) -> None:
        if self.kept:
            await self._store.put(self.key, self.kept)

    def note(self, trouble: str | None) -> None:
        if trouble and trouble != self.trouble:
            log.warning("a witness does not cosign", witness=self.key.name, cause=trouble)
        elif self.trouble and not trouble:
            log.info("a witness cosigns again", witness=self.key.name)
        self.trouble = trouble
        metrics.WITNESS_UP.labels(self.key.name).set(trouble is None)


class Cosigning:
    def __init__(
        self, witnesses: list[_Witness], sealer: Sealer, sign_head: SignHead, tasks: Tasks
    ) -> None:
        self._witnesses = witnesses
        self._sealer = sealer
        self._sign_head = sign_head
        self._tasks = tasks
        self._turn = asyncio.Lock()
        self._latest: tuple[float, audit.WitnessedHead] | None = None
        """With when its round began."""
        self._rested_at = 0.0
        self._saving = asyncio.Event()
        self._has_checked_kept = False

    async def head(self, _: Empty) -> audit.WitnessedHead:
        """All who wait for one round to end share the next."""
        asked = time.monotonic()
        async with self._turn:
            if self._latest is None or self._latest[0] < asked:
                await asyncio.sleep(max(0, self._rested_at - time.monotonic()))
                self._latest = (time.monotonic(), await self._round(everyone=False))
            return self._latest[1]

    async def examine(self, _: Empty) -> audit.WitnessReports:
        async with self._turn:
            await self._round(everyone=True)
        reports = [
            audit.WitnessReport(
                name=each.key.name,
                size=each.kept.checkpoint.size if each.kept else None,
                trouble=each.trouble,
            )
            for each in self._witnesses
        ]
        return audit.WitnessReports(witnesses=reports)

    async def run(self) -> None:
        while True:
            with suppress(Refusal, *BUS_ERRORS):
                await self.head(Empty())
            await asyncio.sleep(_EVERY_SECONDS)

    async def keep_saving(self) -> None:
        """Apart from the rounds, so that they never wait for the disk."""
        saved = {each: each.kept for each in self._witnesses}
        while True:
            await self._saving.wait()
            self._saving.clear()
            for witness in (each for each in self._witnesses if each.kept != saved[each]):
                saved[witness] = witness.kept
                await witness.save()

    async def _round(self, everyone: bool) -> audit.WitnessedHead:
        head = await self._sign_head(Empty())
        checkpoint = Checkpoint.parse(head.checkpoint)
        await self._drop_foreign(checkpoint)
        awaited = {}
        for witness in self._witnesses:
            is_idle = witness.asking is None or witness.asking.done()
            if is_idle and (everyone or witness.is_due(checkpoint)):
                witness.asking = self._tasks.spawn(witness.ask(checkpoint))
                witness.asking.add_done_callback(lambda _: self._saving.set())
                self._rested_at = time.monotonic() + _REST_SECONDS
            if witness.asking and (everyone or not witness.is_slow):
                awaited[witness.asking] = witness
        if awaited:
            _, late = await asyncio.wait(awaited, timeout=WAIT_SECONDS)
            for witness in (awaited[each] for each in late):
                witness.is_slow = True
                witness.note(witness.trouble or f"It takes over {WAIT_SECONDS} s to answer.")
        keys = [str(each.key) for each in self._witnesses]
        return audit.WitnessedHead(head=head, cosigned=await self._cosigned(head), witnesses=keys)

    async def _drop_foreign(self, latest: Checkpoint) -> None:
        """What was stored may be of a ledger from before a restore."""
        for witness in () if self._has_checked_kept else self._witnesses:
            if witness.kept and not await self._is_ours(witness.kept.checkpoint, latest):
                witness.kept = None
        self._has_checked_kept = True

    async def _is_ours(self, earlier: Checkpoint, latest: Checkpoint) -> bool:
        if earlier.origin != latest.origin or earlier.size > latest.size:
            return False
        return earlier.root == await self._sealer.read(0, lambda it: it.tree.root(earlier.size))

    async def _cosigned(self, head: audit.Head) -> list[audit.Cosigned]:
        lines = defaultdict[Checkpoint, str](str)
        for witness in self._witnesses:
            if witness.kept:
                lines[witness.kept.checkpoint] += witness.kept.cosignature.line
            behind = head.size - (witness.kept.checkpoint.size if witness.kept else 0)
            metrics.WITNESS_BEHIND.labels(witness.key.name).set(behind)
        return [
            audit.Cosigned(
                checkpoint=checkpoint.note + lines[checkpoint],
                proof=await _prove(self._sealer, checkpoint.size, head.size),
            )
            for checkpoint in sorted(lines, key=lambda each: -each.size)
        ]


async def _prove(sealer: Sealer, old: int, new: int) -> list[bytes]:
    return await sealer.read(new, lambda ledger: ledger.tree.consistency(old, new))


@asynccontextmanager
async def cosigning(
    node: Node, urls: Mapping[WitnessKey, str], sealer: Sealer, sign_head: SignHead
) -> AsyncIterator[Cosigning]:
    """For one term of the elected process."""
    store, tasks = CosignatureStore(node.bus), Tasks(node.tasks)
    async with witness_session() as http:
        prove = partial(_prove, sealer)
        witnesses = [_Witness(WitnessClient(http, *each, prove), store) for each in urls.items()]
        for witness, kept in zip(
            witnesses, await asyncio.gather(*map(store.get, urls)), strict=True
        ):
            witness.kept = kept
        work = Cosigning(witnesses, sealer, sign_head, tasks)
        tasks.spawn(work.keep_saving())
        tasks.spawn(work.run())
        try:
            yield work
        finally:
            await tasks.cancel()
            metrics.WITNESS_UP.clear()
            metrics.WITNESS_BEHIND.clear()
