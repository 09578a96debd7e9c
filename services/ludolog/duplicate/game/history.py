"""Each player's saved games, and their attempts at the numbered ones."""

import heapq
from typing import Final, NamedTuple

import msgspec

from ludolog.contracts.leaves import Ruling
from ludolog.duplicate.contracts import calls
from ludolog.duplicate.game.contest import percent
from ludolog.projections.model import ReadModel
from ludolog.projections.ranked import RankedTable
from ludolog.projections.tables import END, Database, Table, sortable
from ludolog.sdk import GameId, PlayerId, Summary

SHAPE: Final = "duplicate-history-5"
MOST_SAVED_SHOWN: Final = 50
_NEVER_COMPARED: Final = ("sheet", "typed")

Puzzle = tuple[int, int]
"""A lexicon's number, and a game's."""


def _puzzle_of(stats: dict[str, int]) -> Puzzle | None:
    return (stats["lexicon"], stats["number"]) if "number" in stats else None


class Tally(NamedTuple):
    total: int
    tops: int
    game: GameId

    def shown(self) -> calls.Attempt:
        total, tops, game = self
        return calls.Attempt(game_id=game, total=total, tops=tops, percent=percent(total, tops))


class Record(NamedTuple):
    """The first attempt is the first to be opened, or one could look at a game and start again."""

    puzzle: Puzzle
    first_game: GameId
    finished: int = 0
    first: Tally | None = None
    best: Tally | None = None
    compared: bool = False


class _Player(msgspec.Struct, array_like=True):
    opened: int = 0
    saved: dict[GameId, calls.Saved] = {}
    unfinished: dict[GameId, Puzzle | None] = {}
    """Games that may be compared, and all tables, left or not. A table hides its puzzle."""


def _prefix(puzzle: Puzzle) -> str:
    return f"{sortable(puzzle[0])} {sortable(puzzle[1])} "


class History(ReadModel):
    def __init__(self, database: Database) -> None:
        self._players = Table(database, "players", _Player)
        self._records = Table(database, "records", Record)
        """By player and puzzle."""
        self._firsts = RankedTable(database, "firsts", bool)
        """The attempts that are compared, by puzzle, total and player."""
        self._compared = Table(database, "compared", tuple[str, str])
        """The keys of those in the two tables above, by game and player."""
        self._struck = Table(database, "struck", bool)

    def _player(self, who: PlayerId) -> _Player:
        return self._players.get(who) or _Player()

    def fold(
        self, game: GameId, time: int, summary: Summary, opener: PlayerId | None = None
    ) -> None:
        if opener:
            player = self._player(opener)
            player.opened += 1
            self._players[opener] = player
        for standing in summary.players:
            if (who := standing.player_id) is None:
                continue
            player, stats = self._player(who), standing.stats
            puzzle = _puzzle_of(stats or {})
            if summary.ended:
                player.unfinished.pop(game, None)
            elif summary.mode not in _NEVER_COMPARED or summary.capacity > 1:
                player.unfinished[game] = puzzle
            if stats is not None and summary.ended:
                player.saved.pop(game, None)
            elif stats is not None:
                figures = {key: stats[key] for key in ("moves", "total", "tops")}
                player.saved[game] = calls.Saved(
                    game_id=game,
                    time=time,
                    mode=summary.mode,
                    number=stats.get("number"),
                    **figures,
                )
            self._players[who] = player
            if stats and puzzle:
                self._count(who, puzzle, game, stats, summary.ended and not stats["quit"])

    def _count(
        self, who: PlayerId, puzzle: Puzzle, game: GameId, stats: dict[str, int], whole: bool
    ) -> None:
        record = self._records.get(key := f"{who} {_prefix(puzzle)}") or Record(puzzle, game)
        if whole:
            tally = Tally(stats["total"], stats["tops"], game)
            best = max(record.best or tally, tally)
            record = record._replace(finished=record.finished + 1, best=best)
            if game == record.first_game and not record.first:
                compared = bool(stats["unaided"]) and not self._struck.get(game)
                record = record._replace(first=tally, compared=compared)
                if compared:
                    ranked = f"{_prefix(puzzle)}{sortable(tally.total)} {who}"
                    self._firsts.add(ranked, True)
                    self._compared[f"{game} {who}"] = key, ranked
        self._records[key] = record

    def strike(self, ruling: Ruling) -> None:
        """The attempt stays in its player's own history, and is compared with nobody's."""
        self._struck[ruling.game] = True
        for attempt, (key, ranked) in self._compared.under(f"{ruling.game} "):
            del self._compared[attempt]
            del self._firsts[ranked]
            self._records[key] = self._records[key]._replace(compared=False)

    def unfinished(self, who: PlayerId, puzzle: Puzzle | None = None) -> list[GameId]:
        """With a puzzle, only those that may be attempts at it."""
        player = self._player(who)
        return [
            game
            for game, its in player.unfinished.items()
            if puzzle in (None, its) or game not in player.saved
        ]

    def of(self, who: PlayerId, lexicon: int) -> calls.History:
        player, records = self._player(who), self._records.under(f"{who} {sortable(lexicon)} ")
        return calls.History(
            saved=heapq.nlargest(MOST_SAVED_SHOWN, player.saved.values(), lambda each: each.time),
            numbered=[self._attempts(record, record.best) for _, record in records if record.best],
            under_way=_under_way(player, lexicon),
            opened=player.opened,
        )

    def _attempts(self, record: Record, best: Tally) -> calls.Attempts:
        prefix, first, rank = _prefix(record.puzzle), record.first, None
        end = self._firsts.rank(prefix + END)
        if first and record.compared:
            rank = end - self._firsts.rank(prefix + sortable(first.total + 1)) + 1
        return calls.Attempts(
            number=record.puzzle[1],
            attempts=record.finished,
            first=first.shown() if first else None,
            best=best.shown(),
            rank=rank,
            of=end - self._firsts.rank(prefix),
        )


def _under_way(player: _Player, lexicon: int) -> list[calls.UnderWay]:
    """The earliest attempt at each number, since only that one can be compared."""
    earliest: dict[int, GameId] = {}
    for game, puzzle in player.unfinished.items():
        if puzzle and puzzle[0] == lexicon:
            earliest.setdefault(puzzle[1], game)
    return [calls.UnderWay(number=number, game_id=game) for number, game in earliest.items()]
