import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Final

import structlog
from aiohttp import hdrs, web

from ludolog.contracts import audit, boards
from ludolog.contracts.games import FILM, FilmQuery, Reel
from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId, kind_of
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.contracts.tournaments import no_such_tournament
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.exporter import Export, Exporter
from ludolog.gateway.routes.games import known_game, stored_game
from ludolog.gateway.routes.tournaments import known_tournament
from ludolog.gateway.routing import API, Routes
from ludolog.log.export import ExportWriter
from ludolog.log.record import decode
from ludolog.runtime.bus import BUS_ERRORS
from ludolog.sdk.errors import BadRecord

log = structlog.get_logger()
route = Routes()

UNREAD_SECONDS: Final = 60
_PIECE_BYTES: Final = 64 * 1024
_BYTES: Final = "application/octet-stream"
_MSGPACK: Final = "application/msgpack"


class ExportQuery(boards.GameFilter):
    game: str | None = None
    tournament: str | None = None
    extends: audit.Size | None = None


@route("GET", API + "/games/{game_id}/log", media_type=_BYTES, shows_play=True)
async def export_game(context: RequestContext, game_id: str) -> web.StreamResponse:
    """The export of one game that has ended. A tournament comes with its games."""
    if kind_of(GameId(game_id)) == TOURNAMENT:
        return await _export(context, ExportQuery(tournament=game_id))
    context.spend(limits.LOGS)
    with context.gateway.limits.hold(limits.ADDRESS_LOGS, context.address):
        game = await _ended_game(context, game_id)
        return await _send(context, game, await Exporter(context.gateway).part(_just(game), None))


@route("GET", API + "/games/{game_id}/film", media_type=_MSGPACK, shows_play=True)
async def film_game(context: RequestContext, game_id: str, query: Reel) -> web.StreamResponse:
    """What the watchers of a game that has ended were sent, where its log does not hold that."""
    context.spend(limits.FILMS)
    game = await _ended_game(context, known_game(context.gateway, game_id))
    film = await context.ask_owner(FILM, game, FilmQuery(game=game, start=query.start))
    return web.Response(body=film.packed, content_type=_MSGPACK)


@route("GET", f"{API}/export", media_type=_BYTES, shows_play=True)
async def export_games(context: RequestContext, query: ExportQuery) -> web.StreamResponse:
    """The whole export, a tournament with its games, or the ended games that pass every filter."""
    return await _export(context, query)


@route("GET", f"{API}/audit/logs", media_type=_BYTES, shows_play=True)
async def export_span(context: RequestContext, query: audit.Span) -> web.StreamResponse:
    """The leaves from `old` up to `new` with their games' logs, in the frames of an export."""
    context.spend(limits.EXPORTS)
    with context.gateway.limits.hold(limits.ADDRESS_EXPORTS, context.address):
        await context.ask(audit.CONSISTENCY, query)  # A size beyond the ledger is refused at once.
        return await _send(context, "logs", await Exporter(context.gateway).span(query))


async def _export(context: RequestContext, query: ExportQuery) -> web.StreamResponse:
    context.spend(limits.EXPORTS)
    with context.gateway.limits.hold(limits.ADDRESS_EXPORTS, context.address):
        exporter = Exporter(context.gateway)
        if not (filters := query.model_dump(exclude={"extends"}, exclude_none=True)):
            return await _send(context, "games", await exporter.whole())
        if query.tournament or kind_of(GameId(query.game or "")) == TOURNAMENT:
            if len(filters) > 1:
                raise malformed("A tournament is exported whole, so it takes no other filter.")
            tournament = await _ended_tournament(context, *filters.values())
            games = exporter.tournament(tournament)
            return await _send(context, tournament, await exporter.part(games, query.extends))
        games = await _chosen(context, exporter, query)
        return await _send(context, "games", await exporter.part(games, query.extends))


async def _chosen(
    context: RequestContext, exporter: Exporter, query: ExportQuery
) -> AsyncIterator[GameId]:
    if not query.game:
        return exporter.ended(query)
    only = await stored_game(context.gateway, query.game)
    if player := await _player_of_ongoing(context, only):
        # It can be checked only together with the games that it was credited with.
        games = exporter.ended(query.model_copy(update={"player": query.player or player}))
        return (game async for game in games if kind_of(game) == kind_of(only))
    await _ended_game(context, only)
    return (game async for game in exporter.ended(query) if game == only)


async def _player_of_ongoing(context: RequestContext, game: GameId) -> PlayerId | None:
    for first in await context.gateway.store_of(game).records(game, most=1):
        with contextlib.suppress(BadRecord):
            if (summary := decode(first).summary) and summary.ongoing:
                return summary.players[0].player_id
    return None


async def _just(game: GameId) -> AsyncIterator[GameId]:
    yield game


async def _send(context: RequestContext, name: str, export: Export) -> web.StreamResponse:
    header, items = export
    item = await anext(items, None)  # While a refusal can still be sent.
    response, writer = web.StreamResponse(), ExportWriter()
    response.content_type = _BYTES
    response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="{name}.ludolog"'
    try:
        await response.prepare(context.request)
        await response.write(writer.start(header))
        gathered = bytearray()
        while item is not None:
            gathered += writer.add(item)
            if len(gathered) >= _PIECE_BYTES:
                await _write(response, gathered)
                gathered.clear()
            item = await anext(items, None)
        await _write(response, gathered + writer.end())
    except (Refusal, ConnectionError, *BUS_ERRORS) as error:
        log.info("an export broke off", cause=repr(error))
        if context.request.transport:
            context.request.transport.abort()  # So that the client cannot take it for whole.
    return response


async def _write(response: web.StreamResponse, data: bytearray) -> None:
    """In pieces, so that a slow client is not taken for one that has stopped reading."""
    for start in range(0, len(data), _PIECE_BYTES):
        async with asyncio.timeout(UNREAD_SECONDS):
            await response.write(data[start : start + _PIECE_BYTES])


async def _ended_tournament(context: RequestContext, text: str) -> GameId:
    tournament = known_tournament(text)
    try:
        has_ended = await context.gateway.store_of(tournament).has_ended(tournament)
    except Refusal as refusal:
        if refusal.code == "not_found":
            raise no_such_tournament() from None
        raise
    if not has_ended:
        cause = "The tournament is still running; its log opens once its results are final."
        raise Refusal("wrong_state", cause, reason="still_running")
    return tournament


async def _ended_game(context: RequestContext, text: str) -> GameId:
    game = await stored_game(context.gateway, text)
    if not await context.gateway.store_of(game).has_ended(game):
        cause = "The game is still running; its log opens when it ends."
        raise Refusal("wrong_state", cause, reason="still_running")
    return game
