"""What a referee has done over the bus. After a failure, the referee simply asks again."""

import asyncio
from collections.abc import Awaitable
from typing import Final, TypeVar

import msgspec

from ludolog.duplicate.aids.proctor import Proctor
from ludolog.duplicate.contracts import calls
from ludolog.duplicate.contracts.turns import Script, Turn
from ludolog.duplicate.game.contest import Contest
from ludolog.duplicate.game.results import lexicon_number
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.runtime.node import Node
from ludolog.sdk import PlayerId, Refusal
from ludolog.sdk.wire import pack

_RETRY_SECONDS: Final = 0.5

T = TypeVar("T")


async def _attempt(work: Awaitable[T], failure: T) -> T:
    try:
        return await work
    except (Refusal, *BUS_ERRORS):
        await asyncio.sleep(_RETRY_SECONDS)
        return failure


class BusStaff:
    def __init__(self, node: Node, proctor: Proctor) -> None:
        self._node = node
        self._proctor = proctor

    def deal(self, contest: Contest, script: Script) -> asyncio.Future[list[Turn] | None]:
        async def fetch() -> list[Turn] | None:
            answer = await self._node.bus.ask(calls.DEAL, calls.Packed(data=pack(script)))
            if contest.host and (given := [cue.rack for cue in script.cues if cue.rack]):
                await self._proctor.show(contest.host, given)
            return msgspec.msgpack.decode(answer.data, type=list[Turn])

        return self._node.tasks.spawn(_attempt(fetch(), None))

    def seat(self, contest: Contest, people: set[PlayerId]) -> asyncio.Future[bool]:
        async def seat_each() -> bool:
            puzzle = lexicon_number(contest.lexicon), contest.options.number or 0
            for who in people:
                await self._proctor.seat(who, puzzle, contest.commitment)
            return True

        return self._node.tasks.spawn(_attempt(seat_each(), False))
