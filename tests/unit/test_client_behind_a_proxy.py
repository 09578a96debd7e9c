"""A proxy that has lost its gateways answers with pages of its own."""

import pytest
from aiohttp import test_utils, web

from ludolog.client import Client, Refusal, api


@pytest.fixture
def behind(stack, monkeypatch):
    """A client whose first requests get these answers, and the later ones a good one."""
    monkeypatch.setattr(api, "_RETRY_SECONDS", 0)

    async def start(*answers):
        left = list(answers)

        async def answer(request):
            return await left.pop(0)(request) if left else web.json_response({"ok": True})

        (app := web.Application()).router.add_route("*", "/api/v1/{path:.*}", answer)
        site = await stack.enter_async_context(test_utils.TestServer(app))
        return await stack.enter_async_context(Client(str(site.make_url(""))))

    return start


def page(status, **headers):
    async def answer(_):
        return web.Response(status=status, text="<html>", headers=headers)

    return answer


async def cut_short(request):
    response = web.StreamResponse(headers={"Content-Type": "application/json"})
    await response.prepare(request)
    await response.write(b'{"ok"')
    request.transport.close()
    return response


@pytest.mark.parametrize("status", [502, 503, 504])
async def test_a_request_is_repeated_only_if_that_is_safe(behind, status):
    client = await behind(*[page(status)] * 4)
    for path, body in (("/games", {}), ("/unknown", {"id": "1"})):
        with pytest.raises(Refusal, match=f"answered {status}"):
            await client.post(path, body)
    assert await client.post("/games", {"id": "1"}) == {"ok": True}


async def test_a_dated_retry_after_and_a_broken_answer_are_outlasted(behind):
    client = await behind(page(503, **{"Retry-After": "Fri, 31 Dec 1999 23:59:59 GMT"}), cut_short)
    assert await client.get("/server") == {"ok": True}


async def test_another_site_is_not_asked_again(behind):
    with pytest.raises(Refusal, match="answered 404, but not as Ludolog does"):
        await (await behind(page(404))).get("/server")


async def test_a_limit_is_waited_out_only_if_it_names_a_wait(behind):
    def too_frequent(**headers):
        async def answer(_):
            error = {"code": "too_frequent", "message": "End one first."}
            return web.json_response({"error": error}, status=429, headers=headers)

        return answer

    assert await (await behind(too_frequent(**{"Retry-After": "0"}))).get("/server") == {"ok": True}
    with pytest.raises(Refusal, match="End one first"):
        await (await behind(too_frequent())).get("/server")
