"""Saved nets in a real NATS."""

import asyncio
import base64
import json
import zlib
from pathlib import Path

import pytest

from ludolog.contracts import accounts
from ludolog.petri import analyse, read_net
from ludolog.runtime.storage import Bucket
from ludolog.workbench import erasure, shelves
from ludolog.workbench.errands import Done
from tests.support.players import refusal_code

ADA, BOB = "a" * 16, "b" * 16
GOLDEN = Path(__file__).parents[2] / "golden" / "saved-nets-1.json"


@pytest.fixture
async def kept(bus):
    opened = shelves.Shelves(bus)
    await opened.open()
    return opened


@pytest.mark.limit("Saved nets of a player")
async def test_racing_saves_stop_at_the_limit_and_leave_nothing_behind(bus, kept, monkeypatch):
    monkeypatch.setattr(shelves, "MOST_NETS", 3)
    saves = await asyncio.gather(
        *(kept.add(ADA, Done(b"net")) for _ in range(8)), return_exceptions=True
    )
    assert [each.code for each in saves if isinstance(each, Exception)] == ["too_large"] * 5
    first, second, _ = await kept.entries(ADA)
    await kept.replace(ADA, second.net_id, 1, Done(b"new"))
    assert await refusal_code(kept.replace(ADA, second.net_id, 1, Done(b"late"))) == "out_of_step"
    await kept.delete(ADA, first.net_id)
    assert (await kept.take(ADA, (await kept.entries(ADA))[0].net_id)).packed == b"new"
    assert len(await Bucket(bus, shelves.BUCKET).keys(f"net.{ADA}")) == 2


async def test_a_sweep_erases_the_nets_of_deleted_accounts_only(bus, kept):
    async def names(request):
        return accounts.Names(names={each: "Bob" if each == BOB else None for each in request.ids})

    for player in (ADA, BOB):
        await kept.add(player, Done(b"net"))
    assert await refusal_code(erasure.sweep(bus, kept)) == "unavailable"
    assert sorted(await kept.owners()) == [ADA, BOB]
    await bus.answer(accounts.NAMES, names)
    await erasure.sweep(bus, kept)
    bucket = Bucket(bus, shelves.BUCKET)
    assert await kept.owners() == [BOB]
    assert [len(await bucket.keys(f"net.{player}")) for player in (ADA, BOB)] == [0, 1]


async def test_the_golden_shelf_opens_whole(bus, kept):
    sample = json.loads(GOLDEN.read_text())
    for key, value in sample["stored"].items():
        await Bucket(bus, "ludolog_nets").put(key, base64.b64decode(value))
    (entry,) = await kept.entries(ADA)
    stored = zlib.decompress((await kept.take(ADA, entry.net_id)).packed)
    assert (entry.model_dump(), json.loads(stored)) == (sample["entry"], sample["net"])
    assert analyse(read_net(stored)).states == 3
