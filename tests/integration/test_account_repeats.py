"""Every write to an account may be sent again: it happens once, and is said to have succeeded."""

import asyncio
import os
import secrets
import signal

import pytest

from ludolog.client import Client, Refusal
from tests.support.lossy import lossy_proxy
from tests.support.players import fresh_name, refusal_code
from tests.support.workbench import LAMP

PASSWORD, NEW_PASSWORD = "correct horse", "battery staple"
CHANGE = {"password": PASSWORD, "new_password": NEW_PASSWORD}


@pytest.fixture
def client(stack, server):
    return lambda url=server.url, **more: stack.enter_async_context(Client(url, **more))


@pytest.fixture
async def proxy(stack, http, server):
    return await stack.enter_async_context(lossy_proxy(http, server.url))


@pytest.fixture
def first_answer_lost(proxy):
    async def run(request, status):
        proxy.to_lose, proxy.statuses = 1, []
        answer = await request
        assert proxy.statuses == [status, status]
        return answer

    return run


async def you(client):
    return (await client.get("/server"))["you"]


async def owner_of(client, name):
    return list((await client.get("/players", name=name))["names"])


async def test_the_life_of_an_account_with_every_first_answer_lost(
    client, proxy, first_answer_lost
):
    ada, name = await client(proxy.url), fresh_name()
    player = (await first_answer_lost(ada.guest(name), 201))["player_id"]
    assert await you(ada) == {"player_id": player, "name": name, "guest": True}
    assert await owner_of(ada, name) == [player]

    await first_answer_lost(ada.register(name, PASSWORD), 201)
    assert await you(ada) == {"player_id": player, "name": name, "guest": False}
    await first_answer_lost(ada.post("/auth/password", CHANGE), 204)
    await first_answer_lost(ada.post("/auth/logout"), 204)
    assert await you(ada) is None
    await first_answer_lost(ada.login(name, NEW_PASSWORD), 200)

    await first_answer_lost(ada.post("/nets", LAMP), 201)
    assert len((await ada.get("/nets"))["nets"]) == 1
    await first_answer_lost(ada.post("/auth/delete", {"password": NEW_PASSWORD}), 204)
    assert await owner_of(ada, name) == []

    again = await first_answer_lost((await client(proxy.url)).register(name, PASSWORD), 201)
    assert await owner_of(ada, name) == [again["player_id"]] != [player]


async def test_a_script_can_call_again_after_giving_up(client, proxy):
    ada, name = await client(proxy.url, patience=0), fresh_name()
    proxy.to_lose = 1
    assert await refusal_code(ada.guest(name)) == "unavailable"
    made = await owner_of(ada, name)
    assert [(await ada.guest(name))["player_id"]] == made
    assert await refusal_code(ada.guest(name)) == "name_taken"


async def test_a_sign_up_with_no_id_is_not_repeated(client, proxy):
    proxy.to_lose = 1
    attempt = (await client(proxy.url)).post("/auth/guest", {"name": fresh_name()})
    assert (await refusal_code(attempt), proxy.statuses) == ("unavailable", [201])


async def test_twins_that_arrive_together_all_succeed(client):
    async def together(sender, path, body):
        return await asyncio.gather(*(sender.post(f"/auth/{path}", body) for _ in range(4)))

    stranger, name = await client(patience=0), fresh_name("Νick")
    sign_up = {"name": fresh_name(), "password": PASSWORD, "id": secrets.token_hex(16)}
    assert len({each["player_id"] for each in await together(stranger, "register", sign_up)}) == 1

    guests = await together(stranger, "guest", {"name": name, "id": secrets.token_hex(16)})
    [player] = await owner_of(stranger, name)
    twins = [await client(token=each["token"], patience=0) for each in guests]
    assert [(await you(twin))["player_id"] for twin in twins] == [player] * 4
    added = await together(twins[0], "register", {"name": name, "password": PASSWORD})
    assert {(each["player_id"], each["guest"]) for each in added} == {(player, False)}
    assert await together(twins[0], "password", CHANGE) == [{}] * 4
    assert await together(twins[0], "delete", {"password": NEW_PASSWORD}) == [{}] * 4


