"""Reading a partition's journal from its floor to its end."""

from contextlib import aclosing
from typing import NamedTuple

import structlog

from ludolog.store.entries import Entry, Tails, read_entry
from ludolog.store.stream import DamagedTail, Stream

log = structlog.get_logger()


class Recovered(NamedTuple):
    entries: list[tuple[int, Entry]]
    """With their sequences."""
    fence: int

    def tails(self) -> Tails:
        tails = Tails()
        for sequence, entry in self.entries:
            tails.follow(sequence, entry)
        return tails


async def recover(stream: Stream, partition: int) -> Recovered:
    try:
        tail = await stream.tail(partition)
    except DamagedTail:
        found = [
            (each.sequence, read_entry(each.data)) for each in await stream.survivors(partition)
        ]
        return Recovered([each for each in found if each[0] >= found[-1][1].floor], fence=0)
    if tail is None:
        return Recovered([], fence=0)
    last = read_entry(tail.data)
    entries = {tail.sequence: last}
    # After a damaged tail, `previous` is 0 though earlier entries count.
    if last.floor <= (last.previous or tail.sequence - 1):
        async with aclosing(stream.read(partition, last.floor - 1, tail.sequence)) as pages:
            async for page in pages:
                entries |= {each.sequence: read_entry(each.data) for each in page}
    await _fill_gaps(stream, entries, last.floor)
    return Recovered(sorted(entries.items()), tail.sequence)


async def _fill_gaps(stream: Stream, entries: dict[int, Entry], floor: int) -> None:
    """Any replica may have served the read. Only the leader can say that an entry is lost."""
    wanted = [entry.previous for entry in entries.values()]
    while wanted:
        if (sequence := wanted.pop()) < floor or sequence in entries:
            continue
        if stored := await stream.at(sequence):
            entries[sequence] = read_entry(stored.data)
            wanted.append(entries[sequence].previous)
        else:
            log.warning("an entry is damaged, or was just trimmed", stream=stream.name, at=sequence)
