"""Sorted tables of keys and values in SQLite, for what can be worked out again.

SQLite notices a broken page but not a changed byte, so each row has a checksum. A changed key could
still hide a row from a search. Such a search ends beside that key, so its neighbours are checked.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any, Final, Generic, TypeVar
from zlib import crc32

import msgspec

from ludolog.contracts.packing import as_message, pack

Value = TypeVar("Value")

END: Final = "~"
"""Sorts after all that may follow a prefix in a key."""

_MOST_UNWRITTEN: Final = 2000
_SETTINGS: Final = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 16000000;
    PRAGMA cache_size = -8000;
    PRAGMA cell_size_check = ON;
    PRAGMA secure_delete = OFF;
"""


class Damaged(sqlite3.DatabaseError):
    """The file does not hold what was written to it."""


def sortable(number: int) -> str:
    """For a key. It starts with a letter that tells its length."""
    if number >= 0:
        digits = f"{number:x}"
        return chr(97 + len(digits)) + digits
    length = len(f"{-number:x}")
    return f"{chr(97 - length)}{16**length + number:0{length}x}"


class Database:
    """All that changes between two commits is one transaction."""

    def __init__(self, path: Path | None = None) -> None:
        """Without a path it is in memory."""
        self.sql = sqlite3.connect(path or ":memory:")
        self.tables: list[Table[Any]] = []
        self.before_commit: list[Callable[[], None]] = []
        try:
            self.sql.executescript(_SETTINGS)
            self.is_new = not self.sql.execute("SELECT name FROM sqlite_master").fetchall()
            self.sql.execute("BEGIN")
        except BaseException:
            self.sql.close()
            raise

    def commit(self) -> None:
        for prepare in self.before_commit:
            prepare()
        for table in self.tables:
            table.flush()
        self.sql.commit()


class Table(Generic[Value]):
    """A value is packed some time after it was set, so set it again after each change."""

    def __init__(self, database: Database, name: str, shape: type[Value]) -> None:
        self._sql = database.sql
        self._name = name
        self._salt = crc32(name.encode())
        self._decode = msgspec.msgpack.Decoder(shape, dec_hook=as_message).decode
        self._unwritten: dict[str, Value | None] = {}
        rows = f"SELECT key, value, checksum FROM {name} WHERE key"
        self._upward = f"{rows} >= ? ORDER BY key"
        self._downward = f"{rows} < ? ORDER BY key DESC"
        self._next, self._previous = f"{self._upward} LIMIT 1", f"{self._downward} LIMIT 1"
        if database.is_new:
            columns = "key TEXT PRIMARY KEY, value BLOB, checksum INTEGER"
            self._sql.execute(f"CREATE TABLE {name} ({columns}) WITHOUT ROWID")
        database.tables.append(self)

    def _check(self, key: Any, data: Any, checksum: Any) -> None:
        try:
            if crc32(data, crc32(key.encode(), self._salt)) == checksum:
                return
        except (TypeError, AttributeError):
            pass
        raise Damaged(f"a row of {self._name} fails its checksum")

    def _nearest(self, query: str, key: str) -> tuple[str, bytes, int] | None:
        row: tuple[str, bytes, int] | None = self._sql.execute(query, (key,)).fetchone()
        if row:
            self._check(*row)
        return row

    def get(self, key: str) -> Value | None:
        if key in self._unwritten:
            return self._unwritten[key]
        if (row := self._nearest(self._next, key)) and row[0] == key:
            return self._decode(row[1])
        self._nearest(self._previous, key)
        return None

    def __getitem__(self, key: str) -> Value:
        """For a key that must be there."""
        if (value := self.get(key)) is None:
            raise Damaged(f"a row of {self._name} is missing")
        return value

    def __setitem__(self, key: str, value: Value) -> None:
        self._unwritten[key] = value
        if len(self._unwritten) >= _MOST_UNWRITTEN:
            self.flush()

    def __delitem__(self, key: str) -> None:
        self._unwritten[key] = None

    def flush(self) -> None:
        if not self._unwritten:
            return
        gone, rows, salt = [], [], self._salt
        for key in sorted(self._unwritten):
            if (value := self._unwritten[key]) is None:
                gone.append((key,))
            else:
                data = pack(value)
                rows.append((key, data, crc32(data, crc32(key.encode(), salt))))
        self._unwritten = {}
        self._sql.executemany(f"DELETE FROM {self._name} WHERE key = ?", gone)
        self._sql.executemany(f"REPLACE INTO {self._name} VALUES (?, ?, ?)", rows)

    def _rows(self, start: str, stop: str, reverse: bool) -> Iterator[tuple[str, bytes]]:
        self.flush()
        query, bound = (self._downward, stop) if reverse else (self._upward, start)
        self._nearest(self._next if reverse else self._previous, bound)
        with closing(self._sql.execute(query, (bound,))) as rows:
            for key, data, checksum in rows:
                self._check(key, data, checksum)
                if not start <= key < stop:
                    return
                yield key, data

    def between(
        self, start: str, stop: str, limit: int | None = None, reverse: bool = False
    ) -> list[tuple[str, Value]]:
        """From `start` up to, but without, `stop`."""
        rows = islice(self._rows(start, stop, reverse), limit)
        return [(key, self._decode(data)) for key, data in rows]

    def under(
        self, prefix: str, limit: int | None = None, reverse: bool = False
    ) -> list[tuple[str, Value]]:
        return self.between(prefix, prefix + END, limit, reverse)

    def count(self, start: str, stop: str) -> int:
        self.flush()
        query = f"SELECT count(*) FROM {self._name} WHERE key >= ? AND key < ?"
        return int(self._sql.execute(query, (start, stop)).fetchone()[0])

    def key_after(self, start: str, skipped: int) -> str:
        """There must be one."""
        self.flush()
        query = f"{self._upward} LIMIT 1 OFFSET ?"
        if (row := self._sql.execute(query, (start, skipped)).fetchone()) is None:
            raise Damaged(f"a row of {self._name} is missing")
        self._check(*row)
        return str(row[0])

    def scrub(self, start: str, limit: int) -> str | None:
        """Check so many rows, and return where to go on, if anywhere."""
        keys = [key for key, _ in islice(self._rows(start, END, reverse=False), limit + 1)]
        if keys != sorted(set(keys)):
            raise Damaged(f"the rows of {self._name} are out of order")
        return keys[-1] if len(keys) > limit else None
