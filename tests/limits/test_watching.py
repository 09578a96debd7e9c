"""What one address may ask for with no account."""

import itertools
import time

import aiohttp
import pytest

from tests.support.watching import look_in

NO_GAME = "nothing-" + "a" * 16


@pytest.mark.limit("Spectators' sockets", "Spectators' watches")
async def test_spectators_of_an_address(server, stack, caller):
    connector = aiohttp.TCPConnector(limit=0)
    http = await stack.enter_async_context(aiohttp.ClientSession(connector=connector))
    address = {"X-Forwarded-For": caller.headers["X-Forwarded-For"]}
    sockets = [await look_in(stack, http, server.url, **address) for _ in range(500)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await look_in(stack, http, server.url, **address)

    began, allowed = time.monotonic(), 0
    for socket in itertools.cycle(sockets):
        await socket.send("watch", game=NO_GAME)
        if (answer := await socket.next("refused"))["code"] != "not_found":
            break
        allowed += 1
        assert allowed <= 1000 + 1 + 50 * (time.monotonic() - began)
    assert allowed >= 1000
    assert "to watch from this address" in answer["message"]

    # The players of that address, and the spectators of another, are not kept out.
    await stack.enter_async_context(caller.dial())
    elsewhere = await look_in(stack, http, server.url)
    await elsewhere.send("watch", game=NO_GAME)
    assert (await elsewhere.next("refused"))["code"] == "not_found"
