"""A game from `ludolog new-game`, added to the cluster and removed as docs/cluster.md says."""

import asyncio

import pytest

from ludolog.client import Client
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from tests.drills.checks import nothing_crashed_or_was_denied
from tests.drills.cluster import NATS, Cluster
from tests.drills.evidence import Evidence
from tests.drills.network import Loopback
from tests.support.players import exported, records_in, refusal_code
from tests.support.scaffolded import (
    KIND,
    play_out,
    ranked_on,
    scaffolded,
    start_match,
    start_ranked_match,
)
from tests.support.waiting import eventually

NEEDED = (*NATS, "auth", "matchmaker", "leaderboard", "audit", "gateway", KIND)
OTHERS_OWN = (
    "archive.dice.dice-aaaaaaaaaaaaaaaa",
    "log.ledger.all",
    "$JS.API.STREAM.MSG.GET.ludolog_archive_dice",
    "$JS.API.STREAM.MSG.GET.KV_ludolog_accounts",
    "game.command.dice.0",
)


@pytest.fixture
def cluster(clusters_can_run, tmp_path):
    with Cluster(tmp_path, Loopback(), {"gateway": 1}, NEEDED, scaffolded(tmp_path)) as started:
        yield started


def complaints(cluster):
    output = {each.name: each.log_file.read_text() for each in cluster.started}
    return list(nothing_crashed_or_was_denied(Evidence(output=output)))


async def check_it_is_refused_what_belongs_to_others(cluster):
    refusals = []

    async def note(error):
        refusals.append(str(error))

    own, admin = (Bus(cluster.nats_url(it), f"ludolog-{it}", Tasks()) for it in (KIND, "admin"))
    for bus in (own, admin):
        await bus.connect()
    own.client._error_cb = note
    for subject in OTHERS_OWN:
        await own.client.publish(subject, b"")
    await eventually(lambda: len(refusals) == len(OTHERS_OWN))
    assert [each.split('"')[1] for each in refusals] == [each.lower() for each in OTHERS_OWN]
    assert await EventStore(admin, "dice").results.last_sequence() == 0
    for bus in (own, admin):
        await bus.close()


async def test_it_plays_within_its_rights_and_its_games_outlast_it(cluster, stack):
    url = f"http://{cluster.of('gateway')[0].address}:8080"
    ada, bob = [await stack.enter_async_context(Client(url)) for _ in range(2)]
    for player, name in ((ada, "Ada"), (bob, "Bob")):
        await eventually(lambda player=player, name=name: player.register(name, "a long password"))

    winner = await play_out(friendly := await start_match(ada, bob), ada, bob)
    assert await ranked_on(ada, "wins", friendly) == [winner.player_id]
    winner = await play_out(ranked := await start_ranked_match(ada, bob), ada, bob)
    assert (await ranked_on(ada, "ranked", ranked))[0] == winner.player_id
    again = [await player.rematch(friendly) for player in (ada, bob)]
    assert again[1]["view"]["status"] == "playing"
    assert await refusal_code(ada.rematch("dice-" + "a" * 16)) == "wrong_state"
    assert set(records_in(await exported(ada))) == {friendly, ranked}
    assert complaints(cluster) == []

    await check_it_is_refused_what_belongs_to_others(cluster)
    provoked = await eventually(lambda: complaints(cluster))

    await asyncio.to_thread(cluster.up_again, {})
    assert KIND not in (await ada.get("/server"))["games"]
    for filters in ({}, {"player": ada.player_id}):
        export = await eventually(lambda filters=filters: exported(ada, **filters))
        assert set(records_in(export)) == {friendly, ranked}
    assert complaints(cluster) == provoked
    denials = [it for each in cluster.of(*NATS) for it in each.log_file.read_text().splitlines()]
    assert sum("Violation" in line for line in denials) == len(OTHERS_OWN)
