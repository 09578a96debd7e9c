"""Gathers what goes into an export.

The ledger decides: a game's records are read only once a leaf says that it has ended, or that it
holds no secret, so the seed of a running game cannot get out.
"""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterable, AsyncIterator
from typing import Final

from ludolog.contracts import audit, boards
from ludolog.contracts.audit import Head, ProvenLeaf
from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId
from ludolog.contracts.leaves import Leaf
from ludolog.contracts.message import Answer, Call, Empty, Request
from ludolog.gateway.context import Gateway
from ludolog.log.export import FileHeader, GameLog, Item
from ludolog.log.signing.notes import Signer, notes_in
from ludolog.log.tournaments import games_called
from ludolog.runtime.outages import through_outages
from ludolog.store.events import stored_kinds

Export = tuple[FileHeader, AsyncIterator[Item]]

OUTAGE_SECONDS: Final = 15
"""An export that has begun cannot be refused any more, only cut off. So it waits for a restart,
though for less long than clients and proxies wait for its next byte."""
_LOGS_AT_ONCE: Final = 32
_KEYS_AT_ONCE: Final = 200


class Exporter:
    def __init__(self, gateway: Gateway) -> None:
        self._ask = gateway.node.bus.ask
        self._gateway = gateway

    async def whole(self) -> Export:
        # The boards first, so that the checkpoint covers every game that they have counted.
        standings = await self._ask(boards.STANDINGS, Empty())
        witnessed = await self._ask(audit.WITNESSED_HEAD, Empty())

        async def items() -> AsyncIterator[Item]:
            for board in standings.boards:
                yield board
            async for item in self._all_leaves(0, witnessed.head.size):
                yield item

        return _header(witnessed, whole=True), items()

    async def span(self, span: audit.Span) -> Export:
        """What a whole export of `new` leaves has from leaf `old` on, for one who has the rest."""
        head = await self._ask(audit.HEAD, Empty())
        header = _header(audit.WitnessedHead(head=head), whole=False)
        return header, self._all_leaves(span.old, span.new)

    async def part(self, games: AsyncIterable[GameId], extends: int | None) -> Export:
        witnessed = await self._ask(audit.WITNESSED_HEAD, Empty())
        head, consistency = witnessed.head, None
        # A receipt from beyond the ledger's end gets no proof, and the verifier says what it means.
        if extends is not None and extends <= head.size:
            consistency = await self._ask(audit.CONSISTENCY, audit.Span(old=extends, new=head.size))
        items = self._leaves_of(games, head)
        return _header(witnessed, whole=False, consistency=consistency), items

    async def ended(self, wanted: boards.GameFilter) -> AsyncIterator[GameId]:
        """Tournaments are left out, since one cannot be checked without all its games."""
        bus, games = self._gateway.node.bus, self._gateway.games
        kinds = await through_outages(lambda: stored_kinds(bus, games), OUTAGE_SECONDS)
        for kind in (each for each in kinds if each != TOURNAMENT):
            start: int | None = 0
            while start is not None:
                query = boards.EndedQuery(
                    kind=kind,
                    start=start,
                    player=wanted.player,
                    since=wanted.since,
                    until=wanted.until,
                )
                page = await self._insist(boards.ENDED, query)
                for game in page.games:
                    yield game
                start = page.next_start

    async def tournament(self, tournament: GameId) -> AsyncIterator[GameId]:
        """The games of one that has ended, in the ledger's order, and then itself."""
        store = self._gateway.store_of(tournament)
        records = await through_outages(lambda: store.records(tournament), OUTAGE_SECONDS)
        called = await asyncio.to_thread(list, games_called(records))
        last: dict[GameId, int] = {}
        for start in range(0, len(called), audit.MOST_ENDINGS):
            query = audit.EndingsQuery(games=called[start : start + audit.MOST_ENDINGS])
            last |= (await self._insist(audit.ENDINGS, query)).last
        for game in (*sorted(last, key=last.__getitem__), tournament):
            yield game

    async def _all_leaves(self, index: int, size: int) -> AsyncIterator[Item]:
        while index < size:
            page = await self._insist(audit.LEAVES, audit.Span(old=index, new=size))
            waiting, logs = page.last, dict[int, GameLog | None]()
            for number, leaf in enumerate(page.leaves, index):
                yield ProvenLeaf(index=number, leaf=leaf, proof=None)
                if number in waiting[:1]:
                    some, waiting = waiting[:_LOGS_AT_ONCE], waiting[_LOGS_AT_ONCE:]
                    reads = (self._log(Leaf.parse(page.leaves[each - index])) for each in some)
                    logs = dict(zip(some, await asyncio.gather(*reads), strict=True))
                if log := logs.pop(number, None):
                    yield log
            index += len(page.leaves)

    async def _leaves_of(self, games: AsyncIterable[GameId], head: Head) -> AsyncIterator[Item]:
        for leaf in head.restorations:
            yield leaf
        proven: set[Signer] = set()
        async for game in games:
            proofs = await self._insist(audit.PROVE, audit.ProofQuery(game=game, size=head.size))
            if proofs.leaves and (last := Leaf.parse(proofs.leaves[-1].leaf)).records:
                *earlier, final = proofs.leaves
                log = await self._log(last)
                for leaf in (
                    *await self._keys_in(log, proven, head.size),
                    *earlier,
                    *(r for r in proofs.rulings if r.index < final.index),
                    final,
                ):
                    yield leaf
                if log:
                    yield log
                for leaf in (r for r in proofs.rulings if r.index > final.index):
                    yield leaf

    async def _keys_in(
        self, log: GameLog | None, proven: set[Signer], size: int
    ) -> list[ProvenLeaf]:
        """The leaves of the keys that sign in a log, but for those that are `proven` already."""
        noted = notes_in(log.records if log else ())
        wanted = [note for note in noted if isinstance(note, Signer) and note not in proven]
        proven.update(wanted)
        leaves = []
        for start in range(0, len(wanted), _KEYS_AT_ONCE):
            keys = defaultdict[PlayerId, list[bytes]](list)
            for signer in wanted[start : start + _KEYS_AT_ONCE]:
                keys[signer.player].append(signer.key)
            query = audit.KeysQuery(keys=dict(keys), size=size)
            leaves += (await self._insist(audit.PROVE_KEYS, query)).leaves
        return leaves

    async def _log(self, leaf: Leaf) -> GameLog | None:
        """One that the store has lost is left out. The verifier names it, and the rest stands."""
        if leaf.records is None:
            return None
        most = leaf.records if leaf.ongoing else None
        store = self._gateway.store_of(leaf.game)
        stored = await through_outages(lambda: store.records(leaf.game, most), OUTAGE_SECONDS)
        return GameLog(leaf.game, stored) if stored else None

    async def _insist(self, call: Call[Request, Answer], request: Request) -> Answer:
        return await through_outages(lambda: self._ask(call, request), OUTAGE_SECONDS)


def _header(
    witnessed: audit.WitnessedHead, whole: bool, consistency: audit.Consistency | None = None
) -> FileHeader:
    return FileHeader(
        checkpoint=witnessed.head.checkpoint,
        key=witnessed.head.key,
        whole=whole,
        consistency=consistency,
        cosigned=witnessed.cosigned,
    )
