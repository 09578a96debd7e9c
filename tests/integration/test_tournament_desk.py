"""Organising tournaments on a real server: who may do what, and what is shown of them."""

import asyncio
import csv
import io
import json

import icalendar
import pytest

from ludolog.client import Client
from ludolog.contracts.ids import random_id
from tests.support.community import act, reason_for
from tests.support.players import RawSocket, exported, fresh_name, records_in
from tests.support.tournaments import (
    begin,
    bulletin,
    bulletin_when,
    command,
    create,
    enter,
    heard,
    listed,
    open_matches,
    places,
    play_out,
    status_is,
    terms_of,
)
from tests.support.waiting import eventually


@pytest.fixture
async def stranger(server, stack):
    return await stack.enter_async_context(Client(server.url))


async def outcomes(*attempts):
    """Of requests that are sent at once: `done`, or the reason of the refusal."""
    ended = await asyncio.gather(*attempts, return_exceptions=True)
    return sorted("done" if isinstance(it, dict) else it.detail["reason"] for it in ended)


async def test_creating_is_safe_to_repeat_and_bad_input_leaves_nothing(server, guest, stranger):
    ada = await guest(server)
    terms = terms_of("swiss", capacity=8, check_in_minutes=10)
    text = {"name": " Spring\tCup\x1b ", "description": "Bring\x07 tea.\r\n\r\nÀ 20 h.\n"}
    new = text | {"terms": terms, "id": random_id()}
    first, second = await asyncio.gather(*(ada.post("/tournaments", new) for _ in range(2)))
    cup = first["tournament_id"]
    assert first == second == (await listed(stranger, when="coming"))[cup]
    assert first == {
        "tournament_id": cup,
        "name": "Spring Cup",
        "series": None,
        "game": "tetris",
        "formats": ["swiss"],
        "status": "scheduled",
        "starts_at": terms["starts_at"],
        "check_in_at": terms["starts_at"] - 600_000,
        "entrants": 0,
        "capacity": 8,
        "by_invitation": False,
        "rehearsal": False,
        "winners": [],
        "place": None,
    }
    assert (await bulletin(stranger, cup))["description"] == "Bring tea.\n\nÀ 20 h."
    assert await reason_for(ada.post("/tournaments", new | {"terms": terms_of()})) == "id_reused"

    for changes, reason in (
        ({"name": " \n"}, "bad_field"),
        ({"terms": terms_of(bots=4)}, "malformed"),
        ({"terms": terms_of(colour="red")}, "bad_field"),
        ({"terms": terms_of("contest")}, "format_misfit"),
        ({"terms": terms_of(game="tournament")}, "no_such_discipline"),
    ):
        assert await reason_for(ada.post("/tournaments", new | {"id": "b"} | changes)) == reason
    assert list(await listed(ada, "/me/tournaments")) == [cup]
    mended = await ada.post("/tournaments", new | {"id": "b", "name": "Mended"})
    assert mended["name"] == "Mended"
    amending = command(ada, cup, "amend", terms=terms | {"bots": 2}, acts=0)
    assert await reason_for(amending) == "malformed"

    game = (await ada.open_game("dice"))["game_id"]
    for wrong in ("tournament-" + "a" * 16, game, "nonsense", "tournament-%2A.%3E", "é"):
        for path in ("", "/live", "/calendar", "/results", "/invitation"):
            assert await reason_for(ada.get(f"/tournaments/{wrong}{path}")) == "no_such_tournament"
        for kind in ("enter", "start"):
            assert await reason_for(command(ada, wrong, kind)) == "no_such_tournament"
        for path in ("card", "rehearsal"):
            assert (
                await reason_for(ada.post(f"/tournaments/{wrong}/{path}")) == "no_such_tournament"
            )
        assert await reason_for(ada.get(f"/series/{wrong}")) == "no_such_series"
    assert await reason_for(ada.get(f"/games/{cup}")) == "no_such_game"
    assert await reason_for(ada.command(cup, "enter")) == "no_such_game"
    assert await reason_for(ada.open_game("tournament")) == "malformed"


