"""Meetings, which add up games that were played outside any tournament, and seasons' tables."""

import asyncio
from typing import Final, Literal

from aiohttp import web

from ludolog.contracts import meetings, seasons
from ludolog.contracts.ids import GameId, PlayerId, is_game_id
from ludolog.contracts.meetings import MeetingCard
from ludolog.contracts.message import Message
from ludolog.contracts.refusal import no_such_game
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import CardChanges, no_such_series
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.responses import attachment
from ludolog.gateway.routes.boards import names_of
from ludolog.gateway.routes.tournaments import as_meant
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.tournaments.season_files import Language, meeting_csv, season_csv

_ONE: Final = API + "/meetings/{meeting_id}"

route = Routes()


class Format(Message):
    format: Literal["json", "csv"] = "json"
    language: Language = "en"


class SeasonReading(Format, seasons.Reading):
    pass


@route("GET", API + "/series/{series_id}", shows_play=True, relays=seasons.Season)
async def show_series(
    context: RequestContext, series_id: str, query: SeasonReading
) -> web.Response:
    """A series' tournaments and meetings, and its table, as JSON or CSV."""
    if not is_game_id(series_id):
        raise no_such_series()
    context.spend(limits.TOURNAMENT_READS, cost=limits.SERIES_COST)
    asked = seasons.SeasonQuery(series=series_id, invitation=query.invitation, order=query.order)
    if query.format == "json":
        return _relayed(context, await context.gateway.node.bus.ask_for_json(seasons.SEASON, asked))
    context.spend(limits.TOURNAMENT_RESULTS)
    season = await context.ask(seasons.SEASON, asked)
    names = await names_of(context, (row.player_id for row in season.table if not row.name))
    async with context.gateway.bulletins.writing_results:
        data = await asyncio.to_thread(season_csv, season, names, query.language)
    return attachment(data, "text/csv", f"{series_id}.csv")


@route("GET", _ONE, shows_play=True, relays=meetings.MeetingReport)
async def show_meeting(context: RequestContext, meeting_id: str, query: Format) -> web.Response:
    """A meeting's games and standings, as JSON or CSV."""
    asked = meetings.MeetingQuery(meeting=_known(meeting_id))
    context.spend(limits.TOURNAMENT_READS, cost=limits.SERIES_COST)
    if query.format == "json":
        return _relayed(
            context, await context.gateway.node.bus.ask_for_json(meetings.REPORT, asked)
        )
    context.spend(limits.TOURNAMENT_RESULTS)
    report = await context.ask(meetings.REPORT, asked)
    return attachment(meeting_csv(report, query.language), "text/csv", f"{meeting_id}.csv")


def _relayed(context: RequestContext, text: str) -> web.Response:
    if further := len(text) // limits.BYTES_OF_A_READ:
        context.spend(limits.TOURNAMENT_READS, cost=further * limits.SERIES_COST)
    return web.json_response(text=text)


@route("POST", f"{API}/meetings", 201)
async def create_meeting(
    context: RequestContext, player: PlayerId, body: meetings.NewMeeting
) -> MeetingCard:
    """Make a meeting, as its organiser, perhaps with a first game."""
    context.spend(limits.TOURNAMENT_COMMANDS, player)
    context.spend(limits.NEW_TOURNAMENTS)
    return await context.ask(meetings.CREATE, meetings.Creation(player=player, new=body))


@route("GET", f"{API}/me/meetings")
async def list_own_meetings(context: RequestContext, player: PlayerId) -> meetings.MeetingCards:
    """The meetings that you have made, the latest first."""
    context.spend(limits.TOURNAMENT_READS, cost=limits.SERIES_COST)
    return await context.ask(meetings.OWN, Caller(player=player))


@route("POST", f"{_ONE}/card")
async def edit_meeting_card(
    context: RequestContext, player: PlayerId, meeting_id: str, body: meetings.MeetingChanges
) -> MeetingCard:
    """Change a meeting's name or series, as its organiser or a moderator."""
    changes = as_meant(CardChanges(**body.model_dump(exclude_unset=True)))
    editing = meetings.Editing(**dict(_approach(context, player, meeting_id)), changes=changes)
    return await context.ask(meetings.EDIT, editing)


@route("DELETE", _ONE, 204)
async def delete_meeting(context: RequestContext, player: PlayerId, meeting_id: str) -> None:
    """Delete your meeting. Its games stay, and can be added to another."""
    await context.ask(meetings.DELETE, _approach(context, player, meeting_id))


@route("POST", f"{_ONE}/games")
async def add_game_to_meeting(
    context: RequestContext, player: PlayerId, meeting_id: str, body: meetings.GameChoice
) -> MeetingCard:
    """Add a game that you host to your meeting."""
    change = meetings.GameChange(**dict(_approach(context, player, meeting_id)), game=body.game_id)
    return await context.ask(meetings.ADD_GAME, change)


@route("DELETE", _ONE + "/games/{game_id}")
async def remove_game_from_meeting(
    context: RequestContext, player: PlayerId, meeting_id: str, game_id: str
) -> MeetingCard:
    """Take a game out of your meeting."""
    if not is_game_id(game_id):
        raise no_such_game()
    approach = _approach(context, player, meeting_id)
    change = meetings.GameChange(**dict(approach), game=GameId(game_id))
    return await context.ask(meetings.REMOVE_GAME, change)


def _approach(context: RequestContext, player: PlayerId, meeting_id: str) -> meetings.Approach:
    context.spend(limits.TOURNAMENT_COMMANDS, player)
    return meetings.Approach(meeting=_known(meeting_id), player=player)


def _known(text: str) -> GameId:
    if not is_game_id(text):
        raise meetings.no_such_meeting()
    return GameId(text)
