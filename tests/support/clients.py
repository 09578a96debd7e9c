"""Fixtures for talking to a server."""

import asyncio
import socket as sockets
from contextlib import AsyncExitStack

import aiohttp
import pytest

from ludolog.client import Client
from tests.support.players import RawSocket, bearer, fresh_name
from tests.support.server import LUDOLOG, clean_environment, ludolog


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
    async def sign_up(server, name=None, **settings):
        client = await stack.enter_async_context(Client(server.url, **settings))
        client.name = (await client.guest(name or fresh_name()))["name"]
        return client

    return sign_up


@pytest.fixture
def member(stack):
    async def sign_up(url):
        client = await stack.enter_async_context(Client(url))
        await client.register(fresh_name(), "a long password")
        return client

    return sign_up


@pytest.fixture
def another_gateway(stack):
    async def start(server):
        with sockets.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        process = await asyncio.create_subprocess_exec(
            *(LUDOLOG, "run", "gateway", "--port", str(port), "--data-dir", server.data_dir),
            env=clean_environment(),
        )
        stack.push_async_callback(process.wait)
        stack.callback(process.terminate)
        async with Client(f"http://127.0.0.1:{port}") as client:
            await client.get("/leaderboards")
        return client.url

    return start


@pytest.fixture
def moderator(guest):
    async def appoint(server):
        client = await guest(server)
        await client.register(client.name, "a long password")
        naming = ("admin", "moderator", client.name, "--data-dir", server.data_dir)
        (await asyncio.to_thread(ludolog, *naming)).check_returncode()
        return client

    return appoint


@pytest.fixture
def dial(stack, http):
    async def connect(client, path="ws"):
        opening = http.ws_connect(f"{client.url}/api/v1/{path}", headers=bearer(client.token))
        socket = RawSocket(await stack.enter_async_context(opening))
        await socket.next("hello")
        return socket

    return connect


@pytest.fixture
def tune_in(dial):
    """Opens a news socket, and waits until the server knows where it is."""

    async def connect(client, room=None, **at):
        socket = await dial(client, "news")
        await socket.send("at", room=room, **at)
        await socket.next("room" if room else "online" if at.get("people") else "inbox")
        return socket

    return connect
