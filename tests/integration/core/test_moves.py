"""A game changes workers under a gateway's socket. First the workers are scripted, then real."""

from contextlib import asynccontextmanager

import msgpack
import pytest

from ludolog.contracts.ids import game_id_for
from ludolog.contracts.live import (
    NO_SOCKET,
    News,
    ToGateway,
    ToWorker,
    Verb,
    gateway_subject,
    worker_subject,
)
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.gateway import hub as hubs
from ludolog.gateway.connection import Connection
from ludolog.runtime.batches import unbatcher
from ludolog.runtime.node import Node
from ludolog.runtime.settings import Settings
from tests.support.hosting import Viewer
from tests.support.pipe import Pipe
from tests.support.runs import ADA
from tests.support.waiting import eventually

GAME = game_id_for("counting", ADA, "new")
CLAIM = 3


class Worker:
    def __init__(self, bus, name, gateway):
        self._bus, self._subject, self._gateway = bus, worker_subject(name), gateway
        self.heard = []

    async def take_over(self):
        await self._bus.listen(self._subject, self._hear)
        self.partition = await self._bus.listen("live.partition.>", self._hear)
        await eventually(lambda: self.heard)

    def _hear(self, message):
        self.heard += unbatcher(ToWorker)(message.data)

    @property
    def inputs(self):
        return [item.payload for item in self.heard if item.verb is Verb.INPUT]

    async def say(self, news, seq=0, claim=CLAIM, payload=None):
        socket = 1 if news in (News.SNAPSHOT, News.RETURNED) else NO_SOCKET
        payload = payload or msgpack.packb({"type": f"{news.name} {seq}"})
        item = ToGateway(news, GAME, socket, claim, seq, payload)
        await self._bus.publish(gateway_subject(self._gateway), pack([item]), self._subject)


class Scene:
    """One socket that is in step with the old worker, which then stops listening."""

    async def set(self, bus, node):
        self.pipe = Pipe()
        self.old, self.new = (Worker(bus, name, node.instance) for name in ("old", "new"))
        self._connection = Connection(1, self.pipe, ADA, "token")
        self._hub = hubs.SocketHub(node)
        await self._hub.start()
        self._hub.plug(self._connection)
        self._hub.watch(self._connection, GAME, None, None)
        await self.old.take_over()
        await self.old.say(News.SNAPSHOT, 7)
        await eventually(self.pipe.received)
        await bus.forget(self.old.partition)
        return self

    def send(self, data):
        self._hub.forward(self._connection, data)


@pytest.fixture
async def scene(nats, bus, stack, tmp_path, monkeypatch):
    for patience in ("SILENCE_SECONDS", "LONGEST_MOVE_SECONDS"):
        monkeypatch.setattr(hubs, patience, 60)
    node = Node("gateway", Settings(data_dir=tmp_path), nats.url)

    @asynccontextmanager
    async def nothing(_):
        yield

    await stack.enter_async_context(node.running(nothing))
    return await Scene().set(bus, node)


async def test_every_input_reaches_the_next_owner_in_order_and_the_client_is_not_told(scene):
    scene.send(b"on its way")
    await eventually(lambda: scene.old.inputs)
    await scene.old.say(News.MOVED, 7)
    await scene.new.take_over()
    scene.send(b"meanwhile")
    await scene.old.say(News.RETURNED, payload=b"on its way")
    await scene.new.say(News.SNAPSHOT, 0)
    await scene.new.say(News.EVENTS, 1)
    await eventually(lambda: len(scene.pipe.received()) == 3)
    scene.send(b"afterwards")
    await eventually(lambda: b"afterwards" in scene.new.inputs)
    assert scene.new.inputs == [b"on its way", b"meanwhile", b"afterwards"]
    assert scene.pipe.received() == ["SNAPSHOT 7", "SNAPSHOT 0", "EVENTS 1"]


async def test_inputs_are_not_held_for_a_history_that_no_longer_exists(scene):
    await scene.old.say(News.RETURNED, payload=b"too late")
    await scene.new.take_over()
    await scene.new.say(News.SNAPSHOT, 0, claim=CLAIM + 1)
    await eventually(lambda: len(scene.pipe.received()) == 2)
    scene.send(b"afresh")
    assert await eventually(lambda: scene.new.inputs) == [b"afresh"]


async def test_a_move_that_lasts_makes_the_client_stale_and_it_sends_again_itself(
    scene, monkeypatch
):
    monkeypatch.setattr(hubs, "LONGEST_MOVE_SECONDS", 0.1)
    await scene.old.say(News.RETURNED, payload=b"too late")
    await eventually(lambda: scene.pipe.received() == ["SNAPSHOT 7", "stale"])
    await scene.new.take_over()
    await scene.new.say(News.SNAPSHOT, 0)
    await eventually(lambda: len(scene.pipe.received()) == 3)
    scene.send(b"again")
    assert await eventually(lambda: scene.new.inputs) == [b"again"]


async def test_news_from_another_worker_is_a_gap_though_its_numbers_fit(scene):
    await scene.new.say(News.EVENTS, 8)
    await eventually(lambda: len(scene.pipe.received()) == 2)
    assert scene.pipe.received() == ["SNAPSHOT 7", "stale"]


async def test_a_worker_shows_a_socket_that_rejoins_one_snapshot(worker, caller, bus, stack):
    await worker()
    viewer = await Viewer(bus, await caller.open()).start(stack)
    for verb in (Verb.REJOIN, Verb.UNWATCH, Verb.REJOIN, Verb.REJOIN):
        await viewer.tell(verb)
    await viewer.tell(Verb.INPUT, type="unheard_of")
    await eventually(lambda: viewer.of_type("refused"))
    assert len(viewer.of_type("snapshot")) == 2


async def test_a_worker_returns_an_input_for_a_game_that_it_does_not_have(
    worker, caller, bus, stack
):
    await worker()
    with pytest.raises(Refusal, match="no such game"):
        await caller.view(GAME)
    viewer = await Viewer(bus, GAME).start(stack)
    await viewer.tell(Verb.INPUT, type="tick")
    await eventually(lambda: viewer.of_type("input"))
    assert viewer.of_type("input")[0]["command"] == {"type": "tick"}
