from contextlib import AsyncExitStack
from functools import partial

import pytest

from ludolog.host import service as hosting
from ludolog.runtime.bus import Bus
from ludolog.runtime.node import Node
from ludolog.runtime.settings import Settings
from ludolog.runtime.tasks import Tasks
from ludolog.store.events import EventStore
from tests.support.counting import COUNTING, counting
from tests.support.hosting import Caller
from tests.support.nats import Line, Nats


@pytest.fixture
def nats(tmp_path, each_nats):
    server = Nats(tmp_path, each_nats).start()
    yield server
    server.kill()


@pytest.fixture
async def line(nats, stack):
    return await stack.enter_async_context(Line(nats))


@pytest.fixture
def connect(stack):
    async def to(url):
        tasks = Tasks()
        bus = Bus(url, "test", tasks)
        await bus.connect()
        stack.push_async_callback(bus.close)
        stack.push_async_callback(tasks.cancel)
        return bus

    return to


@pytest.fixture
async def bus(nats, connect):
    return await connect(nats.url)


@pytest.fixture
async def store(bus):
    opened = EventStore(bus, "counting")
    await opened.open()
    return opened


@pytest.fixture
def worker(nats, stack, tmp_path):
    async def start(url=nats.url, rules=COUNTING, **more):
        node, running = Node("counting", Settings(data_dir=tmp_path), url), AsyncExitStack()
        await stack.enter_async_context(running)
        await running.enter_async_context(
            node.running(partial(hosting.host, counting(rules, **more)))
        )
        node.stop = running.aclose
        stack.callback(lambda: node.tasks.crashed.done() and pytest.fail("a task crashed"))
        return node

    return start


@pytest.fixture
def caller(bus):
    return Caller(bus)
