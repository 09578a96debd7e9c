"""Which games there are: those in the lobby, those that have ended, and each player's."""

import bisect
import heapq
from collections import defaultdict
from typing import Any, Final, NamedTuple

import msgpack

from ludolog.contracts.boards import Ended, EndedQuery, Found, GameFilter, Listing, Search
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.leaves import Ruling, Verdict
from ludolog.contracts.summary import Summary

LONGEST_LOBBY: Final = 24
_SCAN: Final = 5000


class Card(NamedTuple):
    """A game's summary stays packed until someone asks: there is one for every game ever played."""

    time: int
    game: GameId
    status: str
    players: list[PlayerId]
    packed: bytes

    def passes(self, wanted: GameFilter) -> bool:
        return (
            (wanted.player is None or wanted.player in self.players)
            and (wanted.since is None or self.time >= wanted.since)
            and (wanted.until is None or self.time < wanted.until)
        )


class Catalogue:
    def __init__(self) -> None:
        self._public: dict[GameId, Card] = {}
        self._ongoing: dict[tuple[str, PlayerId], GameId] = {}
        self._ended: defaultdict[str, list[Card]] = defaultdict(list)
        self._history: dict[PlayerId, list[Card]] = {}
        self._rulings: dict[GameId, Verdict] = {}

    def add(self, game: GameId, time: int, summary: Summary) -> None:
        players = [standing.player_id for standing in summary.players if standing.player_id]
        card = Card(time, game, summary.status, players, msgpack.packb(summary.model_dump()))
        if summary.ended:
            self._public.pop(game, None)
            self._file(card)
        elif summary.ongoing:
            self._ongoing |= {(kind_of(game), player): game for player in players}
        elif summary.public:
            self._public[game] = card

    def strike(self, ruling: Ruling) -> None:
        self._rulings[ruling.game] = ruling.verdict

    def _listing(self, card: Card) -> Listing:
        fields = msgpack.unpackb(card.packed) | {"ruling": self._rulings.get(card.game)}
        return Listing(game_id=card.game, game=kind_of(card.game), time=card.time, **fields)

    def _file(self, card: Card) -> None:
        self._ended[kind_of(card.game)].append(card)
        if card.status == "finished":
            for player in card.players:
                bisect.insort(self._history.setdefault(player, []), card)

    def lobby(self) -> list[Listing]:
        """Rooms that are waiting come first, and the most recently active first among them."""
        cards = heapq.nlargest(
            LONGEST_LOBBY, self._public.values(), lambda card: (card.status == "waiting", card.time)
        )
        return list(map(self._listing, cards))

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
        return list(self._public.values()), ended, list(self._ongoing.items()), self._rulings

    def load(self, dumped: Any) -> None:
        public, ended, ongoing, self._rulings = dumped
        self._ongoing = {(kind, player): game for (kind, player), game in ongoing}
        self._public = {card.game: card for card in map(Card._make, public)}
        for card in map(Card._make, ended):
            self._file(card)
