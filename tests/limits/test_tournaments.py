"""Tournaments' text, how many there may be, and how hard they may be read."""

import asyncio
import time

import aiohttp
import pytest

from tests.support.community import reason_for
from tests.support.players import RawSocket
from tests.support.tournaments import (
    bulletin,
    bulletin_when,
    command,
    create,
    enter,
    status_is,
    terms_of,
)
from tests.support.waiting import eventually


async def announce(caller, **changes):
    body = {"name": "Cup", "terms": terms_of()} | changes
    return (await caller.ask("POST", "/tournaments", json=body))[1]


@pytest.mark.limit("Text of a tournament", "Unfinished tournaments of an organiser")
async def test_what_one_organiser_can_keep(caller, new_caller):
    longest = {"name": "x" * 60, "series": "x" * 60, "description": "x" * 2000}
    for part, text in longest.items():
        assert (await announce(caller, **{part: text + "x"}))["error"]["detail"]["field"] == part
    slow = terms_of({"format": "arena", "seconds": 60})
    cups = [(await announce(caller, terms=slow, **longest))["tournament_id"] for _ in range(20)]
    assert (await announce(caller))["error"]["detail"]["reason"] == "too_many_tournaments"
    assert "tournament_id" in await announce(await new_caller())

    async def rehearse(bots):
        path = f"/tournaments/{cups[0]}/rehearsal"
        return (await caller.ask("POST", path, json={"bots": bots}))[1]

    assert (await rehearse(17))["error"]["detail"]["field"] == "bots"
    rehearsals = [(await rehearse(2))["tournament_id"] for _ in range(2)]
    assert (await rehearse(2))["error"]["detail"]["reason"] == "too_many_rehearsals"
    for each in (cups[0], *rehearsals):
        cancel = {"id": "1", "type": "cancel"}
        await caller.ask("POST", f"/tournaments/{each}/commands", json=cancel)
    assert "tournament_id" in await announce(caller)


@pytest.mark.limit("New tournaments and rehearsals")
async def test_new_tournaments_of_an_address(caller):
    began, allowed = time.monotonic(), 0
    while (refusal := (await announce(caller, name=""))["error"])["code"] == "invalid":
        allowed += 1
        assert allowed <= 61 + (time.monotonic() - began) / 20
        if allowed % 20 == 0:
            await caller.sign_up()
    assert allowed >= 60
    assert "new tournaments" in refusal["message"]


@pytest.mark.limit(
    "Downloads of results", "Sockets that follow tournaments", "Messages to a tournament's socket"
)
async def test_reading_and_following(server, stack, caller, new_caller):
    path = f"/tournaments/{(await announce(caller))['tournament_id']}"
    connector = aiohttp.TCPConnector(limit=0)
    http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))

    async def download():
        async with http.get(f"{server.url}/api/v1{path}/results", headers=caller.headers) as answer:
            return answer.status

    began, statuses = time.monotonic(), []
    while 429 not in statuses:
        statuses += await asyncio.gather(*(download() for _ in range(50)))
        assert statuses.count(200) <= 301 + 2 * (time.monotonic() - began)
    assert statuses.count(200) >= 300

    def follow(who):
        opening = http.ws_connect(f"{server.url}/api/v1{path}/live", headers=who.headers)
        return stack.enter_async_context(opening)

    for _ in range(1000):
        await follow(caller)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await follow(caller)
    socket, began = RawSocket(await follow(await new_caller())), time.monotonic()
    for number in range(100):
        await socket.send("ping", at=number)
    assert await socket.closed() == aiohttp.WSCloseCode.POLICY_VIOLATION
    pongs = sum(each["type"] == "pong" for each in socket.heard)
    assert 20 <= pongs <= 20 + (time.monotonic() - began)


@pytest.mark.limit(
    "Unfinished tournaments", "Series", "Events", "Events of an organiser", "Games of an event"
)
async def test_a_server_and_a_series_fill(lowered, guest):
    server = lowered(
        {
            "tournament.directory.commands.MOST_UNFINISHED": 2,
            "tournament.directory.editor.MOST_IN_A_SERIES": 1,
            "tournament.standings.season.MOST_SEASON_ROWS": 2,
            "tournament.directory.meetings.commands.MOST_GAMES": 1,
            "tournament.directory.meetings.commands.MOST_OWN": 1,
            "tournament.directory.meetings.commands.MOST_MEETINGS": 2,
        },
        LUDOLOG_RATE_LIMITS="on",
    )
    ada, bob, cy, dan = [await guest(server) for _ in range(4)]
    first = await create(ada, series="Season", appeal_seconds=0, seeding="hand")
    assert await reason_for(create(ada, series="Season")) == "series_full"
    joining = ada.post(f"/tournaments/{await create(ada)}/card", {"series": "Season"})
    assert await reason_for(joining) == "series_full"
    assert await reason_for(create(bob)) == "tournaments_full"
    await enter(first, ada, bob, cy, dan)
    await command(ada, first, "start")
    for match in ("1-upper-1-1", "1-upper-1-2", "1-final-1-1"):
        acts = (await bulletin(ada, first))["acts"]
        await command(ada, first, "correct", match=match, places=[1, 2], acts=acts)
    series = (await bulletin_when(ada, first, status_is("finished")))["series"]["series_id"]

    async def table():
        return (await ada.get(f"/series/{series}"))["table"]

    rows = [(row["player_id"], row["place"], row["points"]) for row in await eventually(table)]
    assert rows == [(ada.player_id, 1, 4), (bob.player_id, 2, 3)]
    await create(bob)

    assert (
        await reason_for(ada.post("/meetings", {"name": "A", "series": "Season"})) == "series_full"
    )
    tables = [await ada.open_game("duplicate", table=True, arbitration={}) for _ in range(2)]
    one, other = [{"game_id": each["game_id"]} for each in tables]
    meeting = (await ada.post("/meetings", {"name": "A", **one}))["meeting_id"]
    assert await reason_for(ada.post(f"/meetings/{meeting}/games", other)) == "meeting_full"
    assert await reason_for(ada.post("/meetings", {"name": "B"})) == "too_many_meetings"
    await bob.post("/meetings", {"name": "B"})
    assert await reason_for(cy.post("/meetings", {"name": "C"})) == "meetings_full"
