"""Checking each game of the mirror's ledger once."""

import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import BinaryIO, Final

from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.verify import CheckGames
from ludolog.cli.auditing import words
from ludolog.cli.monitoring.dealings import settle
from ludolog.cli.monitoring.findings import Finding, Findings
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.cli.monitoring.remote import Remote, Unanswered
from ludolog.cli.monitoring.sequel import Judged, Sequel
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.boards import Standings
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.log.export import ExportReader, ExportWriter, FileHeader, GameLog, Item
from ludolog.log.frames import Damaged, Unreadable
from ludolog.log.signing.notes import Signer, notes_in
from ludolog.log.verify import Problem

LEAVES_AT_ONCE: Final = 20_000
"""A monitor that is stopped goes on from the last such stretch."""


class GameChecker:
    def __init__(
        self,
        mirror: Mirror,
        check_games: CheckGames,
        findings: Findings,
        signed: Checkpoint,
        key: Key,
    ) -> None:
        """The mirror has the leaves of `signed`."""
        self.sound = 0
        """How many games have checked out."""
        self._mirror = mirror
        self._check_games = check_games
        self._findings = findings
        self._signed = signed
        self._key = Key(signed.origin, key.public)

    def retry_unchecked(self) -> None:
        """This run may have a lexicon or a game that an earlier one lacked."""

        def items() -> Iterator[Item]:
            for game, (index, _) in sorted(waiting, key=lambda each: each[1]):
                log = GameLog(GameId(game), self._mirror.unchecked_logs[game])
                [leaf] = self._mirror.leaves(index, index + 1)
                yield from (ProvenLeaf(index=index, leaf=leaf, proof=None), log)

        if waiting := self._mirror.unchecked.under(""):
            self._audit(items())
            self._mirror.commit()

    def catch_up(self, remote: Remote) -> None:
        """Findings are written before progress is, so a kill cannot pass over one."""
        mirror = self._mirror
        while (start := mirror.audited) < mirror.size:
            stop = min(mirror.size, start + LEAVES_AT_ONCE)
            with tempfile.TemporaryFile(dir=mirror.folder) as file:
                remote.logs(start, stop, file, mirror.folder)
                _check_download(file, start, mirror.leaves(start, stop))
                file.seek(0)
                self._audit(ExportReader(file).items())
            mirror.audited = stop
            mirror.commit()
        for problem in settle(mirror):
            if not problem.unchecked:  # The game that could not be checked is listed itself.
                self._found(problem, None)
        mirror.commit()

    def _audit(self, items: Iterable[Item]) -> None:
        sequel = Sequel(self._mirror, self._found)
        sequel.run(items, self._check_games)
        self.sound += sequel.report.games

    def _found(self, problem: Problem, judged: Judged | None) -> None:
        evidence = {"checkpoint.txt": self._signed.note.encode()}
        if judged:
            evidence["game.ludolog"] = self._part(*judged)
        about = f"{problem.game} {problem.record} {problem.message}"
        self._findings.add(Finding("game", about, words.located(problem), evidence, problem.game))

    def _part(self, index: int, log: GameLog) -> bytes:
        """An export of that one game, in which `verify` shows a stranger the same fault."""
        ledger, size = self._mirror.ledger, self._signed.size
        keys = defaultdict[PlayerId, list[bytes]](list)
        for signer in (note for note in notes_in(log.records) if isinstance(note, Signer)):
            keys[signer.player].append(signer.key)
        own = ledger.prove(log.game, index + 1)
        leaves = [*ledger.restorations(), *ledger.prove_keys(keys, size).leaves]
        leaves += sorted(own.leaves + own.rulings, key=lambda each: each.index)
        proven: list[Item] = [
            each.model_copy(update={"proof": ledger.tree.inclusion(each.index, size)})
            for each in leaves
        ]
        header = FileHeader(
            checkpoint=self._signed.note, key=str(self._key), whole=False, consistency=None
        )
        writer = ExportWriter()
        return b"".join(
            [writer.start(header), *map(writer.add, proven), writer.add(log), writer.end()]
        )


def _check_download(file: BinaryIO, start: int, leaves: list[str]) -> None:
    """A download that is broken or incomplete accuses no game, and none is passed over for it."""

    def sent() -> Iterator[tuple[int, str]]:
        file.seek(0)
        for item in ExportReader(file).items():
            if isinstance(item, Standings):
                raise Damaged("A leaderboard is out of place.")
            if isinstance(item, ProvenLeaf):
                yield item.index, item.leaf

    try:
        if any(one != other for one, other in zip_longest(sent(), enumerate(leaves, start))):
            raise Damaged("Its leaves are not those of the ledger.")
    except (Damaged, Unreadable) as error:
        cause = f"The server did not send the games from leaf {start:,} on in a sound file."
        raise Unanswered(f"{cause} {error}") from None
