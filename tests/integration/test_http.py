import asyncio
import codecs
import json
from collections import Counter

import pytest

from ludolog.gateway import limits
from ludolog.gateway.context import LARGEST_BODY
from tests.support.players import bearer, fresh_name
from tests.support.waiting import eventually

NO_GAME = "tetris-" + "a" * 16


@pytest.fixture
def ask(http, server):
    async def request(method, path, url=server.url, **options):
        async with http.request(method, url + path, **options) as response:
            await response.read()
            return response

    return request


async def refusal(response):
    error = (await response.json())["error"]
    return response.status, error["code"], error["message"]


@pytest.mark.limit("HTTP body", "Seats in a room")
@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "game: Field required"),
        (b"{", 400, "Invalid JSON"),
        (b"[]", 400, "object"),
        (b"\xff\xfe{}", 400, "Invalid JSON"),
        (b'{"game": "\\ud800"}', 400, "Invalid JSON"),
        (b'{"game": "chess"}', 400, "The games here are tetris"),
        (b'{"game": "tetris", "id": ""}', 400, "id: "),
        (b'{"game": "tetris", "options": {"mode": "zen"}}', 400, "options.mode"),
        (b'{"game": "tetris", "options": {"capacity": 101}}', 400, "options.capacity"),
        (b'{"game": "tetris", "options": {"capacity": NaN}}', 400, "options.capacity"),
        (b'{"game": "tetris", "options": {"capacity": %s}}' % (b"9" * 900), 400, "capacity"),
        (b'{"game": "tetris", "options": {"score": 1}}', 400, "options.score"),
        (b'{"game": "tetris", "options": {"a": %s}}' % (b"[" * 5000), 400, "recursion"),
        (b" " * (LARGEST_BODY + 1), 413, "16384 bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_body_is_refused_with_its_cause(ask, guest, server, body, status, cause):
    headers = bearer((await guest(server)).token)
    found, _, message = await refusal(
        await ask("POST", "/api/v1/games", data=body, headers=headers)
    )
    assert found == status
    assert cause in message


async def test_a_body_saved_with_a_byte_order_mark_is_read(ask):
    body = codecs.BOM_UTF8 + json.dumps({"name": fresh_name()}).encode() + b"\r\n"
    assert (await ask("POST", "/api/v1/auth/guest", data=body)).status == 201


@pytest.mark.limit("Page of a leaderboard or a history")
@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("POST", "/api/v1/games", 401),
        ("GET", f"/api/v1/games/{NO_GAME}", 401),
        ("GET", "/api/v1/ws", 401),
        ("GET", f"/api/v1/games/{NO_GAME}/log", 404),
        ("GET", "/api/v1/games/a.>%20*/log", 404),
        ("GET", "/api/v1/leaderboards/nothing", 404),
        ("GET", "/api/v1/leaderboards/%ED%A0%80", 404),
        ("GET", "/api/v1/leaderboards/tetris-sprint?period=year", 400),
        ("GET", "/api/v1/leaderboards/tetris-sprint?limit=101", 400),
        ("GET", "/api/v1/leaderboards/tetris-sprint?around=*", 400),
        ("GET", "/api/v1/players?ids=a.b", 400),
        ("GET", "/api/v1/players/" + "a" * 16, 404),
        ("GET", "/api/v1/export?since=yesterday", 400),
        ("DELETE", "/api/v1/lobby", 405),
        ("GET", "/assets/..%2F..%2F__init__.py", 404),
        ("GET", "/nothing.js", 404),
    ],
)
async def test_every_refusal_has_the_same_shape(ask, method, path, status):
    assert (await refusal(await ask(method, path)))[0] == status


