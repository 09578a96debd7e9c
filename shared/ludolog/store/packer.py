"""Moves a journal's records to the archive, and lets the journal's floor rise behind them."""

import asyncio
from contextlib import suppress
from typing import Final

from ludolog.contracts.ids import GameId
from ludolog.log.segment import LARGEST_SEGMENT
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.clock import now_ms
from ludolog.store.archive import Archive
from ludolog.store.entries import Tail
from ludolog.store.journal import Journal

ROUND_SECONDS: Final = 10
OLDEST_MS: Final = 5 * 60_000
"""A running game is packed after so long. That bounds the journal, and what a new owner reads."""
REMEMBERED_MS: Final = 30_000
"""A packed game stays on the roster for longer than a deposed leader of the archive may answer."""
_AT_ONCE: Final = 8


class Packer:
    def __init__(self, journal: Journal, archive: Archive) -> None:
        self._journal = journal
        self._archive = archive
        self._has_news = False
        """For the next checkpoint."""

    async def run(self) -> None:
        """Until cancelled. Raises Conflict."""
        journal, loop = self._journal, asyncio.get_running_loop()
        while True:
            round_at = loop.time() + ROUND_SECONDS
            while loop.time() < round_at:
                journal.some_ended.clear()
                await self._pack([game for game, it in journal.tails.items() if it.ended])
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(round_at):
                        await journal.some_ended.wait()
            now = now_ms()
            await self._pack([game for game, it in journal.tails.items() if _is_due(it, now)])
            self._forget(now)
            if self._has_news:
                self._has_news = False
                await journal.checkpoint()

    async def _pack(self, games: list[GameId]) -> None:
        tails = self._journal.tails
        games = [game for game in games if tails[game].packed < tails[game].count]
        for start in range(0, len(games), _AT_ONCE):
            await asyncio.gather(*map(self._pack_one, games[start : start + _AT_ONCE]))

    async def _pack_one(self, game: GameId) -> None:
        tail = self._journal.tails[game]
        with suppress(*BUS_ERRORS):
            await self._archive.add(game, segment := tail.segment())
            tail.note_packed(segment.end)
            tail.packed_at, self._has_news = now_ms(), True

    def _forget(self, now: int) -> None:
        tails = self._journal.tails
        for game, tail in list(tails.items()):
            if tail.packed == tail.count and not tail.needs_an_owner:
                tail.packed_at = tail.packed_at or now
                if now - tail.packed_at >= REMEMBERED_MS:
                    del tails[game]
                    self._has_news = True


def _is_due(tail: Tail, now: int) -> bool:
    if not (tail.needs_an_owner and tail.unpacked):
        return True
    is_old = now - tail.unpacked[0][0].time > OLDEST_MS
    return is_old or sum(len(logged.data) for _, logged in tail.unpacked) > LARGEST_SEGMENT // 2
