"""Reports, and what moderators can do that others cannot."""

import asyncio
from typing import get_args

from ludolog.contracts.moderation import ActType
from tests.support.community import act, open_room, order, reason_for, say
from tests.support.exports import verified
from tests.support.players import exported, fresh_name, win_at_dice
from tests.support.server import ludolog
from tests.support.waiting import eventually


async def reports_of(moderator, player, **query):
    reports = (await moderator.get("/moderation/reports", **query))["reports"]
    return [each for each in reports if each["player_id"] == player.player_id]


async def test_nobody_but_a_named_moderator_has_any_of_the_powers(server, guest, moderator):
    ada, bob, former = await guest(server), await guest(server), await moderator(server)
    await former.get("/moderation/acts")
    dismissal = ("admin", "moderator", former.name, "--remove", "--data-dir", server.data_dir)
    (await asyncio.to_thread(ludolog, *dismissal)).check_returncode()
    fields = {"minutes": 5, "game_id": "dice-" + "a" * 16, "report_id": "1", "chat": "players"}
    for who in (ada, former):
        attempts = [act(who, kind, bob, **fields) for kind in get_args(ActType)]
        pages = ("reports", "acts", f"players/{bob.player_id}")
        attempts += [who.get(f"/moderation/{page}") for page in pages]
        assert {await reason_for(each) for each in attempts} == {"moderators_only"}
    assert "moderator" not in (await former.get("/server"))["you"]


async def test_a_reported_player_is_muted_banned_and_renamed_on_the_record(
    server, guest, moderator, tune_in
):
    mod, ada, pest = await moderator(server), await guest(server), await guest(server)
    room = await open_room(pest, name="Rude")
    adas, pests = await tune_in(ada, room), await tune_in(pest, room)
    await say(adas, "Hello")
    line = await say(pests, "Go away")
    await say(adas, "What?")
    for _ in range(2):
        await ada.post("/reports", {"line_id": line["line_id"], "note": "Unkind"})
    await ada.post("/reports", {"room_id": room})
    assert await reason_for(ada.post("/reports", {"line_id": "made up"})) == "no_such_line"

    of_room, of_line = await reports_of(mod, pest)
    assert (of_room["name"], of_line["note"], of_line["by"]) == ("Rude", "Unkind", ada.player_id)
    assert [each["text"] for each in of_line["lines"]] == ["Hello", "Go away", "What?"]

    muted = await act(mod, "mute", pest, minutes=10, id="once")
    assert await act(mod, "mute", pest, minutes=10, id="once") == muted
    assert muted["until"] - muted["time"] == 600_000
    assert await say(pests, "Hey") == "muted"
    assert await reason_for(order(pest, room, "configure", name="Ruder")) == "muted"
    assert (await order(mod, room, "configure", name=""))["name"] == ""

    await act(mod, "ban", pest, minutes=60)
    assert await pests.closed() == 4401
    assert await reason_for(pest.open_game("dice")) == "banned_for_now"
    assert (await pest.get("/server"))["banned_until"] > muted["until"]
    await act(mod, "unban", pest)
    await act(mod, "rename", pest, name=(name := fresh_name()))
    assert (await ada.get("/players", ids=pest.player_id))["names"] == {pest.player_id: name}
    assert await reason_for(guest(server, pest.name)) == "name_taken"
    assert await reason_for(act(mod, "rename", pest, name=ada.name)) == "name_taken"
    assert await reason_for(act(mod, "ban", mod, minutes=1)) == "is_a_moderator"

    await act(mod, "close_report", report_id=of_line["report_id"])
    assert await reports_of(mod, pest, closed="true") == [of_line]
    acts = [it for it in (await mod.get("/moderation/acts"))["acts"] if it["by"] == mod.player_id]
    assert [it["type"] for it in acts] == ["close_report", "rename", "unban", "ban", "room", "mute"]


async def test_a_moderator_voids_a_result_closes_sign_up_and_limits_chat(
    start_server, guest, member, moderator, tune_in
):
    server = start_server()
    mod, ada, regular = await moderator(server), await guest(server), await member(server.url)
    won, running = (await win_at_dice(ada))["game_id"], await ada.open_game("dice")
    assert await reason_for(act(mod, "void", game_id=running["game_id"])) == "still_running"
    await act(mod, "void", game_id=won)

    async def is_voided():
        games = (await ada.get(f"/players/{ada.player_id}"))["games"]
        return [each["ruling"] for each in games] == ["voided"]

    await eventually(is_voided)
    report = verified(await exported(ada))
    assert (report.problems, [board.entries for board in report.leaderboards if board.entries]) == (
        [],
        [],
    )

    await act(mod, "close_signup")
    await act(mod, "limit_chat", chat="registered")

    async def is_shown():
        return (await ada.get("/server"))["signup"] == "closed"

    await eventually(is_shown)
    assert await reason_for(guest(server)) == "signup_closed"
    room = await open_room(ada)
    assert await say(await tune_in(ada, room), "Hello") == "chat_needs_password"
    assert (await say(await tune_in(regular, room), "Hello"))["text"] == "Hello"
    await act(mod, "open_signup")
    await guest(server)
