"""Rates, and numbers of things at a time. A test spends until it is refused."""

import asyncio
import itertools
import signal
import time

import aiohttp
import pytest

from tests.support.players import RawSocket, bearer, fresh_name
from tests.support.waiting import eventually

NO_GAME = "/games/dice-" + "a" * 16
NO_CUP = "/tournaments/tournament-" + "a" * 16
STRANGER = {"name": "", "password": "a long password"}
QUIT = {"id": "1", "type": "quit"}
BLOCK = "POST /people/none", {"type": "block"}
IDS = ",".join(
    f"{'a' * 14}{x}{y}" for x, y in itertools.product("abcdefghij", "abcdefghijklmnopqrst")
)


def row(name, *case):
    return pytest.param(*case, marks=pytest.mark.limit(name), id=name)


@pytest.mark.parametrize(
    ("burst", "per_second", "words", "request_", "body"),
    [
        row("New accounts", 299, 0.5, "new accounts", "POST /auth/guest", {"name": ""}),
        row("Password attempts", 300, 0.5, "password", "POST /auth/login", STRANGER),
        row("Names looked up", 750, 10, "names", f"GET /players?ids={IDS}", None),
        row("Logs and lexicons downloaded", 300, 5, "logs", f"GET {NO_GAME}/log", None),
        row("Films of tower defense", 60, 0.5, "films", f"GET {NO_GAME}/film", None),
        row("Exports", 20, 0.2, "exports", f"GET /export?game={NO_GAME[7:]}", None),
        row("Searches for words", 750, 50, "searches", "GET /duplicate/lexicons/x/lists/2", None),
        row("Scorebooks read", 50, 2.5, "scorebooks", "GET /duplicate/tables/x/scorebook", None),
        row("Rosters read", 1500, 100, "rosters", "GET /duplicate/tables/x/roster", None),
        row("Changes of rosters", 200, 10, "rosters", "POST /duplicate/tables/x/roster", {}),
        row("Results of tables read", 1000, 25, "results", "GET /duplicate/tables/x/results", None),
        row("Short codes looked up", 1000, 5, "codes", "GET /duplicate/codes/x", None),
        row("Member lists sent", 40, 0.5, "member lists", "POST /duplicate/members", {}),
        row("Sheets sent", 40, 0.5, "sheets", "POST /duplicate/sheets", {}),
        row("Games saved for Eliot", 40, 0.5, "Eliot", "GET /duplicate/tables/x/eliot", None),
        row("Word lists added", 30, 0.05, "word lists", "POST /duplicate/lexicons/x", {}),
        row("Nets read, written or saved", 300, 10, "nets", "GET /nets/none", None),
        row("Analyses", 90, 2, "analyses", "POST /workbench/analyses", {}),
        row("New games and rematches", 30, 1, "new games", f"POST {NO_GAME}/rematch", {}),
        row("Commands over HTTP", 200, 30, "commands", f"POST {NO_GAME}/commands", QUIT),
        row("Commands to rooms", 60, 2, "to a room", "POST /rooms/none/commands", QUIT),
        row("Commands to tournaments", 60, 2, "to tournaments", f"POST {NO_CUP}/commands", QUIT),
        row("Reads of tournaments", 300, 20, "reads of", f"GET /series/{NO_GAME[7:]}", None),
        row("Challenges, invitations and changes of friends", 30, 0.2, "friends", *BLOCK),
        row("Reports", 10, 0.02, "reports", "POST /reports", {}),
        row("Changes of settings", 30, 1, "settings", "POST /me/presence", {"hidden": True}),
        row("Requests to a queue", 30, 2, "to queue", "POST /queues/none/leave", {}),
    ],
)
async def test_a_rate_allows_its_burst_and_little_more(
    new_caller, burst, per_second, words, request_, body
):
    began = time.monotonic()
    caller, allowed = await new_caller(), 0
    while (answer := await caller.ask(*request_.split(), json=body))[0] != 429:
        allowed += 1
        assert allowed <= burst + 1 + per_second * (time.monotonic() - began)
    assert allowed >= burst
    assert words in answer[1]["error"]["message"]
    assert (await (await new_caller()).ask(*request_.split(), json=body))[0] != 429


