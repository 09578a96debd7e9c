import re
from contextlib import suppress

from aiohttp import web

from ludolog.contracts import rooms
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId, RoomId
from ludolog.contracts.matchmaking import Seating
from ludolog.contracts.packing import read_json
from ludolog.contracts.refusal import Refusal, no_such_room
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.previews import link_page
from ludolog.gateway.routes.games import known_game
from ludolog.gateway.routing import API, Routes

route = Routes()


@route("POST", f"{API}/rooms", 201, adds_load=True)
async def open_room(context: RequestContext, player: PlayerId, body: rooms.NewRoom) -> rooms.Room:
    """Open a lasting room, as its host."""
    context.spend(limits.NEW_GAMES, player)
    return await context.ask(rooms.OPEN, rooms.Opening(player=player, terms=body))


@route("POST", f"{API}/challenges", 201, adds_load=True)
async def challenge(
    context: RequestContext, player: PlayerId, body: rooms.NewChallenge
) -> rooms.Room:
    """Open a room, and invite someone who is online into it."""
    context.spend(limits.APPROACHES, player)
    terms = rooms.NewRoom(**body.model_dump(exclude={"player_id"}))
    return await context.ask(
        rooms.OPEN, rooms.Opening(player=player, terms=terms, rival=body.player_id)
    )


@route("GET", API + "/rooms/{room_id}")
async def show_room(context: RequestContext, player: PlayerId, room_id: str) -> rooms.Room:
    """A room, with who is there and its current match."""
    return await context.ask(rooms.LOOK, rooms.Look(player=player, room=_room(room_id)))


@route("POST", API + "/rooms/{room_id}/commands", forwards=rooms.RoomCommand)
async def command_room(
    context: RequestContext, player: PlayerId, room_id: str, body: bytes
) -> rooms.Room:
    """Take or give up a seat, invite someone, or act as the host."""
    is_invitation = read_json(rooms.RoomCommand, body).type == "invite"
    context.spend(limits.APPROACHES if is_invitation else limits.ROOM_COMMANDS, player)
    return await context.ask(
        rooms.COMMAND, rooms.Order(player=player, room=_room(room_id), body=body)
    )


@route("GET", f"{API}/me/rooms")
async def list_own_rooms(context: RequestContext, player: PlayerId) -> rooms.Rooms:
    """The rooms that you host, if they have a name or somebody in them."""
    return await context.ask(rooms.OWN, rooms.Caller(player=player))


@route("GET", API + "/games/{game_id}/room")
async def find_room(context: RequestContext, player: PlayerId, game_id: str) -> rooms.Whereabouts:
    """The room that a game belongs to, if you may know it."""
    game = known_game(context.gateway, game_id)
    return await context.ask(rooms.OF_GAME, rooms.GameQuery(player=player, game=game))


@route("POST", API + "/games/{game_id}/rematch", forwards=Seating)
async def ask_for_rematch(
    context: RequestContext, player: PlayerId, game_id: str, body: bytes
) -> rooms.Rematched:
    """Take a seat in the match that follows this one in its room."""
    game = known_game(context.gateway, game_id)
    context.spend(limits.NEW_GAMES, player)
    return await context.ask(rooms.REMATCH, rooms.Rematch(game=game, player=player, seating=body))


@route("GET", "/r/{room_id}", media_type="text/html")
async def follow_link(context: RequestContext, room_id: str) -> web.Response:
    """A room's link: a page that chat apps can preview, and that leads a browser into the room."""
    # A link that was cut short leads on too, to a page that says so.
    room, preview = re.sub("[^a-z2-7]", "", room_id)[:16], None
    if not context.settings.private:
        with suppress(Refusal):
            preview = await context.ask(rooms.PREVIEW, rooms.RoomQuery(room=_room(room)))
    base = context.settings.public_url or str(context.request.url.origin())
    return web.Response(text=link_page(base.rstrip("/"), room, preview), content_type="text/html")


def _room(text: str) -> RoomId:
    if not re.fullmatch(PLAYER_PATTERN, text):
        raise no_such_room()
    return RoomId(text)