async def test_sign_ups_outlast_a_stall_of_auth(client, server):
    """Bob sends no repeat: the gateway waits longer for a password."""
    ada, bob, cy = await client(), await client(patience=0), await client()
    names = fresh_name(), fresh_name(), fresh_name()
    await cy.guest(names[2])
    stalled = server.kill("auth", signal.SIGSTOP)
    try:
        tries = asyncio.gather(
            ada.guest(names[0]), bob.register(names[1], PASSWORD), cy.register(names[2], PASSWORD)
        )
        await asyncio.sleep(10)
        assert not tries.done()
    finally:
        os.kill(stalled, signal.SIGCONT)
    await tries
    shown = [await you(each) for each in (ada, bob, cy)]
    assert [(each["name"], each["guest"]) for each in shown] == list(
        zip(names, (True, False, False), strict=True)
    )


async def test_the_id_of_a_sign_up_gives_nothing_else(client, server):
    stranger = await client()

    def ask(way, body, **changes):
        return stranger.post(f"/auth/{way}", body | changes)

    full = {"name": fresh_name(), "password": PASSWORD, "id": secrets.token_hex(16)}
    await ask("register", full)
    assert await refusal_code(ask("register", full, password=NEW_PASSWORD)) == "id_reused"
    assert await refusal_code(ask("register", full, name=fresh_name())) == "id_reused"
    assert await refusal_code(ask("guest", {"name": full["name"], "id": full["id"]})) == "id_reused"
    assert await refusal_code(ask("register", full, id=secrets.token_hex(16))) == "name_taken"
    assert await refusal_code(ask("register", full, id="1")) == "invalid"

    for ending, body in (("logout", {}), ("register", {"password": PASSWORD})):
        guest = {"name": fresh_name(), "id": secrets.token_hex(16)}
        lost = await client(token=(await ask("guest", guest))["token"])
        ada = await client(token=(await ask("guest", guest))["token"])
        await ada.post(f"/auth/{ending}", body and body | {"name": guest["name"]})
        assert await refusal_code(ask("guest", guest)) == "id_reused"
        assert (await you(lost) is None) == (ending == "logout")

    files = (path for path in (server.data_dir / "store").rglob("*.blk") if "accounts" in str(path))
    stored = b"".join(path.read_bytes() for path in files)
    assert (guest["name"].encode() in stored, guest["id"].encode() in stored) == (True, False)


async def test_an_id_is_free_again_after_a_refusal_and_revives_no_deleted_account(
    client, guest, server
):
    taken, stranger = await guest(server), await client()
    body = {"name": taken.name, "id": secrets.token_hex(16)}
    assert await refusal_code(stranger.post("/auth/guest", body)) == "name_taken"
    first = await stranger.post("/auth/guest", body := body | {"name": fresh_name()})
    await (await client(token=first["token"])).post("/auth/delete")
    assert (await stranger.post("/auth/guest", body))["player_id"] != first["player_id"]


async def test_what_was_not_done_is_not_said_to_be(client):
    here, there, name = await client(), await client(), fresh_name()
    await here.register(name, PASSWORD)
    await there.login(name, PASSWORD)
    guess = {"password": "a guess", "new_password": PASSWORD}
    assert await refusal_code(here.post("/auth/password", guess)) == "wrong_password"
    with pytest.raises(Refusal) as refused:
        await here.register(name, NEW_PASSWORD)
    assert (refused.value.code, refused.value.detail) == ("name_taken", {"reason": "has_password"})

    await here.post("/auth/password", CHANGE)
    assert await refusal_code(there.post("/auth/delete", {"password": PASSWORD})) == "signed_out"
    await there.login(name, NEW_PASSWORD)
    await here.post("/auth/password", CHANGE)
    assert (await you(there))["name"] == name, "the repeat ends no later sign-in"
