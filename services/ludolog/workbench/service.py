from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ludolog.runtime.node import Node


@asynccontextmanager
async def workbench_service(node: Node) -> AsyncIterator[None]:
    yield
