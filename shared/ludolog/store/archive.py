"""The packed history of one kind of game: a subject for each game, and nothing is ever removed.

Only records that are already durable come here, so it does not matter who packs them, or how often.
"""

import asyncio
from contextlib import suppress
from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.log.segment import LOST, Pack, Segment, read_pack
from ludolog.sdk.errors import BadRecord
from ludolog.store.stream import Conflict, DamagedTail, Stream

_SMALL_BYTES: Final = 128 * 1024
"""Packs are merged up to this size. Beyond it, a second copy costs more than another read."""


class Archive:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    async def add(self, game: GameId, segment: Segment) -> None:
        """Return once all of these records are here."""
        if not segment.first and (start := segment.as_much_as_fits()).records:
            # Most games come once, and whole.
            with suppress(Conflict):
                await self.stream.append(game, pack(Pack.of(start)), after=0)
                if start.end == segment.end:
                    return
        while True:
            with suppress(Conflict):
                if await self._extend(game, segment):
                    return

    async def _extend(self, game: GameId, segment: Segment) -> bool:
        """Whether that was the last of it."""
        last, fence = None, 0
        with suppress(DamagedTail, BadRecord):
            if tail := await self.stream.tail(game):
                fence = tail.sequence
                last = read_pack(tail.data)
        new, before = segment.since(last.end if last else 0).as_much_as_fits(), fence
        if not new.records or (last and last.ended):
            return True
        with suppress(BadRecord):
            # As a binary counter carries, so a game that is visited n times has log n small packs.
            while last and _is_worth_merging(last, new):
                new, before = last.unpack().then(new), last.before
                stored = await self.stream.at(before) if before else None
                last = read_pack(stored.data) if stored else None
        await self.stream.append(game, pack(Pack.of(new, before)), fence)
        return new.end == segment.end

    async def read(self, game: GameId) -> Segment:
        """From record 0 on. It has no records if the game is not here."""
        whole = Segment(0, [])
        try:
            packs, stored = list[Pack](), await self.stream.tail(game)
            while stored:
                packs.append(packed := read_pack(stored.data))
                stored = await self.stream.at(packed.before) if packed.before else None
            if packs and packs[-1].first:
                return await self._salvage(game)
            for packed in reversed(packs):
                whole = whole.then(packed.unpack()) if packed.first else packed.unpack()
                if packed is not packs[0]:
                    await asyncio.sleep(0)  # Live games must not wait for a long log.
        except (DamagedTail, BadRecord):
            whole = await self._salvage(game)
            return whole if whole.ended else whole.then(Segment(whole.end, [LOST]))
        return whole

    async def _salvage(self, game: GameId) -> Segment:
        whole = Segment(0, [])
        for stored in await self.stream.survivors(game):
            with suppress(BadRecord):
                whole = whole.then(read_pack(stored.data).unpack())
        return whole

    async def has_ended(self, game: GameId) -> bool | None:
        """None if the game is not here."""
        try:
            tail = await self.stream.tail(game)
            return None if tail is None else read_pack(tail.data).ended
        except (DamagedTail, BadRecord):
            raise Refusal("internal", f"The log of {game} is damaged at its end.") from None


def _is_worth_merging(last: Pack, new: Segment) -> bool:
    return last.size + new.size <= _SMALL_BYTES and (new.ended or last.size <= new.size)
