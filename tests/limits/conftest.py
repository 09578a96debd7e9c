import itertools
from pathlib import Path

import pytest

from tests.support.players import bearer, fresh_name
from tests.support.server import serving

_addresses = (f"10.0.{n // 250}.{n % 250 + 1}" for n in itertools.count())


class Caller:
    """A new guest, behind a proxy that gives them an address of their own."""

    def __init__(self, http, server):
        self._http, self._api = http, f"{server.url}/api/v1"
        self.headers = {"X-Forwarded-For": next(_addresses)}

    async def sign_up(self):
        _, account = await self.ask("POST", "/auth/guest", json={"name": fresh_name()})
        self.headers |= bearer(account["token"])
        return self

    async def ask(self, method, path, **options):
        url = self._api + path
        async with self._http.request(method, url, headers=self.headers, **options) as answer:
            is_json = answer.content_type == "application/json"
            return answer.status, await (answer.json() if is_json else answer.read())

    def dial(self):
        return self._http.ws_connect(f"{self._api}/ws", headers=self.headers)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """With its rate limits on."""
    settings = {"LUDOLOG_RATE_LIMITS": "on", "LUDOLOG_TRUSTED_PROXIES": "127.0.0.1"}
    yield from serving(tmp_path_factory.mktemp("guarded"), **settings)


@pytest.fixture
def new_caller(http, server):
    return lambda: Caller(http, server).sign_up()


@pytest.fixture
async def caller(new_caller):
    return await new_caller()


@pytest.fixture
def lowered(start_server, tmp_path):
    """Starts a server with constants changed, each named as `module.NAME` under `ludolog`."""

    def start(constants, **env):
        lines = ["import sys", "if 'serve' in sys.orig_argv:"]
        for name, value in constants.items():
            module = f"ludolog.{name.rpartition('.')[0]}"
            lines.append(f"    import {module}; ludolog.{name}; ludolog.{name} = {value}")
        Path(tmp_path, "sitecustomize.py").write_text("\n".join(lines))
        return start_server(PYTHONPATH=tmp_path, **env)

    return start
