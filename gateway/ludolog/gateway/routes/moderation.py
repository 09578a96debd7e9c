from ludolog.contracts import chat, moderation, rooms
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.refusal import Refusal, malformed
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.games import stored_game
from ludolog.gateway.routes.people import known_player
from ludolog.gateway.routing import API, Routes

route = Routes()


@route("POST", f"{API}/reports", 204)
async def report(context: RequestContext, player: PlayerId, body: moderation.NewReport) -> None:
    """Report a line of chat, a room's name or a player's name to the moderators."""
    context.spend(limits.REPORTS, player)
    seen: dict[str, object] = {"player_id": body.player_id}
    if body.line_id:
        lines = (await context.ask(chat.EXCERPT, chat.LineQuery(line_id=body.line_id))).lines
        speaker = next(line.player_id for line in lines if line.line_id == body.line_id)
        seen = {"player_id": speaker, "line_id": body.line_id, "lines": lines}
    elif body.room_id:
        room = await context.ask(rooms.PREVIEW, rooms.RoomQuery(room=body.room_id))
        if not room.named_by:
            raise Refusal("wrong_state", "That room has no name now.", reason="room_unnamed")
        seen = {"player_id": room.named_by, "room_id": body.room_id, "name": room.name}
    elif not body.player_id:
        raise malformed("Give a line_id, a room_id or a player_id.")
    complaint = moderation.Complaint.model_validate({"by": player, "note": body.note, **seen})
    await context.ask(moderation.REPORT, complaint)


@route("GET", f"{API}/moderation/reports")
async def list_reports(
    context: RequestContext, player: PlayerId, query: moderation.ReportsPage
) -> moderation.Reports:
    """For moderators: open or closed reports, newest first."""
    request = moderation.ReportsQuery(**dict(query), player=player)
    return await context.ask(moderation.REPORTS, request)


@route("GET", f"{API}/moderation/acts")
async def list_acts(
    context: RequestContext, player: PlayerId, query: moderation.Page
) -> moderation.Acts:
    """For moderators: the server's policy, and the record of acts, newest first."""
    return await context.ask(moderation.ACTS, moderation.ActsQuery(**dict(query), player=player))


@route("POST", f"{API}/moderation/acts")
async def act(context: RequestContext, player: PlayerId, body: moderation.NewAct) -> moderation.Act:
    """For moderators: mute, ban, rename, void a result, close a report or change the policy."""
    context.spend(limits.COMMANDS, player)
    # Only a gateway can read a log. Anyone but a moderator is refused below, whatever the game.
    if (
        body.game_id
        and (await context.ask(moderation.RIGHTS, rooms.Caller(player=player))).moderator
    ):
        game = await stored_game(context.gateway, body.game_id)
        await context.gateway.store_of(game).check_has_result(game)
    return await context.ask(moderation.ACT, moderation.Acting(player=player, act=body))


@route("GET", API + "/moderation/players/{player_id}")
async def show_sanctions(
    context: RequestContext, player: PlayerId, player_id: str
) -> moderation.Sanctions:
    """For moderators: whether a player is muted or banned."""
    query = moderation.StandingQuery(player=player, other=known_player(player_id))
    return await context.ask(moderation.SANCTIONS, query)
