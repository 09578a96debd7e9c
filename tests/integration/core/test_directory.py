"""The store of accounts, on a real NATS."""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher

from ludolog.auth import passwords, writes
from ludolog.auth.directory import StoredAccount
from ludolog.auth.service import Auth
from ludolog.contracts import accounts
from ludolog.contracts.ids import new_player_id
from ludolog.contracts.message import Empty
from ludolog.runtime.settings import Settings
from ludolog.runtime.storage import Bucket
from tests.support.players import refusal_code

GOLDEN = json.loads((Path(__file__).parents[2] / "golden" / "sign-up-1.json").read_text())
HOUR_MS = 3_600_000
SIGN_UP = accounts.AddGuest(name="Ada", id="a random sign-up id", only_as=None)


@pytest.fixture
async def auth(bus, monkeypatch):
    monkeypatch.setattr(passwords, "PasswordHasher", lambda **_: PasswordHasher(1, 8, 1))
    service = Auth(SimpleNamespace(bus=bus, settings=Settings()))
    await service.directory.open()
    await service.casebook.open()
    return service


@pytest.fixture
def bucket(bus):
    return Bucket(bus, "ludolog_accounts")


@pytest.mark.limit("Repeat of a write to an account")
async def test_a_sign_up_is_known_for_an_hour_and_then_forgotten(auth, bucket, monkeypatch):
    monkeypatch.setattr(writes, "now_ms", lambda: 0)
    ada = await auth.add_guest(SIGN_UP)
    monkeypatch.setattr(writes, "now_ms", lambda: HOUR_MS - 1)
    await auth.directory.writes.sweep()
    assert (await auth.add_guest(SIGN_UP)).player_id == ada.player_id
    monkeypatch.setattr(writes, "now_ms", lambda: HOUR_MS)
    assert await refusal_code(auth.add_guest(SIGN_UP)) == "name_taken"
    monkeypatch.setattr(writes, "now_ms", lambda: 2 * HOUR_MS)
    await auth.directory.writes.sweep()
    assert (await bucket.keys("write"), await bucket.keys("account")) == ([], [ada.player_id])


async def test_a_repeat_finishes_a_sign_up_that_was_cut_off(auth, monkeypatch):
    async def time_out(*_):
        raise TimeoutError

    with monkeypatch.context() as patch, pytest.raises(TimeoutError):  # noqa: PT012
        patch.setattr(auth.directory, "reserve", time_out)
        await auth.add_guest(SIGN_UP)
    ada = await auth.add_guest(SIGN_UP)
    assert [each.player_id for each in await auth.directory.everyone()] == [ada.player_id]
    assert (await auth.directory.by_name("Ada")).player_id == ada.player_id


async def test_the_golden_sign_up_is_still_known(auth, bucket, monkeypatch):
    for key, value in GOLDEN["bucket"].items():
        await bucket.put(key, bytes.fromhex(value))
    monkeypatch.setattr(writes, "now_ms", lambda: GOLDEN["time"])
    assert (await auth.add_guest(SIGN_UP)).player_id == GOLDEN["player_id"]
    assert (await auth.server_id(Empty())).id == GOLDEN["server"]


async def test_one_who_is_named_like_a_label_already_keeps_the_name(auth):
    name, token = "Deleted player", accounts.token_hash("token")
    old = StoredAccount(
        player_id=new_player_id(), name=name, password_hash=None, token_hashes=[token]
    )
    await auth.directory.add(old, None)
    credentials = {"name": name, "password": "a long password", "only_as": None}
    await auth.register(accounts.Register(**credentials, token_hash=token))
    assert (await auth.sign_in(accounts.SignIn(**credentials))).player_id == old.player_id


async def test_a_hall_signs_up_at_once_and_its_names_are_read_once(auth, bus):
    def request(number):
        fields = {"password": "a long password", "only_as": None, "token_hash": None}
        return accounts.Register(name=f"Player {number}", **fields)

    hall = await asyncio.gather(*(auth.register(request(number)) for number in range(230)))
    table = {each.player_id: each.name for each in hall[:200]}
    sent = bus.client.stats["out_msgs"]
    look_up = accounts.PlayerIds(ids=list(table))
    answers = await asyncio.gather(*(auth.names(look_up) for _ in table))
    assert all(each.names == table for each in answers)
    # On a slow machine the names may lapse meanwhile. With no sharing there would be 40,000 reads.
    assert 200 <= bus.client.stats["out_msgs"] - sent <= 1000
