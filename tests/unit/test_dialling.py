import asyncio
from contextlib import suppress

import pytest
from nats.aio.client import Client

from ludolog.runtime import bus
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.tasks import Tasks


async def test_the_first_dial_gives_up_even_if_the_client_loses_its_cancellation(monkeypatch):
    attempts = []

    async def fail_as_the_time_runs_out(client, server):
        attempts.append(server)
        if len(attempts) > 1:
            pytest.fail("The bus would dial for ever.")
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        raise ConnectionRefusedError

    monkeypatch.setattr(bus, "_FIRST_DIAL_SECONDS", 0.01)
    monkeypatch.setattr(Client, "_connect_to_server", fail_as_the_time_runs_out)
    with pytest.raises(Fatal, match="Cannot use the NATS server"):
        await bus.Bus("nats://127.0.0.1:4222", "test", Tasks(), 1).connect()
