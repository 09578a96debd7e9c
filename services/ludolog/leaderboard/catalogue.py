"""Which games there are: those that run, those that have ended, and each player's."""

import bisect
import heapq
from collections import defaultdict
from collections.abc import Container
from typing import Any, Final, NamedTuple

import msgpack

from ludolog.contracts.boards import (
    Ended,
    EndedQuery,
    Found,
    GameFilter,
    Listing,
    OwnListing,
    Search,
    UnfinishedQuery,
)
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.leaves import Ruling, Verdict
from ludolog.contracts.summary import Summary

LONGEST_LOBBY: Final = 24
MOST_OWN_GAMES: Final = 200
_SCAN: Final = 5000


class Card(NamedTuple):
    """A game's summary stays packed until someone asks: there is one for every game ever played."""

    time: int
    game: GameId
    status: str
    players: list[PlayerId]
    """With the host."""
    host: PlayerId | None
    packed: bytes

    def passes(self, wanted: GameFilter) -> bool:
        return (
            (wanted.player is None or wanted.player in self.players)
            and (wanted.since is None or self.time >= wanted.since)
            and (wanted.until is None or self.time < wanted.until)
        )


class Catalogue:
    def __init__(self) -> None:
        self._running: dict[GameId, Card] = {}
        self._public: set[GameId] = set()
        self._unfinished: dict[PlayerId, set[GameId]] = {}
        self._ongoing: dict[tuple[str, PlayerId], GameId] = {}
        self._ended: defaultdict[str, list[Card]] = defaultdict(list)
        self._history: dict[PlayerId, list[Card]] = {}
        self._rulings: dict[GameId, Verdict] = {}

    def add(self, game: GameId, time: int, summary: Summary, opener: PlayerId | None) -> None:
        players = [standing.player_id for standing in summary.players if standing.player_id]
        before = self._take_off(game)
        # Someone who opens a game with a seat is in it only for as long as they keep that.
        host = before.host if before else None if opener in players else opener
        if host and host not in players:
            players.append(host)
        card = Card(time, game, summary.status, players, host, msgpack.packb(summary.model_dump()))
        if summary.ended:
            self._file(card)
        elif summary.ongoing:
            self._ongoing |= {(kind_of(game), player): game for player in players}
        else:
            self._put_on(card, summary.public)

    def _put_on(self, card: Card, public: bool) -> None:
        self._running[card.game] = card
        if public:
            self._public.add(card.game)
        for player in card.players:
            self._unfinished.setdefault(player, set()).add(card.game)

    def _take_off(self, game: GameId) -> Card | None:
        card = self._running.pop(game, None)
        self._public.discard(game)
        for player in card.players if card else ():
            self._unfinished[player].discard(game)
            if not self._unfinished[player]:
                del self._unfinished[player]
        return card

    def strike(self, ruling: Ruling) -> None:
        self._rulings[ruling.game] = ruling.verdict

    def _fields(self, card: Card) -> dict[str, Any]:
        known = {"game_id": card.game, "game": kind_of(card.game), "time": card.time}
        summary: dict[str, Any] = msgpack.unpackb(card.packed)
        return summary | known | {"host": card.host, "ruling": self._rulings.get(card.game)}

    def _listing(self, card: Card) -> Listing:
        return Listing(**self._fields(card))

    def _file(self, card: Card) -> None:
        self._ended[kind_of(card.game)].append(card)
        if card.status == "finished":
            for player in card.players:
                bisect.insort(self._history.setdefault(player, []), card)

    def lobby(self, kinds: Container[str]) -> list[Listing]:
        """Rooms that are waiting come first, and the most recently active first among them."""
        public = (self._running[game] for game in self._public if kind_of(game) in kinds)
        cards = heapq.nlargest(LONGEST_LOBBY, public, lambda card: (card.status == "waiting", card))
        return list(map(self._listing, cards))

    def unfinished_ids(self, query: UnfinishedQuery) -> list[GameId]:
        games = self._unfinished.get(query.player_id, ())
        return [game for game in games if query.kind in (None, kind_of(game))]

    def unfinished(self, query: UnfinishedQuery) -> list[OwnListing]:
        """The most recently active first."""
        cards = (self._running[game] for game in self.unfinished_ids(query))
        return [OwnListing(**self._fields(card)) for card in heapq.nlargest(MOST_OWN_GAMES, cards)]

    def history(self, player: PlayerId, offset: int, limit: int) -> tuple[int, list[Listing]]:
        """How many games the player has finished, and a page of them, newest first."""
        cards = self._history.get(player, [])
        end = max(0, len(cards) - offset)
        return len(cards), list(map(self._listing, reversed(cards[max(0, end - limit) : end])))

    def ended(self, query: EndedQuery) -> Ended:
        cards, stop = self._ended[query.kind], query.start + _SCAN
        games = [card.game for card in cards[query.start : stop] if card.passes(query)]
        if stop < len(cards):
            return Ended(games=games, next_start=stop)
        # A player's ongoing log can be checked only after all of their games.
        if query.player and (query.since, query.until) == (None, None):
            games += filter(None, [self._ongoing.get((query.kind, query.player))])
        return Ended(games=games, next_start=None)

    def search(self, query: Search) -> Found:
        kinds = [query.kind] if query.kind else list(self._ended)
        cards = [card for kind in kinds for card in self._ended.get(kind, ()) if card.passes(query)]
        page = sorted(cards, reverse=True)[query.offset : query.offset + query.limit]
        return Found(total=len(cards), games=list(map(self._listing, page)))

    def dump(self) -> Any:
        ended = [card for cards in self._ended.values() for card in cards]
        running = [(card, game in self._public) for game, card in self._running.items()]
        return running, ended, list(self._ongoing.items()), self._rulings

    def load(self, dumped: Any) -> None:
        running, ended, ongoing, self._rulings = dumped
        self._ongoing = {(kind, player): game for (kind, player), game in ongoing}
        for fields, public in running:
            self._put_on(Card._make(fields), public)
        for card in map(Card._make, ended):
            self._file(card)
