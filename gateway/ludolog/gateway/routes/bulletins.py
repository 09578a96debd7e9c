"""Showing one tournament: its bulletin, as it stands or as it changes, and its files."""

import asyncio
from typing import Any, Final, Literal

from aiohttp import hdrs, web
from pydantic import ConfigDict, Field

from ludolog.contracts.live import ANONYMOUS
from ludolog.contracts.message import Message
from ludolog.contracts.packing import pack, unpack
from ludolog.contracts.tournaments import Heading
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.responses import attachment
from ludolog.gateway.routes.boards import names_of
from ludolog.gateway.routes.live import connected
from ludolog.gateway.routes.tournaments import ONE, known_tournament
from ludolog.gateway.routing import Routes
from ludolog.gateway.tournaments import downloads
from ludolog.gateway.tournaments.hub import POLL_SECONDS
from ludolog.gateway.tournaments.reader import ViewerReader
from ludolog.gateway.tournaments.replica import as_msgpack
from ludolog.gateway.tournaments.source import Source

_JSON: Final = "application/json"
_CALENDAR: Final = "text/calendar"
_BEATS_UNTIL_PING: Final = 9

route = Routes()


class After(Message):
    after: int = Field(0, ge=0, lt=2**53)


class Bulletin(Heading):
    """Further keys are there if they have changed."""

    model_config = ConfigDict(extra="allow")

    time: int
    revision: int
    since: int


class ResultsQuery(Message):
    format: Literal["json", "csv"] = "json"
    table: Literal["standings", "matches"] = "standings"


async def _read(context: RequestContext, tournament_id: str, seconds_old: float = 0) -> Source:
    tournament = known_tournament(tournament_id)
    context.spend(limits.TOURNAMENT_READS)
    return await context.gateway.bulletins.source(tournament, seconds_old)


@route("GET", ONE, shows_play=True, relays=Bulletin)
async def show_tournament(
    context: RequestContext, tournament_id: str, query: After
) -> web.Response:
    """A tournament's bulletin, or what has changed in it after a revision."""
    source = await _read(context, tournament_id)
    body, gzipped = await source.body(query.after)
    headers: dict[str, str] = {hdrs.VARY: hdrs.ACCEPT_ENCODING}
    if gzipped and "gzip" in context.request.headers.get(hdrs.ACCEPT_ENCODING, "").lower():
        body, headers[hdrs.CONTENT_ENCODING] = gzipped, "gzip"
    if further := len(body) // limits.BYTES_OF_A_READ:
        context.spend(limits.TOURNAMENT_READS, cost=further)
    await source.arrivals.wait_to_write(len(body))
    return web.Response(body=body, content_type=_JSON, headers=headers)


@route("GET", f"{ONE}/live", 101, shows_play=True)
async def follow_tournament(
    context: RequestContext, tournament_id: str, query: After
) -> web.StreamResponse:
    """A WebSocket that sends a tournament's bulletin as it changes, in msgpack."""
    source = await _read(context, tournament_id, POLL_SECONDS)
    if query.after > source.replica.revision:
        await source.catch_up()
    cap = limits.ADDRESS_VIEWERS
    async with connected(context, ANONYMOUS, cap, greets=False) as (handshake, connection):
        if connection:
            connection.beats_until_ping = _BEATS_UNTIL_PING
            async with context.gateway.bulletins.following(source, connection, query.after):
                await connection.serve(ViewerReader(connection).hear)
    return handshake


@route("GET", f"{ONE}/calendar", media_type=_CALENDAR, shows_play=True)
async def download_calendar(context: RequestContext, tournament_id: str) -> web.Response:
    """A tournament as an entry for a calendar."""
    source = await _read(context, tournament_id)
    base = context.settings.public_url or str(context.request.url.origin())
    link = f"{base.rstrip('/')}/#/tournament/{tournament_id}"
    entry = downloads.calendar(source.heading, source.replica, link)
    return attachment(entry, _CALENDAR, f"{tournament_id}.ics")


@route("GET", f"{ONE}/results", shows_play=True, relays=downloads.Results)
async def download_results(
    context: RequestContext, tournament_id: str, query: ResultsQuery
) -> web.Response:
    """A tournament's standings and matches with names, as JSON or CSV."""
    source = await _read(context, tournament_id)
    replica, heading = source.replica, source.heading
    cost = 1 + replica.size // limits.BYTES_OF_RESULTS
    context.spend(limits.TOURNAMENT_RESULTS, cost=min(cost, limits.TOURNAMENT_RESULTS.burst))
    packed = pack(replica.changes(0, as_msgpack))
    names = await names_of(context, (each["player"] for each in replica.value("entrants")))

    def write() -> bytes:
        bulletin: dict[str, Any] = unpack(packed)
        results = downloads.results(heading, bulletin, names)
        if query.format == "json":
            return results.model_dump_json().encode()
        is_of_matches = query.table == "matches"
        return (downloads.matches_csv if is_of_matches else downloads.standings_csv)(results)

    async with context.gateway.bulletins.writing_results:
        data = await asyncio.to_thread(write)
    if query.format == "json":
        return attachment(data, _JSON, f"{tournament_id}.json")
    return attachment(data, "text/csv", f"{tournament_id}-{query.table}.csv")
