"""Work that only one process of a service does at a time. The others stand by."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from ludolog.runtime.leases import Ownership
from ludolog.runtime.node import Node

Term = Callable[[], AbstractAsyncContextManager[object]]


@asynccontextmanager
async def leader_election(node: Node, term: Term) -> AsyncIterator[None]:
    """A term is entered when this process gains the service's lease, and left with it."""
    holding, node.partitions = AsyncExitStack(), set()

    async def begin(_: int) -> None:
        await holding.enter_async_context(term())
        node.partitions = set(range(node.bus.partitions))

    async def end(_: int) -> None:
        node.partitions = set()
        await holding.aclose()

    ownership = Ownership(node.bus, node.service, node.instance, begin, end, partitions=1)
    owning = node.tasks.spawn(ownership.run())
    yield
    ownership.leave()
    await asyncio.wait([owning])
