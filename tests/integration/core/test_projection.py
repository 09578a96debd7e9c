import os
import random
import threading
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from ludolog.contracts.boards import RankingQuery, Search
from ludolog.leaderboard.service import Results
from ludolog.projections import cache
from ludolog.projections.projection import projected, rebuild_subject
from ludolog.runtime.node import Node
from ludolog.runtime.outages import through_outages
from ludolog.runtime.settings import Settings
from ludolog.tetris.rules import TETRIS_1
from tests.support.games import BOARDS
from tests.support.matches import Room
from tests.support.nats import Nats
from tests.support.runs import NOON
from tests.support.stored import store_games, store_junk, void
from tests.support.waiting import eventually


@pytest.fixture
def project(nats, stack, tmp_path):
    async def start(url=nats.url, may_work=lambda: True):
        node, folded = Node("boards", Settings(data_dir=tmp_path), url), []

        class Watched(Results):
            def fold(self, game, time, summary, opener):
                folded.extend([game] * summary.ended)
                super().fold(game, time, summary, opener)

            def work(self):
                return super().work() if may_work() else True

        def build(database):
            return Watched({"tetris": BOARDS["tetris"]}, database)

        @asynccontextmanager
        async def service(_):
            async with projected(node, ["tetris"], "shape", build) as node.projection:
                yield

        running = await stack.enter_async_context(AsyncExitStack())
        await running.enter_async_context(node.running(service))
        stack.callback(lambda: node.tasks.crashed.done() and pytest.fail("a task crashed"))
        node.stop, node.folded = running.aclose, folded
        return node

    return start


def match(seed):
    """Of three, with random places. Under the first rules, every one has a win."""
    room = Room.started(players=3, seed=seed, rules=TETRIS_1)
    for seat, frame in enumerate(random.Random(seed).sample(range(9), 3)):
        room.top_out(seat, frame)
    room.seal()
    return room


async def play(bus, seeds):
    await store_games(bus, "tetris", rooms := [*map(match, seeds)])
    return [room.game.id for room in rooms]


async def shown(node):
    def ask(results):
        ranking = results.leaderboards.ranking(RankingQuery(board="tetris-versus"), NOON)
        return ranking.entries, results.catalogue.search(Search(limit=100)).games

    return await through_outages(lambda: node.projection.read(ask, caught_up=True), 30)


async def wins(node):
    return sum(entry.score for entry in (await shown(node))[0])


async def test_live_resumed_and_rebuilt_boards_are_identical(bus, project):
    stopped, live = await project(), await project()
    earlier = await play(bus, range(20))
    assert await wins(stopped) == 20
    await stopped.stop()
    later = await play(bus, range(20, 40))
    await void(bus, "tetris", earlier[0])
    resumed, rebuilt = await project(), await project()
    assert await shown(live) == await shown(resumed) == await shown(rebuilt)
    assert await wins(live) == 39
    assert (resumed.folded, rebuilt.folded) == (later, earlier + later)


async def test_a_spoilt_result_or_a_file_that_is_cut_in_use_does_not_stop_the_boards(
    bus, project, tmp_path, monkeypatch
):
    monkeypatch.setattr(cache, "_SCRUB_EVERY_SECONDS", 0.05)
    await store_junk(bus, "tetris")
    games = await play(bus, range(3))
    before = await shown(first := await project())
    await first.stop()
    second = await project()
    assert await shown(second) == before
    os.truncate(tmp_path / "cache/boards-1.sqlite", 9000)
    assert await shown(second) == before
    await eventually(lambda: second.folded == games)
    assert await shown(second) == before


async def test_a_file_of_other_results_is_not_used(bus, project, connect, tmp_path, each_nats):
    await play(bus, [1])
    await shown(first := await project())
    await first.stop()
    (folder := tmp_path / "other").mkdir()
    other = Nats(folder, each_nats).start()
    try:
        games = await play(await connect(other.url), [2, 3])
        _, listed = await shown(second := await project(other.url))
        assert {each.game_id for each in listed} == set(games)
        await second.stop()
    finally:
        other.kill()


async def test_the_old_file_answers_during_a_rebuild_which_outlives_a_restart(
    bus, project, tmp_path
):
    games, held = await play(bus, range(3)), threading.Event()
    first = await project(may_work=lambda: not held.is_set())
    before = await shown(first)
    held.set()
    await bus.publish(rebuild_subject("boards"), b"", "nobody")
    await eventually(lambda: first.folded == 2 * games)
    assert await shown(first) == before
    await first.stop()
    fresh = tmp_path / "cache/boards-1.new.sqlite"
    assert fresh.exists()

    second = await project()
    await eventually(lambda: not fresh.exists())
    assert (await shown(second), second.folded) == (before, [])
    answer = await bus.client.request(rebuild_subject("boards"), timeout=30)
    assert (answer.data.decode(), second.folded) == (second.instance, games)
    await play(bus, [3])
    assert await wins(second) == 4
