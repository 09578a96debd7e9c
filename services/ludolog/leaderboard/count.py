"""One pass over a board's outcomes, which gives its rankings for the day, the week and all time."""

from typing import Final, get_args

import msgspec

from ludolog.contracts.boards import Leaderboard, Period, Rated
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.leaderboard.ranking import Line, Ranking, merged
from ludolog.leaderboard.ratings import rated
from ludolog.leaderboard.rivalries import admit
from ludolog.leaderboard.storage import Outcome, Player, Storage
from ludolog.projections.tables import END, sortable

MOST_RATINGS: Final = 500
_DAY_MS: Final = 24 * 60 * 60 * 1000
_MONDAY_TO_EPOCH_DAYS: Final = 3
_PERIODS: Final[tuple[Period, ...]] = get_args(Period)
_NO_RANKING: Final = "none "


def _spans_of(time: int) -> dict[Period, int]:
    """Which day and week a time is in. Days are UTC, and weeks start on Monday."""
    day = time // _DAY_MS
    return {"day": day, "week": (day + _MONDAY_TO_EPOCH_DAYS) // 7, "all": 0}


class Progress(msgspec.Struct, array_like=True):
    prefix: str
    outcomes: int = 0
    turns: int = 0
    unplaced: str | None = ""
    """The first player who is not in the rankings yet, or None once all are.

    Moving players at every game is most of the work, so a count that is behind leaves it till last.
    """
    rankings: dict[Period, dict[int, str]] = msgspec.field(
        default_factory=lambda: {period: {} for period in _PERIODS}
    )
    rivalries: dict[int, str] = {}

    @property
    def prefixes(self) -> set[str]:
        by_span = (*self.rankings.values(), self.rivalries)
        return {self.prefix, *(prefix for spans in by_span for prefix in spans.values())}


class Count:
    def __init__(self, board: Leaderboard, storage: Storage, progress: Progress) -> None:
        self._board = board
        self._storage = storage
        self._progress = progress

    def add(self, outcome: Outcome) -> None:
        (game, time, scores), storage, progress = outcome, self._storage, self._progress
        spans, unit = _spans_of(time), self._board.unit
        players = {who: storage.players.get(progress.prefix + who) or Player() for who in scores}
        capped = self._capped(outcome, spans["day"])
        skills = {}
        if unit == "rating":
            skills = rated({who: (scores[who][0], it.skill) for who, it in players.items()})
        for who, player in players.items():
            if who in capped:
                continue
            (value, cost, _), change = scores[who], None
            if unit == "rating":
                before, player.skill = player.skill.rating, skills.get(who, player.skill)
                value, cost, change = player.skill.rating, 0, player.skill.rating - before
                key = f"{progress.prefix}{who} {sortable(progress.turns)}"
                storage.ratings[key] = game, time, value
            progress.turns += 1
            merit = value if unit == "ms" else -value
            line = Line(merit, cost, progress.turns, value, 1, game, time, change)
            self._credit(who, player, line, spans)

    def _capped(self, outcome: Outcome, day: int) -> list[PlayerId]:
        """Those whose win was one too many."""
        storage, progress, capped = self._storage, self._progress, []
        for who, (_, _, rivals) in outcome.scores.items():
            if not rivals:
                continue
            if not admit(storage.wins, storage.prefix_in(progress.rivalries, day), who, rivals):
                storage.left_out[progress.prefix + outcome.game] = True
                capped.append(who)
        return capped

    def _credit(self, who: PlayerId, player: Player, line: Line, spans: dict[Period, int]) -> None:
        storage, progress, lines = self._storage, self._progress, player.lines
        known = len(lines)
        for period, span in spans.items():
            prefix = storage.prefix_in(progress.rankings[period], span)
            old = lines.get(prefix)
            new = lines[prefix] = merged(self._board.unit, old, line) if old else line
            if progress.unplaced is None and not (old and old.turn == new.turn):
                if old:
                    del storage.order[prefix + old.key]
                storage.order.add(prefix + new.key, who)
        if known and len(lines) > known:
            player.lines = {prefix: lines[prefix] for prefix in lines.keys() & progress.prefixes}
        storage.players[progress.prefix + who] = player

    def place(self, most: int) -> None:
        """Put so many more players into the rankings. Add nothing until all are there."""
        own, kept = self._progress.prefix, self._progress.prefixes
        rows = self._storage.players.between(f"{own}{self._progress.unplaced}", own + END, most + 1)
        for key, player in rows[:most]:
            for prefix in player.lines.keys() & kept:
                who = PlayerId(key.removeprefix(own))
                self._storage.order.add(prefix + player.lines[prefix].key, who)
        self._progress.unplaced = rows[most][0].removeprefix(own) if len(rows) > most else None

    def ranking(self, period: Period, now: int) -> Ranking:
        prefix = self._progress.rankings[period].get(_spans_of(now)[period], _NO_RANKING)

        def line_of(who: PlayerId) -> Line | None:
            player = self._storage.players.get(self._progress.prefix + who)
            return player.lines.get(prefix) if player else None

        return Ranking(self._storage.order, prefix, self._board.winners_only, line_of)

    def ratings_of(self, who: PlayerId) -> list[Rated]:
        """After each of the latest games, oldest first."""
        rows = self._storage.ratings.under(f"{self._progress.prefix}{who} ", MOST_RATINGS, True)
        return [Rated(game_id=game, time=time, rating=it) for _, (game, time, it) in reversed(rows)]

    def leaves_out(self, game: GameId) -> bool:
        return bool(self._storage.left_out.get(self._progress.prefix + game))
