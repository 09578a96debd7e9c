import re

from ludolog.contracts import people
from ludolog.contracts.ids import PLAYER_PATTERN, PlayerId
from ludolog.contracts.refusal import no_such_player
from ludolog.contracts.rooms import Caller
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routing import API, Routes

route = Routes()


@route("GET", f"{API}/people")
async def show_people(context: RequestContext, player: PlayerId) -> people.People:
    """Who is online, your friends, and who is waiting for your answer."""
    return await context.ask(people.PEOPLE, Caller(player=player))


@route("POST", API + "/people/{player_id}", 204)
async def relate(
    context: RequestContext, player: PlayerId, player_id: str, body: people.Relation
) -> None:
    """Ask or agree to be friends, end that, or block someone."""
    context.spend(limits.APPROACHES, player)
    other = known_player(player_id)
    await context.ask(people.RELATE, people.Relate(player=player, other=other, type=body.type))


@route("POST", f"{API}/me/presence", 204)
async def set_presence(context: RequestContext, player: PlayerId, body: people.Visibility) -> None:
    """Appear offline to everyone, or not."""
    context.spend(limits.SETTINGS, player)
    await context.ask(people.HIDE, people.Hide(player=player, hidden=body.hidden))


def known_player(text: str) -> PlayerId:
    if not re.fullmatch(PLAYER_PATTERN, text):
        raise no_such_player()
    return PlayerId(text)
