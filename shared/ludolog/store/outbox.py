"""Copies the summaries of a partition's journal to the results, each exactly once.

The partition has a subject of its own there, and each result names the record that it came from.
So the subject's last message says how far the copying has got, whoever did it, and the fence keeps
two owners from both taking the next step.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import structlog

from ludolog.log.result import result_of
from ludolog.runtime import tracing
from ludolog.runtime.outages import through_outages
from ludolog.sdk.errors import BadRecord
from ludolog.store.entries import Logged
from ludolog.store.results import NOWHERE, Origin, posting, read_posting
from ludolog.store.stream import Conflict, DamagedTail, Stream

log = structlog.get_logger()


class Outbox:
    def __init__(self, results: Stream, partition: int) -> None:
        self._results = results
        self._partition = partition
        self._fence: int | None = None

    async def post(
        self, sequence: int, records: Sequence[Logged], requests: Mapping[int, str]
    ) -> None:
        """Of the entry at this sequence. `requests` are by a record's place in it."""
        done = NOWHERE
        for index, logged in enumerate(records):
            if not logged.has_summary or not (data := _posting(logged, (sequence, index))):
                continue
            headers = {tracing.HEADER: requests[index]} if index in requests else None
            while (sequence, index) > done:
                if self._fence is None:
                    done, self._fence = await through_outages(self._progress)
                    continue
                fence, self._fence = self._fence, None
                with suppress(Conflict):
                    self._fence = await self._results.append(self._partition, data, fence, headers)
                    break

    async def has_posted(self, sequence: int, records: Sequence[Logged]) -> bool:
        due = [(sequence, index) for index, logged in enumerate(records) if logged.has_summary]
        return not due or (await self._progress())[0] >= due[-1]

    async def _progress(self) -> tuple[Origin, int]:
        """The origin of the last result, and the fence for the next."""
        try:
            tail = await self._results.tail(self._partition)
        except DamagedTail:
            others = await self._results.survivors(self._partition)
            return read_posting(others[-1].data).origin if others else NOWHERE, 0
        return (read_posting(tail.data).origin, tail.sequence) if tail else (NOWHERE, 0)


def _posting(logged: Logged, origin: Origin) -> bytes | None:
    try:
        result = result_of(logged.data)
    except BadRecord as error:
        log.error("a record gives no result", game=logged.game, cause=str(error))
        return None
    return posting(result, origin) if result else None
