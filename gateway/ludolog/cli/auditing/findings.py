"""All that `verify` found, and the verdict that it adds up to."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ludolog.audit.disputes import Dispute
from ludolog.audit.examination import Examination
from ludolog.audit.verify import Report
from ludolog.cli.auditing import words
from ludolog.cli.auditing.labels import IDS, Labels
from ludolog.cli.auditing.signatures import GameSignatures, SignatureTally
from ludolog.cli.auditing.words import count
from ludolog.contracts.ids import GameId
from ludolog.log.verify import Sound


@dataclass
class Findings:
    report: Report
    """Its problems include those of the other two."""
    labels: Labels = IDS
    signatures: SignatureTally = field(default_factory=SignatureTally)
    evidence: list[Examination] = field(default_factory=list)

    @property
    def disputes(self) -> list[Dispute]:
        return [dispute for each in self.evidence for dispute in each.disputes]

    @property
    def grade(self) -> words.Grade:
        return words.grade(self.report, len(self.disputes))

    def verdict(self) -> str:
        return words.verdict(self.report, len(self.disputes))

    def signed(self, sound: Sound) -> GameSignatures:
        return GameSignatures(sound, self.report.keys, self.labels)

    def outcome(self, sound: Sound) -> str:
        verdicts = self._verdicts.get(sound.ended.game, ())
        return words.outcome(sound.summary, self.labels, verdicts)

    @cached_property
    def _verdicts(self) -> dict[GameId, list[str]]:
        verdicts = defaultdict[GameId, list[str]](list)
        for ruling in self.report.rulings:
            verdicts[ruling.game].append(ruling.verdict)
        return verdicts

    def caveats(self) -> Iterator[str]:
        yield from words.caveats(self.report, any(it.receipts_compared for it in self.evidence))
        if self.labels.names:
            yield "The names come from the file of --names, and nothing proves them."
        for each in self.evidence:
            yield self.labels.sentence(
                f"The evidence of {each.player} was compared for {each.games_compared:,} of its"
                f" {count(each.games, 'game')}, and {each.receipts_compared:,} of its"
                f" {count(each.receipts, 'receipt')}."
                + " It names another key than this one as the server's."
                * each.is_of_another_key
            )
        yield from self.signatures.sentences()

    def claim(self, dispute: Dispute) -> str:
        return self.labels.sentence(f"{dispute.player} says that {dispute.claim}")
