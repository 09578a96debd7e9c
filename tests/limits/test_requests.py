"""The sizes of an HTTP request, at the edge and just past it."""

import asyncio

import pytest

from tests.support.players import fresh_name


async def status_of(server, path="/healthz", headers=()):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write("\r\n".join([f"GET {path} HTTP/1.1", "Host: x", *headers, "\r\n"]).encode())
    line = await reader.readline()
    writer.close()
    return int(line.split()[1])


@pytest.mark.limit("Line of the request or of a header")
async def test_a_line(server):
    assert await status_of(server, "/healthz?" + "a" * 8100) == 200
    assert await status_of(server, "/healthz?" + "a" * 8191) == 400
    assert await status_of(server, headers=["A: " + "a" * 8180]) == 200
    assert await status_of(server, headers=["A: " + "a" * 8191]) == 400


@pytest.mark.limit("Headers")
async def test_headers(server):
    assert await status_of(server, headers=[f"A{n}: a" for n in range(120)]) == 200
    assert await status_of(server, headers=[f"A{n}: a" for n in range(129)]) == 400


@pytest.mark.limit("Command id")
@pytest.mark.parametrize(("length", "status"), [(128, 201), (129, 400)])
async def test_a_command_id(caller, length, status):
    body = {"game": "dice", "id": "x" * length}
    assert (await caller.ask("POST", "/games", json=body))[0] == status


@pytest.mark.limit("Ids in one look-up of names")
@pytest.mark.parametrize(("count", "status"), [(200, 200), (201, 400)])
async def test_a_look_up(caller, count, status):
    ids = ",".join(f"{n:016o}".translate(str.maketrans("01", "ab")) for n in range(count))
    assert (await caller.ask("GET", f"/players?ids={ids}"))[0] == status


@pytest.mark.limit("Password")
@pytest.mark.parametrize(("length", "fits"), [(7, False), (8, True), (256, True), (257, False)])
async def test_a_password(caller, length, fits):
    body = {"name": fresh_name(), "password": "x" * length}
    _, answer = await caller.ask("POST", "/auth/register", json=body)
    assert ("error" not in answer) == fits
