"""Exports as an operator who holds the real key could make them, honest or not."""

import io

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.merkle import Tree
from ludolog.audit.notes import Checkpoint, Key
from ludolog.audit.verify import verify
from ludolog.cli.auditing.findings import Findings
from ludolog.cli.auditing.labels import Labels
from ludolog.cli.auditing.page import findings_page
from ludolog.contracts.audit import Consistency, ProvenLeaf
from ludolog.contracts.leaves import Leaf, Restoration, parse_leaf
from ludolog.leaderboard.boards import Leaderboards
from ludolog.log.export import ExportReader, ExportWriter, FileHeader, GameLog
from ludolog.log.result import result_of
from ludolog.log.verify import verify_game
from ludolog.tournament.plugin import with_tournaments
from tests.support.games import BOARDS, GAMES
from tests.support.runs import NOON

ORIGIN = "ludolog/example"
SIGNER = Ed25519PrivateKey.from_private_bytes(bytes(range(32)))
KEY = Key.of(ORIGIN, SIGNER)
KINDS = with_tournaments(GAMES)


class Operator:
    """Seals logs into a ledger. Change `items` before exporting to publish something else."""

    def __init__(self, *logs, origin=ORIGIN, signer=SIGNER):
        self.tree, self.items = Tree(), []
        self.origin, self.signer = origin, signer
        for log in logs:
            self.seal(log)

    def seal(self, log, start=0):
        results = filter(None, map(result_of, log.records[start:]))
        leaves = [leaf for result in results for leaf in result.leaves]
        self.add(*leaves)
        if count := leaves[-1].records:
            self.items.append(log._replace(records=log.records[:count]))

    def add(self, *leaves):
        for leaf in map(str, leaves):
            self.items.append(ProvenLeaf(index=len(self.tree), leaf=leaf, proof=None))
            self.tree.append(leaf.encode())
        return self

    @classmethod
    def of_export(cls, data, size=None):
        """One that has the first so many leaves of a whole export, and all its logs."""
        operator, items = cls(), list(ExportReader(io.BytesIO(data)).items())
        operator.add(*[item.leaf for item in items if isinstance(item, ProvenLeaf)][:size])
        operator.items += [item for item in items if isinstance(item, GameLog)]
        return operator

    @property
    def leaves(self):
        return [item.leaf for item in self.items if isinstance(item, ProvenLeaf)]

    def span(self, old, new, whole=False):
        """As `/audit/logs` gives it."""
        logs = {item.game: item.records for item in self.items if isinstance(item, GameLog)}
        leaves = dict(enumerate(map(parse_leaf, self.leaves[old:new]), old))
        last = {it.game: at for at, it in leaves.items() if isinstance(it, Leaf) and it.records}
        items = []
        for index, leaf in leaves.items():
            items.append(ProvenLeaf(index=index, leaf=str(leaf), proof=None))
            if index in last.values() and leaf.game in logs:
                items.append(GameLog(leaf.game, logs[leaf.game][: leaf.records]))
        return self._write(items, whole=whole)

    def restoration(self):
        """The leaf that a restore would add now."""
        return Restoration("ludolog/earlier", NOON, len(self.tree), self.tree.root(len(self.tree)))

    def checkpoint(self, signers=None):
        size = len(self.tree)
        signers = [self.signer] if signers is None else signers
        return Checkpoint(self.origin, size, self.tree.root(size)).signed(signers)

    def receipt(self):
        return Checkpoint.parse(self.checkpoint())

    def whole(self, **header):
        return self._write(self.items, **{"whole": True} | header)

    def part(self, *games, extends=None):
        size = len(self.tree)
        items = [
            item.model_copy(update={"proof": self.tree.inclusion(item.index, size)})
            if isinstance(item, ProvenLeaf)
            else item
            for item in self.items
            if any(it in (item.leaf if isinstance(item, ProvenLeaf) else item.game) for it in games)
        ]
        proof = extends and Consistency(size=extends, proof=self.tree.consistency(extends, size))
        return self._write(items, whole=False, consistency=proof)

    def _write(self, items, **header):
        writer = ExportWriter()
        key = Key.of(self.origin, self.signer)
        usual = {"checkpoint": self.checkpoint(), "key": str(key), "consistency": None}
        start = writer.start(FileHeader(**usual | header))
        return start + b"".join(map(writer.add, items)) + writer.end()


def log_of(played):
    return GameLog(played.game.id, played.records)


def verified(data, **trusted):
    def check(logs):
        return (verify_game(log, KINDS) for log in logs)

    return verify(io.BytesIO(data), check, Leaderboards(BOARDS), **trusted)


def report_page(name, report, names):
    return findings_page(name, Findings(report, Labels(names)))
