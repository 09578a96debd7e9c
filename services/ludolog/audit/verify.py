"""Checking an export: the ledger, each game against its leaves, and the leaderboards.

It streams. Memory holds the games being checked, the ids of those seen, the leaderboards, each
tournament's bulletin, and a digest of each game that another log has yet to be credited with.
"""

from collections import Counter, deque
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO, Final, Protocol

from ludolog.audit.cosignatures import Quorum
from ludolog.audit.credits import CreditCheck
from ludolog.audit.entered_keys import EnteredKeys
from ludolog.audit.history import History
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.rulings import Rulings
from ludolog.audit.tally import Boards, Tally
from ludolog.audit.tournaments import AuditedTournament
from ludolog.audit.witnessed import Witnessed
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId
from ludolog.contracts.leaves import AnyLeaf, KeyLeaf, Leaf, Restoration, Ruling, parse_leaf
from ludolog.log.export import ExportReader, GameLog, Item
from ludolog.log.frames import Damaged
from ludolog.log.record import digest
from ludolog.log.verify import Problem, Sound

MOST_LISTED: Final = 1000
MOST_BOARDS: Final = 200

CheckGames = Callable[[Iterable[GameLog]], Iterable[Sound | Problem]]
"""Gives one verdict for each log, in order. It may read ahead."""


@dataclass
class Report:
    games: int = 0
    ongoing: int = 0
    """Logs that never end, and hold as far as they have got."""
    inputs: int = 0
    signed_inputs: int = 0
    keys: EnteredKeys = field(default_factory=EnteredKeys)
    problems: list[Problem] = field(default_factory=list)
    results: list[Sound] = field(default_factory=list)
    """Of the first games that hold."""
    tournaments: list[AuditedTournament] = field(default_factory=list)
    """These are not counted among the games."""
    unfinished: list[Leaf] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    restorations: list[Restoration] = field(default_factory=list)
    whole: bool = False
    checkpoint: Checkpoint | None = None
    key: Key | None = None
    key_from_file: bool = True
    receipt: Checkpoint | None = None
    witnessed: Witnessed | None = None
    """None unless a quorum was given."""
    leaderboards: list[Standings] = field(default_factory=list)
    """As recomputed from the games in the file."""
    boards_compared: int = 0
    games_not_on_boards: int = 0
    """How many games the server had yet to count when it gave its boards."""


def verify(
    file: BinaryIO,
    check_games: CheckGames,
    boards: Boards,
    key: Key | None = None,
    receipt: Checkpoint | None = None,
    quorum: Quorum | None = None,
    on_sound: Callable[[Sound], None] | None = None,
) -> Report:
    """`boards` starts empty. `on_sound` is told of every log that holds.

    Raises Unreadable if the file is no export.
    """
    report = Report(key_from_file=key is None, receipt=receipt)
    report.witnessed = Witnessed(quorum) if quorum else None
    try:
        reader = ExportReader(file)
        history = History(reader.header, key, receipt)
    except Damaged as damage:
        report.problems.append(Problem(None, None, str(damage)))
    except ValueError as error:
        report.problems.append(Problem(None, None, f"The checkpoint or key is wrong: {error}."))
    else:
        report.whole, report.checkpoint = reader.header.whole, history.checkpoint
        report.key, report.restorations = history.key, history.restorations
        credit_check = CreditCheck(report.whole, report.tournaments)
        audit = Audit(history, credit_check, boards, report, on_sound)
        audit.note(history.check_signatures())
        if report.witnessed:
            audit.note(report.witnessed.check(history.checkpoint, reader.header.cosigned))
        audit.run(reader.items(), check_games)
    return report


def _passes(log: GameLog, leaf: Leaf) -> bool:
    count = leaf.records or 0
    return 0 < count <= len(log.records) and digest(log.records[count - 1]) == leaf.hash


class LeafCheck(Protocol):
    def check_leaf(self, proven: ProvenLeaf, leaf: AnyLeaf, /) -> Iterable[Problem]: ...

    def check_end(self) -> Iterable[Problem]: ...


