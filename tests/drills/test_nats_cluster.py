"""The event log on three servers, and what each of their users may reach."""

import asyncio
import contextlib

import pytest

from ludolog.cli.registry import processes
from ludolog.log.aggregate import Sealed
from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import Conflict, EventStore
from tests.drills.cluster import NATS
from tests.support.games import GAMES
from tests.support.waiting import eventually

READERS_OF_LOGS = {"gateway", "leaderboard", "audit"}

# Each subject, and the only services that may publish to it.
PUBLISHERS = {
    **{f"log.{kind}.game": {kind} for kind in GAMES},
    **{f"$KV.ludolog_unfinished.{kind}.game": {kind} for kind in GAMES},
    **{f"$KV.ludolog_leases.{name}.worker.x": {name} for name in (*GAMES, "audit", "matchmaker")},
    **{f"$JS.API.STREAM.MSG.GET.ludolog_log_{kind}": {kind, *READERS_OF_LOGS} for kind in GAMES},
    **{f"$JS.API.CONSUMER.CREATE.ludolog_log_{k}.x": {k, *READERS_OF_LOGS} for k in GAMES},
    **{f"ops.beat.{name}": {name} for name in processes()},
    "log.ledger.all": {"audit"},
    "$KV.ludolog_accounts.account.x": {"auth"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_accounts": {"auth"},
    "$JS.API.CONSUMER.CREATE.KV_ludolog_accounts.x": set(),
    "$KV.ludolog_nets.x": {"workbench"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_nets": {"workbench"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_secrets": set(GAMES),
    "$KV.ludolog_sightings.x": {"duplicate"},
    "auth.login": {"gateway"},
    "game.command.dice.0": {"gateway"},
    "game.command.tetris.0": {"gateway", "matchmaker"},
    "game.peek.tetris.0": {"gateway"},
    "game.peek.towerdefense.0": {"gateway", "towerdefense"},
    "solver.deal": {"gateway", "duplicate"},
    "$JS.API.STREAM.MSG.GET.ludolog_log_uninstalled": READERS_OF_LOGS,
    "$JS.API.STREAM.MSG.GET.ludolog_log_ledger": {"audit"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_sightings": {"duplicate"},
    "$JS.API.CONSUMER.CREATE.KV_ludolog_secrets": set(),
    "$JS.API.CONSUMER.CREATE.KV_ludolog_secrets.x.y": set(),
    "$JS.API.CONSUMER.CREATE.OBJ_ludolog_snapshots.x": {"audit", "leaderboard", "duplicate"},
    "$JS.API.STREAM.CREATE.copy": set(),
    **{f"$JS.API.STREAM.{verb}.ludolog_log_dice": set() for verb in ("DELETE", "UPDATE", "PURGE")},
}
SUBSCRIBERS = {
    **{f"_INBOX.ludolog-{name}.x": {name} for name in processes()},
    **{f"game.command.{kind}.0": {kind} for kind in GAMES},
    "auth.login": {"auth"},
    "audit.head": {"audit"},
    "boards.ranking": {"leaderboard"},
    "solver.deal": {"solver"},
    "log.>": set(),
    "$KV.>": set(),
    ">": set(),
}


@pytest.fixture
async def connect(servers):
    async with contextlib.AsyncExitStack() as stack:

        async def to(url=None, replicas=3, name="test"):
            bus = Bus(url or servers.nats_url(), name, Tasks(), replicas)
            await bus.connect()
            stack.push_async_callback(bus.close)
            return bus

        yield to


def append(store, game, data, after):
    return store.append(game, Sealed(data, has_summary=False), after)


@pytest.mark.parametrize("service", processes())
async def test_a_service_is_refused_what_belongs_to_another(servers, connect, service):
    client, refusals = (
        (await connect(servers.nats_url(service), name=f"ludolog-{service}")).client,
        [],
    )

    async def note(error):
        refusals.append(str(error))

    client._error_cb = note
    for subject in PUBLISHERS:
        await client.publish(subject, b"")
    for subject in SUBSCRIBERS:
        await client.subscribe(subject)
    await client.publish("last", b"")
    await eventually(lambda: refusals and '"last"' in refusals[-1])

    expected = [
        f'nats: permissions violation for {verb} to "{subject.lower()}"'
        for verb, table in (("publish", PUBLISHERS), ("subscription", SUBSCRIBERS))
        for subject, allowed in table.items()
        if service not in allowed
    ]
    assert refusals[:-1] == expected


async def test_another_services_password_opens_nothing(servers, connect):
    with pytest.raises(Fatal, match="Authorization Violation") as refusal:
        await connect(servers.nats_url("dice").replace("//dice:", "//auth:"))
    assert servers.passwords["DICE_PASSWORD"] not in str(refusal.value)


async def test_a_stream_that_was_made_with_fewer_replicas_is_noticed(connect):
    await Bucket(bus := await connect(), "first").open()
    await EventStore(await connect(replicas=1), "lonely").open()
    with pytest.raises(Fatal, match="--replicas is 3, but the stream ludolog_log_lonely has 1"):
        await EventStore(bus, "lonely").open()


async def test_of_eight_writers_one_wins_also_across_changes_of_leader(servers, connect):
    buses = [await connect(servers.nats_url(servers=[NATS[n % 3]])) for n in range(8)]
    writers, winners, leaders, last = [EventStore(bus, "race") for bus in buses], [], set(), 0
    await writers[0].open()
    for turn in range(30):
        await append(writers[0], f"other{turn}", b"x", 0)
        records = [f"{turn} {number}".encode() for number in range(8)]
        tries = [append(w, "game", data, last) for w, data in zip(writers, records, strict=True)]
        if turn % 10 == 5:
            leaders.add((await buses[0].jetstream.stream_info("ludolog_log_race")).cluster.leader)
            tries.append(buses[0].publish("$JS.API.STREAM.LEADER.STEPDOWN.ludolog_log_race", b""))
        outcomes = (await asyncio.gather(*tries, return_exceptions=True))[:8]
        [last] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
        winners.append(records[outcomes.index(last)])
    assert [stored.data for stored in await writers[0].records("game")] == winners
    assert len(leaders) > 1
