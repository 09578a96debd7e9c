"""The sockets that follow one tournament.

Nothing is queued for a viewer. Each has a cursor, and is sent what has changed since then when its
last message has left, so a slow reader skips ahead. Viewers with one cursor share one frame.
"""

import time
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludolog.contracts.live import server_message
from ludolog.contracts.tournaments import Heading
from ludolog.gateway.connection import Connection
from ludolog.gateway.frames import framed
from ludolog.gateway.tournaments.pace import Pace
from ludolog.gateway.tournaments.replica import TABLES, as_msgpack
from ludolog.gateway.tournaments.source import Source
from ludolog.runtime.clock import now_ms

LARGEST_FIRST_MESSAGE: Final = 64 << 10
TABLE_BYTES_A_SECOND: Final = 4 << 20
_ALIVE_SECONDS: Final = 12
"""A message that changes nothing satisfies pages and proxies, and has no answer to wake up for."""


class _Cursor(NamedTuple):
    revision: int
    tables: int
    """The revision of the tables that were last sent."""
    heading: Heading | None


class _Frame(NamedTuple):
    data: bytes
    brings: _Cursor


@dataclass(slots=True)
class _Viewer:
    cursor: _Cursor
    sent_at: float


class Audience:
    def __init__(self, source: Source) -> None:
        self.viewers: dict[Connection, _Viewer] = {}
        self._source = source
        self._pace = Pace()
        self._tables_due_at = 0.0
        self._phase = "", 0

    async def admit(self, connection: Connection, after: int) -> None:
        """A viewer who lacks much is left to get it over HTTP, where it is compressed."""
        replica = self._source.replica
        if not replica.since(after) and replica.size > LARGEST_FIRST_MESSAGE:
            after = replica.revision
        frame = self._frame(_Cursor(after, 0, None), with_tables=True)
        if len(frame.data) > LARGEST_FIRST_MESSAGE and after != replica.revision:
            frame = self._frame(_Cursor(replica.revision, 0, None), with_tables=True)
        await self._source.arrivals.wait_to_write(len(frame.data))
        connection.send_frame(frame.data)
        self.viewers[connection] = _Viewer(frame.brings, time.monotonic())

    def _frame(self, cursor: _Cursor, with_tables: bool) -> _Frame:
        replica, heading = self._source.replica, self._source.heading
        tables = replica.keys[TABLES].revision
        changes = replica.changes(
            cursor.revision, as_msgpack, with_tables and cursor.tables != tables
        )
        text = {} if changes["since"] and cursor.heading == heading else heading.model_dump()
        message = server_message("bulletin", **text, time=now_ms(), **changes)
        brings = _Cursor(replica.revision, tables if TABLES in changes else cursor.tables, heading)
        return _Frame(framed(message), brings)

    async def sweep(self) -> None:
        """Bring each viewer up to date."""
        now, replica = time.monotonic(), self._source.replica
        tables = replica.keys[TABLES]
        newest = _Cursor(replica.revision, tables.revision, self._source.heading)
        # A stage's tables go together with the news of its beginning or its end.
        before, self._phase = self._phase, (replica.value("status"), len(replica.value("stages")))
        with_tables = now >= self._tables_due_at or self._phase != before
        frames: dict[_Cursor, _Frame] = {}
        table_bytes = 0
        for connection, viewer in list(self.viewers.items()):
            cursor = viewer.cursor
            wanted = newest if with_tables else newest._replace(tables=cursor.tables)
            if cursor == wanted and now - viewer.sent_at < _ALIVE_SECONDS:
                continue
            if connection.choked_at or not connection.drained:
                continue
            if cursor not in frames:
                frames[cursor] = self._frame(cursor, with_tables)
            data, viewer.cursor = frames[cursor]
            await self._pace.wait_to_write(len(data))
            connection.send_frame(data)
            viewer.sent_at = now
            table_bytes += len(tables.packed) if viewer.cursor.tables != cursor.tables else 0
        if table_bytes:
            self._tables_due_at = now + table_bytes / TABLE_BYTES_A_SECOND
