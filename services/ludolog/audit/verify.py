"""Checking an export: the ledger, each game against its leaves, and the leaderboards.

It streams. Memory holds the games being checked, the ids of those seen, and the leaderboards.
"""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO, Final, Protocol

from ludolog.audit.history import History
from ludolog.audit.notes import Checkpoint, Key
from ludolog.contracts.audit import Leaf, ProvenLeaf
from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.summary import Summary
from ludolog.eventlog.export import Damaged, ExportReader, GameLog
from ludolog.eventlog.verify import Problem, Sound

MOST_LISTED: Final = 1000

CheckGames = Callable[[Iterable[GameLog]], Iterable[Sound | Problem]]
"""Gives one verdict for each log, in order. It may read ahead."""


class Boards(Protocol):
    @property
    def known(self) -> Iterable[str]: ...

    def fold(self, game: GameId, time: int, summary: Summary) -> None: ...

    def standings(self, name: str) -> Standings: ...


@dataclass
class Report:
    games: int = 0
    inputs: int = 0
    problems: list[Problem] = field(default_factory=list)
    results: list[Sound] = field(default_factory=list)
    """Of the first games that hold."""
    unfinished: list[Leaf] = field(default_factory=list)
    whole: bool = False
    checkpoint: Checkpoint | None = None
    key: Key | None = None
    key_from_file: bool = True
    receipt: Checkpoint | None = None
    leaderboards: list[Standings] = field(default_factory=list)
    """As recomputed from the games in the file."""


def verify(
    file: BinaryIO,
    check_games: CheckGames,
    boards: Boards,
    key: Key | None = None,
    receipt: Checkpoint | None = None,
) -> Report:
    """`boards` starts empty. Raises Unreadable if the file is no export."""
    report = Report(key_from_file=key is None, receipt=receipt)
    try:
        reader = ExportReader(file)
        history = History(reader.header, key, receipt)
    except Damaged as damage:
        report.problems.append(Problem(None, None, str(damage)))
    except ValueError as error:
        report.problems.append(Problem(None, None, f"The checkpoint or key is wrong: {error}."))
    else:
        report.whole, report.checkpoint = reader.header.whole, history.checkpoint
        report.key = history.key
        _Audit(reader, history, boards, report).run(check_games)
    return report


class _Audit:
    def __init__(self, reader: ExportReader, history: History, boards: Boards, report: Report):
        self._reader = reader
        self._history = history
        self._boards = boards
        self._report = report
        self._open: dict[GameId, Leaf] = {}
        self._closed: set[GameId] = set()
        self._ended: Leaf | None = None
        """The leaf whose game should come next."""
        self._awaiting: deque[tuple[Leaf | None, Leaf | None]] = deque()
        """The leaves of each game whose verdict is still to come."""
        self._claimed: list[Standings] = []
        self._folded = dict[str, int]()

    def run(self, check_games: CheckGames) -> None:
        self._note(self._history.check_signatures())
        for verdict in check_games(self._logs()):
            self._judge(verdict, *self._awaiting.popleft())
        self._compare_boards()
        for claim in () if self._report.problems else self._claimed:
            self._fault(None, f"{claim.board} counts {claim.games} games; the ledger has fewer.")
        self._report.leaderboards = list(map(self._boards.standings, self._boards.known))

    def _note(self, problems: Iterable[Problem]) -> None:
        noted = self._report.problems
        noted += itertools.islice(list(problems), MOST_LISTED - len(noted))

    def _fault(self, game: GameId | None, message: str, record: int | None = None) -> None:
        self._note([Problem(game, record, message)])

    def _logs(self) -> Iterator[GameLog]:
        """Read the file, checking all that is not a game on the way."""
        try:
            for item in self._reader.items():
                if isinstance(item, GameLog):
                    self._await_verdict(item.game)
                    yield item
                elif isinstance(item, ProvenLeaf):
                    self._take_leaf(item)
                elif self._open or self._closed or len(self._claimed) == MOST_LISTED:
                    raise Damaged("A leaderboard is out of place.")
                else:
                    self._claimed.append(item)
        except Damaged as damage:
            self._fault(damage.game, str(damage), damage.record)
            return
        self._miss_game()
        self._note(self._history.check_end())
        self._report.unfinished = list(self._open.values())

    def _take_leaf(self, proven: ProvenLeaf) -> None:
        self._miss_game()
        try:
            leaf = Leaf.parse(proven.leaf)
        except ValueError:
            raise Damaged(f"Leaf {proven.index} is malformed.") from None
        self._note(self._history.check_leaf(proven, leaf))
        if leaf.game in self._closed or (leaf.game in self._open and not leaf.ends):
            self._fault(leaf.game, f"Leaf {proven.index} has the game a second time.")
        if leaf.ends:
            self._ended = leaf
            self._closed.add(leaf.game)
        else:
            self._open[leaf.game] = leaf

    def _miss_game(self) -> None:
        if missing := self._ended:
            self._fault(missing.game, "The ledger says that it ended, but its log is not here.")
            self._open.pop(missing.game, None)
        self._ended = None

    def _await_verdict(self, game: GameId) -> None:
        if self._ended and self._ended.game != game:
            self._miss_game()
        self._awaiting.append((self._open.pop(game, None), self._ended))
        self._ended = None

    def _judge(self, verdict: Sound | Problem, opened: Leaf | None, ended: Leaf | None) -> None:
        if isinstance(verdict, Problem):
            self._note([verdict])
            return
        game, last = verdict.ended.game, (verdict.ended.records or 0) - 1
        for sealed, found, record in ((opened, verdict.opened, 0), (ended, verdict.ended, last)):
            if sealed != found:
                expected = f"'{sealed}'" if sealed else "no such leaf"
                self._fault(game, f"The log gives '{found}'; the ledger has {expected}.", record)
                return
        self._compare_boards()
        self._boards.fold(game, verdict.ended.time, verdict.summary)
        self._folded[kind_of(game)] = self._folded.get(kind_of(game), 0) + 1
        self._report.games += 1
        self._report.inputs += verdict.inputs
        if len(self._report.results) < MOST_LISTED:
            self._report.results.append(verdict)

    def _compare_boards(self) -> None:
        """Compare each board that the server counted up to exactly here."""
        due = [claim for claim in self._claimed if claim.games == self._folded.get(claim.kind, 0)]
        for claim in due:
            self._claimed.remove(claim)
            if claim.board not in self._boards.known:
                message = f"This release does not have the leaderboard {claim.board!r:.60}."
                self._note([Problem(None, None, message, unchecked=True)])
            # After a game that failed, the boards differ for that reason alone.
            elif (
                not self._report.problems and (ours := self._boards.standings(claim.board)) != claim
            ):
                self._note([_board_problem(claim, ours)])


def _board_problem(claim: Standings, ours: Standings) -> Problem:
    for rank, (shown, due) in enumerate(itertools.zip_longest(claim.entries, ours.entries), 1):
        if shown != due:
            message = f"{ours.board} has {shown} at rank {rank}; the games give {due}."
            return Problem((due or shown)[2], None, message[:400])
    return Problem(
        None, None, f"{ours.board} has {claim.total} lines; the games give {ours.total}."
    )
