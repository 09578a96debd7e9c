"""Tournaments by time, by player and by series. No I/O."""

import bisect
import heapq
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Final, get_args

from ludolog.contracts import tournaments
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import Card, When
from ludolog.tournament.directory.cards import Cards
from ludolog.tournament.directory.listing import Listing

_Position = tuple[int, int, GameId]
"""What is running comes first, then the soonest of what is coming, then the latest of the past."""
_ORDER: Final = {"running": 0, "coming": 1, "past": 2}


def _position(tournament: GameId, listing: Listing) -> _Position:
    start = listing.terms.starts_at
    return _ORDER[listing.when], start if listing.when == "coming" else -start, tournament


class Index:
    def __init__(self, cards: Cards) -> None:
        self.listings: dict[GameId, Listing] = {}
        self.unfinished: set[GameId] = set()
        self._cards = cards
        self._advertised: dict[When, list[_Position]] = {when: [] for when in get_args(When)}
        self._of_player: defaultdict[PlayerId, set[GameId]] = defaultdict(set)
        self._placed_in: defaultdict[PlayerId, set[GameId]] = defaultdict(set)

    def put(self, tournament: GameId, listing: Listing) -> None:
        if before := self.listings.get(tournament):
            self._strike(tournament, before)
        self.listings[tournament] = listing
        if not listing.ended:
            self.unfinished.add(tournament)
        if listing.is_advertised:
            bisect.insort(self._advertised[listing.when], _position(tournament, listing))
        for player in listing.people():
            self._of_player[player].add(tournament)
        for player in listing.places():
            self._placed_in[player].add(tournament)

    def _strike(self, tournament: GameId, listing: Listing) -> None:
        self.unfinished.discard(tournament)
        if listing.is_advertised:
            self._advertised[listing.when].remove(_position(tournament, listing))
        for player in listing.people():
            self._of_player[player].discard(tournament)
        for player in listing.places():
            self._placed_in[player].discard(tournament)

    def card(self, tournament: GameId, player: PlayerId | None = None) -> Card:
        return self.listings[tournament].card(tournament, self._cards.get(tournament), player)

    def _sorted(self, some: Iterable[GameId], when: When | None = None) -> list[_Position]:
        listed = ((each, self.listings[each]) for each in some)
        return sorted(_position(each, it) for each, it in listed if when in (None, it.when))

    def search(self, query: tournaments.SearchQuery) -> tournaments.CardsPage:
        if query.player:
            runs = [self._sorted(self._placed_in.get(query.player, ()), query.when)]
        else:
            own = self._of_player.get(query.viewer, set()) if query.viewer else ()
            unlisted = (each for each in own if not self.listings[each].is_advertised)
            runs = [run for when, run in self._advertised.items() if query.when in (None, when)]
            runs.append(self._sorted(unlisted, query.when))
        page = islice(heapq.merge(*runs), query.offset, query.offset + query.limit)
        return tournaments.CardsPage(
            total=sum(map(len, runs)),
            tournaments=[self.card(each, query.player) for *_, each in page],
        )

    def own(self, caller: Caller) -> tournaments.Cards:
        own = self._sorted(self._of_player.get(caller.player, set()) & self.unfinished)
        return tournaments.Cards(tournaments=[self.card(each, caller.player) for *_, each in own])

    def events_of(self, series: str) -> list[GameId]:
        """In the order of their starts."""
        known = (each for each in self._cards.in_series(series) if each in self.listings)
        starts = {
            each: listing.terms.starts_at
            for each in known
            if not (listing := self.listings[each]).is_rehearsal and listing.status != "cancelled"
        }
        return sorted(starts, key=lambda each: (starts[each], each))
