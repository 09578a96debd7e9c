"""Fixtures for talking to a server."""

from contextlib import AsyncExitStack

import aiohttp
import pytest

from ludolog.client import Client
from tests.support.players import RawSocket, bearer, fresh_name


@pytest.fixture
async def stack():
    async with AsyncExitStack() as closing:
        yield closing


@pytest.fixture
async def http(stack):
    """Keeps no cookies."""
    session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
    return await stack.enter_async_context(session)


@pytest.fixture
def guest(stack):
    async def sign_up(server, name=None):
        client = await stack.enter_async_context(Client(server.url))
        client.name = (await client.guest(name or fresh_name()))["name"]
        return client

    return sign_up


@pytest.fixture
def dial(stack, http):
    async def connect(client):
        opening = http.ws_connect(f"{client.url}/api/v1/ws", headers=bearer(client.token))
        socket = RawSocket(await stack.enter_async_context(opening))
        await socket.next("hello")
        return socket

    return connect
