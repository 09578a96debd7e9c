"""Every instance folds every summary, so any of them can answer."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from ludolog.contracts import boards
from ludolog.contracts.boards import Leaderboard
from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId
from ludolog.contracts.leaves import Ruling
from ludolog.contracts.message import Answer, Call, Empty, Request
from ludolog.contracts.summary import Summary
from ludolog.leaderboard.boards import Leaderboards
from ludolog.leaderboard.catalogue import Catalogue
from ludolog.projections.model import ReadModel
from ludolog.projections.projection import projected
from ludolog.projections.tables import Database
from ludolog.runtime.clock import now_ms
from ludolog.runtime.node import Node
from ludolog.sdk.plugin import Plugins
from ludolog.store.events import stored_kinds

SHAPE: Final = "results-12"


class Results(ReadModel):
    def __init__(
        self, by_kind: Mapping[str, Sequence[Leaderboard]], database: Database | None = None
    ) -> None:
        self.leaderboards = Leaderboards(by_kind, database)
        self.catalogue = Catalogue(database or Database())

    def fold(
        self, game: GameId, time: int, summary: Summary, opener: PlayerId | None = None
    ) -> None:
        self.catalogue.add(game, time, summary, opener)
        self.leaderboards.fold(game, time, summary)

    def strike(self, ruling: Ruling) -> None:
        self.catalogue.strike(ruling)
        self.leaderboards.strike(ruling)

    def work(self) -> bool:
        return self.leaderboards.work()

    @property
    def can_answer(self) -> bool:
        return self.leaderboards.can_answer

    def profile(self, query: boards.ProfileQuery) -> boards.Profile:
        total, games = self.catalogue.history(query)
        ranks = self.leaderboards.ranks_of(query.player_id)
        return boards.Profile(player_id=query.player_id, ranks=ranks, total=total, games=games)

    def progress(self, query: boards.HistoryQuery) -> boards.Progress:
        is_narrowed = query.mode or query.kind
        return boards.Progress(
            games=self.catalogue.showings(query.player_id, query) if is_narrowed else [],
            ratings=self.leaderboards.ratings_of(query.player_id, query.kind),
        )

    def rivals(self, query: boards.HistoryQuery) -> boards.Rivalries:
        return boards.Rivalries(rivals=self.catalogue.rivalries(query.player_id, query))

    def standings(self, _: Empty) -> boards.AllStandings:
        return boards.AllStandings(
            boards=[*map(self.leaderboards.standings, self.leaderboards.known)]
        )


@asynccontextmanager
async def leaderboard_service(plugins: Plugins, node: Node) -> AsyncIterator[None]:
    by_kind = {kind: plugin.boards for kind, plugin in plugins.items()}
    known = [board for of_kind in by_kind.values() for board in of_kind]
    shape = " ".join([SHAPE, *sorted(board.model_dump_json() for board in known)])
    kinds = [kind for kind in await stored_kinds(node.bus, plugins) if kind != TOURNAMENT]

    async def offer(
        call: Call[Request, Answer],
        question: Callable[[Results, Request], Answer],
        caught_up: bool = False,
    ) -> None:
        await node.bus.answer(
            call, lambda query: projection.read(lambda it: question(it, query), caught_up)
        )

    async def list_boards(_: Empty) -> boards.Boards:
        return boards.Boards(boards=known)

    async def ranking(query: boards.RankingQuery) -> boards.Ranking:
        caught_up = query.caught_up or query.game is not None
        return await projection.read(lambda it: it.leaderboards.ranking(query, now_ms()), caught_up)

    async with projected(node, kinds, shape, partial(Results, by_kind)) as projection:
        await projection.ready()
        await node.bus.answer(boards.BOARDS, list_boards)
        await node.bus.answer(boards.RANKING, ranking)
        await offer(boards.PROFILE, Results.profile)
        await offer(boards.PROGRESS, Results.progress)
        await offer(boards.RIVALS, Results.rivals)
        await offer(boards.STANDINGS, Results.standings, caught_up=True)
        await offer(boards.SEARCH, lambda it, query: it.catalogue.search(query))
        await offer(boards.ENDED, lambda it, query: it.catalogue.ended(query), caught_up=True)
        await offer(boards.LOBBY, lambda it, _: boards.OpenGames(games=it.catalogue.lobby(plugins)))
        await offer(
            boards.UNFINISHED,
            lambda it, query: boards.OwnGames(games=it.catalogue.unfinished(query)),
            caught_up=True,
        )
        await offer(
            boards.UNFINISHED_IDS,
            lambda it, query: boards.GameIds(games=it.catalogue.unfinished_ids(query)),
        )
        yield
