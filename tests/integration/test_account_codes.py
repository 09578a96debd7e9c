"""Ways into an account without its password, and the settings that follow it."""

import pytest

from ludolog.client import Client
from tests.support.community import reason_for

PASSWORD = "a long password"


@pytest.fixture
def redeem(server, stack):
    async def sign_in(code, **fields):
        async with Client(server.url) as stranger:
            answer = await stranger.post("/auth/redeem", {"code": code, **fields})
        return await stack.enter_async_context(Client(server.url, answer["token"]))

    return sign_in


async def test_a_guest_moves_to_another_device_with_their_settings(server, guest, redeem):
    ada, bob = await guest(server), await guest(server)
    await ada.post("/me/settings", {"settings": {"keys": {"left": ["KeyA"]}, "das": {"n": 6.5}}})
    await ada.post("/me/settings", {"settings": {"das": {"n": 7}}})
    replaced, code = [(await ada.post("/auth/codes", {"kind": "transfer"}))["code"] for _ in "12"]
    assert await reason_for(redeem(replaced)) == "bad_code"

    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} "
    await redeem(typed, id="a" * 20)
    phone = await redeem(code, id="a" * 20)
    assert await reason_for(redeem(code)) == "bad_code"
    kept = {"keys": {"left": ["KeyA"]}, "das": {"n": 7}}
    assert [(await each.get("/me/settings"))["settings"] for each in (phone, ada, bob)] == [
        kept,
        kept,
        {},
    ]


async def test_a_recovery_code_sets_a_password_and_ends_the_other_tokens(server, member, redeem):
    ada = await member(server.url)
    name = (await ada.get("/server"))["you"]["name"]
    asking = ada.post("/auth/codes", {"kind": "recovery"})
    assert await reason_for(asking) == "wrong_current_password"
    code = (await ada.post("/auth/codes", {"kind": "recovery", "password": PASSWORD}))["code"]

    assert await reason_for(redeem(code)) == "recovery_needs_password"
    assert await reason_for(redeem(code, new_password="short")) == "password_length"
    await redeem(code, new_password="another password")
    assert await reason_for(redeem(code, new_password="a third password")) == "bad_code"
    assert await reason_for(ada.get("/me/settings")) == "signed_out"
    assert await reason_for(ada.login(name, PASSWORD)) == "wrong_password"
    await ada.login(name, "another password")
