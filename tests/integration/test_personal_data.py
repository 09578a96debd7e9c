"""What a community stores of its people goes into a backup, and leaves with the account."""

import asyncio

from ludolog.cli.operating.backups.file import BackupReader
from ludolog.client import Client
from tests.support.club import Club
from tests.support.community import act, open_room, order, reason_for, relate, say
from tests.support.server import Server, ludolog
from tests.support.waiting import eventually


async def test_it_is_restored_whole_and_then_erased_whole(
    start_server, guest, moderator, tune_in, dial, stack, tmp_path
):
    old = start_server()
    mod, ada, bob = await moderator(old), await guest(old, "Wilhelmina"), await guest(old)
    shared, lonely = [await open_room(ada, name=name) for name in ("Her salon", "Her attic")]
    adas, bobs = await tune_in(ada, shared), await tune_in(bob, shared)
    hers, his = await say(adas, "Her words"), await say(bobs, "His words")
    await relate(ada, "befriend", bob)
    await relate(bob, "befriend", ada)
    await ada.post("/me/settings", {"settings": {"keys": {"left": "Her key"}}})
    await bob.post("/reports", {"line_id": hers["line_id"]})
    await mod.post("/reports", {"line_id": his["line_id"]})
    her_club, his_club = await Club.open(ada, "Her pupil"), await Club.open(bob, "Her alias", "Max")
    await her_club.write(title="Her evening")
    await his_club.act("join", ada)
    await his_club.act("renumber", table=501, to=1)
    code = (await his_club.read())["code"]
    await act(mod, "mute", ada, minutes=5, note="Her manners")

    async def backed_up(server):
        (file := tmp_path / "backup").unlink(missing_ok=True)
        done = await asyncio.to_thread(ludolog, "backup", "-o", file, "--data-dir", server.data_dir)
        done.check_returncode()
        return file

    (folder := tmp_path / "new").mkdir()
    new = Server(folder)
    ludolog("restore", await backed_up(old), "--data-dir", new.data_dir).check_returncode()
    stack.callback(new.start().stop)
    mod, ada, bob = [
        await stack.enter_async_context(Client(new.url, each.token)) for each in (mod, ada, bob)
    ]
    bobs = await dial(bob, "news")
    await bobs.send("at", room=shared)
    assert [it["text"] for it in (await bobs.next("lines"))["lines"]] == ["Her words", "His words"]
    assert len((await bob.get("/people"))["friends"]) == 1
    assert (await ada.get("/me/settings"))["settings"]["keys"] == {"left": "Her key"}
    assert (await mod.get("/moderation/reports"))["total"] == 2
    assert await her_club.names(ada) == {1: "Her pupil"}
    assert (await bob.get(f"/duplicate/codes/{code}"))["game_id"] == his_club.game

    async def traces():
        with (await backed_up(new)).open("rb") as file:
            data = repr([*BackupReader(file).items()]).encode()
        words = (
            b"Wilhelmina",
            b"Her salon",
            b"Her attic",
            b"Her words",
            b"Her key",
            b"Her manners",
            b"Her pupil",
            b"Her evening",
            b"Her alias",
        )
        return [word for word in words if word in data]

    async def is_traceless():
        return not await traces()

    assert len(await traces()) == 9
    await ada.post("/auth/delete")
    await eventually(is_traceless)
    assert await his_club.names(bob) == {1: "", 2: "Max"}
    room = await order(bob, shared, "configure")
    assert (room["name"], room["host"]) == ("", his["player_id"])
    assert await reason_for(bob.get(f"/rooms/{lonely}")) == "no_such_room"
    assert (await bob.get("/people"))["friends"] == []
    [report] = (await mod.get("/moderation/reports"))["reports"]
    assert [line["text"] for line in report["lines"]] == ["His words"]
    assert (await mod.get("/moderation/acts"))["acts"][0]["type"] == "mute"