class Credits(Protocol):
    def check(self, sound: Sound, /) -> Iterable[Problem]: ...

    def note_unsound(self, ended: Leaf, unchecked: bool, /) -> Iterable[Problem]: ...

    def finish(
        self, ended: Container[GameId], running: Container[GameId], restored_at: int, /
    ) -> Iterable[Problem]: ...


class Audit:
    def __init__(
        self,
        history: LeafCheck,
        credit_check: Credits,
        boards: Boards,
        report: Report,
        on_sound: Callable[[Sound], None] | None = None,
    ) -> None:
        self._history = history
        self._tally = Tally(boards)
        self._credits = credit_check
        self._on_sound = on_sound
        self._report = report
        self._open: dict[GameId, Leaf] = {}
        self._closed: set[GameId] = set()
        self._reached: dict[GameId, list[Leaf]] = {}
        """The leaves of ongoing logs, each of which comes after its last."""
        self._ended: Leaf | None = None
        """The leaf whose game should come next."""
        self._awaiting: deque[tuple[Leaf | None, Leaf | None, bool] | Ruling] = deque()
        """The leaves of each game whose verdict is still to come, and the rulings between them."""
        self._last_index: dict[GameId, int] = {}
        """Of the latest leaf of each log that is still to be judged."""
        self._rulings = Rulings(report.rulings)
        self._noted: Counter[tuple[bool, bool]] = Counter()
        self._read_to_end = False

    def run(self, items: Iterable[Item], check_games: CheckGames) -> None:
        for verdict in check_games(self._logs(items)):
            while isinstance(waiting := self._awaiting.popleft(), Ruling):
                self.note(self._tally.strike(waiting))
            self._judge(verdict, *waiting)
        for ruling in (each for each in self._awaiting if isinstance(each, Ruling)):
            self.note(self._tally.strike(ruling))
        restored_at = max((each.time for each in self._report.restorations), default=0)
        self.note(self._credits.finish(self._closed, self._open, restored_at))
        self.note(self._tally.finish(complete=self._read_to_end))
        self._report.leaderboards = self._tally.recomputed()
        self._report.boards_compared = self._tally.compared
        self._report.games_not_on_boards = self._tally.lag

    def note(self, problems: Iterable[Problem]) -> None:
        """Each sort has a cap of its own, so that no flood of one can hide another."""
        for problem in problems:
            self._noted[sort := (problem.unchecked, problem.game is None)] += 1
            if self._noted[sort] <= MOST_LISTED:
                self._report.problems.append(problem)

    def _fault(self, game: GameId | None, message: str, record: int | None = None) -> None:
        self.note([Problem(game, record, message)])

    def _logs(self, items: Iterable[Item]) -> Iterator[GameLog]:
        """Read the file, checking all that is not a game on the way."""
        try:
            for item in items:
                if isinstance(item, GameLog):
                    self._await_verdict(item)
                    yield item
                elif isinstance(item, ProvenLeaf):
                    self._take_leaf(item)
                elif self._open or self._closed or len(self._tally.claims) == MOST_BOARDS:
                    raise Damaged("A leaderboard is out of place.")
                else:
                    self._tally.claims.append(item)
        except Damaged as damage:
            self._fault(damage.game, str(damage), damage.record)
            return
        self._miss_game()
        for game in self._reached:
            self._fault(game, "The ledger says how far it has got, but its log is not here.")
            self._open.pop(game, None)
        self.note(self._history.check_end())
        self._read_to_end = True
        if self._report.whole:
            self._report.unfinished = list(self._open.values())
        for game in () if self._report.whole else self._open:
            self._fault(game, "The part has its opening, but neither its end nor its log.")

    def _take_leaf(self, proven: ProvenLeaf) -> None:
        self._miss_game()
        try:
            leaf = parse_leaf(proven.leaf)
        except ValueError:
            raise Damaged(f"Leaf {proven.index} is malformed.") from None
        self.note(self._history.check_leaf(proven, leaf))
        bears_on_result = isinstance(leaf, Ruling) or (isinstance(leaf, Leaf) and leaf.records)
        if self._report.witnessed and isinstance(leaf, Leaf | Ruling) and bears_on_result:
            self.note(self._report.witnessed.check_leaf(proven.index, leaf.game))
        if isinstance(leaf, Restoration):
            self._rulings.note_restoration(each for each in self._open if each not in self._reached)
        elif isinstance(leaf, KeyLeaf):
            self._report.keys.take(proven.index, leaf)
        elif isinstance(leaf, Ruling):
            self.note(self._rulings.check(leaf, leaf.game in self._open, leaf.game in self._closed))
            self._awaiting.append(leaf)
        else:
            self._take_games_leaf(proven.index, leaf)

    def _take_games_leaf(self, index: int, leaf: Leaf) -> None:
        if leaf.game in self._closed or (leaf.game in self._open and leaf.records is None):
            self._fault(leaf.game, f"Leaf {index} has the game a second time.")
        if leaf.records is not None:
            self._last_index[leaf.game] = index
        if leaf.ends:
            self.note(self._rulings.check_end(leaf.game))
            self._ended = leaf
            self._closed.add(leaf.game)
        elif leaf.ongoing:
            self._reached.setdefault(leaf.game, []).append(leaf)
        else:
            self._open[leaf.game] = leaf

    def _miss_game(self) -> None:
        if missing := self._ended:
            cause = "The ledger has its end, but its log is not here."
            self._fail(Problem(missing.game, None, cause), missing)
            self._open.pop(missing.game, None)
        self._ended = None

    def _await_verdict(self, log: GameLog) -> None:
        if self._ended and self._ended.game != log.game:
            self._miss_game()
        last = self._ended or self._last_reached(log)
        as_sealed = last is not None and last.records == len(log.records) and _passes(log, last)
        self._awaiting.append((self._open.pop(log.game, None), last, as_sealed))
        self._ended = None

    def _last_reached(self, log: GameLog) -> Leaf | None:
        if not (leaves := self._reached.pop(log.game, None)):
            return None
        self._closed.add(log.game)
        for leaf in leaves[:-1]:
            if not _passes(log, leaf):
                self._fault(log.game, f"The log was rewritten: it once had the leaf '{leaf}'.")
        return leaves[-1]

    def _judge(
        self, verdict: Sound | Problem, opened: Leaf | None, ended: Leaf | None, as_sealed: bool
    ) -> None:
        if isinstance(verdict, Problem):
            if verdict.unchecked and not as_sealed:
                verdict = Problem(verdict.game, None, "The log is not the one in the ledger.")
            self._fail(verdict, ended)
            return
        game, last = verdict.ended.game, (verdict.ended.records or 0) - 1
        for sealed, found, record in ((opened, verdict.opened, 0), (ended, verdict.ended, last)):
            if sealed != found:
                expected = f"'{sealed}'" if sealed else "no such leaf"
                cause = f"The log gives '{found}'; the ledger has {expected}."
                self._fail(Problem(game, record, cause), ended)
                return
        index, restorations = self._last_index.pop(game, 0), self._report.restorations
        verdict = self._report.keys.check(verdict, index, restorations)
        if isinstance(verdict, Problem):
            self._fail(verdict, ended)
            return
        if self._on_sound:
            self._on_sound(verdict)
        self.note(self._credits.check(verdict))
        if verdict.proceedings:
            return
        if verdict.summary.ongoing:
            self._report.ongoing += 1
            return
        self.note(self._tally.fold(verdict))
        self._report.games += 1
        self._report.inputs += verdict.inputs
        self._report.signed_inputs += sum(it.signed_inputs for it in verdict.coverage.values())
        if len(self._report.results) < MOST_LISTED:
            self._report.results.append(verdict)

    def _fail(self, problem: Problem, ended: Leaf | None) -> None:
        self.note([problem])
        if ended:
            self.note(self._credits.note_unsound(ended, problem.unchecked))
        if problem.game:
            self._tally.spoil(problem.game)
