import asyncio
import contextlib
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from pydantic import ValidationError

from ludolog.contracts import accounts, boards, games, rooms
from ludolog.contracts.boards import Listing, NamedStanding, OwnListing, RankedPlayer
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.message import Empty, Message
from ludolog.contracts.refusal import Refusal, invalid, no_such_player
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.people import known_player
from ludolog.gateway.routing import API, Routes
from ludolog.runtime.names import account_names

Named = TypeVar("Named", RankedPlayer, NamedStanding)
Listed = TypeVar("Listed", bound=Listing)

_WORKER_SECONDS: Final = 1

route = Routes()


class Whom(Message):
    ids: str = ""
    name: accounts.Text | None = None
    search: accounts.Text | None = None


@route("GET", f"{API}/leaderboards")
async def list_leaderboards(context: RequestContext) -> boards.Boards:
    """The leaderboards and their units."""
    return await context.ask(boards.BOARDS, Empty())


@route("GET", API + "/leaderboards/{board}", shows_play=True)
async def show_leaderboard(
    context: RequestContext, board: str, query: boards.RankingPage
) -> boards.Ranking:
    """A page of a leaderboard, or the page around one player."""
    request = boards.RankingQuery(**dict(query), board=board if board.isascii() else "")
    ranking = await context.ask(boards.RANKING, request)
    names = await names_of(context, (entry.player_id for entry in ranking.entries))
    return ranking.model_copy(update={"entries": _named(ranking.entries, names)})


@route("GET", f"{API}/lobby", shows_play=True)
async def show_lobby(context: RequestContext) -> boards.Lobby:
    """Public rooms, and public games that are waiting for players or being played."""
    listed = await _named_listings(context, (await context.ask(boards.LOBBY, Empty())).games)
    public = rooms.PublicRooms(rooms=[], room_of={})
    with contextlib.suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_WORKER_SECONDS):
            public = await context.ask(rooms.PUBLIC, Empty())
    return boards.Lobby(
        rooms=public.rooms,
        games=[
            boards.LobbyListing(**dict(it), room_id=public.room_of.get(it.game_id)) for it in listed
        ],
    )


@route("GET", f"{API}/games", shows_play=True)
async def find_games(context: RequestContext, query: boards.Search) -> boards.Found:
    """Games that have ended, newest first."""
    found = await context.ask(boards.SEARCH, query)
    return boards.Found(total=found.total, games=await _named_listings(context, found.games))


@route("GET", f"{API}/me/games")
async def list_own_games(context: RequestContext, player: PlayerId) -> boards.OwnGames:
    """The unfinished games of every kind that you play in or host."""
    own = await context.ask(boards.UNFINISHED, boards.UnfinishedQuery(player_id=player))
    named = await _named_listings(context, own.games)
    current = await asyncio.gather(*(_as_it_stands(context, player, game) for game in named))
    return boards.OwnGames(games=list(filter(None, current)))


async def _as_it_stands(
    context: RequestContext, player: PlayerId, game: OwnListing
) -> OwnListing | None:
    """None if the player is out of it. A game whose worker is away has no clock running."""
    query = games.SeatQuery(game=game.game_id, player=player)
    with contextlib.suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_WORKER_SECONDS):
            part = await context.ask_owner(games.PART, game.game_id, query)
        return None if part.is_out else game.model_copy(update={"clock_runs": part.clock_runs})
    return game


@route("GET", f"{API}/players", shows_play=True)
async def look_up_names(context: RequestContext, query: Whom) -> accounts.Names:
    """The names of players, by ids that are separated by commas, by one name, or by a part."""
    if query.search:
        context.spend(limits.NAMES, cost=limits.SEARCH_COST)
        return await context.ask(accounts.SEARCH, accounts.Name(name=query.search))
    if query.name:
        return await context.ask(accounts.FIND, accounts.Name(name=query.name))
    try:
        request = accounts.PlayerIds(ids=[PlayerId(each) for each in query.ids.split(",") if each])
    except ValidationError as error:
        raise invalid(error) from None
    context.spend(limits.NAMES, cost=len(request.ids))
    return await context.ask(accounts.NAMES, request)


@route("GET", API + "/players/{player_id}", shows_play=True)
async def show_player(
    context: RequestContext, player_id: PlayerId, query: boards.HistoryPage
) -> boards.Profile:
    """A player's ranks and finished games."""
    request = boards.ProfileQuery(**dict(query), player_id=known_player(player_id))
    profile = await context.ask(boards.PROFILE, request)
    name = (await names_of(context, [player_id]))[player_id]
    is_filtered = query.model_fields_set - boards.Page.model_fields.keys()
    if not (name or profile.total or is_filtered):
        raise no_such_player()
    played = await _named_listings(context, profile.games)
    return profile.model_copy(update={"name": name, "games": played})


@route("GET", API + "/players/{player_id}/progress", shows_play=True)
async def show_progress(
    context: RequestContext, player_id: str, query: boards.HistoryFilter
) -> boards.Progress:
    """A player's ratings over time and, for one kind or mode, their figures in each game."""
    return await context.ask(boards.PROGRESS, _history_search(context, player_id, query))


@route("GET", API + "/players/{player_id}/rivals", shows_play=True)
async def show_rivals(
    context: RequestContext, player_id: str, query: boards.HistoryFilter
) -> boards.Rivalries:
    """A player's record in duels with each of those whom they have met most."""
    return await context.ask(boards.RIVALS, _history_search(context, player_id, query))


def _history_search(
    context: RequestContext, player_id: str, query: boards.HistoryFilter
) -> boards.HistoryQuery:
    context.spend(limits.NAMES, cost=limits.SEARCH_COST)
    return boards.HistoryQuery(**dict(query), player_id=known_player(player_id))


async def names_of(
    context: RequestContext, players: Iterable[PlayerId | None]
) -> dict[PlayerId, str | None]:
    return await account_names(context.gateway.node.bus, {player for player in players if player})


def _named(rows: Sequence[Named], names: dict[PlayerId, str | None]) -> list[Named]:
    return [
        row.model_copy(update={"name": names[row.player_id]}) if row.player_id else row
        for row in rows
    ]


async def _named_listings(context: RequestContext, listed: Sequence[Listed]) -> list[Listed]:
    names = await names_of(context, (each.player_id for game in listed for each in game.players))
    return [game.model_copy(update={"players": _named(game.players, names)}) for game in listed]
