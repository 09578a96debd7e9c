"""Whether the server's latest checkpoint extends every receipt, and the evidence if it does not."""

import shutil
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Final

from ludolog.audit.forks import ForkProof
from ludolog.audit.notes import Checkpoint
from ludolog.cli.auditing import words
from ludolog.cli.monitoring.findings import Finding, Findings, Kind
from ludolog.cli.monitoring.folder import as_json
from ludolog.cli.monitoring.mirror import Mirror
from ludolog.cli.monitoring.remote import Remote, Unanswered, Wrong
from ludolog.contracts.leaves import Restoration

_MOST_LOST_LISTED: Final = 100_000


def follow(
    mirror: Mirror, remote: Remote, latest: Checkpoint, receipts: list[Checkpoint], known: Findings
) -> list[Finding]:
    """If nothing is found, the mirror then has exactly the leaves of `latest`."""
    with _leaves_of(latest, mirror, remote) as theirs:
        found = _Comparison(latest, mirror, theirs).findings(receipts)
        standing = [each for each in found if not known.is_dismissed(each)]
    if standing:
        mirror.roll_back()
        return standing
    if theirs is not mirror or mirror.size > latest.size:
        mirror.clear()
        if not mirror.grow_to(latest, remote):
            raise Wrong("The server's leaves do not hash to the root that it signed.")
    mirror.commit()
    return []


@contextmanager
def _leaves_of(latest: Checkpoint, mirror: Mirror, remote: Remote) -> Iterator[Mirror | None]:
    """The mirror itself if the history goes on from it, and else a new copy, if one can be had."""
    if mirror.grow_to(latest, remote):
        yield mirror
        return
    mirror.roll_back()
    shutil.rmtree(folder := mirror.folder / "other", ignore_errors=True)
    with closing(Mirror(folder)) as other:
        is_whole = False
        with suppress(Unanswered, Wrong):
            is_whole = other.grow_to(latest, remote)
        yield other if is_whole else None
    shutil.rmtree(folder)


class _Comparison:
    def __init__(self, latest: Checkpoint, ours: Mirror, theirs: Mirror | None) -> None:
        self._latest = latest
        self._ours = ours
        self._theirs = theirs
        cited = theirs.restorations() if theirs else {}
        self._restorations = {at: leaf for at, leaf in cited.items() if at < latest.size}

    def findings(self, receipts: list[Checkpoint]) -> Iterable[Finding]:
        found = [*filter(None, map(self._against, receipts)), *self._false_restores()]
        if self._theirs is None and not found:
            cause = (
                f"The server has signed a ledger of {self._latest.size:,} leaves, and the leaves"
                " that it gives are not that ledger's."
            )
            found = [self._finding("false-leaves", receipts[0] if receipts else None, cause)]
        return found

    def _false_restores(self) -> Iterator[Finding]:
        for index, cited in self._restorations.items():
            assert self._theirs
            if (cited.size, cited.root) != (index, self._theirs.ledger.tree.root(index)):
                cause = f"Leaf {index} cites another history than the leaves before it."
                evidence = {"checkpoint.txt": self._latest.note.encode()}
                yield Finding("false-restore", str(cited), cause, evidence)

    def _against(self, receipt: Checkpoint) -> Finding | None:
        latest, ours, theirs = self._latest, self._ours, self._theirs
        if receipt.origin != latest.origin:
            return self._across_restores(receipt, theirs) if theirs else None
        if receipt.size == latest.size:
            return self._fork(receipt, latest, ours) if receipt.root != latest.root else None
        if receipt.size < latest.size:
            has_forked = theirs and not theirs.covers(receipt)
            return self._fork(receipt, latest, theirs) if theirs and has_forked else None
        if ours.covers(receipt) and not ours.covers(latest):
            return self._fork(receipt, latest, ours)
        cause = (
            f"History was cut short: the server has signed {receipt.size:,} leaves, and now shows"
            f" only {latest.size:,}."
        )
        return self._finding("shortened", receipt, cause)

    def _fork(self, receipt: Checkpoint, latest: Checkpoint, longer: Mirror) -> Finding:
        pair = sorted((receipt, latest), key=lambda each: each.size)
        proof = ForkProof.of(pair[0], pair[1], longer.ledger.tree)
        cause = (
            f"The ledger has forked: the server has signed two histories, of {receipt.size:,} and"
            f" {latest.size:,} leaves, and neither extends the other.{self._parting(receipt)}"
        )
        return self._finding("fork", receipt, cause, {"fork.json": as_json(proof)})

    def _parting(self, receipt: Checkpoint) -> str:
        if not (self._theirs and self._ours.covers(receipt)):
            return ""
        one, other = self._ours, self._theirs
        shared = min(receipt.size, self._latest.size)

        def differ_at(index: int) -> bool:
            return one.ledger.tree.root(index + 1) != other.ledger.tree.root(index + 1)

        at = bisect_left(range(shared), True, key=differ_at)
        [was], [now] = one.leaves(at, at + 1), other.leaves(at, at + 1)
        return f" Leaf {at} was '{was}', and is now '{now}'."

    def _across_restores(self, receipt: Checkpoint, theirs: Mirror) -> Finding | None:
        cited = next(
            (it for it in self._restorations.values() if it.origin == receipt.origin), None
        )
        if cited is None:
            cause = (
                f"The server now signs the ledger {self._latest.origin}, which was not restored"
                f" from {receipt.origin}."
            )
            return self._finding("replaced", receipt, cause)
        if receipt.size > cited.size:
            return self._loss(receipt, cited)
        if receipt.size <= self._latest.size and theirs.covers(receipt):
            return None
        cause = f"History was rewritten in a restore: its first {receipt.size:,} leaves differ."
        return self._finding("replaced", receipt, cause + self._parting(receipt))

    def _loss(self, receipt: Checkpoint, cited: Restoration) -> Finding:
        cause = (
            f"On {words.moment(cited.time)} the server was restored from a backup of"
            f" {cited.size:,} leaves, and it had signed {receipt.size:,}: what was played after"
            " that backup has been lost."
        )
        if not self._ours.covers(receipt):
            return self._finding("lost", receipt, cause)
        lost = self._ours.leaves(cited.size, min(receipt.size, cited.size + _MOST_LOST_LISTED))
        listed = "".join(f"{leaf}\n" for leaf in lost).encode()
        return self._finding("lost", receipt, cause, {"lost-leaves.txt": listed})

    def _finding(
        self,
        kind: Kind,
        receipt: Checkpoint | None,
        message: str,
        more: dict[str, bytes] | None = None,
    ) -> Finding:
        notes = {"receipt.txt": receipt, "checkpoint.txt": self._latest}
        evidence = {name: each.note.encode() for name, each in notes.items() if each}
        return Finding(kind, receipt.body if receipt else "", message, evidence | (more or {}))
