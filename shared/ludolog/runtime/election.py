"""Work that only one process of a service does at a time. The others stand by."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from ludolog.runtime.leases import Ownership
from ludolog.runtime.node import Node

Term = Callable[[], AbstractAsyncContextManager[object]]


@asynccontextmanager
async def leader_election(node: Node, term: Term, role: str | None = None) -> AsyncIterator[None]:
    """A term is entered when this process gains the service's lease, and left with it.

    A `role` has a lease of its own, for a service whose other work is shared out by partition.
    """
    holding = AsyncExitStack()

    def serve(partitions: int) -> None:
        if role is None:
            node.partitions = set(range(partitions))

    async def begin(_: int) -> None:
        await holding.enter_async_context(term())
        serve(node.bus.partitions)

    async def end(_: int) -> None:
        serve(0)
        await holding.aclose()

    serve(0)
    lease = f"{node.service}-{role}" if role else node.service
    ownership = Ownership(node.bus, lease, node.instance, begin, end, 1, is_measured=not role)
    owning = node.tasks.spawn(ownership.run())
    yield
    ownership.leave()
    await asyncio.wait([owning])
