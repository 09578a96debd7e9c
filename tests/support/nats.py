"""A real nats-server, set up as `serve` sets it up, and a line to it that can be made to fail."""

import asyncio
import contextlib
import functools
import json
import subprocess
import urllib.request

import pytest

from ludolog.cli.serving.folder import NATS_LOG, DataFolder
from ludolog.cli.serving.nats_config import configure_nats
from ludolog.cli.serving.nats_program import RELEASE, fetched, inspect
from ludolog.cli.serving.network import usable_port
from ludolog.runtime.settings import Settings
from tests.support.nats_versions import VERSIONS
from tests.support.server import accepts, wait_for


@functools.cache
def nats_program():
    """LUDOLOG_NATS_SERVER chooses another version to test on."""
    return inspect(chosen) if (chosen := Settings().nats_server) else fetched(RELEASE)


@pytest.fixture(scope="session", params=VERSIONS)
def each_nats(request):
    """A test that takes this runs once with the program of each version."""
    return fetched(VERSIONS[request.param])


class Nats:
    def __init__(self, folder, program=None):
        self.folder = folder
        program = program or nats_program()
        self._command, self.port, self.url = configure_nats(program, DataFolder(folder))
        self.monitor_port = usable_port("127.0.0.1")

    def start(self):
        monitor = ["--addr", "127.0.0.1", "--http_port", str(self.monitor_port)]
        self.process = subprocess.Popen([*self._command, *monitor], cwd=self.folder)
        wait_for(lambda: accepts(self.port) or self.process.poll() is not None)
        assert self.process.poll() is None, (self.folder / NATS_LOG).read_text()
        return self

    def monitor(self, page):
        with urllib.request.urlopen(f"http://127.0.0.1:{self.monitor_port}/{page}") as answer:
            return json.load(answer)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()


class Line:
    """A loopback relay. `upward` and `downward` may change each chunk; clear `open` to stall it."""

    def __init__(self, nats):
        self._nats = nats
        self._pumps = set()
        self.upward = self.downward = lambda data: data
        self.open = asyncio.Event()
        self.open.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = f"{self._nats.url.rpartition(':')[0]}:{port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for pump in self._pumps:
            pump.cancel()
        await asyncio.gather(*self._pumps, return_exceptions=True)

    async def _relay(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._nats.port)
        self._pumps.add(asyncio.create_task(self._pump(reader, far_writer, "upward")))
        self._pumps.add(asyncio.create_task(self._pump(far_reader, writer, "downward")))

    async def _pump(self, reader, writer, direction):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(2**20):
                await self.open.wait()
                writer.write(getattr(self, direction)(data))