@pytest.mark.limit("API requests")
async def test_requests_of_an_address(server):
    """All are sent at once, since a slow machine that waited for answers might keep to the rate."""
    began, allowed = time.monotonic(), 0
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    request = b"GET /api/v1/server HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 10.1.0.1\r\n\r\n"
    writer.write(request * 30_000)
    while await reader.readuntil(b"HTTP/1.1 ") and await reader.readexactly(3) == b"200":
        allowed += 1
    assert 6000 <= allowed <= 6000 + 500 * (time.monotonic() - began)
    await reader.readuntil(b"requests from")
    writer.transport.abort()


@pytest.mark.parametrize(
    ("path", "of_player"),
    [
        pytest.param(
            "ws", 10, marks=pytest.mark.limit("Sockets of a player", "Sockets of an address")
        ),
        pytest.param("news", 20, marks=pytest.mark.limit("News sockets")),
    ],
)
async def test_sockets_at_a_time(server, stack, caller, path, of_player):
    connector = aiohttp.TCPConnector(limit=0)
    http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))

    async def is_let_in():
        try:
            opening = http.ws_connect(f"{server.url}/api/v1/{path}", headers=caller.headers)
            return bool(await stack.enter_async_context(opening))
        except aiohttp.WSServerHandshakeError as error:
            return error.status

    for _ in range(50):
        assert [await is_let_in() for _ in range(of_player + 1)] == [True] * of_player + [429]
        await caller.sign_up()
    assert await is_let_in() == 429


@pytest.mark.limit("Uploads at a time")
async def test_uploads_at_a_time(caller):
    done = asyncio.Event()

    async def trickle():
        yield b" "
        await done.wait()

    uploads = [caller.ask("POST", "/duplicate/sheets", data=trickle()) for _ in range(41)]
    uploads = list(map(asyncio.create_task, uploads))
    [first], _ = await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED)
    done.set()
    assert "uploads under way" in first.result()[1]["error"]["message"]
    assert [status for status, _ in await asyncio.gather(*uploads)].count(429) == 1


@pytest.mark.parametrize(
    ("path", "most"),
    [row("Exports", "/export", 2), row("Logs and lexicons downloaded", f"{NO_GAME}/log", 40)],
)
async def test_downloads_at_a_time(server, caller, path, most):
    await caller.ask("GET", "/server")
    server.kill("nats", signal.SIGSTOP)
    try:
        downloads = [asyncio.create_task(caller.ask("GET", path)) for _ in range(most + 1)]
        await asyncio.wait(downloads, return_when=asyncio.FIRST_COMPLETED)
    finally:
        server.kill("nats", signal.SIGCONT)
    assert [status for status, _ in await asyncio.gather(*downloads)].count(429) == 1


async def watches_let_through(caller, stack, game, count):
    socket = RawSocket(await stack.enter_async_context(caller.dial()))
    for _ in range(count):
        await socket.send("watch", game=game)
    await socket.send("ping", at=0)
    await socket.next("pong")
    return count - sum(each.get("code") == "too_frequent" for each in socket.heard)


@pytest.mark.limit("Watches of a socket", "Watches of a player")
async def test_watches(caller, stack):
    _, game = await caller.ask("POST", "/games", json={"game": "tetris"})
    began = time.monotonic()
    first = await watches_let_through(caller, stack, game["game_id"], 40)
    assert 20 <= first <= 20 + 3 * (time.monotonic() - began)
    more = [await watches_let_through(caller, stack, game["game_id"], 20) for _ in range(8)]
    assert 60 <= first + sum(more) <= 60 + 10 * (time.monotonic() - began)


@pytest.mark.limit("Tokens")
async def test_the_twenty_first_sign_in_ends_the_first(caller):
    credentials = {"name": fresh_name(), "password": "a long password"}
    _, account = await caller.ask("POST", "/auth/register", json=credentials)
    caller.headers |= bearer(account["token"])

    async def is_signed_out():
        return (await caller.ask("GET", "/nets"))[0] == 401

    for _ in range(20):
        assert not await is_signed_out()
        await caller.ask("POST", "/auth/login", json=credentials)
    await eventually(is_signed_out)
