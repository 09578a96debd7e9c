from aiohttp import web

from ludolog.contracts import games, signing
from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId, game_id_for, is_game_id, kind_of
from ludolog.contracts.signing import Contribution, KeyChange, Keys, OwnKey, SigningTerms
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.games import check_kind, known_game
from ludolog.gateway.routing import API, Routes

route = Routes()


@route("GET", f"{API}/me/keys")
async def list_keys(context: RequestContext, player: PlayerId) -> Keys:
    """The keys that the ledger has for you."""
    context.spend(limits.COMMANDS, player)
    return await context.ask(signing.KEYS, signing.KeyQuery(player=player))


@route("POST", f"{API}/me/keys")
async def enter_key(context: RequestContext, player: PlayerId, body: OwnKey) -> Keys:
    """Enter a public key in the ledger, so that it can sign your commands."""
    known = await list_keys(context, player)
    if any(each.key == body.key for each in known.keys):
        return known
    context.spend(limits.NEW_KEYS, player)
    return await context.ask(signing.ENTER_KEY, KeyChange(player=player, key=body.key))


@route("POST", f"{API}/me/keys/withdraw")
async def withdraw_key(context: RequestContext, player: PlayerId, body: OwnKey) -> Keys:
    """Say in the ledger that a key is not yours, or no longer."""
    context.spend(limits.COMMANDS, player)
    return await context.ask(signing.WITHDRAW_KEY, KeyChange(player=player, key=body.key))


@route("POST", f"{API}/commitments", relays=SigningTerms)
async def commit(context: RequestContext, player: PlayerId, body: games.FutureGame) -> web.Response:
    """The commitment of a game that you are about to open with this `id`."""
    check_kind(context.gateway, body.game)
    context.spend(limits.COMMANDS, player)
    game = game_id_for(body.game, player, body.id)
    return await context.relay_owner(games.COMMIT, game, games.SeatQuery(game=game, player=player))


@route("GET", API + "/games/{game_id}/signing", relays=SigningTerms)
async def show_signing_terms(
    context: RequestContext, player: PlayerId, game_id: str, query: games.Invited
) -> web.Response:
    """What you need to sign in a game or a tournament."""
    game = _known_log(context, game_id)
    asking = games.ViewQuery(game=game, player=player, invitation=query.invitation)
    return await context.relay_owner(games.SIGNING, game, asking)


@route("POST", API + "/games/{game_id}/contribution", relays=SigningTerms)
async def contribute(
    context: RequestContext,
    player: PlayerId,
    game_id: str,
    query: games.Invited,
    body: Contribution,
) -> web.Response:
    """Contribute to a game's seed. It changes nothing if it is late, or if you have no seat."""
    game = _known_log(context, game_id)
    context.spend(limits.COMMANDS, player)
    request = games.ContributionRequest(
        game=game, player=player, invitation=query.invitation, contribution=body
    )
    return await context.relay_owner(games.CONTRIBUTE, game, request)


def _known_log(context: RequestContext, text: str) -> GameId:
    is_tournament = is_game_id(text) and kind_of(GameId(text)) == TOURNAMENT
    return GameId(text) if is_tournament else known_game(context.gateway, text)