async def test_who_may_do_what(server, guest, moderator, stranger):
    ada, bob, cy, dan = [await guest(server) for _ in range(4)]
    mod = await moderator(server)
    cup = await create(ada, by_invitation=True, seeding="hand")
    path = f"/tournaments/{cup}"
    code = (await ada.get(f"{path}/invitation"))["invitation"]
    assert code not in json.dumps([await bulletin(stranger, cup), await listed(ada)])
    assert [cup in await listed(each) for each in (ada, bob, stranger)] == [True, False, False]

    other_code = await ada.get(f"/tournaments/{await create(ada, by_invitation=True)}/invitation")
    for shown in ({}, other_code, {"invitation": "é"}):
        assert await reason_for(command(bob, cup, "enter", **shown)) == "not_invited"
    assert await reason_for(command(stranger, cup, "enter", invitation=code)) == "signed_out"
    click = {"invitation": code, "id": "one click"}
    first, second = await asyncio.gather(*(command(bob, cup, "enter", **click) for _ in range(2)))
    assert first == second
    assert (await listed(bob, "/me/tournaments"))[cup]["entrants"] == 1
    assert cup in await listed(bob)
    clicks = (command(cy, cup, "enter", invitation=code) for _ in range(2))
    assert await outcomes(*clicks) == ["already_entered", "done"]
    await command(cy, cup, "withdraw")
    assert await listed(cy, "/me/tournaments") == {}
    await enter(cup, cy, invitation=code)
    await enter(cup, ada)

    async def refusals_of(client):
        attempts = (
            *(command(client, cup, kind) for kind in ("start", "pause", "cancel")),
            command(client, cup, "appoint", client),
            command(client, cup, "remove", cy),
            client.get(f"{path}/invitation"),
            client.post(f"{path}/rehearsal"),
        )
        return set(await outcomes(*attempts))

    assert await refusals_of(bob) == await refusals_of(mod) == {"organisers_only"}
    assert await reason_for(bob.post(f"{path}/card", {"name": "Mine"})) == "organisers_only"
    assert await reason_for(command(bob, cup, "advance")) in ("malformed", "server_only")
    assert await reason_for(command(ada, cup, "appoint", player="a" * 16)) == "no_such_player"

    await command(ada, cup, "appoint", dan)
    assert cup in await listed(dan, "/me/tournaments")
    acts = (await bulletin(ada, cup))["acts"]
    seedings = (command(it, cup, "seed", order=[n], acts=acts) for n, it in enumerate((ada, dan)))
    assert await outcomes(*seedings) == ["done", "organiser_was_faster"]
    await asyncio.gather(
        ada.post(f"{path}/card", {"description": "Ada's"}),
        dan.post(f"{path}/card", {"name": "Rude", "series": "Dan's"}),
    )

    await act(mod, "mute", dan, minutes=5)
    assert await reason_for(dan.post(f"{path}/card", {"name": "Ruder"})) == "muted"
    assert await reason_for(create(dan)) == "muted"
    assert (await dan.post(f"{path}/card", {"name": "Rude", "series": None}))["series"] is None
    await mod.post(f"{path}/card", {"name": "Polite"})
    shown = await bulletin(stranger, cup)
    assert (shown["name"], shown["description"]) == ("Polite", "Ada's")
    record = (await mod.get("/moderation/acts"))["acts"]
    assert [(it["type"], it["by"]) for it in record if it["detail"] == cup] == [
        ("tournament", mod.player_id)
    ]
    await command(ada, cup, "dismiss", dan)
    assert await refusals_of(dan) == {"organisers_only"}

    opened = shown["terms"] | {"by_invitation": False}
    await command(ada, cup, "amend", terms=opened, acts=(await bulletin(ada, cup))["acts"])
    assert await ada.get(f"{path}/invitation") == {"invitation": None}
    await enter(cup, dan)
    assert (await listed(stranger))[cup]["entrants"] == 4
    await command(ada, cup, "cancel")
    assert cup not in await listed(stranger) | await listed(bob, "/me/tournaments")
    assert (await listed(bob, when="past"))[cup]["status"] == "cancelled"
    assert await reason_for(act(mod, "void", game_id=cup)) == "no_such_game"


