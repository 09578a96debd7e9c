"""Every process runs its share of the tournaments' logs, and one of them keeps the directory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ludolog.host.service import host
from ludolog.runtime.node import Node
from ludolog.sdk.plugin import Plugins
from ludolog.tournament.directory.service import directory
from ludolog.tournament.plugin import tournament_plugin


@asynccontextmanager
async def tournament_service(games: Plugins, node: Node) -> AsyncIterator[None]:
    async with host(tournament_plugin(games), node), directory(node, games):
        yield
