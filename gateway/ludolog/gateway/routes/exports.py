from collections.abc import AsyncIterator
from typing import Final

import structlog
from aiohttp import hdrs, web

from ludolog.contracts import boards
from ludolog.contracts.ids import GameId, kind_of
from ludolog.contracts.refusal import Refusal, no_such_game
from ludolog.eventlog.export import ExportWriter
from ludolog.eventlog.record import BadRecord, decode
from ludolog.gateway import limits
from ludolog.gateway.routes.games import known_game
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Visit
from ludolog.runtime.bus import BUS_ERRORS

log = structlog.get_logger()
route = Routes()

_BYTES: Final = "application/octet-stream"


class ExportQuery(boards.GameFilter):
    game: str | None = None


@route("GET", API + "/games/{game_id}/log", media_type=_BYTES)
async def export_game(visit: Visit, game_id: str) -> web.StreamResponse:
    """The export of one game that has ended."""
    visit.spend(limits.LOGS)
    game = await _ended_game(visit, game_id)
    writer = ExportWriter()
    body = writer.start() + writer.game(game, await _records(visit, game)) + writer.end()
    return web.Response(body=body, headers=_download(game))


@route("GET", f"{API}/export", media_type=_BYTES)
async def export_games(visit: Visit, query: ExportQuery) -> web.StreamResponse:
    """The export of the games that have ended: all, or those that pass every filter given."""
    visit.spend(limits.EXPORTS)
    with visit.gateway.limits.hold(limits.ADDRESS_EXPORTS, visit.address):
        only = await _ended_game(visit, query.game) if query.game else None
        games = (game async for game in _selected(visit, query) if only in (None, game))
        game = await anext(games, None)  # While a refusal can still be sent.
        response, writer = web.StreamResponse(headers=_download("games")), ExportWriter()
        await response.prepare(visit.request)
        try:
            await response.write(writer.start())
            while game:
                await response.write(writer.game(game, await _records(visit, game)))
                game = await anext(games, None)
            await response.write(writer.end())
        except (Refusal, ConnectionError, *BUS_ERRORS) as error:
            log.warning("an export broke off", game=game, cause=repr(error))
            if visit.request.transport:
                visit.request.transport.abort()  # So that the client cannot take it for whole.
        return response


async def _selected(visit: Visit, query: ExportQuery) -> AsyncIterator[GameId]:
    for kind in visit.gateway.stores:
        start: int | None = 0
        while start is not None:
            request = boards.EndedQuery(
                kind=kind, start=start, player=query.player, since=query.since, until=query.until
            )
            page = await visit.ask(boards.ENDED, request)
            for game in page.games:
                yield game
            start = page.next_start


async def _ended_game(visit: Visit, text: str) -> GameId:
    """The log of a running game holds its seed, so this asks the log itself and no projection."""
    game = known_game(visit.gateway, text)
    if (tail := await visit.gateway.stores[kind_of(game)].tail(game)) is None:
        raise no_such_game()
    try:
        summary = decode(tail.data).summary
    except BadRecord:
        raise Refusal("internal", f"The last record of {game} is damaged.") from None
    if summary is None or not summary.ended:
        raise Refusal("wrong_state", "The game is still running; its log opens when it ends.")
    return game


async def _records(visit: Visit, game: GameId) -> list[bytes]:
    if stored := await visit.gateway.stores[kind_of(game)].records(game):
        return [each.data for each in stored]
    raise Refusal("internal", f"The log of {game} is missing.")


def _download(name: str) -> dict[str, str]:
    return {
        hdrs.CONTENT_TYPE: _BYTES,
        hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}.ludolog"',
    }
