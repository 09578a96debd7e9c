"""Which games there are: those that run, those that have ended, and each player's."""

import heapq
from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from ludolog.contracts.boards import (
    Ended,
    EndedQuery,
    Found,
    GameFilter,
    HistoryFilter,
    Listing,
    OwnListing,
    ProfileQuery,
    Rivalry,
    Search,
    Showing,
    UnfinishedQuery,
)
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import plain
from ludolog.contracts.summary import Summary
from ludolog.leaderboard.history import Brief, briefs, rivalries
from ludolog.projections.ranked import RankedTable
from ludolog.projections.tables import END, Database, Table, sortable

LONGEST_LOBBY: Final = 24
MOST_OWN_GAMES: Final = 200
MOST_SHOWINGS: Final = 500
_NO_BRIEF: Final = Brief()
_SCAN: Final = 5000
_ALL_KINDS: Final = "*"


class Card(NamedTuple):
    time: int
    game: GameId
    status: str
    players: list[PlayerId]
    """With the host."""
    host: PlayerId | None
    summary: Any
    """A Summary until the card is written, and then a map. Most are replaced before that."""

    @property
    def lobby_key(self) -> str:
        is_waiting = self.status == "waiting"
        return f"{kind_of(self.game)} {is_waiting:d} {sortable(self.time)} {self.game}"


def _times(group: str, wanted: GameFilter) -> tuple[str, str]:
    """The keys between which a group lists the games of the wanted time."""
    until = END if wanted.until is None else sortable(wanted.until)
    return f"{group} {sortable(wanted.since or 0)}", f"{group} {until}"


