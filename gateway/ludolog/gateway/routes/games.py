import json

from ludolog.contracts import games
from ludolog.contracts.games import GameAnswer, Look, Order, to_owner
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
from ludolog.gateway.routing import API, Routes
from ludolog.gateway.visit import Gateway, Visit

route = Routes()


@route("POST", f"{API}/games", 201, adds_load=True)
async def open_game(visit: Visit, player: PlayerId, body: games.NewGame) -> GameAnswer:
    """Open a game."""
    if body.game not in visit.gateway.stores:
        raise malformed(f"game: The games here are {', '.join(visit.gateway.stores)}.")
    visit.spend(limits.NEW_GAMES, player)
    command_id = body.id or random_id()
    game = game_id_for(body.game, player, command_id)
    command = json.dumps({"type": "open", "options": body.options})
    order = Order(game=game, player=player, id=command_id, command=command)
    try:
        return await visit.ask(to_owner(games.OPEN, game), order)
    except Refusal as refusal:
        if refusal.code == "at_capacity" and not refusal.detail:
            visit.gateway.node.strain.hear_of_strain()
        raise


@route("GET", API + "/games/{game_id}")
async def show_game(
    visit: Visit, player: PlayerId, game_id: str, query: games.Invited
) -> GameAnswer:
    """A game as you may see it."""
    game = known_game(visit.gateway, game_id)
    look = Look(game=game, player=player, invitation=query.invitation)
    return await visit.ask(to_owner(games.LOOK, game), look)


@route("POST", API + "/games/{game_id}/commands")
async def send_command(
    visit: Visit, player: PlayerId, game_id: str, body: games.NewCommand
) -> GameAnswer:
    """Play a command. It is on disk when the answer comes."""
    game = known_game(visit.gateway, game_id)
    visit.spend(limits.COMMANDS, player)
    command = json.dumps({**(body.model_extra or {}), "type": body.type})
    order = Order(game=game, player=player, id=body.id, command=command, invitation=body.invitation)
    return await visit.ask(to_owner(games.ORDER, game), order)


def known_game(gateway: Gateway, text: str) -> GameId:
    if not is_game_id(text) or kind_of(GameId(text)) not in gateway.stores:
        raise no_such_game()
    return GameId(text)
