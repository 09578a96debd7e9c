"""Who asks about which game, on the routes that need no account."""

from ludolog.contracts.games import ViewQuery
from ludolog.contracts.ids import GameId, PlayerId, kind_of
from ludolog.contracts.live import ANONYMOUS
from ludolog.contracts.refusal import no_such_game
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.games import known_game


def known_table(context: RequestContext, game_id: str) -> GameId:
    if kind_of(game := known_game(context.gateway, game_id)) != "duplicate":
        raise no_such_game()
    return game


async def visit(context: RequestContext, game_id: str, invitation: str | None) -> ViewQuery:
    """Someone with no live token asks as a spectator, and never as the server."""
    game = known_table(context, game_id)
    player = PlayerId((context.offered_token_hash and await context.player_if_alive()) or ANONYMOUS)
    return ViewQuery(game=game, player=player, invitation=invitation)
