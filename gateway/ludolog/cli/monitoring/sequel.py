"""An audit of some leaves and their games, which goes on from the audits before it.

It is `verify`'s own audit. When it first meets a game or a player, it is told what the mirror's
earlier leaves say of them.
"""

from collections import deque
from collections.abc import Callable, Iterable

from ludolog.audit.verify import Audit, Report
from ludolog.cli.monitoring.dealings import DealingsRecorder
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import AnyLeaf, Leaf, Ruling, parse_leaf
from ludolog.leaderboard.boards import Leaderboards
from ludolog.log.export import GameLog
from ludolog.log.verify import Problem, Sound

Judged = tuple[int, GameLog]
"""A log, after the index of its last leaf."""


class _Mirrored:
    """The leaves are the mirror's, which were checked as they came."""

    def check_leaf(self, proven: ProvenLeaf, leaf: AnyLeaf) -> Iterable[Problem]:
        return ()

    def check_end(self) -> Iterable[Problem]:
        return ()


class Sequel(Audit):
    def __init__(self, mirror: Mirror, found: Callable[[Problem, Judged | None], None]) -> None:
        """`found` is told of all that is wrong. What cannot be judged is kept in the mirror."""
        self._restorations = mirror.restorations()
        self.report = Report(whole=True, restorations=list(self._restorations.values()))
        super().__init__(_Mirrored(), DealingsRecorder(mirror), Leaderboards({}), self.report)
        self._mirror = mirror
        self._found = found
        self._met: set[GameId] = set()
        self._once_reached: dict[GameId, Leaf] = {}
        self._unjudged: deque[tuple[int | None, GameLog]] = deque()
        self._in_hand: Judged | None = None

    def note(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if not problem.unchecked:
                self._found(problem, self._in_hand)
            elif self._in_hand:
                index, (game, records) = self._in_hand
                self._mirror.unchecked[game] = (index, problem.message)
                self._mirror.unchecked_logs[game] = records

    def _take_leaf(self, proven: ProvenLeaf) -> None:
        if isinstance(leaf := parse_leaf(proven.leaf), Leaf | Ruling):
            if leaf.game not in self._met:
                self._recall(leaf.game, proven.index)
            is_ongoing = isinstance(leaf, Leaf) and leaf.ongoing
            if is_ongoing and (earlier := self._once_reached.pop(leaf.game, None)):
                self._reached[leaf.game] = [earlier]
        super()._take_leaf(proven)

    def _recall(self, game: GameId, before: int) -> None:
        self._met.add(game)
        past = self._mirror.ledger.prove(game, before)
        if not past.leaves:
            return
        first, last = (Leaf.parse(past.leaves[at].leaf) for at in (0, -1))
        if last.ends:
            self._closed.add(game)
            return
        if first.records is None:
            self._open[game] = first
        if last.ongoing:
            self._once_reached[game] = last
            return
        since = max(each.index for each in (past.leaves[0], *past.rulings))
        if any(since < at < before for at in self._restorations):
            self._rulings.note_restoration([game])

    def _await_verdict(self, log: GameLog) -> None:
        super()._await_verdict(log)
        self._unjudged.append((self._last_index.get(log.game), log))

    def _judge(
        self, verdict: Sound | Problem, opened: Leaf | None, ended: Leaf | None, as_sealed: bool
    ) -> None:
        index, log = self._unjudged.popleft()
        if ended and index is not None:
            self._in_hand = (index, log)
            del self._mirror.unchecked[log.game], self._mirror.unchecked_logs[log.game]
        for player in verdict.coverage if isinstance(verdict, Sound) else ():
            for at, leaf in self._mirror.ledger.keys_of(player).items():
                self.report.keys.take(at, leaf)
        super()._judge(verdict, opened, ended, as_sealed)
        self._in_hand = None
