import asyncio
from contextlib import aclosing

import pytest

from ludolog.client import Client, Refusal
from tests.support.players import fresh_name, refusal_code

PASSWORD = "correct horse"


@pytest.fixture
def client(stack, server):
    return lambda url=server.url, token=None: stack.enter_async_context(Client(url, token))


async def you(client):
    return (await client.get("/server"))["you"]


async def test_register_sign_in_and_sign_out(client, dial):
    first, second, name = await client(), await client(), fresh_name("Zoë")
    account = await first.register(name, "pâté en croûte")
    assert await refusal_code(second.login(name, "wrong password")) == "wrong_password"
    assert await refusal_code(second.login(fresh_name(), PASSWORD)) == "wrong_password"
    await second.login(f" {name.upper()} ", "pa\u0302te\u0301 en crou\u0302te")
    socket = await dial(first)
    await first.post("/auth/logout")
    assert await socket.closed() == 4401
    assert await refusal_code(first.open_game("tetris")) == "signed_out"
    assert await you(second) == {"player_id": account["player_id"], "name": name, "guest": False}


@pytest.mark.parametrize("renamed", [False, True])
async def test_a_guest_who_adds_a_password_keeps_the_id(client, renamed):
    ada, other, name = await client(), await client(), fresh_name()
    player = (await ada.guest(name))["player_id"]
    assert await refusal_code(other.login(name, "")) == "wrong_password"
    new_name = fresh_name() if renamed else name
    assert (await ada.register(new_name, PASSWORD))["player_id"] == player
    if renamed:
        assert (await other.guest(name))["player_id"] != player
    assert (await other.login(new_name, PASSWORD))["player_id"] == player


async def test_a_refused_upgrade_leaves_the_guest_as_it_was(client, guest, server):
    ada, bob = await guest(server), await guest(server)
    assert await refusal_code(ada.register(bob.name, PASSWORD)) == "name_taken"
    assert await refusal_code(ada.register(ada.name, "short")) == "bad_password"
    assert await you(ada) == {"player_id": ada.player_id, "name": ada.name, "guest": True}


async def test_of_many_who_want_one_name_exactly_one_gets_it(client):
    name = fresh_name("Alice")
    spellings = [name, name.upper(), name.replace("A", "А"), name.replace("l", "I", 1)] * 3
    attempts = [(await client()).guest(spelling) for spelling in spellings]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert [each.code for each in outcomes if isinstance(each, Refusal)] == ["name_taken"] * 11


async def test_changing_the_password_ends_the_other_sign_ins(client, dial):
    here, there, name = await client(), await client(), fresh_name()
    await here.register(name, PASSWORD)
    await there.login(name, PASSWORD)
    socket, change = await dial(there), {"password": PASSWORD, "new_password": "battery staple"}
    wrong = change | {"password": "a guess"}
    assert await refusal_code(here.post("/auth/password", wrong)) == "wrong_password"
    await here.post("/auth/password", change)
    assert await socket.closed() == 4401
    assert (await you(there), (await you(here))["name"]) == (None, name)
    assert await refusal_code(there.login(name, PASSWORD)) == "wrong_password"
    await there.login(name, "battery staple")


async def test_deleting_an_account_frees_its_name_and_ends_its_sockets(client, dial):
    ada, other, name = await client(), await client(), fresh_name()
    await ada.register(name, PASSWORD)
    socket = await dial(ada)
    assert await refusal_code(ada.post("/auth/delete")) == "wrong_password"
    await ada.post("/auth/delete", {"password": PASSWORD})
    assert await socket.closed() == 4401
    assert await other.get("/players", ids=ada.player_id) == {"names": {ada.player_id: None}}
    assert await refusal_code(other.login(name, PASSWORD)) == "wrong_password"
    assert (await other.guest(name))["player_id"] != ada.player_id


async def test_sign_up_by_invitation_then_closed_and_no_secret_on_disk(client, start_server):
    server = start_server(LUDOLOG_SIGNUP="invite", LUDOLOG_INVITE_CODE="sésame")
    ada, bob = await client(server.url), await client(server.url)
    assert await refusal_code(ada.guest("Ada")) == "bad_invite"
    assert await refusal_code(ada.register("Ada", PASSWORD, invite="sesame")) == "bad_invite"
    await ada.guest("Ada", invite=" sésame ")
    server.env["LUDOLOG_SIGNUP"] = "closed"
    server.restart()
    assert await refusal_code(bob.guest("Bob", invite="sésame")) == "signup_closed"
    await ada.register("Ada", PASSWORD)
    stored = b"".join(path.read_bytes() for path in server.data_dir.rglob("*") if path.is_file())
    assert b"$argon2id$v=19$m=19456,t=2,p=1$" in stored
    assert PASSWORD.encode() not in stored
    assert ada.token.encode() not in stored


async def test_a_label_is_no_name_on_any_path(client, guest, server):
    stranger, ada = await client(), await guest(server)
    assert await refusal_code(stranger.guest("Deleted player")) == "bad_name"
    assert await refusal_code(stranger.register("Joueur supprimé", PASSWORD)) == "bad_name"
    assert await refusal_code(ada.register("Easy bot", PASSWORD)) == "bad_name"


async def test_the_client_shows_the_invitations_that_it_has_seen(guest, server):
    host, by_link, by_code, stranger = [await guest(server) for _ in range(4)]
    room = await host.open_game("tetris", mode="versus", capacity=4)
    game, code = room["game_id"], room["view"]["invitation"]
    link = f"{server.url}/#/game/{game}/join/{code}"

    async def snapshot(socket):
        async with aclosing(socket.messages()) as messages:
            return await anext(each["game_id"] async for each in messages if "view" in each)

    assert await refusal_code(snapshot(stranger.watch(game))) == "forbidden"
    assert await snapshot(by_link.watch(link)) == await snapshot(by_code.watch(game, code)) == game
    assert (await by_code.get(f"/games/{game}"))["game_id"] == game
    await by_link.join(game)
    assert len((await stranger.join(link))["view"]["seats"]) == 3
    await host.command(game, "leave")
    assert await snapshot(host.watch(game)) == game
