"""What the routes really answer fits what the OpenAPI description says of them."""

import json
import re

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jsonschema import Draft202012Validator
from pydantic import create_model

from ludolog.contracts.message import Message
from ludolog.gateway.openapi import describe
from ludolog.gateway.routing import API, Routes
from tests.support.community import order, say
from tests.support.nets import net_of
from tests.support.players import bearer, fresh_name, played_room, win_at_dice
from tests.support.tournaments import bulletin_when, command, status_is, terms_of
from tests.support.waiting import eventually

PASSWORD = "a long password"
SHEET = "1 AEHCTXZ CHAT H5 18\n"


def problems(described, schema, answer):
    validator = Draft202012Validator(schema | {"components": described["components"]})
    return [error.message for error in validator.iter_errors(answer)]


def schema_of(described, method, path, status="200"):
    responses = described["paths"][path][method.lower()]["responses"]
    content = responses.get(status, responses["default"]).get("content", {})
    return content.get("application/json", {}).get("schema")


def test_models_of_the_same_name_keep_their_own_schemas():
    route = Routes()
    for name in ("one", "two"):
        row = create_model("Row", __base__=Message, __module__=name, **{name: int})
        page = create_model("Page", __base__=Message, __module__=name, rows=list[row])

        async def handler(visit): ...

        handler.__annotations__["return"] = page
        route("GET", f"/{name}")(handler)
    described = describe(route.declared)
    for name, other in (("one", "two"), ("two", "one")):
        schema = schema_of(described, "GET", f"/{name}")
        assert problems(described, schema, {"rows": [{name: 1}]}) == []
        assert problems(described, schema, {"rows": [{other: 1}]}) != []


class Tour:
    def __init__(self, http, url, described):
        self._http, self._url, self._described = http, url, described
        self.token = None
        self.unvisited = {
            (method.upper(), path)
            for path, operations in described["paths"].items()
            for method, operation in operations.items()
            if schema_of(described, method, path, min(operation["responses"]))
        }

    async def __call__(self, route, *values, body=None, data=None, expect_refusal=False, **query):
        method, path = route.split()
        path, filling = path if path == "/healthz" else API + path, iter(values)
        url = self._url + re.sub(r"{\w+}", lambda _: next(filling), path)
        headers = bearer(self.token) if self.token else {}

        async def served():
            sent = self._http.request(
                method, url, json=body, data=data, params=query, headers=headers
            )
            return (response := await sent).status != 503 and response

        answer = await (response := await eventually(served, seconds=180)).json()
        assert response.ok != expect_refusal, (route, answer)
        schema = schema_of(self._described, method, path, str(response.status))
        assert problems(self._described, schema, answer) == [], route
        self.unvisited.discard((method, path))
        return answer


async def tour_community(ask, ada, bob, duel, bobs_news):
    room = await ask("POST /rooms", body={"name": "Tour", "game": "tetris", "public": True})
    await ask("POST /rooms/{room_id}/commands", room["room_id"], body={"type": "join"})
    await ask("GET /rooms/{room_id}", room["room_id"])
    await ask("POST /challenges", body={"game": "tetris", "player_id": bob.player_id})
    await ask("GET /games/{game_id}/room", duel)
    await ask("GET /players/{player_id}/progress", ada.player_id, kind="tetris", mode="versus")
    await ask("GET /players/{player_id}/rivals", ada.player_id)
    await ask("POST /me/settings", body={"settings": {"keys": {"left": "KeyA"}}})
    code = await ask("POST /auth/codes", body={"kind": "transfer", "password": PASSWORD})
    await ask("POST /auth/redeem", body={"code": code["code"]})
    await ada.post("/reports", {"line_id": (await say(bobs_news, "Hello"))["line_id"]})
    await ask("POST /moderation/acts", body={"type": "unmute", "player_id": bob.player_id})
    await ask("GET /moderation/players/{player_id}", bob.player_id)
    for path in (
        "lobby",
        "people",
        "me/rooms",
        "me/settings",
        "moderation/reports",
        "moderation/acts",
    ):
        await ask(f"GET /{path}")
    await order(ada, room["room_id"], "close")


async def tour_tournaments(ask, ada, bob):
    new = {"name": "Tour", "series": "Tours", "terms": terms_of(appeal_seconds=0)}
    card = await ask("POST /tournaments", body=new)
    cup, one = card["tournament_id"], "/tournaments/{tournament_id}"
    await ask(f"POST {one}/card", cup, body={"description": "All the routes"})
    await ask(f"POST {one}/commands", cup, body={"type": "enter", "id": "1"})
    await ask("GET /me/tournaments")
    rehearsal = await ask(f"POST {one}/rehearsal", cup, body={"bots": 2})
    await command(ada, rehearsal["tournament_id"], "cancel")
    await command(bob, cup, "enter")
    await command(ada, cup, "start")
    await command(ada, cup, "disqualify", bob)
    await bulletin_when(ada, cup, status_is("finished"))
    for path in (one, f"{one}/invitation", f"{one}/results"):
        await ask(f"GET {path}", cup)
    await ask("GET /series/{series_id}", card["series"]["series_id"])
    await ask("GET /tournaments", player=ada.player_id)
    await ask("GET /disciplines")


