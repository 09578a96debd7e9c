"""Holding players' evidence against an export that has been verified, in one more pass over it.

A contradiction is proof only if the export's own key signed both sides of it. All else is a
dispute, or is left unchecked, so that no file that a player can write makes an honest export fail.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO, Final

from ludolog.audit import merkle
from ludolog.audit.disputes import Dispute, LogComparison
from ludolog.audit.evidence import Evidence, GameEvidence, Seal
from ludolog.audit.notes import Checkpoint
from ludolog.audit.verify import Report
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Leaf, parse_leaf
from ludolog.log.aggregate import Aggregate
from ludolog.log.authorship import Authorship
from ludolog.log.export import ExportReader, GameLog
from ludolog.log.frames import Damaged
from ludolog.log.record import decode, digest
from ludolog.log.verify import Problem
from ludolog.sdk.errors import BadRecord
from ludolog.sdk.plugin import Plugins

_EXPORT_AGAIN: Final = "Export again, and ask the operator if this remains."


@dataclass
class Examination:
    """What one file of evidence showed."""

    player: PlayerId
    games: int
    receipts: int
    is_of_another_key: bool
    games_compared: int = 0
    receipts_compared: int = 0
    problems: list[Problem] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)


def examine(
    file: BinaryIO, report: Report, evidence: Sequence[Evidence], plugins: Plugins
) -> list[Examination]:
    """Nothing is examined if the export is damaged or unsigned, for which it has failed already."""
    if not (report.checkpoint and report.key and report.checkpoint.is_signed_by(report.key)):
        return []
    export = _Export(report, evidence, plugins)
    try:
        export.read(ExportReader(file))
    except (Damaged, ValueError):
        return []
    return [_Examiner(export, report, each).run() for each in evidence]


class _Export:
    """What an export has about the games and the checkpoints of some evidence."""

    def __init__(self, report: Report, evidence: Sequence[Evidence], plugins: Plugins) -> None:
        self._plugins, self._is_whole = plugins, report.whole
        self._unsound = {each.game for each in report.problems}
        self._sizes = {it.size for each in evidence for it in each.checkpoints}
        self._kept = defaultdict[GameId, list[tuple[PlayerId, GameEvidence]]](list)
        self.keys = defaultdict[PlayerId, set[bytes]](set)
        """A player may bring a file from each of their devices."""
        for each in evidence:
            self.keys[each.player].update(map(bytes.fromhex, each.keys))
            for kept in each.games:
                self._kept[kept.game].append((each.player, kept))
        self.roots = {0: merkle.EMPTY}
        self.leaves = defaultdict[GameId, dict[Leaf, int]](dict)
        self.heads: dict[tuple[GameId, int], bytes] = {}
        """The hash that a log had after as many records as a seal says."""
        self.disputes: dict[int, list[Dispute]] = {}
        """By the identity of each game's evidence that was compared with its log."""

    def read(self, reader: ExportReader) -> None:
        frontier, self.consistency = merkle.Frontier(), reader.header.consistency
        for item in reader.items():
            if isinstance(item, GameLog) and item.game in self._kept:
                self._compare(item)
            elif isinstance(item, ProvenLeaf):
                if isinstance(leaf := parse_leaf(item.leaf), Leaf) and leaf.game in self._kept:
                    self.leaves[leaf.game][leaf] = item.index
                frontier.append(item.leaf.encode())
                if self._is_whole and frontier.size in self._sizes:
                    self.roots[frontier.size] = frontier.root

    def _compare(self, log: GameLog) -> None:
        for _, kept in self._kept[log.game]:
            if kept.seal and 0 < (count := kept.seal.leaf.records or 0) <= len(log.records):
                self.heads[log.game, count] = digest(log.records[count - 1])
        with suppress(BadRecord):  # The verifier has named it.
            rules = Aggregate.opened_by(decode(log.records[0]), self._plugins).rules
            authorship, is_sound = Authorship(log.records), log.game not in self._unsound
            for player, kept in self._kept[log.game]:
                found = LogComparison(kept, player, self.keys[player], authorship, rules, is_sound)
                self.disputes[id(kept)] = list(found.disputes())


