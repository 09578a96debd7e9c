import pytest

from ludolog.eventlog.store import Store
from ludolog.runtime.bus import Bus
from ludolog.runtime.tasks import Tasks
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
    opened = Store(bus, "counting")
    await opened.open()
    return opened