async def download(http, server, path, **query):
    async with http.get(f"{server.url}/api/v1{path}", params=query) as response:
        assert response.headers["Content-Disposition"].startswith("attachment")
        return await response.read()


async def table_of(http, server, cup, **query):
    data = await download(http, server, f"/tournaments/{cup}/results", format="csv", **query)
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_a_series_is_played_followed_and_downloaded(server, guest, stranger, http, stack):
    ada, cy = await guest(server), await guest(server)
    bob = await guest(server, fresh_name("-1 Zoé"))
    everyone, terms = [ada, bob, cy], {"appeal_seconds": 0}
    text = {"name": "Tea, cake; 1", "description": "One\nEND:VEVENT"}
    first = await create(ada, series="Winter League", seeding="hand", **text, **terms)
    address = f"{server.url}/api/v1/tournaments/{first}/live"
    socket = RawSocket(await stack.enter_async_context(http.ws_connect(address)))
    assert (await socket.next("bulletin"))["since"] == 0
    await socket.send("watch", game=first)
    await socket.send("ping", at=7)
    assert (await socket.next("refused"))["detail"] == {"reason": "malformed"}
    assert (await socket.next("pong"))["at"] == 7

    entry = await download(http, server, f"/tournaments/{first}/calendar")
    [event] = icalendar.Calendar.from_ical(entry).events
    starts_at = (await bulletin(ada, first))["terms"]["starts_at"]
    assert (event["summary"], event.start.timestamp()) == (text["name"], starts_at // 1000)
    assert event["description"] == f"One\nEND:VEVENT\n\n{server.url}/#/tournament/{first}"

    await enter(first, *everyone)
    await command(ada, first, "start")
    assert first in await listed(stranger, when="running")
    second = await begin(ada, [cy, bob], series="winter  league", **terms)
    foreign = await create(cy, series="Winter League")
    await play_out(first, everyone)
    await play_out(second, [cy, bob])
    await ada.post(f"/tournaments/{first}/card", {"name": "Renamed"})
    final = await bulletin_when(stranger, first, status_is("finished"))
    assert places(final) == {ada.player_id: 1, bob.player_id: 2, cy.player_id: 3}

    await socket.next("bulletin", lambda _: heard(socket.heard) == final | {"time": 0})
    changes = await bulletin(stranger, first, after=final["revision"])
    assert (changes["since"], "matches" in changes) == (final["revision"], False)
    assert (await bulletin(stranger, first, after=final["revision"] + 1))["since"] == 0

    async def finished():
        season = await stranger.get(f"/series/{final['series']['series_id']}")
        return {it["status"] for it in season["tournaments"]} == {"finished"} and season

    season = await eventually(finished)
    assert [it["tournament_id"] for it in season["tournaments"]] == [first, second]
    assert (await bulletin(cy, foreign))["series"]["series_id"] != season["series_id"]
    assert {
        it["player_id"]: (it["place"], it["points"], it["places"]) for it in season["table"]
    } == {
        ada.player_id: (1, 3, [1, None]),
        bob.player_id: (1, 3, [2, 2]),
        cy.player_id: (1, 3, [3, 1]),
    }
    placings = await listed(stranger, player=cy.player_id, when="past")
    assert [(it["place"], it["winners"]) for it in placings.values()] == [
        (1, [cy.player_id]),
        (3, [ada.player_id]),
    ]
    page = await stranger.get("/tournaments", player=cy.player_id, offset=1, limit=1)
    assert page == {"total": 2, "tournaments": [placings[first]]}

    results = json.loads(await download(http, server, f"/tournaments/{first}/results"))
    assert [it["name"] for it in results["standings"]] == [each.name for each in everyone]
    rows = await table_of(http, server, first)
    assert [(it["place"], it["name"]) for it in rows] == [
        *(("1", ada.name), ("2", f"'{bob.name}"), ("3", cy.name))
    ]
    rows = await table_of(http, server, first, table="matches")
    assert [(it["match"], it["how"], it["player_id"], it["place"]) for it in rows[-2:]] == [
        ("1-final-1-1", "played", ada.player_id, "1"),
        ("1-final-1-1", "played", bob.player_id, "2"),
    ]

    played = {game for match in final["matches"] for game in match["games"]}
    own = records_in(await exported(ada, player=ada.player_id))
    assert own.keys() & played
    shown = [await ada.get(it) for it in ("/lobby", "/games", f"/players/{ada.player_id}")]
    assert "tournament" not in {it["game"] for each in shown for it in each["games"]}
    assert (await cy.get("/me/games"))["games"] == []
    assert first not in own


async def test_an_event_ends_though_its_people_are_banned_or_erased(server, guest, moderator):
    ada, bob, cy, dan, eve = [await guest(server) for _ in range(5)]
    mod = await moderator(server)
    text = {"description": "By Eve", "series": "Eve's"}
    cup = await create(eve, seeding="hand", grace_seconds=5, appeal_seconds=0, **text)
    await command(eve, cup, "appoint", ada)
    series = (await ada.post(f"/tournaments/{cup}/card", {"name": "By Ada"}))["series"]
    await enter(cup, bob, cy, dan)
    await command(eve, cup, "start")
    [match] = open_matches(await bulletin_when(ada, cup, open_matches))
    assert match["players"] == [1, 2]
    await act(mod, "ban", cy, minutes=5)
    for gone in (dan, eve):
        await gone.post("/auth/delete")
    assert await reason_for(cy.command(match["game"], "ready")) == "banned_for_now"
    assert await reason_for(create(cy)) == "banned_for_now"

    shown = await bulletin_when(
        ada, cup, lambda it: it["status"] == "finished" and not it["series"]
    )
    assert (shown["name"], shown["description"]) == ("By Ada", "")
    assert await reason_for(ada.get(f"/series/{series['series_id']}")) == "no_such_series"
    [lost] = [it for it in shown["matches"] if it["id"] == match["id"]]
    assert (lost["how"], lost["places"]) == ("walkover", [0, 0])
    assert places(shown)[bob.player_id] == 1
    standings = (await ada.get(f"/tournaments/{cup}/results"))["standings"]
    assert {it["player_id"]: it["name"] for it in standings} == {
        bob.player_id: bob.name,
        cy.player_id: cy.name,
        dan.player_id: None,
    }


async def test_the_servers_bots_rehearse_to_the_end(server, guest, stranger):
    ada = await guest(server)
    cup = await create(ada, name="Real", series="Season", appeal_seconds=0)
    asking = (ada.post(f"/tournaments/{cup}/rehearsal", {"bots": 2, "id": "1"}) for _ in range(2))
    first, second = await asyncio.gather(*asking)
    rehearsal = first["tournament_id"]
    assert second["tournament_id"] == rehearsal != cup
    assert (first["name"], first["series"], first["rehearsal"]) == ("Real", None, True)
    assert [rehearsal in await listed(each) for each in (ada, stranger)] == [True, False]
    shown = await bulletin_when(stranger, rehearsal, status_is("finished"), seconds=180)
    assert [match["how"] for match in shown["matches"]] == ["played"]
    assert [place for _, place in shown["standings"]] == [1, 2]
    assert (await bulletin(ada, cup))["entrants"] == []
