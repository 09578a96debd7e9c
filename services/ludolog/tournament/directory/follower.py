"""Keeps the index in step with the tournaments' logs, by asking their workers for bulletins.

A gateway says when it has passed a command on. What happens by the clock or in a match is found by
a round of looks. The last listing of a tournament that has ended is stored, so that its log is not
loaded again. That is only a cache, which a backup leaves out: its logs may end a moment earlier.
"""

import asyncio
import heapq
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

import msgspec

from ludolog.contracts import games
from ludolog.contracts.ids import GameId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.tournaments import no_such_tournament
from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.runtime.clock import now_ms
from ludolog.runtime.locks import Locks
from ludolog.store.documents import Documents
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.index import Index
from ludolog.tournament.directory.listing import Listing

BUCKET: Final = "ludolog_listings"
ORPHAN_MS: Final = 3_600_000
"""A card whose log has not been opened for so long never will be."""
_ROUND_SECONDS: Final = 0.25
_LOOKS_IN_A_ROUND: Final = 32
_LEAST_REST_MS: Final = 500
_LONGEST_REST_MS: Final = 30_000
_REST_IN_PLAY_MS: Final = 2000


@dataclass
class _Look:
    due_at: int = 0
    rest_ms: int = _LEAST_REST_MS


class Follower:
    def __init__(self, bus: Bus, cards: Cards, index: Index) -> None:
        self.stored = Documents[GameId, Listing](bus, BUCKET, Listing, self._note_stored)
        self.caught_up = asyncio.Event()
        """Set once every log has been heard from, so that no list is short."""
        self._bus = bus
        self._cards = cards
        self._index = index
        self._looks: dict[GameId, _Look] = {}
        self._unheard: set[GameId] = set()
        self._locks = Locks()

    def _note_stored(self, tournament: GameId, _: Listing | None, listing: Listing | None) -> None:
        if listing and tournament in self._cards.stored.all:
            self._index.put(tournament, listing)
            self._looks.pop(tournament, None)

    def expect(self, tournament: GameId) -> None:
        """Look at it soon, whatever becomes of the request at hand."""
        self._cards.get(tournament)
        if tournament not in self.stored.all:
            self._looks[tournament] = _Look(now_ms() + _LEAST_REST_MS)

    async def listing(self, tournament: GameId, revision: int | None = None) -> Listing:
        """As of that revision or later, or else as of now."""
        self._cards.get(tournament)
        async with self._locks[tournament]:
            held = self._index.listings.get(tournament)
            if held and (held.ended or (revision is not None and held.revision >= revision)):
                return held
            if (listing := await self._ask(tournament, held)) != held:
                self._index.put(tournament, listing)
            return listing

    async def _ask(self, tournament: GameId, held: Listing | None) -> Listing:
        query = games.BulletinQuery(game=tournament, after=held.revision if held else 0)
        try:
            packed = (await self._bus.ask_owner(games.BULLETIN, tournament, query)).packed
        except Refusal as refusal:
            raise no_such_tournament() if refusal.code == "not_found" else refusal from None
        return held.amended(packed) if held else msgspec.msgpack.decode(packed, type=Listing)

    async def run(self) -> None:
        self._unheard = self._cards.stored.all.keys() - self.stored.all.keys()
        self._looks |= {tournament: _Look() for tournament in self._unheard}
        while True:
            now = now_ms()
            due = [(look.due_at, it) for it, look in self._looks.items() if look.due_at <= now]
            chosen = heapq.nsmallest(_LOOKS_IN_A_ROUND, due)
            await asyncio.gather(*(self._look_at(tournament) for _, tournament in chosen))
            if not self._unheard:
                self.caught_up.set()
            if self.caught_up.is_set() or len(chosen) < _LOOKS_IN_A_ROUND:
                await asyncio.sleep(_ROUND_SECONDS)

    async def _look_at(self, tournament: GameId) -> None:
        try:
            with suppress(*BUS_ERRORS):
                if (listing := await self.listing(tournament)).ended:
                    async with self.stored.editing(tournament, listing):
                        pass
            self._unheard.discard(tournament)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                self._unheard.discard(tournament)
            if refusal.code == "not_found":
                with suppress(*BUS_ERRORS):
                    await self._drop_if_orphaned(tournament)
        if look := self._looks.get(tournament):
            self._put_off(tournament, look)

    async def _drop_if_orphaned(self, tournament: GameId) -> None:
        cards = self._cards.stored
        if (card := cards.all.get(tournament)) and tournament not in self._index.listings:
            async with self._cards.turns[card.creator]:
                if now_ms() - cards.all.get(tournament, card).asked_at > ORPHAN_MS:
                    await cards.remove(tournament)
        if tournament not in cards.all:
            self._looks.pop(tournament, None)

    def _put_off(self, tournament: GameId, look: _Look) -> None:
        """Before its start, little but a command changes a tournament."""
        now, longest = now_ms(), _LONGEST_REST_MS
        if tournament in self._unheard:
            longest = _LEAST_REST_MS
        elif listing := self._index.listings.get(tournament):
            wait = listing.terms.starts_at - now if listing.status == "scheduled" else 0
            longest = min(longest, max(wait, _REST_IN_PLAY_MS))
        look.due_at = now + min(look.rest_ms, longest)
        look.rest_ms = min(2 * look.rest_ms, _LONGEST_REST_MS)
