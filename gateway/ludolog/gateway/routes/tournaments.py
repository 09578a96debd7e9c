"""Creating, finding and commanding tournaments. `bulletins.py` has the routes that show one."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from ludolog.contracts import accounts, games, tournaments
from ludolog.contracts.games import CommandRequest, NewCommand
from ludolog.contracts.ids import TOURNAMENT, GameId, PlayerId, is_game_id, kind_of
from ludolog.contracts.message import Message
from ludolog.contracts.packing import read_json
from ludolog.contracts.refusal import Refusal, no_such_player
from ludolog.contracts.rooms import Caller
from ludolog.contracts.tournaments import Card, no_such_tournament
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.people import known_player
from ludolog.gateway.routing import API, Routes
from ludolog.sdk.disciplines import Solo
from ludolog.sdk.plugin import GamePlugin

ONE: Final = API + "/tournaments/{tournament_id}"
_NOTE_SECONDS: Final = 4

route = Routes()


class Discipline(Message):
    game: str
    name: str
    solo: bool
    fewest: int
    most: int
    rated: bool
    has_bot: bool


class Disciplines(Message):
    disciplines: list[Discipline]


class Revision(Message):
    revision: int


@route("GET", f"{API}/disciplines")
async def list_disciplines(context: RequestContext) -> Disciplines:
    """The ways in which this server's games can be played in a tournament."""
    plugins = context.gateway.games.values()
    return Disciplines(disciplines=[each for plugin in plugins for each in _disciplines(plugin)])


def _disciplines(plugin: GamePlugin) -> Iterator[Discipline]:
    for each in plugin.disciplines:
        versus = None if isinstance(each, Solo) else each
        yield Discipline(
            game=plugin.kind,
            name=each.name,
            solo=versus is None,
            fewest=versus.players[0] if versus else 1,
            most=versus.players[-1] if versus else 1,
            rated=bool(versus and versus.ratings),
            has_bot=bool(versus and versus.bot is not None),
        )


@route("POST", f"{API}/tournaments", 201, adds_load=True)
async def create_tournament(
    context: RequestContext, player: PlayerId, body: tournaments.NewTournament
) -> Card:
    """Create a tournament, as its first organiser."""
    _spend_on_opening(context, player)
    return await context.ask(tournaments.CREATE, tournaments.Creation(player=player, new=body))


@route("POST", f"{ONE}/rehearsal", 201, adds_load=True)
async def rehearse_tournament(
    context: RequestContext, player: PlayerId, tournament_id: str, body: tournaments.NewRehearsal
) -> Card:
    """Have the server's bots play a copy of your tournament at once."""
    tournament = known_tournament(tournament_id)
    _spend_on_opening(context, player)
    rehearsing = tournaments.Rehearsing(tournament=tournament, player=player, new=body)
    return await context.ask(tournaments.REHEARSE, rehearsing)


def _spend_on_opening(context: RequestContext, player: PlayerId) -> None:
    context.spend(limits.NEW_GAMES, player)
    context.spend(limits.NEW_TOURNAMENTS)


@route("GET", f"{API}/tournaments", shows_play=True)
async def list_tournaments(
    context: RequestContext, query: tournaments.Search
) -> tournaments.CardsPage:
    """A page of tournaments, or of one player's placings."""
    context.spend(limits.TOURNAMENT_READS)
    viewer = None
    if context.offered_token_hash:
        with suppress(Refusal):
            viewer = await context.gateway.identities.player(context.token_hash)
    search = tournaments.SearchQuery(**dict(query), viewer=viewer)
    return await context.ask(tournaments.SEARCH, search)


@route("GET", f"{API}/me/tournaments")
async def list_own_tournaments(context: RequestContext, player: PlayerId) -> tournaments.Cards:
    """The tournaments that have not ended, and that you organise or have entered."""
    return await context.ask(tournaments.OWN, Caller(player=player))


@route("POST", f"{ONE}/commands", forwards=NewCommand)
async def command_tournament(
    context: RequestContext, player: PlayerId, tournament_id: str, body: bytes
) -> Revision:
    """Enter, check in or withdraw, or act as an organiser. It is on disk when the answer comes."""
    tournament, command = known_tournament(tournament_id), read_json(NewCommand, body)
    context.spend(limits.TOURNAMENT_COMMANDS, player)
    await _check_what_the_rules_cannot(context, tournament, player, command)
    request = CommandRequest(game=tournament, player=player, body=body, keys="revision")
    try:
        revision = (await context.ask_owner(games.COMMAND, tournament, request)).view["revision"]
    except Refusal as refusal:
        is_unknown = (refusal.detail or {}).get("reason") == "no_such_game"
        raise no_such_tournament() if is_unknown else refusal from None
    # A directory that does not hear of it finds out by itself.
    with suppress(Refusal, TimeoutError):
        async with asyncio.timeout(_NOTE_SECONDS):
            change = tournaments.Change(tournament=tournament, revision=revision)
            await context.ask(tournaments.NOTE, change)
    return Revision(revision=revision)


async def _check_what_the_rules_cannot(
    context: RequestContext, tournament: GameId, player: PlayerId, command: NewCommand
) -> None:
    fields = command.model_extra or {}
    if command.type == "enter":
        code = command.invitation
        admission = tournaments.Admission(tournament=tournament, player=player, invitation=code)
        await context.ask(tournaments.ADMIT, admission)
    elif command.type == "appoint" and isinstance(fields.get("player"), str):
        other = known_player(fields["player"])
        if not (await context.ask(accounts.NAMES, accounts.PlayerIds(ids=[other]))).names[other]:
            raise no_such_player()


@route("POST", f"{ONE}/card")
async def edit_tournament_card(
    context: RequestContext, player: PlayerId, tournament_id: str, body: tournaments.CardChanges
) -> Card:
    """Change a tournament's name, description or series, as its organiser or a moderator."""
    tournament = known_tournament(tournament_id)
    context.spend(limits.TOURNAMENT_COMMANDS, player)
    editing = tournaments.Editing(tournament=tournament, player=player, changes=as_meant(body))
    return await context.ask(tournaments.EDIT, editing)


@route("GET", f"{ONE}/invitation")
async def show_tournament_invitation(
    context: RequestContext, player: PlayerId, tournament_id: str
) -> tournaments.Invitation:
    """The code that lets someone enter your tournament, if it is by invitation."""
    approach = tournaments.Approach(tournament=known_tournament(tournament_id), player=player)
    context.spend(limits.TOURNAMENT_READS)
    return await context.ask(tournaments.INVITATION, approach)


def as_meant(changes: tournaments.CardChanges) -> tournaments.CardChanges:
    """A null `series` is an empty one, which the bus could not tell from one that is left out."""
    is_given = "series" in changes.model_fields_set
    return changes.model_copy(update={"series": changes.series or ""}) if is_given else changes


def known_tournament(text: str) -> GameId:
    if not is_game_id(text) or kind_of(GameId(text)) != TOURNAMENT:
        raise no_such_tournament()
    return GameId(text)
