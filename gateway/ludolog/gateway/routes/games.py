from aiohttp import web

from ludolog.contracts import games
from ludolog.contracts.games import CommandRequest, GameAnswer, ViewQuery
from ludolog.contracts.ids import (
    GameId,
    PlayerId,
    game_id_for,
    is_game_id,
    kind_of,
    random_id,
)
from ludolog.contracts.refusal import Refusal, malformed, no_such_game
from ludolog.gateway import limits
from ludolog.gateway.context import Gateway, RequestContext
from ludolog.gateway.routing import API, Routes
from ludolog.store.events import stored_kinds

route = Routes()


@route("POST", f"{API}/games", 201, adds_load=True)
async def open_game(context: RequestContext, player: PlayerId, body: games.NewGame) -> GameAnswer:
    """Open a game."""
    check_kind(context.gateway, body.game)
    context.spend(limits.NEW_GAMES, player)
    command_id = body.id or random_id()
    game = game_id_for(body.game, player, command_id)
    signature = body.signature and body.signature.model_dump()
    opening = {"id": command_id, "type": "open", "options": body.options, "signature": signature}
    request = CommandRequest.of(game, player, **opening)
    try:
        return await context.ask_owner(games.OPEN, game, request)
    except Refusal as refusal:
        if refusal.code == "at_capacity" and not refusal.detail:
            context.gateway.node.admission.hear_of_overload()
        raise


@route("GET", API + "/games/{game_id}", relays=GameAnswer)
async def show_game(
    context: RequestContext, player: PlayerId, game_id: str, query: games.Invited
) -> web.Response:
    """A game as you may see it."""
    game = known_game(context.gateway, game_id)
    view = ViewQuery(game=game, player=player, invitation=query.invitation)
    return await context.relay_owner(games.VIEW, game, view)


@route("POST", API + "/games/{game_id}/commands", forwards=games.NewCommand, relays=GameAnswer)
async def send_command(
    context: RequestContext, player: PlayerId, game_id: str, body: bytes, query: games.ViewKeys
) -> web.Response:
    """Play a command. It is on disk when the answer comes."""
    game = known_game(context.gateway, game_id)
    context.spend(limits.COMMANDS, player)
    request = CommandRequest(game=game, player=player, body=body, keys=query.keys)
    return await context.relay_owner(games.COMMAND, game, request)


def check_kind(gateway: Gateway, kind: str) -> None:
    if kind not in gateway.games:
        raise malformed(f"game: The games here are {', '.join(gateway.games)}.")


async def stored_game(gateway: Gateway, text: str) -> GameId:
    """For reading its log, which stays when its kind is uninstalled."""
    kind = is_game_id(text) and kind_of(GameId(text))
    if kind and (kind in gateway.games or kind in await stored_kinds(gateway.node.bus)):
        return GameId(text)
    raise no_such_game()


def known_game(gateway: Gateway, text: str) -> GameId:
    if not is_game_id(text) or kind_of(GameId(text)) not in gateway.games:
        raise no_such_game()
    return GameId(text)
