"""A player's shelf: the list of their saved nets, and receipts for their latest writes.

A write and its receipt are stored in one step, so a request whose answer was lost can be repeated,
at any instance and after a restart, and gets the first answer.
"""

import hashlib
from dataclasses import dataclass
from typing import Final, Literal, Self

import msgpack
from pydantic import Field

from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.workbench import NetEntry, no_such_net
from ludolog.runtime.clock import now_ms
from ludolog.runtime.storage import hashed_key

MOST_RECEIPTS: Final = 200
REPEAT_MS: Final = 10 * 60 * 1000
"""For so long, adding the very same net with no id is a repeat, and not a wish for a copy."""


@dataclass(frozen=True)
class Write:
    """What tells one request from another."""

    id: str | None
    digest: str
    adds: bool

    @classmethod
    def of(cls, action: str, request: Message) -> Self:
        fields = request.model_dump()
        chosen = fields.pop("id", None)
        digest = hashlib.sha256(msgpack.packb([action, sorted(fields.items())])).hexdigest()
        return cls(chosen and hashed_key(chosen), digest, adds=action == "add")


class Slot(Message):
    entry: NetEntry
    version: str


class Receipt(Message):
    id: str | None
    digest: str
    entry: NetEntry
    """As it was saved or, for a deletion, as it last was."""
    replaced: str | None
    """The version that this write left to be purged."""


class Shelf(Message):
    format: Literal[1, 2] = 2
    slots: dict[str, Slot]
    """By the id of the net, the latest last."""
    receipts: list[Receipt] = Field(default_factory=list)
    """The latest last. Format 1 has none."""

    def slot(self, net_id: str, revision: int | None = None) -> Slot:
        if net_id not in self.slots:
            raise no_such_net()
        current = self.slots[net_id].entry.revision
        if revision not in (None, current):
            message = "This net has been saved elsewhere since it was opened."
            raise Refusal("out_of_step", message, reason="net_saved_elsewhere", revision=current)
        return self.slots[net_id]

    def receipt_for(self, write: Write) -> Receipt | None:
        """That of the earlier request which this one repeats."""
        for receipt in reversed(self.receipts):
            if receipt.id != write.id:
                continue
            if receipt.digest == write.digest:
                unnamed_add = write.adds and write.id is None
                return None if unnamed_add and not self._just_saved(receipt.entry) else receipt
            if write.id is not None:
                raise Refusal(
                    "id_reused",
                    "This id was used for another save.",
                    net_id=receipt.entry.net_id,
                    revision=receipt.entry.revision,
                )
        return None

    def _just_saved(self, entry: NetEntry) -> bool:
        """A net that has changed or gone since no longer holds what is being added."""
        slot = self.slots.get(entry.net_id)
        return slot is not None and slot.entry == entry and now_ms() - entry.saved_at < REPEAT_MS

    def after(self, write: Write, net_id: str, new: Slot | None) -> "Shelf":
        """With the net in a new slot, or in none. The last receipt is that of this write."""
        slots = dict(self.slots)
        old = slots.pop(net_id, None)
        receipt = Receipt(
            id=write.id,
            digest=write.digest,
            entry=(new or self.slot(net_id)).entry,
            replaced=old.version if old else None,
        )
        receipts = [*self.receipts, receipt][-MOST_RECEIPTS:]
        if new:
            return Shelf(slots=slots | {net_id: new}, receipts=receipts)
        return Shelf(slots=slots, receipts=[_unnamed(each, net_id) for each in receipts])


def _unnamed(receipt: Receipt, deleted: str) -> Receipt:
    """Nothing that the player wrote outlives its net."""
    if receipt.entry.net_id != deleted:
        return receipt
    return receipt.model_copy(update={"entry": receipt.entry.model_copy(update={"name": ""})})
