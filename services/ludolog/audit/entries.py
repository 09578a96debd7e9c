"""The entries in which the ledger is stored."""

from typing import Final, Literal

import msgspec

from ludolog.contracts.packing import unpack

LONGEST_ENTRY: Final = 256
"""A reader holds a page of some hundred entries at once."""


class Entry(msgspec.Struct, kw_only=True):
    format: Literal[2] = 2
    origin: str
    start: int
    """How many leaves came before."""
    leaves: list[str]
    cursors: dict[str, int]
    """For each kind of game, a sequence up to which the leaves of all results are sealed."""


def read_entry(data: bytes) -> Entry:
    """Raises one of UNPACK_ERRORS."""
    fields = unpack(data)
    if isinstance(fields, dict) and fields.get("format") == 1:
        # Its sequences are those of records, which say nothing of the results' own.
        leaves = [leaf for _, leaf in fields.get("leaves", ())]
        fields |= {"format": 2, "leaves": leaves, "cursors": {}}
    return msgspec.convert(fields, Entry)