def _place_in(listed: str) -> str:
    return listed.split(" ", 2)[2]


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._running = Table(database, "running", Card)
        self._lobby = Table(database, "lobby", GameId)
        self._unfinished = Table(database, "unfinished", GameId)
        self._ongoing = Table(database, "ongoing", GameId)
        self._rulings = Table(database, "verdicts", str)
        self._ended = Table(database, "ended", Card)
        """By place: the kind, and how many of that had ended before."""
        self._counts = Table(database, "ended_counts", int)
        self._listed = RankedTable(database, "listed", Brief)
        """Keys of a group, a time and a place. The groups are all games, those of each kind, and
        those of each player with each status."""

    def add(self, game: GameId, time: int, summary: Summary, opener: PlayerId | None) -> None:
        players = [standing.player_id for standing in summary.players if standing.player_id]
        before = self._take_off(game)
        # Someone who opens a game with a seat is in it only for as long as they keep that.
        host = before.host if before else None if opener in players else opener
        if host and host not in players:
            players.append(host)
        card = Card(time, game, summary.status, players, host, summary)
        if summary.ended:
            self._file(card)
        elif summary.ongoing:
            for player in players:
                self._ongoing[f"{kind_of(game)} {player}"] = game
        else:
            self._put_on(card, summary.public)

    def _put_on(self, card: Card, public: bool) -> None:
        self._running[card.game] = card
        if public:
            self._lobby[card.lobby_key] = card.game
        for player in card.players:
            self._unfinished[f"{player} {card.game}"] = card.game

    def _take_off(self, game: GameId) -> Card | None:
        if card := self._running.get(game):
            del self._running[game], self._lobby[card.lobby_key]
            for player in card.players:
                del self._unfinished[f"{player} {game}"]
        return card

    def _file(self, card: Card) -> None:
        kind = kind_of(card.game)
        number = self._counts.get(kind) or 0
        self._counts[kind] = number + 1
        self._ended[place := f"{kind} {sortable(number)}"] = card
        rest = f" {sortable(card.time)} {place}"
        self._listed.add(_ALL_KINDS + rest, _NO_BRIEF)
        self._listed.add(kind + rest, _NO_BRIEF)
        noted = briefs(card.game, card.summary)
        for player in set(card.players):
            self._listed.add(f"{player}/{card.status[0]}{rest}", noted.get(player, _NO_BRIEF))

    def strike(self, ruling: Ruling) -> None:
        self._rulings[ruling.game] = ruling.verdict

    def _fields(self, card: Card) -> dict[str, Any]:
        known = {"game_id": card.game, "game": kind_of(card.game), "time": card.time}
        summary: dict[str, Any] = plain(card.summary)
        return summary | known | {"host": card.host, "ruling": self._rulings.get(card.game)}

    def lobby(self, kinds: Iterable[str]) -> list[Listing]:
        """Rooms that are waiting come first, and the most recently active first among them."""
        rows = (self._lobby.under(f"{kind} ", LONGEST_LOBBY, reverse=True) for kind in kinds)
        ranked = ((key.partition(" ")[2], game) for of_kind in rows for key, game in of_kind)
        games = (game for _, game in heapq.nlargest(LONGEST_LOBBY, ranked))
        return [Listing(**self._fields(self._running[game])) for game in games]

    def unfinished_ids(self, query: UnfinishedQuery) -> list[GameId]:
        games = (game for _, game in self._unfinished.under(f"{query.player_id} "))
        return [game for game in games if query.kind in (None, kind_of(game))]

    def unfinished(self, query: UnfinishedQuery) -> list[OwnListing]:
        """The most recently active first."""
        cards = (self._running[game] for game in self.unfinished_ids(query))
        return [OwnListing(**self._fields(card)) for card in heapq.nlargest(MOST_OWN_GAMES, cards)]

    def _listings(self, keys: Iterable[str]) -> list[Listing]:
        return [Listing(**self._fields(self._ended[_place_in(key)])) for key in keys]

    def _newest(self, start: str, stop: str, offset: int, limit: int) -> tuple[int, list[Listing]]:
        first, end = self._listed.rank(start), self._listed.rank(stop)
        rows = self._listed.slice(max(first, end - offset - limit), end - offset)
        return max(0, end - first), self._listings(key for key, _ in reversed(rows))

    def history(self, query: ProfileQuery) -> tuple[int, list[Listing]]:
        """How many such games the player has finished, and a page of them, newest first."""
        player, offset, limit = query.player_id, query.offset, query.limit
        if not (query.kind or query.mode or query.rival or query.result):
            return self._newest(*_times(f"{player}/f", GameFilter()), offset, limit)
        keys = list(self._finished(player, query))
        return len(keys), self._listings(keys[offset : offset + limit])

    def _finished(self, player: PlayerId, wanted: HistoryFilter) -> dict[str, Brief]:
        """Newest first."""
        return {
            key: brief
            for key, brief in self._listed.under(f"{player}/f ", reverse=True)
            if brief.fits(wanted) and wanted.kind in (None, key.split(" ")[2])
        }

    def showings(self, player: PlayerId, wanted: HistoryFilter) -> list[Showing]:
        """In the latest games that were not voided, oldest first."""
        keys = list(self._finished(player, wanted))[:MOST_SHOWINGS]
        cards = (self._ended[_place_in(key)] for key in reversed(keys))
        return [
            Showing(
                game_id=card.game,
                time=card.time,
                mode=summary["mode"],
                stats=own["stats"] or {},
                score=own["score"] and own["score"]["value"],
            )
            for card in cards
            if self._rulings.get(card.game) != "voided"
            for summary in [plain(card.summary)]
            for own in summary["players"]
            if own["player_id"] == player
        ]

    def rivalries(self, player: PlayerId, wanted: HistoryFilter) -> list[Rivalry]:
        voided = {game for game, verdict in self._rulings.under("") if verdict == "voided"}
        duels = self._finished(player, wanted).values()
        return rivalries(each for each in duels if each.game not in voided)

    def _of_player(self, wanted: GameFilter, kind: str | None) -> list[str]:
        """The keys of those that were finished or abandoned."""
        spans = (_times(f"{wanted.player}/{status}", wanted) for status in "fa")
        keys = (key for span in spans for key, _ in self._listed.between(*span))
        return [key for key in keys if kind in (None, key.split(" ")[2])]

    def search(self, query: Search) -> Found:
        if query.player:
            keys = self._of_player(query, query.kind)
            keys.sort(key=lambda key: key.partition(" ")[2], reverse=True)
            page = keys[query.offset : query.offset + query.limit]
            return Found(total=len(keys), games=self._listings(page))
        times = _times(query.kind or _ALL_KINDS, query)
        total, games = self._newest(*times, query.offset, query.limit)
        return Found(total=total, games=games)

    def ended(self, query: EndedQuery) -> Ended:
        """In the order of their ends."""
        if query.player:
            return self._ended_of_player(query)
        stop, since, until = query.start + _SCAN, query.since or 0, query.until
        places = (f"{query.kind} {sortable(number)}" for number in (query.start, stop))
        cards = (card for _, card in self._ended.between(next(places), next(places)))
        games = [it.game for it in cards if since <= it.time and (until is None or it.time < until)]
        is_last = stop >= (self._counts.get(query.kind) or 0)
        return Ended(games=games, next_start=None if is_last else stop)

    def _ended_of_player(self, query: EndedQuery) -> Ended:
        places, stop = (
            sorted(map(_place_in, self._of_player(query, query.kind))),
            query.start + _SCAN,
        )
        games = [self._ended[place].game for place in places[query.start : stop]]
        if stop < len(places):
            return Ended(games=games, next_start=stop)
        # A player's ongoing log can be checked only after all of their games.
        if (query.since, query.until) == (None, None):
            games += filter(None, [self._ongoing.get(f"{query.kind} {query.player}")])
        return Ended(games=games, next_start=None)