async def test_commands_over_http(ask, guest, server):
    ada, bob = await guest(server), await guest(server)
    opened = await ada.post("/games", {"game": "tetris", "options": {"public": True}, "id": "1"})
    path = f"/api/v1/games/{opened['game_id']}"

    async def send(client, **body):
        return await ask("POST", f"{path}/commands", json=body, headers=bearer(client.token))

    async def listed():
        games = (await ada.get("/lobby"))["games"]
        return [
            [p["name"] for p in g["players"]] for g in games if g["game_id"] == opened["game_id"]
        ]

    assert (opened["version"], opened["seed"]) == (1, None)
    assert await eventually(listed) == [[ada.name]]
    assert (await send(bob, id="1", type="ready")).status == 403
    assert (await (await send(bob, id="1", type="join")).json())["version"] == 2
    assert (await refusal(await send(bob, id="1", type="leave")))[:2] == (409, "id_reused")
    assert (await send(bob, id="2", type="win")).status == 400
    assert (await send(bob, id="2", type="abandon")).status == 403
    assert (await ask("GET", f"{path}/log")).status == 409
    assert (await ask("GET", f"/api/v1/export?game={opened['game_id']}")).status == 409
    assert (await ask("GET", f"/api/v1/games/{NO_GAME}", headers=bearer(ada.token))).status == 404
    assert (
        await ada.post("/games", {"game": "tetris", "options": {"public": True}, "id": "1"})
        == opened
    )


async def test_the_cookie_works_only_from_our_own_pages(ask, server):
    signed_in = await ask("POST", "/api/v1/auth/guest", json={"name": fresh_name()})
    [cookie] = signed_in.cookies.values()
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}

    async def statuses(**headers):
        headers["Cookie"] = f"{cookie.key}={cookie.value}"
        write = await ask("POST", "/api/v1/games", json={"game": "tetris"}, headers=headers)
        return write.status, (await ask("GET", "/api/v1/ws", headers=headers | upgrade)).status

    assert await statuses(Origin=server.url) == (201, 400), "400: let in, but no real handshake"
    for origin in ("http://127.0.0.1:1", "null", server.url + "0"):
        assert await statuses(Origin=origin) == (403, 403)
    assert await statuses() == (403, 403)


async def test_the_page_is_served_under_a_strict_policy(ask):
    page = await ask("GET", "/")
    policy = page.headers["Content-Security-Policy"]
    assert (page.status, page.content_type) == (200, "text/html")
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


async def test_openapi_describes_the_routes_from_their_models(ask):
    described = await (await ask("GET", "/api/v1/openapi.json")).json()
    guest = described["paths"]["/api/v1/auth/guest"]["post"]
    references = [
        part.rpartition("/")[2]
        for part in json.dumps(described).split('"')
        if part.startswith("#/")
    ]
    assert set(references) <= set(described["components"]["schemas"])
    assert "201" in guest["responses"]
    assert guest["requestBody"]["required"]
    assert described["components"]["schemas"]["NewGuest"]["required"] == ["name"]
    board = described["paths"]["/api/v1/leaderboards/{board}"]["get"]
    assert {"board", "period", "around"} <= {each["name"] for each in board["parameters"]}


async def test_metrics_cover_every_process_and_stay_private(ask, start_server):
    url = start_server(LUDOLOG_METRICS_TOKEN="scraper").url
    text = await (await ask("GET", "/metrics", url)).text()
    assert text.count("# TYPE ludolog_sockets ") == 1
    for service in ("auth", "tetris", "dice", "matchmaker", "leaderboard", "audit", "gateway"):
        assert f'service="{service}"' in text
    relayed = {"X-Forwarded-For": "203.0.113.9"}
    assert (await ask("GET", "/metrics", url, headers=relayed | bearer("guess"))).status == 403
    assert (await ask("GET", "/metrics", url, headers=relayed | bearer("scraper"))).status == 200


async def test_a_class_can_join_at_once_but_a_flood_is_slowed(ask, start_server):
    url = start_server(LUDOLOG_RATE_LIMITS="on").url

    def sign_ups(count, route, **more):
        bodies = [{"name": fresh_name(), **more} for _ in range(count)]
        return asyncio.gather(*(ask("POST", f"/api/v1/auth/{route}", url, json=b) for b in bodies))

    assert {each.status for each in await sign_ups(30, "register", password="p" * 8)} == {201}
    flood = await sign_ups(limits.SIGN_UPS.burst + 50, "guest")
    assert set(Counter(each.status for each in flood)) == {201, 429}
    assert all(int(each.headers["Retry-After"]) > 0 for each in flood if each.status == 429)
    assert (await ask("GET", "/api/v1/lobby", url)).status == 200
