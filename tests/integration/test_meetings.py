"""Club games make an event, and events a season, on a real server."""

import asyncio
import csv
import io
import json

from ludolog.client import Client
from ludolog.contracts.ids import game_id_for
from tests.integration.test_tournament_desk import download
from tests.support.community import act, reason_for
from tests.support.meetings import club_game, delete
from tests.support.tournaments import create
from tests.support.waiting import eventually


def figures(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows]


async def test_games_make_an_event_and_events_a_season(server, guest, moderator, stack, http):
    stranger = await stack.enter_async_context(Client(server.url))
    ada, bob, mod = await guest(server), await guest(server), await moderator(server)
    first, second, stopped, running = await asyncio.gather(
        club_game(ada, {"Zoé Roy": 40, "=Bob": 30, "Carl": 10, "Absent": None}),
        club_game(ada, {"Carl": 35, "=bob": 20, "ROY Zoe": 5}, phones={2: bob}),
        club_game(ada, {"Carl": 40}, end="quit"),
        club_game(ada, {"Carl": 38}, end=None),
    )
    new = {"name": "Tuesday", "series": "Winter", "game_id": first.game, "id": "1"}
    assert await reason_for(bob.post("/meetings", new)) == "not_an_official"
    card, again = await asyncio.gather(ada.post("/meetings", new), ada.post("/meetings", new))
    assert card == again
    assert card["meeting_id"] != game_id_for("meeting", ada.player_id, "1"), "it can be guessed"
    path, series = f"/meetings/{card['meeting_id']}", card["series"]
    assert await reason_for(ada.post("/meetings", new | {"id": "2"})) == "game_counted"
    for kind in ("dice", "duplicate"):
        alone = {"game_id": (await ada.open_game(kind))["game_id"]}
        assert await reason_for(ada.post(f"{path}/games", alone)) == "no_score_sheet"
    for club in (second, second, stopped, running):
        await ada.post(f"{path}/games", {"game_id": club.game})
    for refused in (
        bob.post(f"{path}/games", {"game_id": first.game}),
        bob.post(f"{path}/card", {"name": "His"}),
        delete(bob, f"{path}/games/{first.game}"),
        delete(bob, path),
    ):
        assert await reason_for(refused) == "organisers_only"

    report = await stranger.get(path)
    assert [it["status"] for it in report["games"]] == ["final", "final", "given_up", "running"]
    assert running.invitation not in json.dumps(report)
    assert report["games"][0]["invitation"] == first.invitation
    assert figures(report["standings"], "place", "name", "player_id", "total", "percent") == [
        (1, "=bob", bob.player_id, 50, 6250),
        (2, "ROY Zoe", None, 45, 5625),
        (2, "Carl", None, 45, 5625),
    ]
    table = await download(http, server, path, format="csv", language="fr")
    best = next(csv.DictReader(io.StringIO(table.decode("utf-8-sig")), delimiter=";"))
    assert (best["Nom"], best["Négatif"], best["Pourcentage"]) == ("'=bob", "-30", "62,50")
    assert best[f"Total 2 · {second.game}"] == "20"

    # A series' id can be guessed, or read from a tournament's card, and so it shows no names.
    season_path, invitation = f"/series/{series['series_id']}", series["invitation"]
    assert await reason_for(stranger.get(season_path, invitation="0" * 20)) == "no_such_series"
    await create(ada, series="winter")
    bare = await stranger.get(season_path)
    assert (bare["meetings"], bare["withheld"], len(bare["tournaments"])) == ([], 1, 1)
    season = await stranger.get(season_path, invitation=invitation)
    assert (season["meetings"][0]["counts"], season["table"]) == (False, [])

    await delete(ada, f"{path}/games/{running.game}")
    later = await ada.post("/meetings", new | {"game_id": running.game, "id": "3"})
    await running.act("appoint", player=bob.player_id)
    his = new | {"game_id": running.game}
    assert await reason_for(bob.post("/meetings", his)) == "game_counted"
    await running.act("finish")
    await first.write(erase=[(await first.read())["players"][0]["seat"]])
    await second.write(erase=[(await second.read())["players"][2]["seat"]])

    async def settled():
        shown = await stranger.get(season_path, invitation=invitation, order="percent")
        is_erased = "roy" not in json.dumps([shown, await stranger.get(path)]).lower()
        return is_erased and all(it["counts"] for it in shown["meetings"]) and shown

    assert figures((await eventually(settled))["table"], "name", "points", "played", "percent") == [
        (None, 2, 1, 10_000),
        ("Carl", 4, 2, 6916),
        ("=bob", 4, 1, 6250),
        (None, 1, 1, 1250),
    ]
    assert b"'=bob" in await download(
        http, server, season_path, format="csv", invitation=invitation
    )

    async def progress():
        return (await stranger.get(f"/players/{bob.player_id}/progress", kind="duplicate"))["games"]

    [game] = await eventually(progress)
    assert (game["mode"], game["stats"]["percent"]) == ("club", 5000)

    await act(mod, "mute", ada, minutes=5)
    assert await reason_for(ada.post(f"{path}/card", {"name": "Rude"})) == "muted"
    assert await reason_for(ada.post("/meetings", {"name": "Rude"})) == "muted"
    await mod.post(f"{path}/card", {"name": "Polite"})
    acts = (await mod.get("/moderation/acts"))["acts"]
    assert [it["type"] for it in acts if it["detail"] == card["meeting_id"]] == ["meeting"]
    for _ in range(2):
        await delete(ada, f"/meetings/{later['meeting_id']}")
    assert (await bob.post("/meetings", his))["games"] == [running.game], "a corrector may add it"
    assert figures((await ada.get("/me/meetings"))["meetings"], "name") == [("Polite",)]

    await ada.post("/auth/delete")

    async def erased():
        shown = await stranger.get(path)
        return not shown["series"] and "Carl" not in json.dumps(shown)

    await eventually(erased)
