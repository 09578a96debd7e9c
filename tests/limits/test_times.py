"""Clients and services that take too long. Each server here has its time-outs lowered."""

import asyncio
import signal
import socket

import aiohttp
import pytest
from aiohttp import test_utils, web

from ludolog.gateway.routes import exports
from tests.support.players import RawSocket, bearer
from tests.support.waiting import eventually


@pytest.fixture
async def narrow_http(stack):
    def narrow(address):
        pipe = socket.socket(*address[:3])
        pipe.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        return pipe

    connector = aiohttp.TCPConnector(socket_factory=narrow)
    return await stack.enter_async_context(aiohttp.ClientSession(connector=connector))


@pytest.mark.limit("Time to send a body", "Idle connection")
async def test_a_slow_body_is_refused_and_an_idle_connection_closed(lowered):
    server = lowered({"gateway.context._BODY_SECONDS": 0.3, "gateway.service.IDLE_SECONDS": 0.3})
    for request, said in (
        ("POST /api/v1/auth/guest HTTP/1.1\r\nContent-Length: 9", b"did not arrive whole"),
        ("GET /api/v1/server HTTP/1.1", b"200 OK"),
    ):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"{request}\r\nHost: x\r\n\r\n".encode())
        async with asyncio.timeout(9):
            await reader.readuntil(said)
            if request.startswith("GET"):
                await reader.read()
                assert reader.at_eof()
        writer.close()


@pytest.mark.limit("Wait for a service")
async def test_a_frozen_service_is_not_waited_for(lowered, http):
    server = lowered({"runtime.bus.CALL_SECONDS": 1})
    server.kill("leaderboard", signal.SIGSTOP)
    try:
        async with asyncio.timeout(7), http.get(f"{server.url}/api/v1/lobby") as answer:
            assert answer.status == 503
    finally:
        server.kill("leaderboard", signal.SIGCONT)


@pytest.mark.limit("Silent socket")
async def test_a_silent_socket_is_pinged_and_then_cut_off(lowered, guest, http):
    ada = await guest(
        server := lowered({"gateway.hub._BEAT_SECONDS": 0.2, "gateway.news._ALIVE_SECONDS": 0.5})
    )
    opening = http.ws_connect(f"{server.url}/api/v1/ws", headers=bearer(ada.token), autoping=False)
    async with asyncio.timeout(15), opening as mute:
        assert [message.type.name async for message in mute] == ["BINARY", "PING"]
    opening = http.ws_connect(
        f"{server.url}/api/v1/news", headers=bearer(ada.token), autoping=False
    )
    async with asyncio.timeout(15), opening as mute:
        heard = [message async for message in mute]
    assert [each.type.name for each in heard].count("PING") == 1
    assert any(b"alive" in each.data for each in heard)


@pytest.mark.limit("Socket that is not read")
async def test_a_socket_that_is_not_read_is_cut_off(lowered, guest, narrow_http, http):
    ada = await guest(server := lowered({"gateway.hub._UNREAD_SECONDS": 0.2}))
    game = (await ada.open_game("tetris", capacity=100, bots=["easy"] * 99))["game_id"]
    opening = narrow_http.ws_connect(f"{server.url}/api/v1/ws", headers=bearer(ada.token))
    await (slow := RawSocket(await opening)).watch(game)
    slow.socket._response.connection.transport.pause_reading()

    async def sockets():
        async with http.get(f"{server.url}/metrics") as answer:
            lines = (await answer.text()).splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith("ludolog_sockets"))

    async def is_cut_off():
        return not await sockets()

    assert await sockets() == 1
    for _ in range(100):
        await ada.command(game, "ready", ready=False)
    await eventually(is_cut_off, 15)


@pytest.mark.limit("Download that is not read")
async def test_a_download_that_is_not_read_is_given_up(monkeypatch, stack, narrow_http):
    monkeypatch.setattr(exports, "UNREAD_SECONDS", 0.2)
    writing = asyncio.Future()

    async def download(request):
        await (response := web.StreamResponse()).prepare(request)
        writing.set_result(asyncio.create_task(exports._write(response, bytes(32 << 20))))
        await asyncio.wait([writing.result()])
        request.transport.abort()
        return response

    (app := web.Application()).router.add_get("/", download)
    site = await stack.enter_async_context(test_utils.TestServer(app))
    async with narrow_http.get(site.make_url("/")):
        with pytest.raises(TimeoutError):
            await (await writing)
