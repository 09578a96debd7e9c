"""Saved nets in a real NATS."""

import asyncio
import base64
import json
import secrets
import zlib
from pathlib import Path

import pytest

from ludolog.contracts import accounts
from ludolog.petri import analyse, read_net
from ludolog.runtime import erasure
from ludolog.runtime.storage import Bucket
from ludolog.workbench import shelf, shelves
from ludolog.workbench.pipe import Done
from ludolog.workbench.shelf import Write
from tests.support.players import refusal_code

ADA, BOB = "a" * 16, "b" * 16
GOLDEN = Path(__file__).parents[2] / "golden"


def fresh():
    return Write(None, secrets.token_hex(), adds=False)


@pytest.fixture
async def kept(bus):
    opened = shelves.Shelves(bus)
    await opened.open()
    return opened


@pytest.mark.limit("Saved nets of a player")
async def test_racing_saves_stop_at_the_limit_and_leave_nothing_behind(bus, kept, monkeypatch):
    monkeypatch.setattr(shelves, "MOST_NETS", 3)
    saves = await asyncio.gather(
        *(kept.add(ADA, fresh(), Done(b"net")) for _ in range(8)), return_exceptions=True
    )
    assert [each.code for each in saves if isinstance(each, Exception)] == ["too_large"] * 5
    first, second, _ = await kept.entries(ADA)
    await kept.replace(ADA, fresh(), second.net_id, 1, Done(b"new"))
    assert (
        await refusal_code(kept.replace(ADA, fresh(), second.net_id, 1, Done(b"late")))
        == "out_of_step"
    )
    await kept.delete(ADA, fresh(), first.net_id)
    assert (await kept.take(ADA, (await kept.entries(ADA))[0].net_id)).packed == b"new"
    assert len(await Bucket(bus, shelves.BUCKET).keys(f"net.{ADA}")) == 2


async def test_a_sweep_erases_the_nets_of_deleted_accounts_only(bus, kept):
    async def names(request):
        return accounts.Names(names={each: "Bob" if each == BOB else None for each in request.ids})

    for player in (ADA, BOB):
        await kept.add(player, fresh(), Done(b"net"))
    assert await refusal_code(erasure.sweep(bus, kept.owners, kept.erase)) == "unavailable"
    assert sorted(await kept.owners()) == [ADA, BOB]
    await bus.answer(accounts.NAMES, names)
    await erasure.sweep(bus, kept.owners, kept.erase)
    bucket = Bucket(bus, shelves.BUCKET)
    assert await kept.owners() == [BOB]
    assert [len(await bucket.keys(f"net.{player}")) for player in (ADA, BOB)] == [0, 1]


async def test_twins_that_race_save_once_and_leave_nothing_behind(bus, kept):
    write = Write(None, "digest", adds=True)
    entries = await asyncio.gather(*(kept.add(ADA, write, Done(b"net")) for _ in range(6)))
    assert entries == await kept.entries(ADA) * 6
    assert len(await Bucket(bus, shelves.BUCKET).keys(f"net.{ADA}")) == 1


async def test_the_same_net_with_no_id_is_a_copy_once_the_first_is_old_changed_or_gone(
    kept, monkeypatch
):
    async def add():
        return (await kept.add(ADA, Write(None, "digest", adds=True), Done(b"net"))).net_id

    first = await add()
    await kept.replace(ADA, fresh(), first, 1, Done(b"other"))
    second = await add()
    await kept.delete(ADA, fresh(), second)
    third = await add()
    assert await add() == third
    monkeypatch.setattr(shelf, "REPEAT_MS", 0)
    assert len({first, second, third, await add()}) == 4


@pytest.mark.limit("Remembered writes to nets")
async def test_receipts_are_bounded_and_keep_no_name_of_a_deleted_net(bus, kept):
    writes = [fresh() for _ in range(201)]
    entry = await kept.add(ADA, writes[0], Done(b"net", "Secret"))
    for revision, write in enumerate(writes[1:-1], 1):
        await kept.replace(ADA, write, entry.net_id, revision, Done(b"net", "Secret"))
    await kept.delete(ADA, writes[-1], entry.net_id)
    assert await kept.first_answer(ADA, writes[0]) is None
    assert (await kept.first_answer(ADA, writes[1])).revision == 2
    assert b"Secret" not in (await Bucket(bus, shelves.BUCKET).get(f"shelf.{ADA}"))[0]


@pytest.mark.parametrize(("form", "states"), [(1, 3), (2, 2)])
async def test_the_golden_shelf_opens_whole_and_can_be_added_to(bus, kept, form, states):
    sample = json.loads((GOLDEN / f"saved-nets-{form}.json").read_text())
    for key, value in sample["stored"].items():
        await Bucket(bus, "ludolog_nets").put(key, base64.b64decode(value))
    added = await kept.add(ADA, fresh(), Done(b"net"))
    latest, entry = await kept.entries(ADA)
    stored = zlib.decompress((await kept.take(ADA, entry.net_id)).packed)
    assert (entry.model_dump(), json.loads(stored)) == (sample["entry"], sample["net"])
    assert (latest, analyse(read_net(stored)).states) == (added, states)
