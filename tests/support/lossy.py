"""A loopback proxy that delivers every request, and loses answers."""

from contextlib import asynccontextmanager

from aiohttp import test_utils, web


class Lossy:
    def __init__(self, http, upstream):
        self._http, self._upstream = http, upstream
        self.to_lose = 0
        """So many of the next answers are lost."""
        self.statuses = []

    async def relay(self, request):
        passed = ("Authorization", "Content-Type")
        headers = {name: request.headers[name] for name in passed if name in request.headers}
        url, data = self._upstream + request.raw_path, await request.read()
        async with self._http.request(request.method, url, headers=headers, data=data) as answer:
            body = await answer.read()
        self.statuses.append(answer.status)
        if self.to_lose:
            self.to_lose -= 1
            request.transport.abort()
        return web.Response(status=answer.status, body=body, content_type=answer.content_type)


@asynccontextmanager
async def lossy_proxy(http, upstream):
    proxy, app = Lossy(http, upstream), web.Application()
    app.router.add_route("*", "/{path:.*}", proxy.relay)
    async with test_utils.TestServer(app) as site:
        proxy.url = str(site.make_url(""))
        yield proxy
