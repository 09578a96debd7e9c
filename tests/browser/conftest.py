import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.browser.installing import build_wheel
from tests.browser.visitor import DESKTOP, Visitor

# Generous, because nothing here measures time: a slow machine must only be slow.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        launched = await launch(playwright)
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
