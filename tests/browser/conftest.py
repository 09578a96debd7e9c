from contextlib import AsyncExitStack
from functools import partial

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.browser.installing import build_wheel
from tests.browser.visitor import DESKTOP, Visitor

# Generous, because nothing here measures time: a slow machine must only be slow.
PATIENCE_MS = 30_000
# Without a graphics card, animations take a fifth of a core for each page.
USUAL = {"locale": "en-GB", "reduced_motion": "reduce"}
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


# Starting Playwright costs as much as a short test, so all these tests share it and its loop.
in_the_browsers_loop = partial(pytest_asyncio.fixture, loop_scope="session")


@in_the_browsers_loop(scope="session")
async def browser():
    async with async_playwright() as playwright:
        launched = await launch(playwright)
        yield launched
        await launched.close()


@in_the_browsers_loop()
async def stack():
    async with AsyncExitStack() as closing:
        yield closing


@in_the_browsers_loop()
async def http(stack):
    return await stack.enter_async_context(
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
    )


@in_the_browsers_loop()
async def visit(browser, server, start_server, stack):
    """Opens an address in a browser profile of its own. Any error in its console fails the test.

    It asks for the servers and the stack so that its pages close before those do.
    """
    visitors = []

    async def open_page(address="", *, url=server.url, device=DESKTOP, **options):
        context = await browser.new_context(**USUAL | device | options)
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(await context.new_page(), url))
        await visitors[-1].go(address)
        return visitors[-1]

    yield open_page
    for context in browser.contexts:
        await context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
