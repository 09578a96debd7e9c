"""The event log on three servers, and what each of their users may reach."""

import asyncio
import contextlib
from functools import partial

import pytest

from ludolog.cli.registry import processes
from ludolog.runtime import storage
from ludolog.runtime.bus import Bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.outages import through_outages
from ludolog.runtime.storage import Bucket
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from ludolog.store.stream import Address, Conflict, Stream
from ludolog.store.upkeep import place_leader
from tests.drills.cluster import NATS
from tests.support.games import GAMES
from tests.support.waiting import eventually

RACE = Address("race", "race")
READERS_OF_LOGS = {"gateway", "leaderboard", "audit"}

# Each subject, and the only services that may publish to it.
PUBLISHERS = {
    **{f"{log}.{kind}.game": {kind} for kind in GAMES for log in ("archive", "results")},
    **{f"journal.{kind}.0.0": {kind} for kind in GAMES},
    "results.dice.voided.game": {"auth"},
    **{f"$KV.ludolog_leases.{name}.worker.x": {name} for name in (*GAMES, "audit", "matchmaker")},
    **{
        f"$JS.API.{asking}".format(stream): {kind, *readers}
        for kind in GAMES
        for asking in ("STREAM.MSG.GET.{}", "CONSUMER.CREATE.{}.x")
        for stream, readers in (
            (f"ludolog_results_{kind}", READERS_OF_LOGS),
            (f"ludolog_archive_{kind}", {"gateway"}),
            (f"ludolog_journal_{kind}_2", {"gateway"}),
        )
    },
    # A moderator's ruling is appended to the results.
    **{
        f"$JS.API.STREAM.MSG.GET.ludolog_results_{it}": {it, "auth", *READERS_OF_LOGS}
        for it in GAMES
    },
    "$JS.API.STREAM.PURGE.ludolog_journal_dice_0": {"dice"},
    **{f"ops.beat.{name}": {name} for name in processes()},
    "log.ledger.all": {"audit"},
    "$KV.ludolog_accounts.account.x": {"auth"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_accounts": {"auth"},
    "$JS.API.CONSUMER.CREATE.KV_ludolog_accounts.x": {"auth"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_moderation": {"auth"},
    **{f"$JS.API.STREAM.MSG.GET.KV_ludolog_{it}": {"matchmaker"} for it in ("chats", "people")},
    "$KV.ludolog_rooms.x": {"matchmaker"},
    "$KV.ludolog_tournaments.x": {"tournament"},
    "$KV.ludolog_meetings.x": {"tournament"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_tournaments": {"tournament"},
    "$JS.API.STREAM.MSG.GET.ludolog_results_tournament": {"tournament", "gateway", "audit"},
    "journal.tournament.0.0": {"tournament"},
    "game.command.tournament.0": {"gateway"},
    "auth.act": {"gateway"},
    "live.convened": {*GAMES, "tournament"},
    "live.news.x": {"matchmaker"},
    "$KV.ludolog_nets.x": {"workbench"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_nets": {"workbench"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_secrets": {*GAMES, "tournament"},
    "$KV.ludolog_sightings.x": {"duplicate"},
    "$KV.ludolog_rosters.x": {"duplicate"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_rosters": {"duplicate"},
    "auth.login": {"gateway"},
    "game.command.dice.0": {"gateway"},
    "game.command.tetris.0": {"gateway"},
    "game.match.tetris.0": {"gateway", "matchmaker", "tournament"},
    "game.peek.tetris.0": {"gateway"},
    "game.peek.towerdefense.0": {"gateway", "towerdefense"},
    "solver.deal": {"gateway", "duplicate"},
    "$JS.API.STREAM.MSG.GET.ludolog_results_uninstalled": READERS_OF_LOGS,
    "$JS.API.STREAM.MSG.GET.ludolog_log_ledger": {"audit"},
    "$JS.API.STREAM.MSG.GET.KV_ludolog_sightings": {"duplicate"},
    "$JS.API.CONSUMER.CREATE.KV_ludolog_secrets": set(),
    "$JS.API.CONSUMER.CREATE.KV_ludolog_secrets.x.y": set(),
    "$JS.API.STREAM.CREATE.copy": set(),
    **{
        f"$JS.API.STREAM.{verb}.ludolog_{stream}": set()
        for verb in ("DELETE", "UPDATE", "PURGE")
        for stream in ("archive_dice", "results_dice", "layout")
    },
}
SUBSCRIBERS = {
    **{f"_INBOX.ludolog-{name}.x": {name} for name in processes()},
    **{f"game.command.{kind}.0": {kind} for kind in GAMES},
    "auth.login": {"auth"},
    "audit.head": {"audit"},
    "boards.ranking": {"leaderboard"},
    "solver.deal": {"solver"},
    **{f"{log}.>": set() for log in ("log", "journal", "archive", "results")},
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
    return store.append(game, data, after)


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
    with pytest.raises(Fatal, match=r"--replicas is 3, but the stream \w+_lonely\w* has 1"):
        await EventStore(bus, "lonely").open()


async def test_a_stream_has_vanished_only_if_the_cluster_goes_on_denying_it(connect, monkeypatch):
    await (bucket := Bucket(bus := await connect(), "denied")).open()
    await bus.jetstream.delete_stream("KV_denied")
    questions = await bus.client.subscribe("$JS.API.STREAM.INFO.KV_denied")
    opening = asyncio.create_task(bucket.open())
    for _ in range(2):
        await questions.next_msg(timeout=20)
    await bucket.make()
    await opening

    await bus.jetstream.delete_stream("KV_denied")
    monkeypatch.setattr(storage, "_ELECTION_SECONDS", 0.5)
    with pytest.raises(Fatal, match="KV_denied has vanished"):
        await bucket.open()


async def test_of_eight_writers_one_wins_also_across_changes_of_leader(servers, connect):
    buses = [await connect(servers.nats_url(servers=[NATS[n % 3]])) for n in range(8)]
    writers, winners, leaders, last = [Stream(bus, RACE) for bus in buses], [], set(), 0
    await writers[0].open()
    for turn in range(30):
        await append(writers[0], f"other{turn}", b"x", 0)
        records = [f"{turn} {number}".encode() for number in range(8)]
        tries = [append(w, "game", data, last) for w, data in zip(writers, records, strict=True)]
        if turn % 10 == 5:
            leaders.add((await buses[0].jetstream.stream_info("race")).cluster.leader)
            tries.append(buses[0].publish("$JS.API.STREAM.LEADER.STEPDOWN.race", b""))
        outcomes = (await asyncio.gather(*tries, return_exceptions=True))[:8]
        [last] = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
        winners.append(records[outcomes.index(last)])
    assert [stored.data for stored in await writers[0].survivors("game")] == winners
    assert len(leaders) > 1


async def test_the_journals_of_a_kind_get_a_server_each(connect):
    bus = await connect()
    if bus.server_version < (2, 11):
        pytest.skip("this NATS lets nobody choose a leader")
    await (store := EventStore(bus, "spread")).open()
    streams = store.journal_streams

    async def leaders():
        return [(await stream.placement()).leader for stream in streams]

    async def crowd_them():
        for stream, leader in zip(streams, await leaders(), strict=True):
            if leader != "node-1":
                await stream.move_leader("node-1")
        return await leaders() == ["node-1"] * 3

    async def spread_them():
        for number, stream in enumerate(streams):
            await place_leader(stream, number)
        return await leaders() == ["node-1", "node-2", "node-3"]

    for step in (crowd_them, spread_them):
        await eventually(partial(through_outages, step, 30))
