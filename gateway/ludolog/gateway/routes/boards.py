import asyncio
import contextlib
import re
from collections.abc import Iterable, Sequence
from typing import Final, TypeVar

from pydantic import ValidationError

from ludolog.contracts import accounts, boards, games
from ludolog.contracts.boards import Entry, Listing, NamedStanding, OwnListing
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.message import Empty, Message
from ludolog.contracts.refusal import Refusal, invalid
from ludolog.gateway import limits
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Visit

Named = TypeVar("Named", Entry, NamedStanding)
Listed = TypeVar("Listed", bound=Listing)

_WORKER_SECONDS: Final = 1

route = Routes()


class Whom(Message):
    ids: str = ""
    name: accounts.Text | None = None


@route("GET", f"{API}/leaderboards")
async def list_leaderboards(visit: Visit) -> boards.Boards:
    """The leaderboards and their units."""
    return await visit.ask(boards.BOARDS, Empty())


@route("GET", API + "/leaderboards/{board}", shows_play=True)
async def show_leaderboard(visit: Visit, board: str, query: boards.RankingPage) -> boards.Ranking:
    """A page of a leaderboard, or the page around one player."""
    request = boards.RankingQuery(**dict(query), board=board if board.isascii() else "")
    ranking = await visit.ask(boards.RANKING, request)
    names = await _names(visit, (entry.player_id for entry in ranking.entries))
    return ranking.model_copy(update={"entries": _named(ranking.entries, names)})


@route("GET", f"{API}/lobby", shows_play=True)
async def show_lobby(visit: Visit) -> boards.Lobby:
    """Public games that are waiting for players or being played."""
    lobby = await visit.ask(boards.LOBBY, Empty())
    return boards.Lobby(games=await _named_listings(visit, lobby.games))


@route("GET", f"{API}/games", shows_play=True)
async def find_games(visit: Visit, query: boards.Search) -> boards.Found:
    """Games that have ended, newest first."""
    found = await visit.ask(boards.SEARCH, query)
    return boards.Found(total=found.total, games=await _named_listings(visit, found.games))


@route("GET", f"{API}/me/games")
async def list_own_games(visit: Visit, player: PlayerId) -> boards.OwnGames:
    """The unfinished games of every kind that you play in or host."""
    own = await visit.ask(boards.UNFINISHED, boards.UnfinishedQuery(player_id=player))
    named = await _named_listings(visit, own.games)
    current = await asyncio.gather(*(_as_it_stands(visit, player, game) for game in named))
    return boards.OwnGames(games=list(filter(None, current)))


async def _as_it_stands(visit: Visit, player: PlayerId, game: OwnListing) -> OwnListing | None:
    """None if the player is out of it. A game whose worker is away has no clock running."""
    call, look = (
        games.to_owner(games.PART, game.game_id),
        games.Look(game=game.game_id, player=player),
    )
    with contextlib.suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_WORKER_SECONDS):
            part = await visit.ask(call, look)
        return None if part.is_out else game.model_copy(update={"clock_runs": part.clock_runs})
    return game


@route("GET", f"{API}/players", shows_play=True)
async def look_up_names(visit: Visit, query: Whom) -> accounts.Names:
    """The names of players, by ids that are separated by commas; or the player of one name."""
    if query.name:
        return await visit.ask(accounts.FIND, accounts.Name(name=query.name))
    try:
        request = accounts.PlayerIds(ids=[PlayerId(each) for each in query.ids.split(",") if each])
    except ValidationError as error:
        raise invalid(error) from None
    visit.spend(limits.NAMES, cost=len(request.ids))
    return await visit.ask(accounts.NAMES, request)


@route("GET", API + "/players/{player_id}", shows_play=True)
async def show_player(visit: Visit, player_id: PlayerId, query: boards.Page) -> boards.Profile:
    """A player's ranks and finished games."""
    if re.fullmatch(PLAYER_PATTERN, player_id):
        request = boards.ProfileQuery(**dict(query), player_id=player_id)
        profile = await visit.ask(boards.PROFILE, request)
        name = (await _names(visit, [player_id]))[player_id]
        if name or profile.total:
            played = await _named_listings(visit, profile.games)
            return profile.model_copy(update={"name": name, "games": played})
    raise Refusal("not_found", "There is no such player.", reason="no_such_player")


async def _names(visit: Visit, players: Iterable[PlayerId | None]) -> dict[PlayerId, str | None]:
    ids = list({player for player in players if player})
    names: dict[PlayerId, str | None] = {}
    for start in range(0, len(ids), accounts.MOST_NAMES):
        request = accounts.PlayerIds(ids=ids[start : start + accounts.MOST_NAMES])
        names |= (await visit.ask(accounts.NAMES, request)).names
    return names


def _named(rows: Sequence[Named], names: dict[PlayerId, str | None]) -> list[Named]:
    return [
        row.model_copy(update={"name": names[row.player_id]}) if row.player_id else row
        for row in rows
    ]


async def _named_listings(visit: Visit, listed: Sequence[Listed]) -> list[Listed]:
    names = await _names(visit, (each.player_id for game in listed for each in game.players))
    return [game.model_copy(update={"players": _named(game.players, names)}) for game in listed]
