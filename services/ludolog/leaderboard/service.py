"""Every instance folds every summary, so any of them can answer."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, Final

from ludolog.contracts import boards
from ludolog.contracts.boards import Leaderboard
from ludolog.contracts.ids import GameId, PlayerId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.message import Empty
from ludolog.contracts.summary import Summary
from ludolog.leaderboard.boards import Leaderboards
from ludolog.leaderboard.catalogue import Catalogue
from ludolog.projections.projection import Projection
from ludolog.runtime.clock import now_ms
from ludolog.runtime.node import Node
from ludolog.sdk.plugin import Plugins
from ludolog.store.events import stored_kinds

PROJECTION: Final = "results-9"


class Results:
    def __init__(self, by_kind: Mapping[str, Sequence[Leaderboard]]) -> None:
        self.leaderboards = Leaderboards(by_kind)
        self.catalogue = Catalogue()

    def fold(
        self, game: GameId, time: int, summary: Summary, opener: PlayerId | None = None
    ) -> None:
        self.catalogue.add(game, time, summary, opener)
        self.leaderboards.fold(game, time, summary)

    def strike(self, ruling: Ruling) -> None:
        self.catalogue.strike(ruling)
        self.leaderboards.strike(ruling)

    def dump(self) -> Any:
        return self.leaderboards.dump(), self.catalogue.dump()

    def load(self, dumped: Any) -> None:
        self.leaderboards.load(dumped[0])
        self.catalogue.load(dumped[1])


@asynccontextmanager
async def leaderboard_service(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    by_kind = {kind: plugin.boards for kind, plugin in plugins.items()}
    kinds = await stored_kinds(node.bus, plugins)
    projection = Projection(node.bus, PROJECTION, kinds, lambda: Results(by_kind))
    await projection.open()
    await projection.take_orders(node.service, node.instance)
    node.tasks.spawn(projection.run())
    await projection.catch_up(seconds=None)

    async def list_boards(_: Empty) -> boards.Boards:
        return boards.Boards(boards=list(projection.state.leaderboards.known.values()))

    async def ranking(query: boards.RankingQuery) -> boards.Ranking:
        if query.caught_up or query.game:
            await projection.catch_up()
        return projection.state.leaderboards.ranking(query, now_ms())

    async def lobby(_: Empty) -> boards.Lobby:
        return boards.Lobby(games=projection.state.catalogue.lobby(plugins))

    async def profile(query: boards.ProfileQuery) -> boards.Profile:
        total, games = projection.state.catalogue.history(
            query.player_id, query.offset, query.limit
        )
        ranks = projection.state.leaderboards.ranks_of(query.player_id)
        return boards.Profile(player_id=query.player_id, ranks=ranks, total=total, games=games)

    async def unfinished(query: boards.UnfinishedQuery) -> boards.OwnGames:
        await projection.catch_up()
        return boards.OwnGames(games=projection.state.catalogue.unfinished(query))

    async def unfinished_ids(query: boards.UnfinishedQuery) -> boards.GameIds:
        return boards.GameIds(games=projection.state.catalogue.unfinished_ids(query))

    async def ended(query: boards.EndedQuery) -> boards.Ended:
        await projection.catch_up()
        return projection.state.catalogue.ended(query)

    async def search(query: boards.Search) -> boards.Found:
        return projection.state.catalogue.search(query)

    async def standings(_: Empty) -> boards.AllStandings:
        await projection.catch_up()
        leaderboards = projection.state.leaderboards
        return boards.AllStandings(boards=list(map(leaderboards.standings, leaderboards.known)))

    await node.bus.answer(boards.SEARCH, search)
    await node.bus.answer(boards.STANDINGS, standings)
    await node.bus.answer(boards.BOARDS, list_boards)
    await node.bus.answer(boards.RANKING, ranking)
    await node.bus.answer(boards.LOBBY, lobby)
    await node.bus.answer(boards.PROFILE, profile)
    await node.bus.answer(boards.ENDED, ended)
    await node.bus.answer(boards.UNFINISHED, unfinished)
    await node.bus.answer(boards.UNFINISHED_IDS, unfinished_ids)
    yield
    await projection.save()
