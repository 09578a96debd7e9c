"""A proxy that has lost its gateways answers with pages of its own."""

import pytest
from aiohttp import test_utils, web

from ludolog.client import Client, Refusal


async def test_a_request_is_repeated_only_if_that_is_safe(stack):
    answers = [web.Response(status=status, text="<html>") for status in (502, 504, 502)]

    async def answer(_):
        return answers.pop() if answers else web.json_response({"ok": True})

    (app := web.Application()).router.add_route("*", "/api/v1/thing", answer)
    site = await stack.enter_async_context(test_utils.TestServer(app))
    client = await stack.enter_async_context(Client(str(site.make_url(""))))
    with pytest.raises(Refusal, match="answered 502"):
        await client.post("/thing")
    assert await client.post("/thing", {"id": "1"}) == {"ok": True}
