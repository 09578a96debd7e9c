"""Looking after the streams that journals share: trimming them, and spreading their leaders."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Final

from ludolog.runtime.bus import BUS_ERRORS, Bus
from ludolog.store.entries import read_entry
from ludolog.store.journal import Journal
from ludolog.store.stream import Conflict, Stream

ROUND_SECONDS: Final = 10
_CAN_CHOOSE_A_LEADER: Final = (2, 11)


async def keep_up(
    bus: Bus, streams: Sequence[Stream], journals: Callable[[], Iterable[Journal]]
) -> None:
    """Of the journals that this worker owns. The owner of partition n is in charge of stream n."""
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        for number, stream in enumerate(streams):
            own = [journal for journal in journals() if journal.stream is stream]
            is_in_charge = any(journal.partition == number for journal in own)
            with suppress(*BUS_ERRORS):
                if own and await _has_grown(stream):
                    await asyncio.gather(*map(_move_up, own))
                    if is_in_charge:
                        await trim(stream)
                if is_in_charge and bus.replicas > 1 and bus.server_version >= _CAN_CHOOSE_A_LEADER:
                    await place_leader(stream, number)


async def _has_grown(stream: Stream) -> bool:
    state = await stream.state("*")
    return state.messages > 2 * len(state.subjects)


async def _move_up(journal: Journal) -> None:
    """A journal's last entry is its fence, and must stay. So an idle one would hold all back."""
    if not any(tail.unpacked for tail in journal.tails.values()):
        with suppress(Conflict):
            await journal.checkpoint()


async def trim(stream: Stream) -> None:
    """Below the lowest floor. Floors only rise, so it does no harm if this comes late."""
    state = await stream.state("*")
    floors = [state.last_seq]
    for subject in state.subjects:
        if (tail := await stream.readable_tail(subject.rpartition(".")[2])) is None:
            return
        floors.append(read_entry(tail.data).floor)
    await stream.trim(min(floors))


async def place_leader(stream: Stream, number: int) -> None:
    """NATS picks leaders at random, and after a restart leaves them all on the other servers."""
    placement = await stream.placement()
    servers = sorted([placement.leader, *(each.name for each in placement.replicas)])
    wanted = servers[number % len(servers)]
    is_calm = all(each.current and not each.offline for each in placement.replicas)
    if placement.leader and is_calm and wanted != placement.leader:
        await stream.move_leader(wanted)
