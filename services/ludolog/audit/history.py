"""Whether an export's leaves are the ones that were signed, and extend a receipt."""

from collections.abc import Iterator
from typing import Final

from ludolog.audit import merkle
from ludolog.audit.notes import Checkpoint, Key
from ludolog.contracts.audit import ProvenLeaf
from ludolog.contracts.ids import kind_of
from ludolog.contracts.leaves import AnyLeaf, Leaf, Restoration, Ruling
from ludolog.log.export import FileHeader
from ludolog.log.frames import Damaged
from ludolog.log.verify import Problem

MOST_RESTORATIONS: Final = 1000

Problems = Iterator[Problem]


def _problem(message: str, unchecked: bool = False) -> Problem:
    return Problem(None, None, message, unchecked)


class History:
    def __init__(self, header: FileHeader, key: Key | None, receipt: Checkpoint | None) -> None:
        """Raises ValueError if the header's checkpoint or key is malformed."""
        self.checkpoint = Checkpoint.parse(header.checkpoint)
        self.key = key or Key.parse(header.key)
        self._header = header
        self._receipt = receipt
        self._frontier = merkle.Frontier()
        self._root_at_receipt = merkle.EMPTY if receipt and not receipt.size else None
        self.restorations: list[Restoration] = []
        self._next_index = 0
        self._last_ended: dict[str, int] = {}

    def check_signatures(self) -> Problems:
        signed = self.checkpoint.is_signed_by(self.key)
        if signed is None:
            yield _problem(f"The checkpoint is not signed by the key {self.key}.")
        elif not signed:
            yield _problem("The checkpoint's signature is false.")
        if self._receipt and self._receipt.is_signed_by(self.key) is False:
            yield _problem("The receipt's signature is false.")

    def check_leaf(self, proven: ProvenLeaf, leaf: AnyLeaf) -> Problems:
        index, text, checkpoint = proven.index, proven.leaf.encode(), self.checkpoint
        game = leaf.game if isinstance(leaf, Leaf | Ruling) else None
        if isinstance(leaf, Restoration):
            yield from self._check_restoration(index, leaf)
        if self._header.whole:
            if index != self._next_index:
                yield Problem(game, None, f"Expected leaf {self._next_index}, found {index}.")
            self._next_index = index + 1
            self._frontier.append(text)
            if self._receipt and self._frontier.size == self._receipt.size:
                self._root_at_receipt = self._frontier.root
            return
        if not merkle.includes(checkpoint.root, checkpoint.size, index, text, proven.proof or ()):
            yield Problem(game, None, f"Leaf {index} is not in the signed ledger.")
        if isinstance(leaf, Leaf) and leaf.ends:
            if index <= self._last_ended.get(kind_of(leaf.game), -1):
                yield Problem(leaf.game, None, "The game is repeated or out of order.")
            self._last_ended[kind_of(leaf.game)] = index

    def _check_restoration(self, index: int, cited: Restoration) -> Problems:
        if len(self.restorations) == MOST_RESTORATIONS:
            raise Damaged(f"The ledger was restored more than {MOST_RESTORATIONS:,} times.")
        self.restorations.append(cited)
        if cited.size != index or (self._header.whole and cited.root != self._frontier.root):
            yield _problem(f"Leaf {index} cites another history than the leaves before it.")

    def check_end(self) -> Problems:
        signed, found = self.checkpoint, self._frontier
        if self._header.whole and found.size != signed.size:
            yield _problem(
                f"The checkpoint covers {signed.size} leaves; the file has {found.size}."
            )
        elif self._header.whole and found.root != signed.root:
            yield _problem("The leaves do not hash to the root that was signed.")
        if self._receipt:
            yield from self._check_receipt(self._receipt)

    def _gap_since(self, receipt: Checkpoint) -> str | None:
        """Why a receipt of another origin cannot be held against this ledger, if it cannot."""
        cited = next((each for each in self.restorations if each.origin == receipt.origin), None)
        if cited is None:
            return f"The receipt is of the ledger {receipt.origin}, not {self.checkpoint.origin}."
        if receipt.size <= cited.size:
            return None
        return (
            f"The server was restored from a backup of {cited.size:,} leaves, and the receipt"
            f" covers {receipt.size:,}: what was played after that backup has been lost."
        )

    def _check_receipt(self, receipt: Checkpoint) -> Problems:
        signed, offered = self.checkpoint, self._header.consistency
        if receipt.origin != signed.origin and (gap := self._gap_since(receipt)):
            yield _problem(gap)
            return
        if receipt.size > signed.size:
            yield _problem(
                f"The receipt covers {receipt.size} leaves, and the export only {signed.size}:"
                " history was cut short, unless the export is older than the receipt."
            )
            return
        proof = offered.proof if offered and offered.size == receipt.size else None
        if self._header.whole:
            holds = self._root_at_receipt == receipt.root
        elif proof is None and 0 < receipt.size < signed.size:
            yield _problem(
                "This part has no proof for the receipt; export it with --receipt.", True
            )
            return
        else:
            holds = merkle.extends(
                signed.root, signed.size, receipt.root, receipt.size, proof or ()
            )
        if not holds:
            yield _problem(
                f"History was rewritten: the first {receipt.size} leaves are not the receipt's."
            )