class _Examiner:
    def __init__(self, export: _Export, report: Report, evidence: Evidence) -> None:
        assert report.checkpoint
        assert report.key
        self._export, self._report, self._evidence = export, report, evidence
        self._signed, self._key, self._player = report.checkpoint, report.key, evidence.player
        self._spans = {each.origin: each.size for each in report.restorations}
        """How many of this ledger's leaves each earlier origin had."""
        is_foreign = evidence.server is not None and evidence.server.public != self._key.public
        self._found = Examination(
            self._player, len(evidence.games), len(evidence.checkpoints), is_foreign
        )

    def run(self) -> Examination:
        found = self._found
        for kept in self._evidence.games:
            self._examine_game(kept)
        self._examine_receipts()
        found.disputes += self._unused_keys()
        if not (found.games_compared or found.problems or found.disputes) and found.games:
            self._leave_unchecked(f"No game in the evidence of {self._player} is in this export.")
        return found

    def _leave_unchecked(self, cause: str) -> None:
        self._found.problems.append(Problem(None, None, cause, True, player=self._player))

    def _examine_game(self, kept: GameEvidence) -> None:
        compared = self._export.disputes.get(id(kept))
        self._found.games_compared += compared is not None
        disputes = sorted([*self._against_ledger(kept), *(compared or ())], key=_earliest)
        self._found.disputes += disputes
        if not (kept.seal and (cause := self._contradiction(kept.seal))):
            return
        if not self._is_proven(kept.seal):
            claim = (
                "the server sealed another log. Their proof of that does not hold with this key."
            )
            self._found.disputes.append(Dispute(kept.game, None, self._player, claim))
            return
        step = next((it.step for it in sorted(disputes, key=lambda it: not it.of_play)), None)
        cause += " By their own account, it first differs here." if step else ""
        self._found.problems.append(Problem(kept.game, None, cause, False, step, self._player))

    def _against_ledger(self, kept: GameEvidence) -> Iterator[Dispute]:
        leaves = self._export.leaves[kept.game]
        if any(it.records is None and it.hash.hex() != kept.commitment for it in leaves):
            yield Dispute(kept.game, 1, self._player, "the server had committed to another seed.")
        has_played = kept.requests or kept.inputs or kept.contribution
        if has_played and self._report.whole and not (leaves or kept.seal):
            claim = "they played this game. The ledger lacks it, though the export may be older."
            yield Dispute(kept.game, None, self._player, claim)

    def _is_proven(self, seal: Seal) -> bool:
        then, leaf = seal.checkpoint, str(seal.leaf).encode()
        is_included = merkle.includes(then.root, then.size, seal.index, leaf, seal.proof)
        return is_included and bool(then.is_signed_by(self._key))

    def _contradiction(self, seal: Seal) -> str | None:
        leaf, origin = seal.leaf, seal.checkpoint.origin
        ours = self._export.leaves[leaf.game]
        head = self._export.heads.get((leaf.game, leaf.records or 0))
        shown = f"The server sealed this game for {self._player} as leaf {seal.index:,}"
        shown += "" if origin == self._signed.origin else f" of {origin}"
        if ours.get(leaf) == seal.index or (
            leaf.ongoing and leaf not in ours and head == leaf.hash
        ):
            return None
        if seal.index >= self._spans.get(origin, seal.index + 1):
            is_gone = leaf not in ours and (ours or self._report.whole)
            return f"{shown}, and then lost that leaf in a restore." if is_gone else None
        if leaf in ours:
            moved = f"{shown}, and now has it as leaf {ours[leaf]:,}: history was rewritten."
            return moved if self._is_of_this_ledger(origin) else None
        is_rivalled = head if leaf.ongoing else any(_sort(it) == _sort(leaf) for it in ours)
        if is_rivalled:
            return f"{shown}, with another log than it has now."
        is_covered = self._is_of_this_ledger(origin) and seal.index < self._signed.size
        if is_covered and (ours or self._report.whole):
            return f"{shown}, and has since taken that leaf out."
        return None

    def _is_of_this_ledger(self, origin: str) -> bool:
        return origin == self._signed.origin or origin in self._spans

    def _examine_receipts(self) -> None:
        """Only the shortest that fails in each way is named."""
        named: dict[tuple[bool, bool], Problem] = {}
        for receipt in sorted(self._evidence.checkpoints, key=lambda each: each.size):
            if problem := self._against_receipt(receipt):
                named.setdefault(
                    (bool(receipt.is_signed_by(self._key)), problem.unchecked), problem
                )
        for (is_signed, unchecked), problem in named.items():
            if is_signed:
                self._found.problems.append(problem)
            elif not unchecked:
                claim = "the server showed them another history. This key did not sign that."
                self._found.disputes.append(Dispute(None, None, self._player, claim))

    def _against_receipt(self, receipt: Checkpoint) -> Problem | None:
        theirs, unchecked = f"{self._player} holds a receipt of {receipt.size:,} leaves", True
        if not self._is_of_this_ledger(receipt.origin):
            cause = f"{theirs} from {receipt.origin}, which is not this ledger. {_EXPORT_AGAIN}"
        elif receipt.size > self._spans.get(receipt.origin, receipt.size):
            cause, unchecked = f"{theirs}, and the last of them were lost in a restore.", False
        elif receipt.size > self._signed.size and self._report.whole:
            cause = f"{theirs}, and the export has only {self._signed.size:,}. {_EXPORT_AGAIN}"
        else:
            holds = self._extends(receipt)
            self._found.receipts_compared += holds is not None
            if holds is not False:
                return None
            cause, unchecked = f"History was rewritten: {theirs}, which are not these.", False
        return Problem(None, None, cause, unchecked, player=self._player)

    def _extends(self, receipt: Checkpoint) -> bool | None:
        """None if the export is a part that cannot show it."""
        signed, offered = self._signed, self._export.consistency
        root = signed.root if receipt.size == signed.size else self._export.roots.get(receipt.size)
        if root:
            return root == receipt.root
        if offered and offered.size == receipt.size:
            return merkle.extends(
                signed.root, signed.size, receipt.root, receipt.size, offered.proof
            )
        return None

    def _unused_keys(self) -> Iterator[Dispute]:
        """Those in the player's name that sign in no game of the evidence, and still could."""
        keys, said = self._report.keys, " ".join(each.claim for each in self._found.disputes)
        for (player, key), entered in keys.entered.items():
            is_theirs = player != self._player or key in self._export.keys[player]
            if not (is_theirs or (player, key) in keys.withdrawn or key.hex()[:16] in said):
                claim = f"the key {key.hex()[:16]} in leaf {entered.leaf:,} is not theirs."
                yield Dispute(None, None, player, claim, of_play=False)


def _sort(leaf: Leaf) -> tuple[bool, bool]:
    return leaf.ends, leaf.ongoing


def _earliest(dispute: Dispute) -> int:
    return dispute.step or 0