async def tour_signing(ask, ada):
    private = Ed25519PrivateKey.generate()
    key = private.public_key().public_bytes_raw().hex()
    await ask("POST /me/keys", body={"key": key})
    assert key in [each["key"] for each in (await ask("GET /me/keys"))["keys"]]
    opening = {"game": "tetris", "id": "signed"}
    game = (await ask("POST /commitments", body=opening))["game_id"]
    await ask("POST /games", body=opening | {"options": {}})
    terms = await ask("GET /games/{game_id}/signing", game)
    line = f"ludolog/1 contribution {game} {terms['commitment']} {ada.player_id} 0"
    contribution = {"key": key, "promise": False, "value": private.sign(line.encode()).hex()}
    after = await ask("POST /games/{game_id}/contribution", game, body=contribution)
    assert (terms["contributes"], after["contributes"]) == (True, False)
    await ask("POST /me/keys/withdraw", body={"key": key})
    await ada.command(game, "leave")


async def test_every_described_answer_fits_its_schema(server, http, guest, moderator, tune_in):
    described = await (await http.get(f"{server.url}{API}/openapi.json")).json()
    for schema in described["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    ask = Tour(http, server.url, described)
    await ask("GET /server")
    await ask("GET /healthz")
    await ask("POST /auth/guest", body={"name": fresh_name()})
    await ask("POST /auth/register", body=(login := {"name": fresh_name(), "password": PASSWORD}))
    await ask("POST /auth/login", body=login)

    ada, bob = await moderator(server), await guest(server)
    ask.token = ada.token
    won, duel = (await win_at_dice(ada))["game_id"], await played_room(ada, bob)
    room = await ask("POST /games", body={"game": "tetris", "options": {"public": True}})
    await ask("POST /games/{game_id}/commands", room["game_id"], body={"type": "ready", "id": "1"})
    await ask("GET /games/{game_id}", won)
    await ask("GET /games/{game_id}", "none", expect_refusal=True)
    rematch = await ask("POST /games/{game_id}/rematch", duel, body={})
    await ask("GET /audit/games/{game_id}", won)
    await ask("GET /audit/consistency", old=1, new=2)
    await ask("GET /audit/restorations")
    await ask("GET /audit/cosigned")
    await ask("GET /audit/leaves", old=0, new=2)
    await tour_signing(ask, ada)
    [player] = (await ask("GET /players", name=ada.name))["names"]

    async def has_rows(route, rows, *values, **query):
        async def filled():
            return (await ask(route, *values, **query))[rows]

        await eventually(filled)

    await has_rows("GET /leaderboards", "boards")
    await has_rows("GET /leaderboards/{board}", "entries", "dice-classic")
    await has_rows("GET /lobby", "games")
    await has_rows("GET /me/games", "games")
    await has_rows("GET /games", "games", player=player)
    await has_rows("GET /players/{player_id}", "games", player)
    for game in (room, rematch):
        await ada.command(game["game_id"], "leave")
    await tour_community(ask, ada, bob, duel, await tune_in(bob, rematch["room_id"]))
    await tour_tournaments(ask, ada, bob)
    await ask("POST /queues/{queue}", "tetris-quick", body={})
    await ada.post("/queues/tetris-quick/leave")

    await ask("GET /duplicate/lexicons")
    await ask("GET /duplicate/lexicons/{name}/check", "fr", word="CHAT")
    await ask("GET /duplicate/lexicons/{name}/anagrams", "fr", rack="CHAT")
    await ask("GET /duplicate/lexicons/{name}/lists/{which}", "fr", "2")
    await ask("GET /duplicate/lexicons/{name}/games/{number}", "fr", "1")
    await ask("POST /duplicate/solve", body={"board": ["." * 15] * 15, "rack": "CHAT"})
    await ask("POST /duplicate/sheets", data=SHEET)
    await ask("POST /duplicate/lexicons/{name}", "tour", data="chat\ny\n")
    (server.data_dir / "lexicons" / "tour.json").unlink()
    await ask("GET /duplicate/history")
    await tour_club(ask, ada)

    net = json.dumps(msgspec.to_builtins(net_of("t: off -> on", off=1)))
    await has_rows("GET /workbench/examples", "examples")
    saved = await ask("POST /nets", data=net)
    saved = await ask("PUT /nets/{net_id}", saved["net_id"], data=net, revision=saved["revision"])
    renaming = {"name": "Lamp", "revision": saved["revision"]}
    await ask("PATCH /nets/{net_id}", saved["net_id"], body=renaming)
    await has_rows("GET /nets", "nets")
    assert ask.unvisited == set(), "add the new routes to this tour"


async def tour_club(ask, ada):
    table = (await ada.open_game("duplicate", table=True, arbitration={}))["game_id"]
    await ask("GET /duplicate/tables/{game_id}/scorebook", table)
    await ada.command(table, "seat", tables=[9])
    named = {"players": [{"table": 9, "name": "Anne"}]}
    await ask("POST /duplicate/tables/{game_id}/roster", table, body=named)
    code = (await ask("GET /duplicate/tables/{game_id}/roster", table))["code"]
    await ask("GET /duplicate/rosters")
    await ask("GET /duplicate/codes/{code}", code)
    await ask("GET /duplicate/tables/{game_id}/results", table)
    await ask("POST /duplicate/members", data="Nom\nAnne\nAnne\n")
    meeting = (await ask("POST /meetings", body={"name": "Tour", "series": "Club"}))["meeting_id"]
    await ask("POST /meetings/{meeting_id}/games", meeting, body={"game_id": table})
    await ask("POST /meetings/{meeting_id}/card", meeting, body={"name": "Evening"})
    await ask("GET /meetings/{meeting_id}", meeting)
    await ask("GET /me/meetings")
    await ask("DELETE /meetings/{meeting_id}/games/{game_id}", meeting, table)
    await ada.command(table, "quit")
