import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.visitor import DESKTOP, LAN_HOST, Visitor

# Generous, because nothing here measures time: a slow machine must only be slow.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

# Browsers trust 127.0.0.1 as they do HTTPS. Under this name, loopback is plain HTTP on a LAN.
FLAGS = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
# The first draws no window, and so takes much less of the processor.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture
async def browser():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    assert program, "The browser tests need Chromium on PATH."
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield launched
        await launched.close()


@pytest.fixture
async def visit(browser, server):
    """Opens an address in a browser profile of its own. Any error in its console fails the test."""
    visitors = []

    async def open_page(address="", *, url=server.url, device=DESKTOP, **options):
        context = await browser.new_context(**{"locale": "en-GB", **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        visitors.append(Visitor(await context.new_page(), url))
        await visitors[-1].go(address)
        return visitors[-1]

    yield open_page
    assert [error for visitor in visitors for error in visitor.errors] == []
