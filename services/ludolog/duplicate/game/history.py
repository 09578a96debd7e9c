"""Each player's saved games, and their attempts at the numbered ones."""

import bisect
import heapq
from collections import Counter, defaultdict
from typing import Any, Final, NamedTuple

from ludolog.contracts.leaves import Ruling
from ludolog.duplicate.contracts import calls
from ludolog.duplicate.game.results import percent
from ludolog.sdk import GameId, PlayerId, Summary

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

    first_game: GameId
    finished: int = 0
    first: Tally | None = None
    best: Tally | None = None
    compared: bool = False


class History:
    def __init__(self) -> None:
        self._saved: defaultdict[PlayerId, dict[GameId, calls.Saved]] = defaultdict(dict)
        self._records: defaultdict[PlayerId, dict[Puzzle, Record]] = defaultdict(dict)
        self._firsts: defaultdict[Puzzle, list[int]] = defaultdict(list)
        """The totals that are compared, sorted."""
        self._struck: set[GameId] = set()
        self._unfinished: defaultdict[PlayerId, dict[GameId, Puzzle | None]] = defaultdict(dict)
        """Games that may be compared, with tables that were left. A table hides its puzzle."""
        self._opened: Counter[PlayerId] = Counter()

    def fold(
        self, game: GameId, time: int, summary: Summary, opener: PlayerId | None = None
    ) -> None:
        if opener:
            self._opened[opener] += 1
        for standing in summary.players:
            if (player := standing.player_id) is None:
                continue
            if summary.ended:
                self._unfinished.get(player, {}).pop(game, None)
            elif summary.mode not in _NEVER_COMPARED:
                self._unfinished[player][game] = _puzzle_of(standing.stats or {})
            if (stats := standing.stats) is None:
                continue
            if summary.ended:
                self._saved.get(player, {}).pop(game, None)
            else:
                figures = {key: stats[key] for key in ("moves", "total", "tops")}
                self._saved[player][game] = calls.Saved(
                    game_id=game,
                    time=time,
                    mode=summary.mode,
                    number=stats.get("number"),
                    **figures,
                )
            if puzzle := _puzzle_of(stats):
                self._count(player, puzzle, game, stats, summary.ended and not stats["quit"])

    def _count(
        self, player: PlayerId, puzzle: Puzzle, game: GameId, stats: dict[str, int], whole: bool
    ) -> None:
        record = self._records[player].setdefault(puzzle, Record(game))
        if not whole:
            return
        tally = Tally(stats["total"], stats["tops"], game)
        record = record._replace(
            finished=record.finished + 1, best=max(record.best or tally, tally)
        )
        if game == record.first_game:
            record = record._replace(
                first=tally, compared=bool(stats["unaided"]) and game not in self._struck
            )
            if record.compared:
                bisect.insort(self._firsts[puzzle], tally.total)
        self._records[player][puzzle] = record

    def strike(self, ruling: Ruling) -> None:
        """The attempt stays in its player's own history, and is compared with nobody's."""
        self._struck.add(ruling.game)
        for records in self._records.values():
            for puzzle, record in records.items():
                if record.first_game == ruling.game and record.first and record.compared:
                    self._firsts[puzzle].remove(record.first.total)
                    records[puzzle] = record._replace(compared=False)

    def unfinished(self, player: PlayerId, puzzle: Puzzle | None = None) -> list[GameId]:
        """With a puzzle, only those that may be attempts at it."""
        saved = self._saved.get(player, {})
        return [
            game
            for game, its in self._unfinished.get(player, {}).items()
            if puzzle in (None, its) or game not in saved
        ]

    def of(self, player: PlayerId, lexicon: int) -> calls.History:
        saved, numbered = self._saved.get(player, {}).values(), []
        for puzzle, record in sorted(self._records.get(player, {}).items()):
            if puzzle[0] == lexicon and record.best:
                numbered.append(self._attempts(puzzle, record, record.best))
        latest = heapq.nlargest(MOST_SAVED_SHOWN, saved, lambda each: each.time)
        return calls.History(
            saved=latest,
            numbered=numbered,
            under_way=self._under_way(player, lexicon),
            opened=self._opened[player],
        )

    def _under_way(self, player: PlayerId, lexicon: int) -> list[calls.UnderWay]:
        """The earliest attempt at each number, since only that one can be compared."""
        earliest: dict[int, GameId] = {}
        for game, puzzle in self._unfinished.get(player, {}).items():
            if puzzle and puzzle[0] == lexicon:
                earliest.setdefault(puzzle[1], game)
        return [calls.UnderWay(number=number, game_id=game) for number, game in earliest.items()]

    def _attempts(self, puzzle: Puzzle, record: Record, best: Tally) -> calls.Attempts:
        totals, first, rank = self._firsts.get(puzzle, []), record.first, None
        if first and record.compared:
            rank = len(totals) - bisect.bisect_right(totals, first.total) + 1
        return calls.Attempts(
            number=puzzle[1],
            attempts=record.finished,
            first=first.shown() if first else None,
            best=best.shown(),
            rank=rank,
            of=len(totals),
        )

    def dump(self) -> Any:
        return (
            [(who, it.model_dump()) for who, games in self._saved.items() for it in games.values()],
            [(who, *item) for who, records in self._records.items() for item in records.items()],
            sorted(self._struck),
            [(who, *item) for who, games in self._unfinished.items() for item in games.items()],
            dict(self._opened),
        )

    def load(self, dumped: Any) -> None:
        self._struck, self._opened = set(dumped[2]), Counter(dumped[4])
        for player, game, puzzle in dumped[3]:
            self._unfinished[player][game] = puzzle and tuple(puzzle)
        for player, fields in dumped[0]:
            self._saved[player][fields["game_id"]] = calls.Saved(**fields)
        for player, (lexicon, number), (game, finished, first, best, compared) in dumped[1]:
            first, best = (each and Tally(*each) for each in (first, best))
            self._records[player][lexicon, number] = Record(game, finished, first, best, compared)
            if compared:
                bisect.insort(self._firsts[lexicon, number], first.total)
