"""A table that can tell how many keys come before one, and which key is at any place.

SQLite can only count row by row. So the keys are cut into blocks of a thousand or two, whose sizes
are kept, and only one block is counted.
"""

from bisect import bisect_right
from functools import cached_property
from typing import Final, Generic

from ludolog.projections.tables import END, Damaged, Database, Table, Value

BLOCK: Final = 1000


class RankedTable(Generic[Value]):
    def __init__(self, database: Database, name: str, shape: type[Value]) -> None:
        self._rows = Table(database, name, shape)
        self._stored_sizes = Table(database, f"{name}_blocks", int)
        self._touched: set[str] = set()
        """The blocks whose sizes have changed. A block is known by its lowest key."""
        self.between, self.under = self._rows.between, self._rows.under
        database.before_commit.append(self._balance)

    @cached_property
    def _blocks(self) -> tuple[list[str], list[int]]:
        stored = {"": 0} | dict(self._stored_sizes.under(""))
        return list(stored), list(stored.values())

    def add(self, key: str, value: Value) -> None:
        """The key must be new."""
        self._resize(key, 1)
        self._rows[key] = value

    def __delitem__(self, key: str) -> None:
        """The key must be there."""
        self._resize(key, -1)
        del self._rows[key]

    def _resize(self, key: str, change: int) -> None:
        starts, sizes = self._blocks
        block = bisect_right(starts, key) - 1
        sizes[block] += change
        self._touched.add(starts[block])

    def _balance(self) -> None:
        while self._touched:
            (starts, sizes), start = self._blocks, self._touched.pop()
            block = bisect_right(starts, start) - 1
            if block and not sizes[block]:
                del starts[block], sizes[block], self._stored_sizes[start]
                continue
            if sizes[block] >= 2 * BLOCK:
                starts.insert(block + 1, self._rows.key_after(start, BLOCK))
                sizes[block : block + 1] = BLOCK, sizes[block] - BLOCK
                self._touched.add(starts[block + 1])
            self._stored_sizes[start] = sizes[block]

    def rank(self, key: str) -> int:
        """How many keys are lower."""
        self._balance()
        starts, sizes = self._blocks
        block = bisect_right(starts, key) - 1
        stop = starts[block + 1] if block + 1 < len(starts) else END
        lower = self._rows.count(starts[block], key)
        if lower + self._rows.count(key, stop) != sizes[block]:
            raise Damaged("a block has lost or gained a row")
        return sum(sizes[:block]) + lower

    def slice(self, start: int, stop: int) -> list[tuple[str, Value]]:
        """By ranks, which must be within the table."""
        if start >= stop:
            return []
        self._balance()
        skipped = start
        for first, size in zip(*self._blocks, strict=True):
            if skipped < size:
                return self._rows.between(self._rows.key_after(first, skipped), END, stop - start)
            skipped -= size
        raise IndexError(start)
