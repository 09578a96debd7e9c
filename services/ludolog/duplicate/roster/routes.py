"""The routes of a table's roster, its short code and its results."""

import asyncio
from typing import Final

from aiohttp import web
from cachetools import TTLCache

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.rooms import Caller
from ludolog.duplicate.contracts import roster
from ludolog.duplicate.contracts.roster import Results, Roster, RosterQuery
from ludolog.duplicate.lists.members import LARGEST_MEMBERS, read_members
from ludolog.duplicate.roster.spelling import read_code
from ludolog.duplicate.roster.spreadsheet import standings_csv
from ludolog.duplicate.visiting import known_table, visit
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.responses import attachment
from ludolog.gateway.routing import API, Routes

_TABLE: Final = API + "/duplicate/tables/{game_id}"
_READS: Final = limits.Rate("rosters read from this address", 1500, 100)
_EDITS: Final = limits.Rate("changes of rosters", 200, 10)
_RESULTS: Final = limits.Rate("results of tables read from this address", 1000, 25)
_LISTS: Final = limits.Rate("member lists from this address", 40, 0.5)
_CODES: Final = limits.Rate("codes looked up from this address", 1000, 5)
_GUESSES: Final = limits.Rate("new codes tried from this address", 200, 1 / 30)

_free_codes: Final = TTLCache[tuple[str, str], None](50_000, 12 * 3600)
"""The codes that an address has been given or has found, which tell it nothing new. So a hall gets
in even when somebody there has used up its guesses."""

route = Routes()


async def _query(
    context: RequestContext, game_id: str, invitation: str | None, known: str | None = None
) -> RosterQuery:
    return RosterQuery(**dict(await visit(context, game_id, invitation)), known=known)


async def results_of(context: RequestContext, game_id: str, invitation: str | None) -> Results:
    return await context.ask(roster.RESULTS, await _query(context, game_id, invitation))


@route("GET", f"{_TABLE}/roster", shows_play=True, relays=Roster)
async def show_roster(
    context: RequestContext, game_id: str, query: roster.RosterPoll
) -> Roster | None:
    """A table's title, short code and names; or 204 if they are still those that are `known`."""
    context.spend(_READS)
    asked = await _query(context, game_id, query.invitation, query.known)
    found = (await context.ask(roster.READ, asked)).roster
    if found and found.code:
        _free_codes[context.address, found.code] = None
    return found


@route("POST", f"{_TABLE}/roster", largest_body=roster.LARGEST_CHANGES)
async def edit_roster(
    context: RequestContext, player: PlayerId, game_id: str, body: roster.RosterChanges
) -> Roster:
    """Name an arbitrated table or its players, or erase names."""
    context.spend(_EDITS, player)
    editing = roster.Editing(game=known_table(context, game_id), player=player, changes=body)
    return await context.ask(roster.EDIT, editing)


@route("GET", f"{API}/duplicate/rosters")
async def list_own_rosters(context: RequestContext, player: PlayerId) -> roster.RecentTables:
    """The latest tables with names that you have arbitrated, newest first."""
    context.spend(_READS, cost=10)
    return await context.ask(roster.RECENT, Caller(player=player))


@route("GET", f"{_TABLE}/results", shows_play=True, relays=Results)
async def download_table_results(
    context: RequestContext, game_id: str, query: roster.ResultsQuery
) -> web.Response:
    """An arbitrated table's standings with names and categories, as JSON or CSV."""
    context.spend(_RESULTS)
    results = await results_of(context, game_id, query.invitation)
    if query.format == "json":
        return web.json_response(text=results.model_dump_json())
    return attachment(standings_csv(results, query.language), "text/csv", f"{game_id}.csv")


@route("POST", f"{API}/duplicate/members", largest_body=LARGEST_MEMBERS)
async def read_member_list(
    context: RequestContext, player: PlayerId, file: bytes
) -> roster.MemberList:
    """The members in a list as a spreadsheet saves it. Nothing is stored."""
    context.spend(_LISTS)
    members, notes = await asyncio.to_thread(read_members, file)
    return roster.MemberList(
        members=[roster.Member(**each._asdict()) for each in members],
        notes=[roster.ListNote(**each._asdict()) for each in notes],
    )


@route("GET", API + "/duplicate/codes/{code}")
async def find_table(context: RequestContext, code: str) -> roster.FoundTable:
    """The table that a short code leads to."""
    context.spend(_CODES)
    tried = context.address, (code := read_code(code))
    if tried not in _free_codes:
        context.spend(_GUESSES)
    # Before the answer, or a hall that scans at once would pay for each phone.
    _free_codes[tried] = None
    try:
        return await context.ask(roster.FIND, roster.CodeQuery(code=code))
    except Refusal as refusal:
        if refusal.code == "not_found":
            _free_codes.pop(tried, None)
        raise
